"""Repeats."""

from homeassistant.components.todo import TodoItemStatus
import pytest

from tests.providers import PLAIN, TIMES, CloudList


async def dues(home, list_id):
    return [item["due"][:16] for item in await home.items(list_id)]


async def tick(home, list_id):
    await home.todo("update_item", list_id, item="Pills", status="completed")


async def test_left_unticked_it_stays_overdue_and_rings_again(home, ann, pills):
    await home.wait(hours=1)
    for _ in range(2):
        await home.wait(days=1)
    assert ann.phone.titles == ["⏰ Reminder"] * 3
    assert await dues(home, ann.list) == ["2027-01-13T15:00"]


async def test_a_repeat_of_dates_rings_each_morning(home, ann):
    await ann.call("add_reminder", text="Bins", when="every Friday")
    for moment in ("15 08:00", "21 08:00", "22 07:59", "22 08:00", "22 18:00"):
        await home.wait_until(f"2027-01-{moment}")
    assert ann.phone.titles == ["📅 Today's reminder"] * 2


@pytest.mark.parametrize(("hours", "due"), [(0, "14"), (2, "14"), (50, "16")])
async def test_ticking_reopens_after_both_now_and_its_due(home, ann, pills, hours, due):
    (before,) = await home.items(ann.list)
    await home.wait(hours=hours)
    await tick(home, ann.list)
    (after,) = await home.items(ann.list)
    assert (after["uid"], after["due"][:16]) == (before["uid"], f"2027-01-{due}T15:00")


async def test_ticked_while_aide_was_down(home, ann, pills):
    await ann.unload()
    await tick(home, ann.list)
    await ann.load()
    await ann.restart()
    assert await dues(home, ann.list) == ["2027-01-14T15:00"]


async def test_two_people_advance_it_once(home, ann, pills):
    await home.add_person("Bob", lists=[ann.list])
    reply = await ann.call("complete_item", text="pills")
    assert reply["speech"] == (
        "Ticked off: Pills. The next is tomorrow at three in the afternoon."
    )
    assert await dues(home, ann.list) == ["2027-01-14T15:00"]


async def test_an_old_done_button_skips_no_dose(home, ann, pills):
    await home.wait(hours=1)
    await ann.press("Done")
    await ann.press("Done")
    await ann.press("Snooze")
    await home.wait(hours=1)
    assert len(ann.phone.pushes) == 1
    assert await dues(home, ann.list) == ["2027-01-14T15:00"]


async def test_it_keeps_its_hour_when_the_clocks_change(home, ann, pills):
    await home.wait_until("2027-03-27 16:00")
    await ann.restart()
    await tick(home, ann.list)
    assert (await home.items(ann.list))[0]["due"] == "2027-03-28T15:00:00+01:00"


async def test_a_dose_moved_earlier_does_not_come_twice(home, ann, pills):
    await home.todo(
        "update_item", ann.list, item="Pills", due_datetime="2027-01-13 14:30"
    )
    await home.wait(minutes=31)
    await tick(home, ann.list)
    assert await dues(home, ann.list) == ["2027-01-14T15:00"]


async def test_a_series_ends(home, ann):
    await ann.call(
        "add_reminder", text="Pills", when="3 pm", repeat="FREQ=DAILY;COUNT=2"
    )
    await tick(home, ann.list)
    await home.wait(hours=25)
    assert (
        "not repeat again" in (await ann.call("complete_item", text="pills"))["speech"]
    )
    assert await home.titles(ann.list, "completed") == ["Pills"]


@pytest.mark.parametrize(
    "sentence", ["stop reminding me about the pills", "remove pills from my list"]
)
async def test_removing_ends_it(home, ann, pills, sentence):
    assert await ann.say(sentence) == "Ticked off: Pills. It will not repeat again."
    await home.wait(days=2)
    assert (await home.titles(ann.list, "completed"), ann.phone.pushes) == (
        ["Pills"],
        [],
    )


async def test_deleting_it_from_a_list_that_keeps_completed_items(home, ann, pills):
    await home.todo("remove_item", ann.list, item="Pills")
    await home.wait(days=2)
    assert (await home.items(ann.list), ann.phone.pushes) == ([], [])


async def test_a_list_that_drops_completed_items(home, ann):
    cloud = await CloudList.add(home, "todoist", "Cloud", TIMES, drops_completed=True)
    await ann.call(
        "add_reminder", text="Pills", when="daily at 3 pm", list_name="cloud"
    )
    cloud.edit(status=TodoItemStatus.COMPLETED)
    await cloud.poll()
    assert await dues(home, cloud.entity_id) == ["2027-01-14T15:00"]
    await home.wait(hours=25)
    await ann.press("Stop")
    await home.wait(days=2)
    assert (await home.items(cloud.entity_id), len(ann.phone.pushes)) == ([], 1)


async def test_a_refused_reopening_is_retried_and_skips_nothing(home, ann):
    cloud = await CloudList.add(home, "mealie", "Cloud", PLAIN)
    await ann.call(
        "add_reminder", text="Pills", when="daily at 3 pm", list_name="cloud"
    )
    cloud.edit(status=TodoItemStatus.COMPLETED)
    cloud.refuses = True
    await cloud.poll()
    await ann.restart()
    assert home.repairs == ["repeat_stuck"]
    cloud.refuses = False
    await home.wait(minutes=3)
    (item,) = (await ann.call("list_reminders"))["items"]
    assert (item["due"][:16], home.repairs) == ("2027-01-14T15:00", [])


async def test_i_did_that_after_the_done_button_skips_no_dose(home, ann, pills):
    await home.wait(hours=1)
    await ann.press("Done")
    await ann.say("I did that")
    assert await dues(home, ann.list) == ["2027-01-14T15:00"]


async def test_asking_again_starts_no_second_series(home, ann, pills):
    await home.wait(hours=2)
    reply = await ann.call("add_reminder", text="pills", when="every day at 3 pm")
    assert reply["result"] == "already_there"
    await ann.call("add_reminder", text="pills", when="every day at 9 pm")
    await ann.say("stop reminding me about the pills")
    assert await home.items(ann.list) == []


async def test_a_course_has_all_its_doses(home, ann):
    await ann.say("remind me to take a tablet every 8 hours for 5 days")
    for _ in range(20):
        await home.wait(hours=8)
    assert len(ann.phone.pushes) == 15


async def test_yesterdays_ticked_early_leaves_todays_to_ring(home, ann):
    await ann.call("add_reminder", text="Pills", when="tomorrow", repeat="daily")
    await home.wait_until("2027-01-15 07:00")
    await tick(home, ann.list)
    await home.wait(hours=1)
    assert ann.phone.titles[-1] == "📅 Today's reminder"
    assert await dues(home, ann.list) == ["2027-01-15"]


async def test_a_tick_found_by_the_refresh_does_not_swallow_the_ring(home, ann):
    cloud = await CloudList.add(home, "caldav", "Cloud", TIMES)
    await ann.call(
        "add_reminder", text="Pills", when="daily at 3 pm", list_name="cloud"
    )
    await home.wait(hours=1)
    cloud.edit(status=TodoItemStatus.COMPLETED)
    await home.wait(days=1)
    assert ann.phone.titles == ["⏰ Reminder"] * 2


async def test_clearing_its_date_in_the_list_ends_it(home, ann):
    await ann.say("remind me to stretch every day at 3 pm")
    await home.todo("update_item", ann.list, item="stretch", due_datetime=None)
    await home.wait(days=1)
    await home.todo("update_item", ann.list, item="stretch", status="completed")
    assert (ann.phone.pushes, await home.titles(ann.list)) == ([], [])

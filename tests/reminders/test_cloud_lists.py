"""Lists that are slow, down, forgetful or changed behind Aide's back."""

import asyncio

from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util import dt as dt_util
import pytest

from tests.stand_ins import PROVIDERS, StandIn

DAILY = {"text": "take the tablets", "when": "every day at 3 pm"}
RING = "• take the tablets"


@pytest.fixture
async def cloud(home, ann, provider):
    cloud = await StandIn.add(home.hass, provider, "Cloud")
    await ann.reconfigure(default_list=cloud.entity_id)
    return cloud


def on(*providers):
    return pytest.mark.parametrize("provider", providers)


def rows(cloud, status="needs_action"):
    return [row for row in cloud.server.values() if row.status == status]


async def two_turns(home):
    for day in (13, 14):
        await home.wait_until(f"2027-01-{day} 15:00")


@on(*PROVIDERS)
async def test_a_list_that_is_down_rings_on_time_and_catches_up(home, ann, cloud):
    await ann.call("add_reminder", text="Oven", when="3 pm")
    cloud.down = True
    await home.wait(hours=1)
    assert ann.phone.titles == ["⏰ Reminder"]
    await ann.press("Done")
    await ann.restart()
    cloud.down = False
    await cloud.poll()
    assert (rows(cloud), len(ann.phone.pushes)) == ([], 1)


@on(*PROVIDERS)
async def test_a_turn_that_passed_while_all_was_down_rings_late(home, ann, cloud):
    await ann.call("add_reminder", **DAILY)
    cloud.down = True
    await cloud.poll()
    await ann.unload()
    await home.wait(hours=3)
    await ann.load()
    await home.wait(minutes=1)
    assert ann.phone.titles == ["⏰ Late reminder"]


async def test_a_repeat_outlives_an_automation_that_clears(home, ann, pills):
    async def clear(_event):
        target = {"entity_id": ann.list}
        await home.hass.services.async_call("todo", "remove_completed_items", target)

    stop = async_track_state_change_event(home.hass, ann.list, clear)
    await home.wait(hours=1)
    await home.todo("update_item", ann.list, item="Pills", status="completed")
    await home.wait(days=1)
    await ann.press("Done")
    await home.wait(days=1)
    stop()
    assert ann.phone.shown == ["• Pills"] * 3
    assert await home.titles(ann.list) == ["Pills"]


@on("google_tasks")
@pytest.mark.parametrize(("button", "rings"), [("Keep", 2), ("Stop", 1), (None, 1)])
async def test_a_repeat_that_vanished_is_asked_about_once(
    home, ann, cloud, button, rings
):
    await ann.call("add_reminder", **DAILY)
    await home.wait(hours=1)
    cloud.server.clear()
    cloud.create("fix the gate")
    await cloud.poll()
    await ann.restart()
    await cloud.poll()
    assert ann.phone.titles[1:] == ["❓ A reminder has left its list"]
    if button:
        await ann.press(button)
    await home.wait_until("2027-01-14 15:00")
    assert (ann.phone.shown.count(RING), len(rows(cloud))) == (rings, rings)


@on("caldav", "google_tasks", "todoist")
@pytest.mark.parametrize("time_out", ["before", "after"])
async def test_an_add_that_timed_out_attaches_to_nothing(home, ann, cloud, time_out):
    cloud.time_out = time_out
    with pytest.raises(HomeAssistantError, match="Cloud"):
        await ann.call("add_reminder", **DAILY)
    cloud.create("fix the gate")
    await cloud.poll()
    await ann.call("add_reminder", **DAILY)
    await two_turns(home)
    assert sorted(row.summary for row in rows(cloud)) == ["fix the gate", DAILY["text"]]
    assert ann.phone.shown == [RING] * 2


@on("icloud", "todoist")
@pytest.mark.parametrize("in_the_app", [True, False])
async def test_a_description_outlives_each_turn(home, ann, cloud, in_the_app):
    await ann.call("add_reminder", **DAILY)
    cloud.create("fix the gate")
    cloud.edit("1", description="Two, with food")
    await home.wait(hours=1)
    if in_the_app:
        cloud.edit("1", status="completed")
        await cloud.poll()
    else:
        await ann.press("Done")
    (row,) = (row for row in rows(cloud) if row.due)
    assert (row.description, row.due.day) == ("Two, with food", 14)


@on("todoist")
async def test_a_repeat_that_is_deleted_twice_is_asked_about(home, ann, cloud):
    await ann.call("add_reminder", **DAILY)
    for open_again in (1, 0):
        cloud.server.clear()
        await cloud.poll()
        assert len(rows(cloud)) == open_again
    assert ann.phone.buttons == ["Keep repeating", "Stop repeating"]


@on("caldav", "google_tasks", "mealie", "todoist")
async def test_done_keeps_a_title_that_was_just_edited(home, ann, cloud):
    await ann.call("add_reminder", **DAILY)
    await home.wait(hours=1)
    cloud.edit("1", summary="take two tablets")
    await ann.press("Done")
    assert [row.summary for row in rows(cloud)] == ["take two tablets"]


@on("caldav")
async def test_an_item_ticked_in_its_app_rings_for_neither_watcher(home, ann, cloud):
    bob = await home.add_person("Bob", lists=[cloud.entity_id])
    cloud.create("Bins", due=dt_util.parse_datetime("2027-01-13 15:00Z"))
    await cloud.poll()
    await home.wait(minutes=59)
    cloud.edit("1", status="completed")
    await home.wait(minutes=1)
    assert ann.phone.pushes + bob.phone.pushes == []


@on("google_tasks")
async def test_pushed_off_the_page_it_rings_and_a_repair_explains(home, ann, cloud):
    await ann.call("add_reminder", **DAILY)
    for number in range(100):
        cloud.create(f"Task {number}", status="completed")
    await home.wait(hours=1)
    await ann.press("Done")
    await home.wait(days=1)
    assert (ann.phone.shown, home.repairs) == ([RING] * 2, ["list_page_full"])
    cloud.server = {"1": cloud.server["1"]}
    await home.wait(minutes=30)
    assert (rows(cloud)[0].due.day, home.repairs) == (14, [])


@on("google_tasks", "todoist")
async def test_a_change_cut_off_by_a_reload_is_finished(home, ann, cloud):
    await ann.call("add_reminder", **DAILY)
    cloud.gate = asyncio.Event()
    change = asyncio.create_task(ann.call("update_item", text="tablets", when="Friday"))
    await cloud.held.wait()
    change.cancel()
    await asyncio.wait([change])
    await ann.restart()
    assert [row.due.day for row in rows(cloud)] == [15]


@on(*PROVIDERS)
async def test_an_empty_answer_and_a_new_uid_change_nothing(home, ann, cloud):
    (item,) = (await ann.call("add_reminder", **DAILY))["items"]
    cloud.empty_answers = 1
    await cloud.poll()
    await home.wait(minutes=2)
    cloud.renumber("1")
    await two_turns(home)
    assert (ann.phone.shown, len(cloud.server)) == ([RING] * 2, 1)
    assert (await ann.call("list_reminders"))["items"][0]["id"] == item["id"]


@on("mealie")
async def test_a_reworded_title_is_followed(home, ann, cloud):
    await ann.call("add_reminder", text="buy some eggs", when="3 pm")
    await home.wait(hours=1)
    await ann.press("Done")
    assert (ann.phone.shown, rows(cloud)) == (["• buy eggs"], [])


@on("caldav", "google_tasks", "mealie", "todoist")
async def test_a_deletion_and_an_add_in_one_poll_are_two_items(home, ann, cloud):
    await ann.call("add_reminder", text="call the vet", when="3 pm")
    cloud.server.clear()
    cloud.create("call the bank")
    await home.wait(hours=1)
    assert ann.phone.pushes == []


@on("bring")
async def test_a_rename_that_looks_like_a_deletion_is_asked_about(home, ann, cloud):
    await ann.call("add_reminder", text="Milk", when="3 pm")
    await ann.call("update_item", text="milk", summary="Oat milk")
    cloud.edit(rows(cloud)[0].uid, summary="Bread")
    await cloud.poll()
    await ann.press("Put it back")
    await home.wait(hours=1)
    assert ann.phone.titles == ["❓ A reminder has left its list", "⏰ Reminder"]
    assert ann.phone.lines == ["• Oat milk"]


@on("todoist")
async def test_asking_again_for_a_time_from_now_gives_one_item(home, ann, cloud):
    cloud.time_out = "after"
    with pytest.raises(HomeAssistantError):
        await ann.call("add_reminder", text="Drops", when="every 4 hours")
    await home.wait(minutes=2)
    await ann.call("add_reminder", text="Drops", when="every 4 hours")
    assert [f"{row.due:%H:%M}" for row in rows(cloud)] == ["18:02"]


@on("google_tasks")
async def test_a_task_off_the_page_outlives_a_restart(home, ann, cloud):
    await ann.options("pick_list", {"list": cloud.entity_id}, {"ring": True})
    await home.add_items(cloud.entity_id, "Bins", due="2027-01-14")
    for number in range(100):
        cloud.create(f"Task {number}")
    await cloud.poll()
    await ann.restart()
    await home.wait_until("2027-01-14 08:00")
    assert (ann.phone.shown, home.repairs) == (["• Bins"], ["list_page_full"])

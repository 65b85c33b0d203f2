"""When items ring."""

from copy import deepcopy
from datetime import date
from unittest.mock import patch

from homeassistant.components.todo import TodoItem, TodoItemStatus
from homeassistant.util import dt as dt_util
import pytest

from tests.providers import DATES, TIMES, CloudList
from tests.stand_ins import StandIn


def bodies(person):
    return [push["message"] for push in person.phone.pushes]


async def test_an_item_rings_once(home, ann):
    await ann.call("add_reminder", text="Call mom #home", when="in 20 minutes")
    await home.wait(minutes=19, seconds=59)
    assert ann.phone.pushes == []
    await home.wait(seconds=1)
    await ann.restart()
    await home.wait(days=2)
    (push,) = ann.phone.pushes
    assert (push["title"], push["message"]) == ("⏰ Reminder", "• Call mom")
    assert [b["title"] for b in push["data"]["actions"]] == ["Done", "Snooze 15 min"]
    assert push["data"]["priority"] == "high"
    assert home.alerts[0].data["kind"] == "reminder"


async def test_edited_completed_and_removed_items(home, ann):
    await ann.add_items("Moved", "Ticked", "Removed", due="2027-01-13 15:00")
    await home.todo(
        "update_item", ann.list, item="Moved", due_datetime="2027-01-13 16:00"
    )
    await home.todo("update_item", ann.list, item="Ticked", status="completed")
    await home.todo("remove_item", ann.list, item="Removed")
    await home.wait(hours=1)
    assert ann.phone.pushes == []
    await home.wait(hours=1)
    await home.todo("update_item", ann.list, item="Ticked", status="needs_action")
    assert bodies(ann) == ["• Moved"]


async def test_buttons(home, ann):
    await ann.call("add_reminder", text="Oven", when="3 pm")
    await home.wait(hours=1)
    await ann.press("Snooze")
    await ann.restart()
    await home.wait(minutes=14)
    assert len(ann.phone.pushes) == 1
    await home.wait(minutes=1)
    assert bodies(ann) == ["• Oven", "• Oven"]
    await ann.press("Done")
    assert await home.titles(ann.list, "completed") == ["Oven"]


async def test_a_snooze_never_makes_it_earlier(home, ann):
    await ann.call("add_reminder", text="Oven", when="5 pm")
    reply = await ann.call("snooze_item", text="oven", when="3 pm")
    assert reply["speech"].startswith("That is not due until today at five")
    assert reply["items"][0]["due"] == "2027-01-13T17:00:00+00:00"
    await home.wait(hours=1)
    assert ann.phone.pushes == []
    await home.wait(hours=2)
    assert ann.phone.titles == ["⏰ Reminder"]


async def test_dates_ring_together_morning_or_evening(home, ann):
    await ann.add_items("Today", due="2027-01-13")
    await ann.add_items("Plants", "Bins", due="2027-01-14")
    await home.wait_until("2027-01-13 18:00:30")
    reply = await ann.call("add_reminder", text="After hours", when="today")
    assert "it will ring tomorrow at eight in the morning" in reply["speech"]
    await home.wait_until("2027-01-14 08:00")
    assert bodies(ann)[-1] == "• Plants\n• Bins\n• After hours"
    assert bodies(ann)[:-1] == ["• Today"]
    assert "priority" not in ann.phone.pushes[-1]["data"]


async def test_the_hours_are_settings(home, ann):
    form = await ann.options("reminders", {"morning": "19:00", "evening": "18:00"})
    assert form["errors"] == {"evening": "evening_too_early"}
    await ann.add_items("Bins", due="2027-01-14")
    await ann.options("reminders", {"morning": "07:30", "evening": "20:00"})
    await home.wait_until("2027-01-14 07:30")
    assert bodies(ann) == ["• Bins"]


async def test_what_was_missed_arrives_once_in_one_message(home, ann):
    other = await home.add_list("Other")
    await ann.call("add_reminder", text="Oven", when="3 pm")
    await ann.call("add_reminder", text="Cat", when="4 pm", list_name="other")
    await ann.unload()
    await ann.add_items("Added meanwhile", due="2027-01-13 17:00")
    await home.hass.config_entries.async_unload(home.entry_of(other))
    await home.wait(hours=4)
    await ann.load()
    await home.wait(seconds=10)
    await home.hass.config_entries.async_setup(home.entry_of(other))
    await home.settle()
    await ann.restart()
    assert ann.phone.titles == ["⏰ Late reminders"]
    assert ann.phone.lines == [
        "• Oven (was due today 15:00)",
        "• Cat (was due today 16:00)",
        "• Added meanwhile (was due today 17:00)",
    ]


async def test_a_crash_after_the_send_repeats_nothing(home, ann):
    await ann.call("add_reminder", text="Oven", when="3 pm")
    await home.wait(seconds=5)
    key = f"aide.{ann.entry.entry_id}.reminders"
    before = deepcopy(home.storage[key])
    await home.wait(hours=1)
    await ann.unload()
    home.storage[key] = before
    await ann.load()
    assert len(ann.phone.pushes) == 1


async def test_a_first_install_says_nothing_of_the_overdue(home):
    old = await home.add_list("Old")
    await home.add_items(old, "Just now", due="2027-01-13 13:59:30")
    await home.add_items(old, "Last week", due="2027-01-06")
    ann = await home.add_person("Ann", lists=[old])
    await home.wait(days=2)
    await ann.restart()
    assert ann.phone.pushes == []


@pytest.mark.parametrize(
    ("provider", "setting", "expected"),
    [
        ("caldav", None, ["• Ours", "• Theirs"]),
        ("caldav", False, ["• Ours"]),
        ("todoist", None, ["• Ours"]),
        ("icloud", True, ["• Ours", "• Theirs"]),
    ],
)
async def test_which_items_of_a_list_ring(home, ann, provider, setting, expected):
    cloud = (await CloudList.add(home, provider, "Cloud", TIMES)).entity_id
    await ann.reconfigure(lists=[cloud])
    if setting is not None:
        await ann.options("pick_list", {"list": cloud}, {"ring": setting})
    await ann.call("add_reminder", text="Ours", when="3 pm", list_name="cloud")
    await home.add_items(cloud, "Theirs", due="2027-01-13 15:00")
    await home.wait(hours=1)
    assert sorted(bodies(ann)) == expected


async def test_a_polled_list_is_refreshed_first(home, ann):
    cloud = await CloudList.add(home, "caldav", "Cloud", TIMES)
    await ann.call("add_reminder", text="Oven", when="3 pm", list_name="cloud")
    cloud.edit(status=TodoItemStatus.COMPLETED)
    await home.wait(hours=1)
    assert ann.phone.pushes == []


async def test_an_item_that_a_poll_finds_just_too_late_still_rings(home, ann):
    cloud = await CloudList.add(home, "caldav", "Cloud", TIMES)
    await ann.reconfigure(lists=[cloud.entity_id])
    await home.wait(minutes=1)
    cloud.server["a"] = TodoItem(
        "Oven", "a", TodoItemStatus.NEEDS_ACTION, dt_util.now()
    )
    await home.wait(minutes=14)
    await cloud.poll()
    assert bodies(ann) == ["• Oven (was due today 14:01)"]


async def test_an_item_that_shows_late_keeps_its_id_and_rings(home, ann):
    cloud = await CloudList.add(home, "caldav", "Cloud", TIMES, shows_late=True)
    fields = {"text": "Oven", "when": "2:10 pm", "list_name": "cloud"}
    (item,) = (await ann.call("add_reminder", **fields))["items"]
    assert (await ann.call("add_reminder", **fields))["result"] == "already_there"
    await ann.restart()
    await home.wait(minutes=10)
    assert home.alerts[0].data["item_ids"] == [item["id"]]
    await ann.press("Done")
    assert [todo.status for todo in cloud.server.values()] == ["completed"]


async def test_a_new_date_on_a_list_of_dates_keeps_the_hour(home, ann):
    cloud = await CloudList.add(home, "google_tasks", "Tasks", DATES)
    await ann.call("add_reminder", text="Oven", when="3 pm", list_name="Tasks")
    cloud.edit(due=date(2027, 1, 14))
    await home.wait(hours=1)
    await home.wait(hours=23)
    assert ann.phone.pushes == []
    await home.wait(hours=1)
    assert bodies(ann) == ["• Oven"]


async def test_a_ring_that_waits_on_its_list_is_owned_up_to_once(home, ann):
    cloud = await StandIn.add(home.hass, "caldav", "Cloud")
    await ann.reconfigure(lists=[cloud.entity_id])
    await home.add_items(cloud.entity_id, "Pills", due="2027-01-13 15:00")
    cloud.down = True
    await cloud.poll()
    await ann.restart()  # Aide keeps no title of an item that it did not add.
    await home.wait(minutes=66)
    await ann.restart()
    await home.wait(hours=1)
    cloud.down = False
    await cloud.poll()
    assert ann.phone.titles == ["⚠️ A reminder is waiting", "⏰ Late reminder"]


@pytest.mark.parametrize(("completed", "pushes"), [(False, 1), (True, 0)])
async def test_a_refused_ring_is_retried_until_completed(home, ann, completed, pushes):
    await ann.reconfigure(notify=[ann.phone.entity_id])
    await ann.call("add_reminder", text="Pills", when="3 pm")
    ann.phone.status = 500
    await home.wait(hours=1)
    await home.wait(hours=9)
    if completed:
        await ann.call("complete_item", text="pills")
    ann.phone.status = 201
    await home.wait(hours=1)
    assert len(ann.phone.pushes) == pushes


async def test_a_reminder_rings_only_for_its_owner(home, ann):
    bob = await home.add_person("Bob", lists=[ann.list])
    await ann.call("add_reminder", text="Hers", when="3 pm")
    await ann.add_items("Anyone's", due="2027-01-13 16:00")
    await home.wait(hours=1)
    await home.wait(hours=1)
    assert (bodies(ann), bodies(bob)) == (["• Hers", "• Anyone's"], ["• Anyone's"])


async def test_dates_can_be_snoozed_together_and_do_not_ring_again_at_six(home, ann):
    await ann.add_items("Plants", "Bins", due="2027-01-14")
    await home.wait_until("2027-01-14 08:00")
    await ann.press("Snooze")
    await home.wait(minutes=15)
    await home.wait_until("2027-01-14 18:00")
    assert bodies(ann) == ["• Plants\n• Bins", "• Plants", "• Bins"]


async def test_an_empty_poll_repeats_nothing(home, ann):
    cloud = await CloudList.add(home, "caldav", "Cloud", TIMES)
    await ann.call("add_reminder", text="Bins", when="tomorrow", list_name="cloud")
    await home.wait_until("2027-01-14 08:00")
    await home.wait(hours=1)
    kept, cloud.server = cloud.server, {}
    await cloud.poll()
    cloud.server = kept
    await cloud.poll()
    await home.wait_until("2027-01-14 18:00")
    assert bodies(ann) == ["• Bins"]


async def test_ringing_starts_again_after_an_exception(home, ann):
    await ann.call("add_reminder", text="Oven", when="3 pm")
    await ann.call("add_reminder", text="Pills", when="4 pm")
    broken = "custom_components.aide.reminders.runtime.decide"
    with patch(broken, side_effect=RuntimeError) as decide:
        await home.wait(hours=1)
        for _ in range(60):
            await home.wait(seconds=1)
    assert decide.call_count == 4  # At once, then after 5, 10 and 20 seconds.
    await home.wait(seconds=15)
    await home.wait_until("2027-01-13 16:00")
    assert bodies(ann) == ["• Oven", "• Pills"]

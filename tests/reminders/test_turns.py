"""A repeat is a series of turns, and each ends once."""

from dataclasses import replace
from datetime import timedelta

from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util
import pytest

from tests.stand_ins import StandIn


async def next_due(person):
    (item,) = (await person.call("list_reminders"))["items"]
    return item["due"][5:16]


async def outcomes(person, text="pills"):
    turns = (await person.call("get_item_history", text=text))["turns"]
    return [(turn["due"][5:16], turn["outcome"], turn["by"]) for turn in turns]


WAYS = {
    "button": lambda ann: ann.press("Done", push=0),
    "action": lambda ann: ann.call("complete_item", text="pills"),
    "voice": lambda ann: ann.say("mark the pills as done"),
    "list": lambda ann: ann.home.todo(
        "update_item", ann.list, item="Pills", status="completed"
    ),
}


@pytest.mark.parametrize("first", WAYS)
@pytest.mark.parametrize("second", WAYS)
async def test_a_turn_is_done_once(home, ann, pills, first, second):
    await home.wait(hours=1)
    await WAYS[first](ann)
    await home.wait(minutes=2)
    await WAYS[second](ann)
    assert await next_due(ann) == "01-14T15:00"
    await home.wait_until("2027-01-14 15:00")
    assert ann.phone.shown == ["• Pills"] * 2


async def test_it_is_already_done_until_halfway_to_the_next(home, ann, pills):
    await home.wait(hours=1)
    await ann.press("Done")
    await ann.restart()
    await home.wait_until("2027-01-14 02:59")
    reply = await ann.call("complete_item", text="pills")
    assert reply["result"] == "already_done"
    assert reply["speech"] == (
        "That was already done yesterday at three in the afternoon: Pills. "
        "The next is today at three in the afternoon."
    )
    await home.wait(minutes=1)
    assert (await ann.call("complete_item", text="pills"))["result"] == "completed"
    assert await next_due(ann) == "01-15T15:00"


async def test_the_morning_dose_reported_twice_leaves_the_evening_one(home, ann):
    for when in ("every day at 8 am", "every day at 8 pm"):
        await ann.call("add_reminder", text="Pills", when=when)
    await home.wait_until("2027-01-13 20:00")
    await ann.press("Done")
    reply = await ann.call("complete_item", text="pills")
    assert reply["result"] == "already_done"
    assert reply["speech"].endswith("The next is tomorrow at eight in the morning.")
    await home.wait_until("2027-01-14 08:00")
    assert len(ann.phone.shown) == 2


async def test_yesterdays_button_leaves_todays_turn_open(home, ann, pills):
    await home.wait(hours=1)
    await home.wait(days=1)
    await ann.press("Done", push=0)
    assert await next_due(ann) == "01-14T15:00"
    assert await outcomes(ann) == [("01-13T15:00", "done", "Ann")]


async def test_a_button_acts_once_on_a_providers_own_repeat(home, ann):
    cloud = await StandIn.add(home.hass, "caldav", "Cloud")
    await ann.reconfigure(lists=[cloud.entity_id])
    due = dt_util.now() + timedelta(hours=1)
    cloud.create("Pills", due=due)
    await cloud.poll()
    await home.wait(hours=1)
    # Ticked in its app, it moves on, and Home Assistant has yet to poll.
    cloud.edit("1", due=due + timedelta(days=1))
    before = replace(cloud.server["1"])
    await ann.press("Done")
    assert cloud.server["1"] == before


async def test_skip_one_turn_or_all_until_a_day(home, ann, pills):
    reply = await ann.call("skip_item", text="pills")
    assert (reply["result"], await next_due(ann)) == ("skipped", "01-14T15:00")
    reply = await ann.call("skip_item", id=pills["id"], until="Sunday")
    assert reply["speech"].startswith("Skipped until Sunday: Pills. The next is on Sun")
    for _ in range(4):
        await home.wait(days=1)
    assert ann.phone.pushes == []
    await home.wait(hours=1)
    assert ann.phone.buttons == ["Done", "Snooze 15 min", "Skip"]
    await ann.press("Skip")
    assert [outcome for _, outcome, _ in await outcomes(ann)] == ["skipped"] * 5


@pytest.mark.parametrize(
    ("when", "until", "error"),
    [
        ("3 pm", {}, "not_a_repeat"),
        ("every day at 3 pm for 3 days", {"until": "next month"}, "skip_ends_repeat"),
        ("every day at 3 pm", {"until": "2027-01-01"}, "time_past"),
    ],
)
async def test_a_skip_that_cannot_be_changes_nothing(ann, when, until, error):
    await ann.call("add_reminder", text="Pills", when=when)
    with pytest.raises(ServiceValidationError) as refusal:
        await ann.call("skip_item", text="pills", **until)
    assert (refusal.value.translation_key, await next_due(ann)) == (
        error,
        "01-13T15:00",
    )


async def test_a_skipped_turn_that_is_done_after_all_costs_no_other(home, ann, pills):
    await home.wait(hours=1)
    await ann.press("Skip")
    await ann.call("complete_item", text="pills")
    assert await outcomes(ann) == [("01-13T15:00", "done", "Ann")]
    assert await next_due(ann) == "01-14T15:00"


@pytest.mark.parametrize(
    ("repeat_from", "due"), [("due", "01-19T15:00"), ("completion", "01-20T15:00")]
)
async def test_the_next_turn_can_count_from_the_tick(home, ann, repeat_from, due):
    fields = {"when": "3 pm", "repeat": "every 3 days", "repeat_from": repeat_from}
    await ann.call("add_reminder", text="Plants", **fields)
    await home.wait_until("2027-01-17 10:00")
    await home.todo("update_item", ann.list, item="Plants", status="completed")
    assert await next_due(ann) == due


async def test_the_history_says_who_did_each_of_the_last_thirty(home, ann, pills):
    bob = await home.add_person("Bob", lists=[ann.list])
    await home.wait(days=40, hours=2)
    await bob.call("complete_item", user=bob.user, text="pills")
    turns = await outcomes(ann)
    assert turns[:2] == [
        ("02-22T15:00", "done", "Bob"),
        ("02-21T15:00", "missed", None),
    ]
    assert len(turns) == 30
    said = (await ann.call("complete_item", text="pills"))["speech"]
    assert said.startswith("Bob already did that today at four in the afternoon")


async def test_next_includes_the_next_turn_of_one_left_unticked(home, ann, pills):
    await ann.call("add_reminder", text="Dentist", when="Friday at 9")
    await home.wait(hours=2)
    assert "Pills" in await ann.say("what's my next reminder")
    assert "Pills" in (await ann.call("list_reminders", when_day="tomorrow"))["speech"]


@pytest.mark.parametrize("start", ["06:00", "14:00", "22:00"])
@pytest.mark.parametrize(
    ("course", "turns"),
    [
        ("twice a day for a week", 14),
        ("every day at 8 am and 8 pm for 3 days", 6),
        ("every 8 hours for 2 days", 6),
        ("every day at noon for 5 days", 5),
    ],
)
async def test_a_course_has_as_many_turns_as_it_says(home, ann, start, course, turns):
    await home.wait_until(f"2027-01-14 {start}")
    await ann.call("add_reminder", text="Drops", when=course)
    await home.wait(days=9)
    await ann.call("complete_item", text="drops")
    assert len(await outcomes(ann, "drops")) == turns


async def test_a_dose_taken_a_little_early_is_todays(home, ann, pills):
    await home.wait_until("2027-01-14 14:50")
    await ann.call("complete_item", text="pills")
    assert [turn[:2] for turn in await outcomes(ann)] == [
        ("01-14T15:00", "done"),
        ("01-13T15:00", "missed"),
    ]


async def test_skipping_twice_skips_one_and_done_still_counts(home, ann, pills):
    await home.wait(hours=1)
    await ann.press("Skip")
    assert "already skipped" in (await ann.call("skip_item", text="pills"))["speech"]
    await ann.press("Done")
    assert await outcomes(ann) == [("01-13T15:00", "done", "Ann")]


async def test_a_long_skip_keeps_the_last_dose_on_record(home, ann):
    await ann.call("add_reminder", text="Pills", when="3 pm", repeat="every 8 hours")
    await ann.call("complete_item", text="pills")
    await ann.call("skip_item", text="pills", until="2027-02-13")
    assert (await outcomes(ann))[-1] == ("01-13T15:00", "done", "Ann")


async def test_two_doses_of_one_title(home, ann):
    for when in ("every day at 8 am", "every day at 8 pm"):
        await ann.call("add_reminder", text="Pills", when=when)
    await home.wait_until("2027-01-14 08:02")
    await ann.call("complete_item", text="pills")
    assert (await outcomes(ann))[0] == ("01-14T08:00", "done", "Ann")
    reply = await ann.call("update_item", text="pills", when="9 am")
    assert (reply["result"], "in the morning" in reply["speech"]) == ("ambiguous", True)
    reply = await ann.call("skip_item", text="pills", until="Monday")
    assert sorted(i["due"][5:13] for i in reply["items"]) == ["01-18T08", "01-18T20"]


async def test_a_report_never_ticks_anothers_dose_of_that_title(home, ann, pills):
    bob = await home.add_person("Bob", lists=[ann.list])
    his = {"user": bob.user, "text": "Pills"}
    await bob.call("add_reminder", when="daily at 4 pm", list_name=ann.list, **his)
    await home.wait(hours=2)
    results = [(await bob.call("complete_item", **his))["result"] for _ in range(2)]
    assert (results, await next_due(ann)) == (
        ["completed", "already_done"],
        "01-13T15:00",
    )


async def test_snoozing_a_message_of_two_leaves_the_one_that_is_done(home, ann, pills):
    await ann.call("add_reminder", text="Drops", when="every day at 3 pm")
    await home.wait(hours=2)
    await ann.call("complete_item", text="pills")
    await ann.press("Snooze")
    await home.wait(minutes=15)
    assert ann.phone.shown[1:] == ["• Drops"]


async def test_yesterdays_done_leaves_todays_snooze(home, ann, pills):
    await home.wait(hours=1)
    await home.wait(days=1)
    await ann.press("Snooze")
    await ann.press("Done", push=0)
    await home.wait(minutes=15)
    assert len(ann.phone.shown) == 3


async def test_a_tick_after_midnight_counts_from_the_evening(home, ann):
    fields = {"when": "every day at 11 pm", "repeat_from": "completion"}
    await ann.call("add_reminder", text="Pills", **fields)
    await home.wait_until("2027-01-14 00:10")
    await ann.call("complete_item", text="pills")
    assert await next_due(ann) == "01-14T23:00"


async def test_an_old_reminder_hides_no_open_one(home, ann):
    await ann.call("add_reminder", text="Call the vet", when="3 pm")
    await ann.call("complete_item", text="call the vet")
    await home.wait(days=3)
    await ann.call("add_note", text="Call the vet back")
    assert (await ann.call("complete_item", text="call the vet"))[
        "result"
    ] == "completed"

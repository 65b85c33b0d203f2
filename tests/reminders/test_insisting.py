"""Reminders that must not be missed: ringing again, a backup, warnings and sensors."""

import pytest

from tests.household.conftest import KITCHEN, family

__all__ = ["family"]


async def minutes(home, count):
    for _ in range(count):
        await home.wait(minutes=1)


async def tablets(person, when="every day at 3 pm", **fields):
    await person.call("add_reminder", text="Tablets", when=when, **fields)


async def test_it_rings_twelve_more_times_under_one_tag(home, ann):
    await tablets(ann, insist_minutes=2)
    await home.wait(hours=1)
    await minutes(home, 5)
    await ann.restart()
    await minutes(home, 30)
    assert ann.phone.titles == ["⏰ Reminder"] + ["⏰ Still to do"] * 12
    assert len({push["data"]["tag"] for push in ann.phone.pushes}) == 1
    await home.wait_until("2027-01-14 15:00")
    await minutes(home, 2)
    assert ann.phone.titles[13:] == ["⏰ Reminder", "⏰ Still to do"]


@pytest.mark.parametrize(("button", "more"), [("Done", 0), ("Skip", 0), ("Snooze", 2)])
async def test_an_answer_stops_it(home, ann, button, more):
    await tablets(ann, insist_minutes=5)
    await home.wait(hours=1)
    await minutes(home, 5)
    await ann.press(button)
    await minutes(home, 14)
    assert len(ann.phone.shown) == 2
    await minutes(home, 6)
    assert len(ann.phone.shown) == 2 + more


async def test_the_next_turn_takes_over(home, ann):
    await tablets(ann, "3 pm", repeat="every hour", insist_minutes=25)
    await home.wait(hours=1)
    await minutes(home, 80)
    assert ann.phone.titles == ["⏰ Reminder", *["⏰ Still to do"] * 2, "⏰ Reminder"]


async def test_a_backup_is_told_once_and_can_answer(home, ann):
    bob = await home.add_person("Bob")
    await tablets(ann, insist_minutes=10, backup="Bob", backup_minutes=15)
    await home.wait(hours=1)
    await minutes(home, 14)
    assert bob.phone.pushes == []
    await minutes(home, 1)
    await ann.restart()
    await bob.restart()
    await minutes(home, 20)
    assert bob.phone.titles == ["⚠️ Still not done by Ann"]
    assert bob.phone.shown == ["• Tablets (was due today 15:00)"]
    await bob.press("Done")
    rung = len(ann.phone.shown)
    await minutes(home, 20)
    assert len(ann.phone.shown) == rung
    assert ann.phone.pushes[-1]["message"] == "clear_notification"
    (turn,) = (await ann.call("get_item_history", text="tablets"))["turns"]
    assert turn["by"] == "Bob"


async def test_a_backup_hears_nothing_of_a_turn_done_in_time(home, ann):
    bob = await home.add_person("Bob")
    await tablets(ann, backup="Bob")
    await home.wait(hours=1)
    await home.wait(minutes=29)
    await ann.press("Done")
    await home.wait(hours=1)
    assert bob.phone.pushes == []


async def test_warnings_come_ahead_of_each_turn(home, ann):
    await tablets(ann, warn_minutes=[10, 30, 120])
    for moment in ("13 14:30", "13 14:50", "13 15:00", "14 13:00"):
        await home.wait_until(f"2027-01-{moment}")
    ahead = "• Tablets (due today 15:00)"
    assert ann.phone.shown == [ahead, ahead, "• Tablets", ahead]


async def test_done_at_the_warning_silences_the_ring(home, ann):
    await tablets(ann, warn_minutes=[30])
    await home.wait(minutes=30)
    await ann.press("Done")
    await home.wait(hours=1)
    assert ann.phone.titles == ["🔔 Coming up"]


@pytest.mark.parametrize("critical", [True, False])
async def test_critical_sounds_on_a_muted_phone_and_at_night(home, family, critical):
    await family.speaker("remind me to check the baby at 2 am")
    await family.ann.call("update_item", text="baby", critical=critical)
    await home.wait_until("2027-01-14 02:00")
    data = family.ann.phone.pushes[0]["data"]
    assert (data["channel"], data["push"]["interruption-level"]) == (
        ("alarm_stream", "critical")
        if critical
        else ("Aide urgent reminders", "time-sensitive")
    )
    assert len(family.announced) == critical


async def test_a_satellite_that_cannot_announce_is_no_target(home, family):
    home.hass.states.async_set(KITCHEN, "idle", {"supported_features": 0})
    said = await family.speaker("remind me to check the oven in 10 minutes")
    assert said.endswith("This speaker cannot announce it.")
    await home.wait(minutes=10)
    assert (family.announced, home.repairs) == ([], [])
    assert family.bob.phone.shown == ["• check the oven"]


async def test_no_channel_carries_two_importances(home, ann):
    await ann.call("add_reminder", text="Bins", when="tomorrow")
    await tablets(ann, "tomorrow at 9 am")
    for moment in ("08:00", "09:00"):
        await home.wait_until(f"2027-01-14 {moment}")
    sent = [push["data"] for push in ann.phone.pushes]
    assert [(data["channel"], data.get("importance")) for data in sent] == [
        ("Aide reminders", None),
        ("Aide urgent reminders", "high"),
    ]


async def test_the_sensors_count_and_name_nothing(home, ann):
    def sensors():
        names = ("next_reminder", "reminders_due")
        states = [home.hass.states.get(f"sensor.aide_ann_{name}") for name in names]
        assert "Tablets" not in repr([state.as_dict() for state in states])
        return [state.state for state in states]

    assert sensors() == ["unknown", "0"]
    await tablets(ann, warn_minutes=[30])
    assert sensors() == ["2027-01-13T15:00:00+00:00", "0"]
    await home.wait(hours=1)
    assert sensors() == ["2027-01-14T15:00:00+00:00", "1"]
    await ann.press("Done")
    assert sensors() == ["2027-01-14T15:00:00+00:00", "0"]


async def test_a_ring_leaves_the_phone_when_it_is_done_elsewhere(home, ann):
    await tablets(ann, critical=True)
    await home.wait(hours=1)
    await ann.call("complete_item", text="tablets")
    await home.wait(days=1)
    await ann.press("Done")
    cleared = [push["message"] == "clear_notification" for push in ann.phone.pushes]
    assert cleared == [False, True, False]

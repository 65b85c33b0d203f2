"""A clock that is corrected by hours, and a time zone that changes."""

from homeassistant.util import dt as dt_util
import pytest

from tests.home import CAR

from .conftest import EVERYTHING


async def test_a_clock_that_was_behind(home, ann, morning):
    await morning.remind("Pills", hours=1)
    await morning.remind("Oven", hours=2)
    await morning.remind("Lunch", hours=5)
    home.set_clock(hours=4)
    await morning.minutes(6)
    assert morning.news() == {"reminder": 1}
    assert [line[:7] for line in ann.phone.lines] == ["• Pills", "• Oven "]
    assert await morning.exercise() == {"trip": 1, "reminder": 1, "file": 1}
    await home.wait(hours=1)
    assert (morning.news(), home.repairs) == ({"reminder": 1}, [])


async def test_a_clock_that_was_ahead(home, ann, morning):
    home.set_clock(hours=-4)
    await morning.minutes(6)
    assert await morning.exercise() == {"trip": 1, "reminder": 1, "file": 1}
    await morning.commute.until("07:25")
    assert (morning.news(), home.repairs) == ({"train": 1}, [])


async def test_a_watch_asleep_for_the_day_wakes_when_the_clock_is_put_back(
    home, morning
):
    await home.wait_until("2027-01-15 05:00")
    home.set_clock(hours=-21.5)
    morning.news()
    morning.commute.train().cancel()
    await morning.minutes(6)
    assert morning.commute.alerts[-1] == "08:15 to London Paddington is cancelled"


async def test_a_pause_ends_when_the_clock_jumps_past_it(home, ann):
    await ann.call("pause", until="2027-01-13T17:00:00")
    (switch,) = home.hass.states.async_entity_ids("switch")
    before = home.hass.states.get(switch).state
    home.set_clock(hours=4)
    await home.wait(minutes=10)
    assert home.hass.states.get(switch).state != before


async def test_a_new_time_zone(home, ann, morning):
    await morning.remind("Pills", minutes=40)
    await ann.add_items("Bins", due="2027-01-15")
    await home.hass.config.async_update(time_zone="Europe/Paris")
    await home.settle()
    assert morning.news() == {"🕰️ Check your reminders' times": 1}
    assert ann.phone.lines == [
        "The time zone is now Europe/Paris. Reminders keep the moment they had.",
        "• Pills (today 09:00)",
    ]
    assert await morning.exercise() == EVERYTHING
    await ann.restart()
    await home.wait_until("2027-01-14 09:01")
    assert ann.phone.lines == ["• Pills"]
    await home.wait_until("2027-01-15 08:00")
    assert "• Bins" in [push["message"] for push in ann.phone.pushes]
    assert dt_util.utcnow().hour == 7
    assert "🕰️ Check your reminders' times" not in morning.news()


async def hours(home, number):
    for _ in range(number):
        await home.wait(hours=1)


@pytest.mark.parametrize(("repeat", "rings"), [(None, 1), ("every day", 2)])
@pytest.mark.parametrize("change", ["zone", "morning"])
async def test_a_date_rings_once_though_its_morning_comes_again(
    home, ann, repeat, rings, change
):
    await ann.call("add_reminder", text="Bins", when="2027-01-14", repeat=repeat or "")
    await home.wait_until("2027-01-14 08:00")
    if change == "zone":
        await home.hass.config.async_update(time_zone="America/New_York")
    else:
        options = {**ann.entry.options, "morning": "09:00:00"}
        home.hass.config_entries.async_update_entry(ann.entry, options=options)
    await home.settle()
    await hours(home, 6)
    assert len(ann.phone.pushes) == 1
    await home.wait_until("2027-01-15 09:00")
    assert len(ann.phone.pushes) == rings


async def test_a_snooze_after_the_clock_is_put_back(home, ann):
    await ann.call("add_reminder", text="Pills", when_relative_minutes=1)
    await home.wait(minutes=2)
    home.set_clock(hours=-4)
    await ann.press("Snooze")
    await home.wait(minutes=15)
    assert len(ann.phone.pushes) == 2
    await hours(home, 6)
    assert len(ann.phone.pushes) == 2


async def test_a_pause_holds_when_the_clock_is_put_back(home, ann, errands):
    await ann.call("pause")
    home.set_clock(hours=-4)
    await home.wait(minutes=10)
    await ann.call("heading_to", destination="QFC")
    assert await ann.reasons() == ["paused"]
    assert (await ann.call("pause", until="now"))["speech"] == "Aide is back on."


async def test_going_somewhere_again_after_the_clock_is_put_back(home, ann, errands):
    await ann.add_car()
    await ann.add_place("Wickes", "hardware", zone=home.add_zone("Wickes", 51.6, -0.2))
    await ann.add_items("Screws #hardware")
    for _ in range(2):
        for destination in ("QFC", "unknown"):
            await home.drive(destination)
        for place in ("Wickes", "not_home"):
            home.hass.states.async_set("person.ann", place)
            await home.settle()
            await home.wait(minutes=2)
        home.set_clock(hours=-4)
        await hours(home, 1)
    assert await ann.reasons() == ["trip", "arrival"] * 2


async def test_the_trips_health_keeps_up_after_a_jump(home, ann, errands):
    await ann.add_car()
    await home.drive("QFC")
    await home.wait(minutes=1)
    await home.wait(days=6, hours=22)
    home.set_clock(hours=4)
    home.hass.states.async_remove(CAR)
    await home.settle()
    await home.wait(minutes=1)
    assert home.repairs == ["trips_car_gone"]

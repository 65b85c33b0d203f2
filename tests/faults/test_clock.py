"""A clock that is corrected by hours, and a time zone that changes."""

from homeassistant.util import dt as dt_util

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

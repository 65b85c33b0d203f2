"""A report that cannot be checked is refused with the reason, and changes nothing."""

from homeassistant.exceptions import HomeAssistantError
import pytest

WHICH = "I can't tell which train you mean"


async def refusal(commuter, word="aboard", **fields):
    with pytest.raises(HomeAssistantError) as caught:
        await commuter.report(word, **fields)
    assert (await commuter.status())["stage"] not in ("aboard", "arrived")
    return str(caught.value)


async def test_what_names_no_train_or_journey(ride):
    assert "No journey has begun" in await refusal(ride, "arrived")
    assert await refusal(ride, commute="Leeds") == (
        "There is no commute called Leeds. You have Reading to London Paddington"
    )
    for time in ("25:30", "soonish"):
        assert f'"{time}" is not a time' in await refusal(ride, departure=time)


async def test_a_train_that_cannot_be_taken(ride):
    await ride.until("07:15")
    ride.train("08:00").cancel()
    assert "The eight o'clock is cancelled" in await refusal(ride, departure="08:00")
    assert "not on a board yet" in await refusal(ride, departure="15:30")
    ride.sim.faults.status(503)
    assert "could not check the eight thirty" in await refusal(ride, departure="08:30")
    await ride.person.call("pause")
    assert "Alerts are paused" in await refusal(ride, departure="08:30")


async def test_no_train_of_a_window_is_guessed(home, commuter):
    await commuter.set_up(latest_departure="08:45")
    await home.wait_until("2027-01-14 08:33")
    commuter.sim.faults.status(503, times=1)
    assert WHICH in await refusal(commuter)
    for time in ("08:00", "08:15", "08:30"):
        commuter.train(time).cancel()
    assert WHICH in await refusal(commuter)


async def test_yesterdays_button_does_not_touch_today(home, ride):
    ride.train().delay(10)
    await ride.until("07:15")
    await home.wait_until("2027-01-15 07:16")
    await ride.person.press("Not travelling", push=0)
    assert (await ride.status())["status"] == "on_time"

"""The provider answers about our train, and fails on a later request of the look."""

import pytest

UNCHECKED = "Aide could not check the other trains, so look before you set out."


def fail_after(commuter, answers, times=None):
    commuter.sim.faults.spare(answers)
    commuter.sim.faults.status(503, times)


async def test_a_late_first_train_is_news_without_the_second(rider):
    await rider.set_up()
    await rider.until("07:15")
    rider.train().delay(12)
    fail_after(rider, 1)
    await rider.until("07:17")
    assert rider.alerts == ["08:15 to Abbey Wood is 12 min late"]
    assert rider.phone.lines[0] == (
        "It now leaves Reading at 08:27. Aide could not check the trains from London "
        "Paddington. Its arrival at Abbey Wood is unknown."
    )
    assert rider.phone.lines[1] == UNCHECKED


async def test_a_punctual_first_train_is_not_a_punctual_journey(rider):
    await rider.set_up()
    await rider.until("07:15")
    for _ in range(2):
        fail_after(rider, 1, times=1)
    await rider.until("07:19")
    assert rider.alerts == ["No live data for the 08:15 to Abbey Wood"]
    assert (await rider.status())["status"] == "no_live_data"


async def test_the_other_journeys_follow_once_they_can_be_seen(rider):
    await rider.set_up()
    rider.train().cancel()
    fail_after(rider, 2)
    await rider.until("07:15")
    assert rider.phone.lines[:2] == ["It will not run from Reading.", UNCHECKED]
    rider.sim.faults.clear()
    await rider.until("07:17")
    assert rider.phone.lines[1].startswith(
        "Take the 08:00 (platform 4), then the 08:55"
    )


@pytest.mark.parametrize(
    ("provider", "advice"),
    [("darwin", "Take the 08:00 (platform 4)"), ("transitous", UNCHECKED)],
)
async def test_other_trains_come_from_our_own_board_if_it_has_them(ride, advice):
    await ride.until("07:15")
    ride.train().cancel()
    fail_after(ride, 1)
    await ride.until("07:17")
    assert ride.phone.lines[1].startswith(advice)

"""Any train from 08:15 to 08:45, and a time to arrive by."""

import pytest

pytestmark = pytest.mark.parametrize("provider", ["darwin", "transitous"])


async def test_trouble_is_silent_while_another_train_will_do(commuter):
    await commuter.set_up(latest_departure="08:45")
    commuter.train().cancel()
    commuter.train("08:30").delay(20)
    await commuter.until("07:30")
    status = await commuter.status()
    assert (status["status"], status["scheduled_departure"][11:16]) == (
        "on_time",
        "08:45",
    )
    await commuter.until("10:40")
    assert commuter.alerts == []
    assert len(commuter.sim.requests) <= 60


async def test_a_window_gone_wrong_is_one_alert(commuter):
    await commuter.set_up(latest_departure="08:45")
    for time in ("08:15", "08:30", "08:45"):
        commuter.train(time).cancel()
    await commuter.until("07:30")
    await commuter.person.restart()
    await commuter.until("09:10")
    (push,) = commuter.phone.pushes
    assert "No other train that you can catch from 08:15 to 08:45" in push["message"]
    assert "Otherwise the 09:00 (platform 4)" in push["message"]


@pytest.mark.parametrize("named", [{}, {"departure": "08:30"}])
async def test_the_train_they_are_on_is_watched(commuter, named):
    await commuter.set_up(latest_departure="08:45")
    await commuter.until("08:33")
    await commuter.report("aboard", **named)
    commuter.train("08:30").delay_on_the_way(12)
    await commuter.until("08:40")
    assert commuter.alerts == ["08:30 to London Paddington is 12 min late"]


async def test_a_small_delay_that_misses_the_time_gets_a_train_that_does_not(commuter):
    await commuter.set_up(arrive_by="09:02")
    commuter.train().delay(3)
    await commuter.until("07:30")
    (push,) = commuter.phone.pushes
    assert "Take the 08:00 (platform 4), arriving at 08:45" in push["message"]
    assert "09:02" not in push["message"]


async def test_it_says_when_no_train_is_in_time(commuter):
    await commuter.set_up(arrive_by="09:10")
    await commuter.until("08:05")
    commuter.train().cancel()
    await commuter.until("08:10")
    (push,) = commuter.phone.pushes
    said = "No train that you can reach gets you there by 09:10. Take the 08:30"
    assert said in push["message"]


async def test_a_train_with_no_estimate_is_not_said_to_miss_the_time(
    commuter, provider
):
    await commuter.set_up(arrive_by="09:10")
    await commuter.home.wait_until("2027-01-14 08:05")
    commuter.train().delay_without_estimate()
    await commuter.until("08:08")
    said = {
        "darwin": "No other train gets you there by 09:10. Take the 08:30",
        "transitous": "Check the train yourself.",
    }
    assert commuter.phone.lines[1].startswith(said[provider])

"""A journey with a change: the 08:15 to Paddington, then on to Abbey Wood."""

import pytest

from tests.home import suggested

pytestmark = pytest.mark.parametrize("provider", ["darwin", "transitous"])


async def arrival(rider):
    status = await rider.status()
    times = status["scheduled_arrival"], status["expected_arrival"]
    return status["status"], *(time and time[11:16] for time in times)


async def test_a_good_day_is_silent_and_ends_at_the_destination(rider, provider):
    await rider.set_up()
    await rider.until("09:20")
    assert await arrival(rider) == ("on_time", "09:35", "09:35")
    assert (await rider.status())["stage"] == "planned"
    await rider.until("10:40")
    ended = "service_arrived" if provider == "darwin" else "unresolved"
    assert (await rider.status())["stage"] == ended
    assert rider.alerts == []


async def test_a_lost_connection_is_said_once_with_the_next(rider):
    await rider.set_up()
    await rider.until("08:20")
    await rider.report("aboard")
    rider.train().delay_on_the_way(3)
    await rider.until("08:26")
    await rider.person.restart()
    await rider.until("09:20")
    assert rider.alerts == ["08:15 to Abbey Wood: connection lost at London Paddington"]
    assert rider.phone.pushes[0]["message"].startswith(
        "You reach London Paddington at 09:03, too late for the 09:05. Change at "
        "London Paddington for the 09:15 (platform 4). Expected at Abbey Wood at 09:45."
    )
    assert await arrival(rider) == ("delayed", "09:35", "09:45")
    connection = (await rider.status())["connection"]
    assert connection["usual_departure"][11:16] == "09:05"
    assert connection["scheduled_departure"][11:16] == "09:15"


async def test_a_cancelled_second_train_and_then_its_replacement(rider):
    await rider.set_up()
    await rider.until("08:20")
    rider.second("09:05").cancel()
    await rider.until("08:30")
    rider.second("09:15").cancel()
    await rider.until("08:40")
    first, then = rider.phone.pushes
    assert "the 09:05 from London Paddington is cancelled" in first["title"]
    assert "09:15 (platform 4). Expected at Abbey Wood at 09:45" in first["message"]
    assert "09:25 (platform 4). Expected at Abbey Wood at 09:55" in then["message"]


async def test_no_new_connection_is_announced_when_there_is_none(rider):
    await rider.set_up()
    await rider.until("08:20")
    rider.second("09:05").cancel()
    await rider.until("08:30")
    rider.cancel_every_second_train()
    await rider.until("08:40")
    assert rider.alerts[1:] == [
        "08:15 to Abbey Wood: no connection at London Paddington"
    ]


async def test_the_change_is_reported_with_no_second_train(rider):
    await rider.set_up()
    connection = (await rider.status())["connection"]
    assert (connection["station"], connection["none_listed"]) == (
        "London Paddington",
        False,
    )
    rider.cancel_every_second_train()
    await rider.until("07:20")
    connection = (await rider.status())["connection"]
    assert connection["usual_departure"][11:16] == "09:05"
    assert (connection["scheduled_departure"], connection["none_listed"]) == (
        None,
        True,
    )


async def test_a_delay_that_keeps_the_connection_is_silent_aboard(rider):
    await rider.set_up(change_minutes=6)
    await rider.until("08:12")
    await rider.report("aboard")
    rider.train().delay(8)
    await rider.until("09:20")
    assert rider.alerts == []
    assert await arrival(rider) == ("on_time", "09:45", "09:45")


async def test_alternatives_are_whole_journeys(rider):
    await rider.set_up()
    rider.train().cancel()
    await rider.until("07:20")
    (push,) = rider.phone.pushes
    advice = (
        "Take the 08:00 (platform 4), then the 08:55 from London Paddington, "
        "arriving at 09:25"
    )
    assert advice in push["message"]
    assert await arrival(rider) == ("cancelled", "09:35", None)
    await rider.until("08:01")
    await rider.person.press("I'm on the 08:00")
    assert await arrival(rider) == ("on_time", "09:25", "09:25")
    assert len(rider.alerts) == 1


async def test_no_forecast_for_the_change_gives_no_arrival(rider):
    await rider.set_up()
    rider.train().delay_without_estimate()
    await rider.until("07:20")
    assert (await arrival(rider))[2] is None


async def test_the_traveller_names_the_second_train(rider):
    await rider.set_up()
    await rider.until("08:20")
    await rider.report("aboard")
    await rider.until("09:16")
    await rider.report("aboard", departure="09:15")
    assert await arrival(rider) == ("delayed", "09:35", "09:45")
    assert (await rider.status())["scheduled_departure"][11:16] == "08:15"
    assert rider.alerts == []


async def test_the_change_is_checked_and_kept_on_edit(rider):
    flow = rider.person.subentry_flow
    form = await flow("commute", rider.route | {"via": "Abbey Wood"})
    assert form["errors"] == {"via": "same_station"}
    await rider.set_up(change_minutes=8)
    route = suggested(await flow("commute", edit="Reading to Abbey Wood"))
    form = await flow("commute", rider.route | route, edit="Reading to Abbey Wood")
    assert (route["via"], suggested(form)["change_minutes"]) == ("London Paddington", 8)


async def test_a_window_with_a_change_is_silent_while_a_journey_will_do(rider):
    await rider.set_up(latest_departure="08:45")
    rider.second("09:05").cancel()
    await rider.until("07:20")
    assert await arrival(rider) == ("on_time", "09:55", "09:55")
    await rider.until("08:33")
    await rider.report("aboard", departure="08:30")
    assert await arrival(rider) == ("on_time", "09:55", "09:55")
    assert rider.alerts == []


async def test_a_late_second_train_after_the_change(rider):
    await rider.set_up()
    await rider.until("09:10")
    rider.second("09:05").delay_on_the_way(20)
    await rider.until("09:20")
    assert rider.alerts == ["08:15 to Abbey Wood gets you in 20 min late"]
    assert await arrival(rider) == ("delayed", "09:35", "09:55")


async def test_the_second_train_can_be_the_first_report(rider):
    await rider.set_up()
    await rider.until("07:16")
    await rider.home.wait_until("2027-01-14 09:06")
    await rider.report("aboard", departure="09:05")
    status = await rider.status()
    assert (status["stage"], status["scheduled_departure"][11:16]) == (
        "aboard",
        "08:15",
    )

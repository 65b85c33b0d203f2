"""A paused person's train is not watched."""


async def test_a_pause_is_silent_and_leaves_no_backlog(ride):
    await ride.person.call("pause")
    ride.train().cancel()
    await ride.until("07:30")
    assert (await ride.status())["status"] == "not_watching"
    assert (ride.sim.requests, ride.alerts) == ([], [])
    history = await ride.person.call("get_history", kind="rail")
    assert [decision["reason"] for decision in history["decisions"]] == ["paused"]

    ride.train().reinstate()
    ride.train().delay(10)
    await ride.person.call("pause", until="now")
    await ride.home.settle()
    assert ride.alerts == ["08:15 to London Paddington is 10 min late"]

"""The simulator is as strict as the services, and runs wherever it is needed."""

from datetime import UTC, datetime
import json
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from demo.railsim import RailSim, sample_railway

from .desk import AGENT, at

HEADERS = {"User-Agent": AGENT, "x-apikey": "sample-key"}


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("RDG?timeOffset=119", HEADERS, 200),
        ("RDG?timeOffset=180", HEADERS, 400),
        ("RDG?numRows=many", HEADERS, 400),
        ("rdg", HEADERS, 400),
        ("RDG", {"User-Agent": AGENT}, 401),
        ("RDG", {"x-apikey": "sample-key"}, 403),
    ],
)
async def test_darwin_refuses_bad_requests(darwin, path, headers, status):
    url = f"{darwin.sim.darwin_url}/GetDepartureBoard/{path}"
    async with darwin.session.get(url, headers=headers) as response:
        assert response.status == status


async def test_routing_on_live_data_leaves_out_a_cancelled_train(transitous):
    transitous.train.cancel()
    url = f"{transitous.sim.transitous_url}/api/v6/plan"
    query = {
        "fromPlace": "gb-sim_RDG",
        "toPlace": "gb-sim_PAD",
        "time": "2027-01-13T07:45:00Z",
    }
    async with transitous.session.get(url, params=query, headers=HEADERS) as response:
        journeys = (await response.json())["itineraries"]
    assert len(journeys) == 5
    assert journeys[0]["startTime"] == "2027-01-13T08:00:00Z"


async def test_only_times_that_were_sent_are_recorded(darwin):
    darwin.train.delay(13)
    await darwin.follow()
    assert "07:58" in darwin.sim.served_clock_times()
    darwin.train.delay(14)
    darwin.train.drop_forecast()
    await darwin.follow()
    assert at("07:59") in darwin.sim.requests[0].times
    assert at("08:44") not in darwin.sim.served


async def test_under_a_frozen_clock(freezer, desk):
    for clock in ("07:00", "07:30", "08:20"):
        freezer.move_to(at(clock))
        desk.now = datetime.now(UTC)
        assert (await desk.follow()).followed.scheduled == at("07:45")


def test_from_a_thread_in_real_time(socket_enabled):
    with RailSim(sample_railway()) as sim:
        request = Request(f"{sim.darwin_url}/GetDepartureBoard/RDG", headers=HEADERS)
        with build_opener(ProxyHandler({})).open(request) as response:
            board = json.load(response)
    assert board["locationName"] == "Reading"
    assert [it.status for it in sim.requests] == [200]

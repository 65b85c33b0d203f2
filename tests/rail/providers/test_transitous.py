"""What Transitous is asked, and what is made of its answers."""

import pytest

from custom_components.aide.rail.model import Call, Station
from custom_components.aide.rail.providers import ProviderError, UnknownStationError
from custom_components.aide.rail.providers.transitous.alerts import notices

from .desk import at, times


async def test_one_plan_and_then_trips(transitous):
    service_id = await transitous.pin()
    (plan,) = transitous.sim.requests
    assert plan.query["realtimeMode"] == "REALTIME_ANNOTATION_ONLY"
    transitous.now = at("09:00")
    board = await transitous.follow(service_id)
    assert transitous.asked == ["trip"]
    assert board.generated_at is None
    assert not board.followed.departure.happened
    assert not board.followed.arrival.happened


async def test_changed_ids_are_found_again_by_position(transitous):
    service_id = await transitous.pin()
    transitous.sim.settings.feed = "gb-new"
    train = (await transitous.follow(service_id)).followed
    assert transitous.asked == ["trip", "plan", "geocode", "geocode", "plan"]
    assert train.arrival == Call(at("08:30"), at("08:30"))
    await transitous.follow()
    assert transitous.asked == ["plan"]

    # After a restart the new ids are forgotten, and the trip still fits.
    leg = transitous.leg
    transitous.connect()
    transitous.leg = leg
    assert (await transitous.follow(train.id)).followed == train
    assert transitous.asked == ["trip"]


async def test_a_namesake_far_away_is_not_the_station(transitous):
    transitous.sim.settings.feed = "gb-new"
    reading = transitous.railway.stations["RDG"]
    transitous.railway.stations["RDG"] = type(reading)("RDG", "Reading", 40.3, -75.9)
    with pytest.raises(UnknownStationError):
        await transitous.follow()


async def test_yesterdays_id_is_not_todays_train(transitous):
    service_id = await transitous.pin()
    tomorrow = at("07:45", "2027-01-14")
    train = (await transitous.follow(service_id, tomorrow)).followed
    assert train.scheduled == tomorrow


@pytest.mark.parametrize(
    ("alert", "is_incident"),
    [
        ({"text": "Signal fault", "effect": "UNKNOWN_EFFECT"}, True),
        ({"text": "Signal fault", "period": (at("08:00"), at("09:00"))}, True),
        ({"text": "Signal fault", "period": (at("05:00"), at("07:00"))}, False),
        ({"text": "Signal fault", "period": (at("12:00"), at("13:00"))}, False),
        ({"text": "Lift out of order", "effect": "OTHER_EFFECT"}, False),
        ({"text": "No ramp", "effect": "ACCESSIBILITY_ISSUE"}, False),
        ({"text": "New fares", "effect": "OTHER_EFFECT", "severity": "INFO"}, False),
    ],
)
async def test_alerts(transitous, alert, is_incident):
    transitous.train.warn(**alert)
    assert bool((await transitous.follow()).followed.incidents) == is_incident


def ride(clock, origin="gb-sim_RDG"):
    return {
        "tripId": clock,
        "from": {"stopId": origin, "scheduledDeparture": at(clock).isoformat()},
        "to": {"stopId": "gb-sim_PAD"},
    }


async def test_a_minimal_plan_with_walks_and_changes(transitous):
    walk = {"mode": "WALK"}
    journeys = [
        [walk, ride("07:45"), walk],
        [ride("07:50"), ride("08:10")],
        [walk, ride("07:55", origin="elsewhere")],
    ]
    transitous.sim.faults.reply({"itineraries": [{"legs": it} for it in journeys]})
    board = await transitous.follow()
    assert (times(board), board.complete) == (["07:45"], True)
    assert (board.followed.live, board.followed.arrival) == (False, Call(None))


@pytest.mark.parametrize(
    "bad", [None, {}, {"legs": [{"from": 1}]}, {"legs": [ride("07:30", "elsewhere")]}]
)
async def test_a_malformed_itinerary_does_not_lose_the_plan(transitous, bad):
    transitous.sim.faults.reply({"itineraries": [bad, {"legs": [ride("07:45")]}]})
    board = await transitous.follow()
    assert (times(board), board.complete) == (["07:45"], False)


async def test_search_drops_bus_stops_when_there_is_a_station(transitous):
    assert await transitous.provider.async_search("reading") == [
        Station(
            "gb-sim_RDG", "Reading", "Europe/London", "England, GB", (51.459, -0.972)
        )
    ]


@pytest.mark.parametrize(
    ("modes", "expected"),
    [(["BUS", "TRAM", "SUBURBAN"], ["SUBURBAN", "TRAM"]), (["BUS"], ["BUS"])],
)
async def test_search_puts_rail_first(transitous, modes, expected):
    transitous.sim.faults.reply([{"id": m, "name": m, "modes": [m]} for m in modes])
    assert [it.id for it in await transitous.provider.async_search("x")] == expected


async def test_a_search_that_is_not_a_list(transitous):
    transitous.sim.faults.reply({})
    with pytest.raises(ProviderError):
        await transitous.provider.async_search("x")


@pytest.mark.parametrize("ends", [("RDG", "TWY"), ("SLO", "PAD")])
async def test_a_stop_within_a_walk_does_not_hide_the_train(transitous, ends):
    transitous.railway.walk(*ends, 12)
    train = (await transitous.follow()).followed
    assert train.arrival == Call(at("08:30"), at("08:30"))


@pytest.mark.parametrize(
    ("header", "body", "notice"),
    [
        ("Strike", "<p>No trains on Friday.</p>", "Strike. No trains on Friday."),
        ("No trains.", "No trains on Friday.", "No trains on Friday."),
        ("", "No trains.", "No trains."),
    ],
)
def test_a_notice_has_its_header_and_description(header, body, notice):
    place = {"alerts": [{"headerText": header, "descriptionText": body}]}
    assert notices(place, (at("07:45"), at("08:30"))) == (notice,)


async def test_the_link_names_both_stations(transitous):
    link = transitous.provider.link(transitous.leg)
    assert "&fromName=Reading&" in link
    assert link.endswith("&toName=London+Paddington")

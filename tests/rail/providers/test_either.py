"""What the watch may count on, whichever provider it has."""

from dataclasses import replace
from datetime import timedelta

import pytest

from custom_components.aide.rail.model import Board, Call, Leg, Station
from custom_components.aide.rail.providers import UnknownStationError
from custom_components.aide.rail.providers.darwin import client as darwin
from custom_components.aide.rail.providers.transitous import client as transitous
from demo.railsim import Line

from .desk import AGENT, PROVIDERS, at, times


def test_the_providers_and_their_usual_addresses():
    assert {key: (it.name, it.needs_key) for key, it in PROVIDERS.items()} == {
        "darwin": ("National Rail", True),
        "transitous": ("Transitous", False),
    }
    assert "Rail Delivery Group" in PROVIDERS["darwin"].credit
    assert "https://transitous.org/sources/" in PROVIDERS["transitous"].credit
    assert "OpenStreetMap" in PROVIDERS["transitous"].credit
    assert transitous.URL == "https://api.transitous.org"
    assert darwin.URL == (
        "https://api1.raildata.org.uk"
        "/1010-live-departure-board-dep1_2/LDBWS/api/20220120"
    )


async def test_a_train_on_time_costs_one_request_a_look(desk):
    first = await desk.follow()
    assert len(desk.asked) == 1
    train = (await desk.follow(first.followed.id)).followed
    (request,) = desk.sim.requests
    assert request.headers["user-agent"] == AGENT
    assert train == first.followed
    assert train.departure == Call(at("07:45"), at("07:45"))
    assert train.arrival == Call(at("08:30"), at("08:30"))
    assert (train.live, train.platform, train.incidents) == (True, "4", ())
    assert train.stops[::2] == ("Reading", "Maidenhead", "London Paddington")


async def test_a_leg_in_the_middle_of_a_run(desk):
    desk.leg = desk.between("TWY", "SLO")
    found = (await desk.follow(scheduled=at("07:52"))).followed
    train = (await desk.follow(found.id, at("07:52"))).followed
    assert train.stops == ("Twyford", "Maidenhead", "Slough")
    assert train.arrival.expected == at("08:09")


async def test_each_end_has_its_own_forecast(desk):
    desk.train.delay(14, arrival=11)
    train = (await desk.follow()).followed
    assert train.departure.expected == at("07:59")
    assert train.arrival.expected == at("08:41")
    assert {at("07:59"), at("08:41")} <= desk.sim.served


async def test_a_missing_forecast_is_not_carried_forward(desk):
    desk.train.delay(14)
    desk.train.drop_forecast()
    assert (await desk.follow()).followed.arrival == Call(at("08:30"))


@pytest.mark.parametrize("pinned", [False, True])
@pytest.mark.parametrize(
    ("skipped", "expected"),
    [
        (None, (True, True)),
        ("RDG", (True, False)),
        ("PAD", (False, True)),
        ("MAI", (False, False)),
    ],
)
async def test_cancellations(desk, pinned, skipped, expected):
    service_id = await desk.pin() if pinned else None
    if skipped:
        desk.train.skip(skipped)
    else:
        desk.train.cancel()
    train = (await desk.follow(service_id)).followed
    assert (train.departure.cancelled, train.arrival.cancelled) == expected
    assert (train.arrival.expected is None) == train.arrival.cancelled
    desk.train.reinstate()
    assert (await desk.follow(service_id)).followed.arrival.expected == at("08:30")


async def test_a_bus_is_never_on_time(desk):
    desk.train.replace_with_bus()
    bus = (await desk.follow()).followed
    assert (bus.bus, bus.live) == (True, False)
    assert (bus.departure, bus.arrival) == (Call(at("07:45")), Call(at("08:30")))


async def test_a_timetable_only_train_is_never_on_time(desk):
    desk.train.timetable_only()
    train = (await desk.follow()).followed
    assert not train.live
    assert (train.departure, train.arrival) == (Call(at("07:45")), Call(at("08:30")))


@pytest.mark.parametrize("minutes", [-6, 6])
async def test_a_retimed_train_is_followed_by_its_id(desk, minutes):
    service_id = await desk.pin()
    desk.train.retime(minutes)
    train = (await desk.follow(service_id)).followed
    assert train.scheduled == at("07:45") + timedelta(minutes=minutes)


async def test_an_id_that_has_gone_falls_back_on_the_time(desk):
    assert (await desk.follow("gone")).followed.scheduled == at("07:45")


@pytest.mark.parametrize("pinned", [False, True])
async def test_a_withdrawn_train_is_not_found_and_has_neighbours(desk, pinned):
    service_id = await desk.pin() if pinned else None
    desk.train.withdraw()
    board = await desk.follow(service_id)
    # The Basingstoke train leaves in the same minute.
    assert board.followed is None
    assert board.complete
    assert {"07:30", "08:00"} <= set(times(board))


async def test_a_pinned_train_is_followed_when_the_filter_loses_it(desk):
    service_id = await desk.pin()
    desk.train.hide()
    assert (await desk.follow(service_id)).followed.id == service_id


async def test_of_two_in_one_minute_the_one_that_stops_is_ours(desk):
    desk.railway.lines.append(Line([("RDG", 0), ("PAD", 25)], ["07:45"]))
    desk.train.skip("PAD")
    assert (await desk.follow()).followed.arrival.expected == at("08:10")


async def test_a_bus_does_not_hide_a_cancellation(desk):
    desk.railway.lines.append(Line([("RDG", 0), ("PAD", 25)], ["07:45"]))
    desk.train.replace_with_bus()
    for train, _ in desk.railway.departures("RDG", at("07:45"), at("07:45")):
        if len(train.stops) == 2:
            train.cancel()
    assert (await desk.follow()).followed.departure.cancelled


async def test_a_circular_train_is_left_at_the_first_call(desk):
    calls = [("RDG", 0), ("PAD", 10), ("RDG", 20), ("PAD", 30), ("RDG", 40)]
    desk.railway.lines[:] = [Line(calls, ["07:45"])]
    service_id = await desk.pin()
    first = (await desk.follow(service_id)).followed
    second = (await desk.follow(service_id, at("08:05"))).followed
    assert first.arrival.scheduled == at("07:55")
    assert second.arrival.scheduled == at("08:15")


async def test_a_journey_across_midnight_in_summer(desk):
    desk.now = at("22:30", "2027-07-01")
    desk.railway.train("23:45").delay(20)
    desk.now = at("23:10", "2027-07-01")
    train = (await desk.follow(scheduled=at("22:45", "2027-07-01"))).followed
    assert train.departure.expected == at("23:05", "2027-07-01")
    assert train.arrival.expected == at("23:50", "2027-07-01")


async def test_a_warning_is_an_incident_and_a_notice_is_not(desk):
    desk.train.warn("Flooding may delay this train")
    desk.railway.notice("RDG", 'Lifts are&nbsp;out. <a href="/x">More</a>.')
    board = await desk.follow()
    assert board.followed.incidents == ("Flooding may delay this train",)
    assert board.notices == ("Lifts are out. More.",)


async def test_trains_include_earlier_ones_that_have_yet_to_leave(desk):
    desk.railway.train("06:30").delay(40)
    desk.railway.train("06:45").delay(5)
    desk.railway.train("07:15").cancel()
    board = await desk.trains(desk.now, at("08:00"))
    assert times(board) == ["06:30", "07:15", "07:30", "07:45", "08:00"]
    assert board.complete
    assert len(desk.asked) == 1


@pytest.mark.parametrize("days", [-30, 30])
async def test_nothing_is_asked_about_times_out_of_sight(desk, days):
    start = desk.now + timedelta(days=days)
    nothing = Board((), None, complete=False)
    assert await desk.trains(start, start + timedelta(hours=1)) == nothing
    assert desk.asked == []
    assert await desk.follow(scheduled=start) == nothing
    assert desk.asked == []


async def test_a_period_too_long_for_one_request_is_incomplete(desk):
    board = await desk.trains(desk.now, at("20:00"))
    assert board.services
    assert not board.complete


async def test_confirming_gives_the_official_names(desk):
    typed = Leg(
        replace(desk.leg.origin, name="rdg"), replace(desk.leg.destination, name="pad")
    )
    leg = await desk.provider.async_confirm(typed, desk.now)
    assert (leg.origin.name, leg.destination.name) == ("Reading", "London Paddington")
    assert leg.origin.zone == "Europe/London"
    assert len(desk.asked) == 1


@pytest.mark.parametrize("station_id", ["QQQ", "not/a code"])
async def test_an_unknown_station(desk, station_id):
    leg = Leg(Station(station_id, "Nowhere"), desk.leg.destination)
    with pytest.raises(UnknownStationError):
        await desk.provider.async_confirm(leg, desk.now)


async def test_a_train_has_its_operator(desk):
    assert (await desk.follow()).followed.operator == "Great Western Railway"
    desk.train.operator = "Southern"
    assert (await desk.follow(await desk.pin())).followed.operator == "Southern"

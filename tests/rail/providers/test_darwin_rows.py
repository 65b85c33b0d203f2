"""Rows that the simulator does not make, written from the API's description."""

from hypothesis import given, strategies as st
import pytest

from custom_components.aide.rail.model import Call, Leg, Station
from custom_components.aide.rail.providers.choose import find, serving
from custom_components.aide.rail.providers.darwin import clock
from custom_components.aide.rail.providers.darwin.board import read_board

from .desk import at

LEG = Leg(Station("AAA", "Aston"), Station("ZZZ", "Zeal"))
NOW = at("07:00")


def read(*rows, filtered=True):
    data = {"generatedAt": NOW.isoformat(), "trainServices": list(rows)}
    return read_board(data, LEG, NOW, NOW, filtered=filtered)


def service(*portions, filtered=True, **fields):
    row = {"std": "07:45", "etd": "On time", "subsequentCallingPoints": list(portions)}
    (found,) = read(row | fields, filtered=filtered).services
    return found


def portion(*points, **fields):
    return {"callingPoint": list(points), **fields}


def point(crs, st, **fields):
    return {"locationName": crs.title(), "crs": crs, "st": st, **fields}


MAIN = portion(point("BBB", "07:55"), point("FFF", "08:05"), point("MMM", "08:40"))
BRANCH = portion(point("FFF", "08:05"), point("ZZZ", "08:30", et="08:33"))


def test_a_minimal_row():
    (train,) = read({"std": "07:45"}).services
    assert train.id
    assert (train.departure, train.arrival) == (Call(at("07:45")), Call(None))
    assert read({"std": "07:45"}, filtered=False).services[0].arrival is None


@pytest.mark.parametrize(
    "bad", [None, {}, {"std": "25:00"}, {"std": "07:30", "subsequentCallingPoints": 1}]
)
def test_a_malformed_row_does_not_lose_the_board(bad):
    listing = read(bad, {"std": "07:45"})
    assert len(listing.services) == 1
    assert not listing.reaches(NOW)


@pytest.mark.parametrize(
    ("etd", "expected"),
    [
        ("07:52*", Call(at("07:45"), at("07:52"), uncertain=True)),
        ("07:44", Call(at("07:45"), at("07:44"))),
        ("Cancelled", Call(at("07:45"), cancelled=True)),
        ("No report", Call(at("07:45"))),
        ("Starts here", Call(at("07:45"))),
    ],
)
def test_time_values(etd, expected):
    assert service(etd=etd).departure == expected


def test_a_dividing_train():
    train = service(MAIN, BRANCH)
    assert train.divides
    assert train.stops == ("Aston", "Bbb", "Fff", "Zeal")
    assert train.arrival == Call(at("08:30"), at("08:33"))


def test_our_portion_is_cancelled():
    train = service(MAIN, BRANCH | {"assocIsCancelled": True})
    assert (train.departure.cancelled, train.arrival.cancelled) == (False, True)


def test_the_other_portion_is_cancelled():
    other = portion(point("ZZZ", "08:30"), point("YYY", "09:00"), assocIsCancelled=True)
    assert not service(BRANCH, other).arrival.cancelled


def test_a_bus_for_the_last_part_has_no_forecast():
    bus = BRANCH | {"serviceType": "bus", "serviceChangeRequired": True}
    train = service(MAIN, bus)
    assert (train.bus, train.divides, train.arrival) == (True, False, Call(at("08:30")))


def test_a_train_cut_short_on_the_unfiltered_board():
    ends = {"destination": [{"crs": "ZZZ"}], "currentDestinations": [{"crs": "MMM"}]}
    assert service(MAIN, filtered=False, **ends).arrival.cancelled


def test_reasons_are_not_mixed_up():
    cut = service(BRANCH, filterLocationCancelled=True, delayReason="Leaves")
    assert (cut.cancel_reason, cut.delay_reason) == (None, "Leaves")
    running = service(BRANCH, futureCancellation=True, cancelReason="Elsewhere")
    assert (running.cancel_reason, running.arrival.cancelled) == (None, False)


def test_incidents_end_at_our_stop_and_leave_out_facilities():
    calls = portion(
        point("ZZZ", "08:30", uncertainty={"status": "Cancellation"}),
        point("YYY", "09:00", uncertainty={"reason": "Further on"}),
    )
    train = service(calls, adhocAlerts=["<p>Line closed</p>", "No toilets"])
    assert train.incidents == ("This service may be cancelled", "Line closed")


def test_a_later_time_in_the_repeated_hour_is_after_the_one_before():
    left = at("00:30", "2027-10-31")
    assert clock.read("01:05", left, onward=True) == (at("01:05", "2027-10-31"), True)
    assert clock.read("01:40", left, onward=True) == (at("00:40", "2027-10-31"), True)


FIELDS = st.sampled_from(
    "std etd st et at crs callingPoint subsequentCallingPoints serviceType origin "  # noqa: SIM905
    "destination currentDestinations uncertainty status adhocAlerts serviceID".split()
)
JUNK = st.recursive(
    st.sampled_from([None, True, 3, "", "ZZZ", "07:50", "On time"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(FIELDS, inner),
    max_leaves=12,
)


@given(st.dictionaries(FIELDS, JUNK), st.dictionaries(FIELDS, JUNK))
def test_no_row_can_lose_its_neighbour(row, call):
    calls = [portion(point("ZZZ", "08:30") | call)]
    odd = {"std": "07:30", "subsequentCallingPoints": calls} | row
    assert read(odd, {"std": "07:45"}).services[-1].scheduled == at("07:45")


@pytest.mark.parametrize("flagged", [False, True])
@pytest.mark.parametrize("order", [1, -1])
def test_a_stop_listed_as_cancelled_and_as_running_is_running(order, flagged):
    twins = [point("ZZZ", "08:30", et="Cancelled"), point("ZZZ", "08:30", et="08:33")]
    train = service(portion(*twins[::order]), filterLocationCancelled=flagged)
    assert train.arrival == Call(at("08:30"), at("08:33"))
    assert train.stops == ("Aston", "Zeal")


@pytest.mark.parametrize("order", [1, -1])
def test_an_origin_listed_as_cancelled_and_as_running_is_running(order):
    rows = [
        {"serviceID": "1", "std": "07:45", "etd": it} for it in ("Cancelled", "On time")
    ]
    services = read(*rows[::order]).services
    assert not find(services, at("07:45"), "1").broken
    assert [it.broken for it in serving(services)] == [False]

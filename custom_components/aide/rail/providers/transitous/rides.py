"""Read the trains in a plan or a trip."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from ...model import Board, Call, Leg, Service, Station
from ..base import UNREADABLE, ProviderError
from ..choose import serving
from ..fields import Json, ShapeError, distinct, label, record, records, text
from . import alerts
from .places import BUSES, is_at, is_listed_as

_ANOTHER_DAY = timedelta(hours=12)
_LONGEST_RIDE = timedelta(days=10)
_ANOTHER_TIMETABLE = timedelta(days=365)


@dataclass(frozen=True, slots=True)
class _Ride:
    service: Service
    notices: tuple[str, ...]


def read_plan(data: object, leg: Leg, near: datetime) -> Board:
    """Return the direct trains of a plan."""
    itineraries = data.get("itineraries") if isinstance(data, dict) else None
    if not isinstance(itineraries, list):
        raise ProviderError(UNREADABLE)
    rides, complete = [], True
    for itinerary in itineraries:
        try:
            ride = _direct(record(itinerary), leg, near)
        except ShapeError:
            complete = False
            continue
        if ride is not None:
            rides.append(ride)
    return Board(
        serving(ride.service for ride in rides),
        None,
        complete=complete,
        notices=distinct(notice for ride in rides for notice in ride.notices),
    )


def read_trip(
    data: object, leg: Leg, scheduled: datetime, trip_id: str
) -> Board | None:
    """Return a train's whole run as the leg sees it, if it leaves from the origin."""
    try:
        parts = records(record(data).get("legs"))
        rides = [_ride({**part, "tripId": trip_id}, leg, scheduled) for part in parts]
    except ShapeError:
        raise ProviderError(UNREADABLE) from None
    if not parts:
        raise ProviderError(UNREADABLE)
    for ride in filter(None, rides):
        if abs(ride.service.scheduled - scheduled) < _ANOTHER_DAY:
            return Board(
                serving([ride.service]), None, ride.service, notices=ride.notices
            )
    return None


def _direct(itinerary: Json, leg: Leg, near: datetime) -> _Ride | None:
    parts = records(itinerary.get("legs"))
    if not parts:
        raise ShapeError
    ridden = [part for part in parts if part.get("mode") != "WALK"]
    if len(ridden) != 1:
        return None
    ride = _ride(ridden[0], leg, near)
    # With a walk it may well use other stations. With none it should be ours.
    if len(parts) == 1 and (ride is None or ride.service.arrival is None):
        raise ShapeError
    return ride


def _ride(part: Json, leg: Leg, near: datetime) -> _Ride | None:
    places = _places(part)
    starts = _calls_at(places[:-1], leg.origin)
    if not starts:
        return None
    # A circular train can leave the origin twice.
    first = min(starts, key=lambda n: abs(_leaves(places[n]) - near))
    origin, onward = places[first], places[first + 1 :]
    ends = _calls_at(onward, leg.destination)
    path = [origin, *onward[: ends[0] + 1]] if ends else [origin]

    bus = text(part.get("mode")) in BUSES
    live = part.get("realTime") is True and not bus
    if abs((scheduled := _leaves(origin)) - near) > _ANOTHER_TIMETABLE:
        raise ShapeError
    departure = _call(part, origin, "departure", live, scheduled)
    arrival = _call(part, path[-1], "arrival", live, scheduled) if ends else None
    last = arrival or departure
    journey = scheduled, last.expected or last.scheduled or scheduled
    if (trip_id := text(part.get("tripId"))) is None:
        raise ShapeError
    between = filter(None, (label(place.get("name")) for place in path[1:-1]))
    service = Service(
        id=trip_id,
        scheduled=scheduled,
        departure=departure,
        arrival=arrival,
        live=live,
        bus=bus,
        platform=label(origin.get("track")) or label(origin.get("scheduledTrack")),
        operator=label(part.get("agencyName")),
        incidents=alerts.incidents(part, [origin, path[-1]], journey),
        stops=(leg.origin.name, *between, leg.destination.name) if ends else (),
    )
    return _Ride(service, alerts.notices(origin, journey))


def _places(part: Json) -> list[Json]:
    """Return a ride's stops. Its own timetable stands in for that of its ends."""
    return [
        {"scheduledDeparture": part.get("scheduledStartTime")}
        | record(part.get("from")),
        *records(part.get("intermediateStops")),
        {"scheduledArrival": part.get("scheduledEndTime")} | record(part.get("to")),
    ]


def _calls_at(places: list[Json], station: Station) -> list[int]:
    by_id = [n for n, place in enumerate(places) if is_listed_as(place, station)]
    return by_id or [n for n, place in enumerate(places) if is_at(place, station)]


def _leaves(place: Json) -> datetime:
    if (scheduled := alerts.moment(place.get("scheduledDeparture"))) is None:
        raise ShapeError
    return scheduled


def _call(part: Json, place: Json, event: str, live: bool, leaves: datetime) -> Call:
    scheduled = _on_the_ride(place.get(f"scheduled{event.title()}"), leaves)
    doors = place.get("pickupType" if event == "departure" else "dropoffType")
    if (
        True in (part.get("cancelled"), place.get("cancelled"))
        or doors == "NOT_ALLOWED"
    ):
        return Call(scheduled, cancelled=True)
    # Without live data the expected times only repeat the timetable.
    return Call(scheduled, _on_the_ride(place.get(event), leaves) if live else None)


def _on_the_ride(value: object, leaves: datetime) -> datetime | None:
    """Return a time, unless it stands for "unknown", as 1970 does in some feeds."""
    moment = alerts.moment(value)
    return moment if moment and abs(moment - leaves) < _LONGEST_RIDE else None

"""Read one row of a departure board."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from ...model import Call, Leg, Service, Sighting
from ..fields import (
    Json,
    ShapeError,
    about_facilities,
    distinct,
    extras,
    label,
    plain,
    records,
    text,
)
from . import clock

_DOUBTS = {
    "Delay": "This service may be delayed",
    "Cancellation": "This service may be cancelled",
}


@dataclass(frozen=True, slots=True)
class _Route:
    """The calls after the origin, on the portion of the train that we need."""

    points: list[Json]
    portion: Json
    arrives: bool
    twin_cancelled: bool = False
    """The destination is also listed as a cancelled call."""


def read_service(
    row: Json, leg: Leg, near: datetime, *, kind: str, filtered: bool
) -> Service:
    """Return a row as the traveller on a leg sees it."""
    timetabled = clock.read(text(row.get("std")), near)
    if timetabled is None:
        raise ShapeError
    portions = records(row.get("subsequentCallingPoints"))
    route = _route(portions, leg.destination.id.upper())
    kinds = {kind, text(row.get("serviceType")), text(route.portion.get("serviceType"))}
    live = not kinds & {"bus", "ferry"}

    calls = _calls(route.points, timetabled.moment, live)
    departure = _call(row, timetabled, text(row.get("etd")), live)
    if not departure.cancelled and _has_left(portions, route) and live:
        departure = replace(departure, happened=True)
    arrival = _arrival(row, leg, route, calls, filtered)
    ends = [row, route.points[-1]] if route.arrives else [row]
    broken = departure.cancelled or (arrival is not None and arrival.cancelled)
    return Service(
        id=text(row.get("serviceID")) or _made_up_id(row),
        scheduled=timetabled.moment,
        departure=departure,
        arrival=arrival,
        # A bare timetable entry has no estimate of any kind.
        live=live and any([text(row.get("etd")), broken, *map(_said, route.points)]),
        bus="bus" in kinds,
        divides=sum(not it.get("serviceChangeRequired") for it in portions) > 1,
        platform=label(row.get("platform")),
        operator=label(row.get("operator")),
        # A reason on a train that reaches our stop is about someone else's.
        cancel_reason=_first(ends, "cancelReason") if broken else None,
        delay_reason=_first(ends, "delayReason"),
        incidents=_incidents([row, *route.points] if route.arrives else [row]),
        stops=_stops(leg, route),
        last_report=_last_report(route.points, calls),
    )


def _made_up_id(row: Json) -> str:
    ends = (text(end.get("crs")) for end in extras(row.get("origin")))
    return "-".join(distinct([text(row["std"]), text(row.get("operatorCode")), *ends]))


def _route(portions: list[Json], crs: str) -> _Route:
    lists = [records(portion.get("callingPoint")) for portion in portions]
    routes = []
    for portion, own in zip(portions, lists, strict=True):
        points = own if own is lists[0] else _joined(lists[0], own)
        shared = len(points) - len(own)
        calls = {n: it for n, it in enumerate(own) if it.get("crs") == crs}
        twin = any(_is_cancelled(it, _said(it)) for it in calls.values())
        routes += [
            _Route(
                points[: shared + index + 1], portion, arrives=True, twin_cancelled=twin
            )
            for index in calls
        ]
    if not routes:
        return _Route(lists[0] if lists else [], {}, arrives=False)
    # The first call that is made: a circular or re-planned train lists a stop twice.
    return min(routes, key=_is_cut)


def _joined(main: list[Json], branch: list[Json]) -> list[Json]:
    """Put the shared calls before a portion, whose list starts where it divides."""
    fork = _index(main, branch[0].get("crs")) if branch else None
    return [*main[: fork or 0], *branch]


def _index(points: list[Json], crs: object) -> int | None:
    return next((n for n, it in enumerate(points) if it.get("crs") == crs), None)


def _is_cut(route: _Route) -> bool:
    point = route.points[-1]
    return route.portion.get("assocIsCancelled") is True or _is_cancelled(
        point, _said(point)
    )


def _said(point: Json) -> str | None:
    return text(point.get("at")) or text(point.get("et"))


def _is_cancelled(source: Json, said: str | None) -> bool:
    return source.get("isCancelled") is True or (said or "").lower() == "cancelled"


def _call(
    source: Json, timetabled: clock.Reading | None, said: str | None, live: bool
) -> Call:
    scheduled = timetabled.moment if timetabled else None
    if _is_cancelled(source, said):
        return Call(scheduled, cancelled=True)
    unsure = timetabled is not None and timetabled.uncertain
    if not live or said is None:
        return Call(scheduled, uncertain=unsure)
    word = said.rstrip("*").lower()
    forecast = clock.read(said, scheduled, onward=True) if scheduled else None
    if word == "on time":
        forecast = timetabled
    return Call(
        scheduled,
        expected=forecast.moment if forecast else None,
        no_estimate=word == "delayed",
        uncertain=unsure
        or said.endswith("*")
        or bool(forecast and forecast.uncertain)
        or bool(_doubt(source)),
    )


def _calls(points: list[Json], departure: datetime, live: bool) -> list[Call]:
    calls, previous = [], departure
    for point in points:
        timetabled = clock.read(text(point.get("st")), previous, onward=True)
        call = _call(point, timetabled, _said(point), live)
        if live and not call.cancelled:
            if timetabled is None and (
                forecast := clock.read(_said(point), previous, onward=True)
            ):
                call = Call(None, forecast.moment, uncertain=forecast.uncertain)
            call = replace(call, happened=_was_seen(point))
        calls.append(call)
        previous = call.scheduled or previous
    return calls


def _was_seen(point: Json) -> bool:
    """Say whether `at` is a report: it also holds "Cancelled" and "No report"."""
    actual = text(point.get("at")) or ""
    return not _is_cancelled(point, actual) and (
        actual.lower() == "on time" or clock.is_exact(actual)
    )


def _has_left(portions: list[Json], route: _Route) -> bool:
    main = records(portions[0].get("callingPoint")) if portions else []
    return any(_was_seen(point) for point in (*route.points, *main))


def _arrival(
    row: Json, leg: Leg, route: _Route, calls: list[Call], filtered: bool
) -> Call | None:
    dropped = filtered and row.get("filterLocationCancelled") is True
    if route.arrives:
        # The flag may speak of the cancelled twin of a call that is made.
        if (dropped and not route.twin_cancelled) or _is_cut(route):
            return Call(calls[-1].scheduled, cancelled=True)
        return calls[-1]
    crs = leg.destination.id.upper()
    booked = _index(extras(row.get("destination")), crs) is not None
    current = extras(row.get("currentDestinations"))
    if dropped or (booked and current and _index(current, crs) is None):
        return Call(None, cancelled=True)
    cancelled = _is_cancelled(row, text(row.get("etd")))
    # With no calls to go by, the filter or the terminus says that it is ours.
    if (filtered or booked) and (cancelled or not route.points):
        return Call(None, cancelled=cancelled)
    return None


def _first(sources: list[Json], key: str) -> str | None:
    return next(iter(distinct(plain(source.get(key)) for source in sources)), None)


def _doubt(source: Json) -> str | None:
    doubt = source.get("uncertainty")
    if not isinstance(doubt, dict):
        return None
    status = text(doubt.get("status"))
    return plain(doubt.get("reason")) or (
        status and _DOUBTS.get(status, "This service may be disrupted")
    )


def _incidents(sources: list[Json]) -> tuple[str, ...]:
    alerts = distinct(
        plain(alert)
        for source in sources
        if isinstance(source.get("adhocAlerts"), list)
        for alert in source["adhocAlerts"]
    )
    return distinct(
        [*map(_doubt, sources), *(it for it in alerts if not about_facilities(it))]
    )


def _name(point: Json) -> str | None:
    return label(point.get("locationName")) or label(point.get("crs"))


def _stops(leg: Leg, route: _Route) -> tuple[str, ...]:
    if not route.arrives:
        return ()
    crs = route.points[-1].get("crs")
    between = (_name(point) for point in route.points if point.get("crs") != crs)
    return (leg.origin.name, *filter(None, between), leg.destination.name)


def _last_report(points: list[Json], calls: list[Call]) -> Sighting | None:
    for point, call in reversed(list(zip(points, calls, strict=True))):
        name = _name(point)
        if name and call.happened and call.expected and call.scheduled:
            late = (call.expected - call.scheduled) // timedelta(minutes=1)
            return Sighting(name, late)
    return None

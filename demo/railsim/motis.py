"""The railway as Transitous's geocode, plan and trip."""

from datetime import UTC, datetime, timedelta

from .answer import Answer, Json, RefusalError, present
from .railway import LONDON, Station
from .train import Alert, Stop, Train

_MODES = {"REALTIME", "REALTIME_ANNOTATION_ONLY", "OFF"}
# How far a plan looks past its window to make up `numItineraries`.
_FURTHEST = timedelta(hours=3)


def geocode(answer: Answer) -> list[Json]:
    """Return the stations whose names hold the text, each after a bus stop."""
    wanted = _required(answer, "text").casefold()
    found = []
    for station in answer.railway.stations.values():
        if wanted in station.name.casefold():
            match = {
                "type": "STOP",
                "tokens": [],
                "id": _id(answer, station),
                "country": "GB",
                "areas": [
                    {
                        "name": "England",
                        "adminLevel": 4,
                        "matched": False,
                        "default": True,
                    }
                ],
                "score": -10,
                "modes": ["REGIONAL_RAIL"],
                **_where(station),
            }
            bus_stop = {
                "id": f"{answer.settings.feed}_bus{station.code}",
                "name": f"{station.name} Station Road",
                "modes": ["BUS"],
            }
            found += [match | bus_stop, match]
    return found[: answer.number("numResults", 10)]


def plan(answer: Answer) -> Json:
    """Return the direct trains between two stops."""
    origin, target = _station(answer, "fromPlace"), _station(answer, "toPlace")
    mode = answer.query.get("realtimeMode", "REALTIME")
    if mode not in _MODES:
        raise RefusalError(400, {"error": "unknown realtimeMode"})
    start = _start(answer)
    end = start + timedelta(seconds=answer.number("searchWindow", 900))
    rides = []
    for train, first in answer.railway.departures(origin.code, start, end + _FURTHEST):
        codes = [stop.code for stop in train.stops]
        if target.code in codes[first + 1 :] and _is_offered(answer, train):
            stops = train.stops[first : codes.index(target.code, first + 1) + 1]
            leaves = _routed_time(train, stops, mode)
            if leaves is not None and leaves >= start:
                rides.append((leaves, train, stops))
    rides.sort(key=lambda ride: ride[0])
    count = max(sum(it[0] < end for it in rides), answer.number("numItineraries", 5))
    return {
        "requestParameters": {},
        "debugOutput": {},
        "from": {"stopId": _id(answer, origin), **_where(origin)},
        "to": {"stopId": _id(answer, target), **_where(target)},
        "direct": [],
        "itineraries": [
            _with_walks(answer, train, stops, mode != "OFF")
            for _, train, stops in rides[:count]
        ],
        "previousPageCursor": "",
        "nextPageCursor": "",
    }


def trip(answer: Answer) -> Json:
    """Return the whole run of a train."""
    trip_id = _required(answer, "tripId")
    number = trip_id.rpartition("_")[2]
    train = answer.railway.numbered(int(number)) if number.isdecimal() else None
    if train is None or train.withdrawn or f"_{answer.settings.feed}_" not in trip_id:
        raise RefusalError(404, {"error": "trip not found"})
    return _itinerary(answer, train, train.stops, realtime=True)


def _required(answer: Answer, name: str) -> str:
    if name not in answer.query:
        raise RefusalError(400, {"error": f"missing parameter: {name}"})
    return answer.query[name]


def _start(answer: Answer) -> datetime:
    if "time" not in answer.query:
        return answer.railway.now()
    try:
        return datetime.fromisoformat(answer.query["time"]).astimezone(UTC)
    except ValueError:
        raise RefusalError(400, {"error": "time is not a date"}) from None


def _id(answer: Answer, station: Station) -> str:
    return f"{answer.settings.feed}_{station.code}"


def _station(answer: Answer, name: str) -> Station:
    wanted = _required(answer, name)
    for station in answer.railway.stations.values():
        if _id(answer, station) == wanted:
            return station
    raise RefusalError(404, {"error": f"could not find location {wanted}"})


def _where(station: Station) -> Json:
    return {
        "name": station.name,
        "lat": station.lat,
        "lon": station.lon,
        "tz": LONDON.key,
    }


def _is_offered(answer: Answer, train: Train) -> bool:
    asked = set(answer.query.get("transitModes", "TRANSIT").split(","))
    own = {"TRANSIT", "BUS"} if train.bus else {"TRANSIT", "RAIL", "REGIONAL_RAIL"}
    return bool(asked & own) and not (train.withdrawn or train.hidden)


def _is_live(train: Train) -> bool:
    return train.live and not train.no_estimate


def _routed_time(train: Train, stops: list[Stop], mode: str) -> datetime | None:
    """Return when the router thinks that a ride starts, if it can be made."""
    if mode != "REALTIME":
        return stops[0].scheduled
    if train.cancelled or stops[0].skipped or stops[-1].skipped:
        return None
    return stops[0].expected if _is_live(train) else stops[0].scheduled


def _with_walks(
    answer: Answer, train: Train, stops: list[Stop], realtime: bool
) -> Json:
    """Ride only between the stops that are within the allowed walk of each end."""

    def near(stop: Stop, end: Stop, limit: str) -> bool:
        minutes = answer.railway.walks.get(frozenset((stop.code, end.code)))
        return stop is end or (
            minutes is not None and minutes * 60 <= answer.number(limit, 900)
        )

    start, end = stops[0], stops[-1]
    last = next(
        n for n, it in enumerate(stops) if n and near(it, end, "maxPostTransitTime")
    )
    first = max(n for n in range(last) if near(stops[n], start, "maxPreTransitTime"))
    itinerary = _itinerary(answer, train, stops[first : last + 1], realtime)
    if first:
        itinerary["legs"].insert(
            0, _walk(answer, start, stops[first], stops[first], -1)
        )
    if stops[last] is not end:
        itinerary["legs"].append(_walk(answer, stops[last], end, stops[last], 1))
    return itinerary


def _walk(answer: Answer, start: Stop, end: Stop, ridden: Stop, direction: int) -> Json:
    length = timedelta(minutes=answer.railway.walks[frozenset((start.code, end.code))])
    times = sorted((ridden.scheduled, ridden.scheduled + direction * length))
    begins, ends = map(_iso, times)
    return {
        "mode": "WALK",
        "from": _where(answer.railway.stations[start.code]),
        "to": _where(answer.railway.stations[end.code]),
        "duration": int(length.total_seconds()),
        "startTime": begins,
        "endTime": ends,
        "scheduledStartTime": begins,
        "scheduledEndTime": ends,
        "realTime": False,
        "scheduled": True,
        "legGeometry": {"points": "", "precision": 6, "length": 0},
    }


def _itinerary(answer: Answer, train: Train, stops: list[Stop], realtime: bool) -> Json:
    places = [_place(answer, train, stop, realtime) for stop in stops]
    first, last = places[0], places[-1]
    for key in ("arrival", "scheduledArrival"):
        first.pop(key, None)
    for key in ("departure", "scheduledDeparture"):
        last.pop(key, None)
    start = first.get("departure") or first["scheduledDeparture"]
    end = last.get("arrival") or last["scheduledArrival"]
    length = datetime.fromisoformat(end) - datetime.fromisoformat(start)
    span = {"duration": int(length.total_seconds()), "startTime": start, "endTime": end}
    began = train.stops[0].scheduled.astimezone(LONDON)
    trip_id = f"{began:%Y%m%d_%H:%M}_{answer.settings.feed}_{train.number}"
    leg = {
        "mode": "BUS" if train.bus else "REGIONAL_RAIL",
        "from": first,
        "to": last,
        **span,
        "scheduledStartTime": first["scheduledDeparture"],
        "scheduledEndTime": last["scheduledArrival"],
        "realTime": realtime and _is_live(train),
        "scheduled": True,
        "agencyName": train.operator,
        "tripId": trip_id,
        "cancelled": realtime and train.cancelled,
        "intermediateStops": places[1:-1],
        "legGeometry": {"points": "", "precision": 6, "length": 0},
        "alerts": [_alert(train.alert)] if train.alert and realtime else None,
    }
    return {**span, "transfers": 0, "id": trip_id, "legs": [present(leg)]}


def _place(answer: Answer, train: Train, stop: Stop, realtime: bool) -> Json:
    station = answer.railway.stations[stop.code]
    scheduled = _stamp(answer, stop.scheduled)
    expected: str | None = scheduled
    if realtime and _is_live(train):
        expected = _stamp(answer, stop.expected) if stop.forecast else None
    cancelled = realtime and (train.cancelled or stop.skipped)
    doors = "NOT_ALLOWED" if cancelled else "NORMAL"
    return present(
        {
            # A ride is from a platform, of which the station is the parent.
            "stopId": f"{_id(answer, station)}:{train.platform or 0}",
            "parentId": _id(answer, station),
            **_where(station),
            "arrival": expected,
            "departure": expected,
            "scheduledArrival": scheduled,
            "scheduledDeparture": scheduled,
            "track": train.platform,
            "vertexType": "TRANSIT",
            "pickupType": doors,
            "dropoffType": doors,
            "cancelled": cancelled,
            "alerts": [
                _alert(Alert(notice, "OTHER_EFFECT", "INFO", None))
                for notice in answer.railway.notices.get(stop.code, [])
            ],
        }
    )


def _alert(alert: Alert) -> Json:
    period = alert.period and [
        {"start": _iso(alert.period[0]), "end": _iso(alert.period[1])}
    ]
    return present(
        {
            "headerText": alert.text,
            "descriptionText": "",
            "effect": alert.effect,
            "severityLevel": alert.severity,
            "impactPeriod": period,
        }
    )


def _stamp(answer: Answer, moment: datetime) -> str:
    answer.times.add(moment)
    return _iso(moment)


def _iso(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"

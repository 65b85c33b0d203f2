"""Read stations, and tell whether a stop is one of ours."""

from dataclasses import replace
import math
import re

from ...model import Station
from ..base import UNREADABLE, ProviderError
from ..fields import Json, extras, label, text

_RAIL = {
    "RAIL",
    "HIGHSPEED_RAIL",
    "LONG_DISTANCE",
    "NIGHT_RAIL",
    "REGIONAL_FAST_RAIL",
    "REGIONAL_RAIL",
    "SUBURBAN",
    "METRO",
}
BUSES = {"BUS", "COACH"}
_SAME_SPOT, _SAME_NAME = 200, 1000  # metres
_METRES_A_DEGREE = 111_200
_ZONE = re.compile(r"UTC|[A-Z][a-zA-Z]{1,20}(/[A-Z][\w+-]{1,30}){1,2}", re.ASCII)


def read_stations(data: object) -> list[Station]:
    """Return the stops that a search found, railway stations first."""
    if not isinstance(data, list):
        raise ProviderError(UNREADABLE)
    ranked: dict[str, tuple[int, Station]] = {}
    for match in extras(data):
        stop_id, name = text(match.get("id")), label(match.get("name"))
        if stop_id and name and match.get("type", "STOP") == "STOP":
            station = Station(
                stop_id, name, _zone(match), _area(match), _position(match)
            )
            ranked.setdefault(stop_id, (_rank(match), station))
    found = sorted(ranked.values(), key=lambda pair: pair[0])
    better = [station for rank, station in found if rank < 2]
    return better or [station for _, station in found]


def is_listed_as(place: Json, station: Station) -> bool:
    """Say whether a stop is a station or one of its platforms."""
    return station.id in (place.get("stopId"), place.get("parentId"))


def is_at(place: Json, station: Station) -> bool:
    """Say whether a stop is where a station is, whatever its id has become."""
    return _is_same(station, label(place.get("name")), _position(place))


def successor(station: Station, found: list[Station]) -> Station | None:
    """Return a station under the id that it has now."""
    same = [it for it in found if _is_same(station, it.name, it.position)]
    if station.position is None or not same:
        return None
    best = min(same, key=lambda it: (it.id != station.id, it.name != station.name))
    return replace(station, id=best.id)


def described(station: Station, place: object) -> Station:
    """Return a station with what a plan says about it."""
    if not isinstance(place, dict) or not is_listed_as(place, station):
        return station
    return replace(
        station,
        name=label(place.get("name")) or station.name,
        zone=_zone(place) or station.zone,
        position=_position(place) or station.position,
    )


def _is_same(
    station: Station, name: str | None, position: tuple[float, float] | None
) -> bool:
    if station.position is None or position is None:
        return name == station.name
    north = position[0] - station.position[0]
    east = (position[1] - station.position[1]) * math.cos(math.radians(position[0]))
    metres = math.hypot(north, east) * _METRES_A_DEGREE
    return metres <= (_SAME_NAME if name == station.name else _SAME_SPOT)


def _position(place: Json) -> tuple[float, float] | None:
    match place.get("lat"), place.get("lon"):
        case (int() | float() as lat, int() | float() as lon) if (
            abs(lat) <= 90 and abs(lon) <= 180
        ):
            return lat, lon
    return None


def _zone(place: Json) -> str | None:
    name = text(place.get("tz"))
    return name if name and _ZONE.fullmatch(name) else None


def _rank(match: Json) -> int:
    listed = match.get("modes")
    modes = set(map(str, listed)) if isinstance(listed, list) else set()
    if modes & _RAIL:
        return 0
    return 2 if modes and modes <= BUSES else 1


def _area(match: Json) -> str | None:
    usual = (it for it in extras(match.get("areas")) if it.get("default"))
    parts = label(next(usual, {}).get("name")), text(match.get("country"))
    return ", ".join(filter(None, parts)) or None

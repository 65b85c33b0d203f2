"""Read an entity's position, and find the zones that it is in."""

from enum import Enum, auto

from homeassistant.const import (
    ATTR_GPS_ACCURACY,
    ATTR_LATITUDE,
    ATTR_LONGITUDE,
    STATE_HOME,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import HomeAssistant, State
from homeassistant.util.location import distance

from ..catalog.places import HOME_ZONE, PlaceBook, Position

_LEAST_METRES_PER_DEGREE = 110_000
_EDGE_METRES = 50


def position_of(state: State | None) -> Position | None:
    """Return an entity's coordinates, if it has usable ones."""
    if state is None:
        return None
    return position_from(*map(state.attributes.get, (ATTR_LATITUDE, ATTR_LONGITUDE)))


def position_from(north: object, east: object) -> Position | None:
    """Return two values as coordinates, if they are usable ones."""
    try:
        latitude, longitude = float(str(north)), float(str(east))
    except ValueError:
        return None
    # Cars report 0, 0 for "nowhere".
    valid = abs(latitude) <= 90 and abs(longitude) <= 180 and (latitude or longitude)
    return (latitude, longitude) if valid else None


def zones_at(hass: HomeAssistant, book: PlaceBook, position: Position) -> list[str]:
    """Return the places' zones that hold a position, the smallest first."""
    found = []
    for zone_id in book.by_zone:
        zone = hass.states.get(zone_id)
        if zone is None or (centre := position_of(zone)) is None:
            continue
        radius = zone.attributes.get("radius", 0)
        # Most zones are ruled out at a fraction of the cost of the exact distance.
        if abs(position[0] - centre[0]) * _LEAST_METRES_PER_DEGREE > radius:
            continue
        metres = distance(*position, *centre)
        if metres is not None and metres <= radius:
            found.append((radius, metres, zone_id))
    return [zone_id for *_, zone_id in sorted(found)]


def zones_of(hass: HomeAssistant, book: PlaceBook, state: State) -> list[str]:
    """Return the zones of the places that a tracker is in."""
    if listed := state.attributes.get("in_zones"):
        return [zone for zone in listed if zone in book.by_zone]
    if position := position_of(state):
        return zones_at(hass, book, position)
    # A tracker with no coordinates gives only the zone's name.
    return [
        zone_id
        for zone_id in book.by_zone
        if (zone := hass.states.get(zone_id))
        and state.state == (STATE_HOME if zone_id == HOME_ZONE else zone.name)
    ]


class Side(Enum):
    """Where a tracker is, as to one zone."""

    INSIDE = auto()
    OUTSIDE = auto()
    UNSURE = auto()
    """The tracker is down, or so near the edge that its fix could be either."""
    NOWHERE = auto()
    """There is no such zone, or no tracker is set up."""


def side_of(hass: HomeAssistant, tracker: str | None, zone_id: str) -> Side:
    """Return which side of a zone's edge a tracker is on."""
    if tracker is None or (zone := hass.states.get(zone_id)) is None:
        return Side.NOWHERE
    state = hass.states.get(tracker)
    if state is None or {state.state, zone.state} & {STATE_UNAVAILABLE, STATE_UNKNOWN}:
        return Side.UNSURE
    called = STATE_HOME if zone_id == HOME_ZONE else zone.name
    if state.state == called or zone_id in (state.attributes.get("in_zones") or ()):
        return Side.INSIDE
    position, centre = position_of(state), position_of(zone)
    metres = distance(*position, *centre) if position and centre else None
    if metres is None:
        return Side.OUTSIDE
    beyond = metres - zone.attributes.get("radius", 0)
    accuracy = state.attributes.get(ATTR_GPS_ACCURACY)
    doubt = max(accuracy if isinstance(accuracy, int | float) else 0, _EDGE_METRES)
    if beyond <= 0:
        return Side.INSIDE
    return Side.OUTSIDE if beyond > doubt else Side.UNSURE

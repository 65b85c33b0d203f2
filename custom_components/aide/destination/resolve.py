"""Turn a name and coordinates into a place."""

from dataclasses import dataclass, replace

from homeassistant.const import ATTR_LATITUDE, ATTR_LONGITUDE
from homeassistant.core import HomeAssistant, State
from homeassistant.util.location import distance

from ..catalog.places import Place, PlaceBook, is_charger

type Position = tuple[float, float]

_LEAST_METRES_PER_DEGREE = 110_000


@dataclass(frozen=True, slots=True)
class Destination:
    """Where someone is going, as it was given and as it is understood."""

    name: str | None
    position: Position | None
    place: Place | None = None
    charger: bool = False
    private: bool = False
    """It may be in the home zone, and so never leaves the house."""
    only_lists: frozenset[str] | None = None
    """When it is unclear who is in the car, the lists that all of them watch."""
    route: str | None = None
    """Names a shared car's route, which is one trip for all who are in it."""
    unknown: str = "unknown_place"
    """Why there is no place."""
    remark: str | None = None
    """A look-up's credit, or why it failed."""

    @property
    def label(self) -> str:
        """Return what to call it in the history."""
        return self.place.name if self.place else self.name or "a point on the map"


def resolve(
    hass: HomeAssistant, book: PlaceBook, name: str | None, position: Position | None
) -> Destination:
    """Try the person's places, their zones, Home and Work, and chargers."""
    place = book.find(name) if name else None
    # "Supercharger Tesco Watford" is a charging stop, unless it is the place's name.
    charger = bool(name and is_charger(name) and not book.named(name))
    if place and place.source == "place" and not charger:
        return Destination(name, position, place)
    if position and (zones := zones_at(hass, book, position)):
        found = book.by_zone[zones[0]]
        if place is None or charger or found.source == "place":
            return Destination(name, position, replace(found, source="zone"))
    return Destination(name, position, None if charger else place, charger)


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


def position_of(state: State | None) -> Position | None:
    """Return an entity's coordinates, if it has usable ones."""
    if state is None:
        return None
    try:
        latitude = float(state.attributes[ATTR_LATITUDE])
        longitude = float(state.attributes[ATTR_LONGITUDE])
    except KeyError, TypeError, ValueError:
        return None
    # Cars report 0, 0 for "nowhere".
    valid = abs(latitude) <= 90 and abs(longitude) <= 180 and (latitude or longitude)
    return (latitude, longitude) if valid else None

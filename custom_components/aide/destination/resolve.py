"""Turn a name and coordinates into a place."""

from dataclasses import dataclass, replace

from homeassistant.const import ATTR_LATITUDE, ATTR_LONGITUDE
from homeassistant.core import HomeAssistant, State
from homeassistant.util.location import distance

from ..catalog.places import Place, PlaceBook, is_charger

type Position = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Destination:
    """Where someone is going, as it was given and as it is understood."""

    name: str | None
    position: Position | None
    place: Place | None = None
    charger: bool = False

    @property
    def label(self) -> str:
        """Return what to call it in the history."""
        return self.place.name if self.place else self.name or "a point on the map"


def resolve(
    hass: HomeAssistant, book: PlaceBook, name: str | None, position: Position | None
) -> Destination:
    """Try the name, then the zones."""
    place = book.find(name) if name else None
    # "Supercharger Tesco Watford" is a charging stop, unless it is the place's name.
    if name and is_charger(name) and not (place and book.named(name)):
        return Destination(name, position, charger=True)
    if place is None and position and (zones := zones_at(hass, book, position)):
        place = replace(book.by_zone[zones[0]], source="zone")
    return Destination(name, position, place)


def zones_at(hass: HomeAssistant, book: PlaceBook, position: Position) -> list[str]:
    """Return the places' zones that hold a position, the smallest first."""
    found = []
    for zone_id in book.by_zone:
        zone = hass.states.get(zone_id)
        if zone is None or (centre := position_of(zone)) is None:
            continue
        metres, radius = distance(*position, *centre), zone.attributes.get("radius", 0)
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

"""Search in Photon, which serves OpenStreetMap's data and needs no key."""

from ...catalog.places import Position
from ...hub.http import Request
from .errors import UNREADABLE, LookupFailedError, explain_status
from .results import NEAR_METRES, Result, at, result

URL = "https://photon.komoot.io"
CREDIT = "© OpenStreetMap contributors"
MAY_CACHE = True

_TAGS = {
    (key, value): category
    for category, key, values in (
        ("grocery", "shop", "supermarket greengrocer butcher health_food frozen_food"),
        ("grocery", "shop", "wholesale convenience"),
        ("pharmacy", "amenity", "pharmacy"),
        ("pharmacy", "shop", "chemist"),
        ("hardware", "shop", "doityourself hardware trade"),
        ("daycare", "amenity", "childcare kindergarten"),
        ("medical", "amenity", "doctors dentist clinic hospital"),
        ("medical", "healthcare", "laboratory"),
        ("restaurant", "amenity", "restaurant fast_food cafe"),
    )
    for value in values.split()
}


def request(
    url: str, _key: str | None, name: str, centre: Position, reach: float
) -> Request:
    """Return the search for a name around a point."""
    return Request(
        url=f"{url}/api",
        query={
            "q": name,
            "lat": f"{centre[0]:.4f}",
            "lon": f"{centre[1]:.4f}",
            "zoom": "16" if reach <= NEAR_METRES else "10",
            "limit": "10",
        },
    )


def parse(status: int, data: object) -> list[Result]:
    """Return the named places in a reply."""
    if status != 200:
        raise LookupFailedError(explain_status(status))
    if not isinstance(features := at(data, "features"), list):
        raise LookupFailedError(UNREADABLE)
    return list(filter(None, map(_result, features)))


def _result(feature: object) -> Result | None:
    about = at(feature, "properties")
    tag = str(at(about, "osm_key")), str(at(about, "osm_value"))
    match at(feature, "geometry", "coordinates"):
        case [longitude, latitude, *_]:
            return result(at(about, "name"), latitude, longitude, [_TAGS.get(tag)])
    return None

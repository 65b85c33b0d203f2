"""Text search in Google's Places API (New)."""

from ...catalog.places import Position
from ...hub.http import Request
from ...language.messages import Text
from .errors import UNREADABLE, LookupFailedError, explain_status
from .results import Result, at, result

URL = "https://places.googleapis.com"
CREDIT = "Google Maps"
# The terms make no exception for keeping names or types.
MAY_CACHE = False

# The dearest field sets the price, so this asks for nothing that is not read.
_FIELDS = "places.displayName,places.types,places.primaryType,places.location"
_TYPES = {
    kind: category
    for category, kinds in {
        "grocery": "supermarket grocery_store asian_grocery_store warehouse_store"
        " butcher_shop",
        "pharmacy": "pharmacy drugstore",
        "hardware": "hardware_store home_improvement_store",
        "daycare": "child_care_agency preschool",
        "medical": "doctor dentist dental_clinic hospital medical_lab physiotherapist"
        " chiropractor",
        "restaurant": "restaurant cafe coffee_shop meal_takeaway",
    }.items()
    for kind in kinds.split()
}
# Filling stations and cafés have these too, so they count only as the main type.
_WEAK = dict.fromkeys(("food_store", "market", "convenience_store"), "grocery")


def request(
    url: str, key: str | None, name: str, centre: Position, reach: float
) -> Request:
    """Return the search for a name around a point."""
    if not key:
        raise LookupFailedError(Text("trips.lookup_needs_key"))
    circle = {
        "center": {"latitude": centre[0], "longitude": centre[1]},
        "radius": reach,
    }
    return Request(
        url=f"{url}/v1/places:searchText",
        body={
            "textQuery": name,
            "locationBias": {"circle": circle},
            "maxResultCount": 5,
        },
        headers={"X-Goog-Api-Key": key, "X-Goog-FieldMask": _FIELDS},
    )


def parse(status: int, data: object) -> list[Result]:
    """Return the places in a reply."""
    if status != 200:
        raise LookupFailedError(_refusal(data) or explain_status(status))
    places = data.get("places", []) if isinstance(data, dict) else None
    if not isinstance(places, list):
        raise LookupFailedError(UNREADABLE)
    return list(filter(None, map(_result, places)))


def _result(place: object) -> Result | None:
    main, others = str(at(place, "primaryType")), at(place, "types")
    kinds = [main, *map(str, others if isinstance(others, list) else ())]
    return result(
        at(place, "displayName", "text"),
        at(place, "location", "latitude"),
        at(place, "location", "longitude"),
        [_WEAK.get(main), *map(_category, kinds)],
    )


def _category(kind: str) -> str | None:
    return "restaurant" if kind.endswith("_restaurant") else _TYPES.get(kind)


def _refusal(data: object) -> Text | None:
    # Only our own words are passed on, since the service's may quote the key.
    details = at(data, "error", "details")
    for detail in details if isinstance(details, list) else ():
        reason = str(at(detail, "reason"))
        if reason == "SERVICE_DISABLED":
            return Text("trips.lookup_service_disabled")
        if reason.startswith("API_KEY_"):
            if reason.endswith("_BLOCKED"):
                return Text("trips.lookup_key_blocked")
            return Text("trips.lookup_key_refused")
    return None

"""Which entities make up a car, in a subentry and in the integrations for Teslas."""

from collections.abc import Mapping
import re
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ..const import (
    CONF_ATTRIBUTE,
    CONF_DESTINATION,
    CONF_ETA,
    CONF_LATITUDE,
    CONF_LOCATION,
    CONF_LONGITUDE,
    CONF_ROUTE,
)

# Entity ids vary with the language and can be edited; these keys and ids do not.
_CORE_INTEGRATIONS = ("tesla_fleet", "teslemetry", "tessie")
_BY_TRANSLATION_KEY = {
    ("sensor", "drive_state_active_route_destination"): CONF_DESTINATION,
    ("device_tracker", "route"): CONF_ROUTE,
    ("sensor", "drive_state_active_route_minutes_to_arrival"): CONF_ETA,
}
_CUSTOM = "tesla_custom"
# By integration, a unique id: the car, then the entity's own part.
_UNIQUE_IDS = {
    "mqtt": re.compile(r"(teslamate_(?:.+_)?\d+)_(.+)"),
    _CUSTOM: re.compile(r"([^_]+)_(.+)"),
}
_BY_UNIQUE_ID = {
    ("mqtt", "sensor", "active_route_destination"): CONF_DESTINATION,
    ("mqtt", "sensor", "active_route_minutes_to_arrival"): CONF_ETA,
    ("mqtt", "device_tracker", "active_route_location"): CONF_ROUTE,
    ("mqtt", "device_tracker", "location"): CONF_LOCATION,
    (_CUSTOM, "sensor", "arrival_time"): CONF_ETA,
    (_CUSTOM, "device_tracker", "destination_location_tracker"): CONF_ROUTE,
    (_CUSTOM, "device_tracker", "location_tracker"): CONF_LOCATION,
}


def sources_of(car: Mapping[str, Any]) -> list[str]:
    """Return the entities that give a car's destination. The first names the car."""
    if CONF_DESTINATION in car:
        return [car[CONF_DESTINATION]]
    return [car[CONF_LATITUDE], car[CONF_LONGITUDE]]


def find_teslas(hass: HomeAssistant) -> list[dict[str, str]]:
    """Return the form's fields for each Tesla that gives a destination."""
    cars: dict[str | None, dict[str, str]] = {}
    for row in er.async_get(hass).entities.values():
        car, field = _role(row)
        # The car's position is found when it is needed.
        if field is None or field == CONF_LOCATION:
            continue
        fields = cars.setdefault(car, {})
        fields[field] = row.entity_id
        if (row.platform, field) == (_CUSTOM, CONF_ETA):
            # It has no sensor for the name.
            fields |= {CONF_DESTINATION: row.entity_id, CONF_ATTRIBUTE: "Destination"}
    return [fields for fields in cars.values() if CONF_DESTINATION in fields]


def is_own_position(row: er.RegistryEntry) -> bool:
    """Return whether an entity on a car's device says where the car is."""
    if row.domain == "device_tracker" and row.translation_key == "location":
        return True
    return _role(row)[1] == CONF_LOCATION


def _role(row: er.RegistryEntry) -> tuple[str | None, str | None]:
    """Return which car an entity belongs to, and the field that it fills."""
    if row.platform in _CORE_INTEGRATIONS:
        key = row.domain, row.translation_key or ""
        return row.device_id, _BY_TRANSLATION_KEY.get(key)
    shape = _UNIQUE_IDS.get(row.platform)
    if shape and (found := shape.fullmatch(str(row.unique_id))):
        return found[1], _BY_UNIQUE_ID.get((row.platform, row.domain, found[2]))
    return None, None

"""Read who shares a car, and where they and it are."""

from collections.abc import Mapping
from typing import Any

from homeassistant.const import STATE_OFF, STATE_ON
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.util.location import distance

from ..const import CONF_DESTINATION, CONF_DRIVER, CONF_LOCATION, SUBENTRY_CAR
from ..hub.settings import Settings, everyone
from .resolve import Position, position_of
from .riders import Rider, aboard


def who_is_aboard(hass: HomeAssistant, car: Mapping[str, Any]) -> list[Settings]:
    """Return the people who have set this car up and may be in it."""
    owners = {
        settings.entry_id: (settings, subentry.data)
        for settings in everyone(hass)
        if settings.entry.disabled_by is None
        for subentry in settings.subentries(SUBENTRY_CAR)
        if subentry.data[CONF_DESTINATION] == car[CONF_DESTINATION]
    }
    where = next(
        filter(None, (_position(hass, data) for _, data in owners.values())), None
    )
    riders = [_rider(hass, settings, data, where) for settings, data in owners.values()]
    return [owners[entry_id][0] for entry_id in aboard(riders)]


def _rider(
    hass: HomeAssistant,
    settings: Settings,
    car: Mapping[str, Any],
    where: Position | None,
) -> Rider:
    driver = hass.states.get(car[CONF_DRIVER]) if CONF_DRIVER in car else None
    state = hass.states.get(settings.person) if settings.person else None
    metres = None
    if state and where and (own := position_of(state)):
        metres = max(
            0,
            (distance(*own, *where) or 0) - (state.attributes.get("gps_accuracy") or 0),
        )
    driving = {STATE_ON: True, STATE_OFF: False}.get(driver.state) if driver else None
    return Rider(settings.entry_id, driving, metres)


def _position(hass: HomeAssistant, car: Mapping[str, Any]) -> Position | None:
    if CONF_LOCATION in car:
        return position_of(hass.states.get(car[CONF_LOCATION]))
    registry = er.async_get(hass)
    row = registry.async_get(car[CONF_DESTINATION])
    for sibling in (
        er.async_entries_for_device(registry, row.device_id)
        if row and row.device_id
        else ()
    ):
        if sibling.domain == "device_tracker" and sibling.translation_key == "location":
            return position_of(hass.states.get(sibling.entity_id))
    return None

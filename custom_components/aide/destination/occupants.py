"""Work out who is in a car that several people have set up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from homeassistant.const import STATE_OFF, STATE_ON
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.util.location import distance

from ..catalog.places import Position
from ..const import CONF_DRIVER, CONF_LOCATION, SUBENTRY_CAR
from ..hub.settings import Settings, everyone
from ..hub.zones import position_of
from .car_entities import is_own_position, sources_of

_NEAR_METRES = 1000
# A polled car's position can be ten minutes old, so its driver may seem this far off.
_FAR_METRES = 15_000


@dataclass(frozen=True, slots=True)
class _Candidate:
    """Someone who may be in the car."""

    entry_id: str
    driving: bool | None = None
    """What their driver entity says, if it says anything."""
    metres: float | None = None
    """From the car, if both positions are known."""


def who_is_aboard(hass: HomeAssistant, car: Mapping[str, Any]) -> list[Settings]:
    """Return the people who have set this car up and may be in it."""
    owners = {
        settings.entry_id: (settings, subentry.data)
        for settings in everyone(hass)
        if settings.entry.disabled_by is None
        for subentry in settings.subentries(SUBENTRY_CAR)
        if sources_of(subentry.data) == sources_of(car)
    }
    where = next(
        filter(None, (_car_position(hass, data) for _, data in owners.values())), None
    )
    candidates = [
        _candidate(hass, settings, data, where) for settings, data in owners.values()
    ]
    return [owners[entry_id][0] for entry_id in _likely_aboard(candidates)]


def _likely_aboard(candidates: Sequence[_Candidate]) -> list[str]:
    """Return the ids of the known drivers, or else of those nearest to the car."""
    if drivers := [candidate.entry_id for candidate in candidates if candidate.driving]:
        return drivers
    possible = [candidate for candidate in candidates if candidate.driving is None]
    if len(candidates) == 1:
        return [candidate.entry_id for candidate in possible]
    nearest = min((one.metres for one in possible if one.metres is not None), default=0)
    limit = min(_FAR_METRES, nearest + max(_NEAR_METRES, nearest))
    return [
        one.entry_id for one in possible if one.metres is None or one.metres <= limit
    ]


def _candidate(
    hass: HomeAssistant,
    settings: Settings,
    car: Mapping[str, Any],
    where: Position | None,
) -> _Candidate:
    driver = hass.states.get(car[CONF_DRIVER]) if CONF_DRIVER in car else None
    state = hass.states.get(settings.person) if settings.person else None
    metres = None
    if state and where and (own := position_of(state)):
        metres = max(
            0,
            (distance(*own, *where) or 0) - (state.attributes.get("gps_accuracy") or 0),
        )
    driving = {STATE_ON: True, STATE_OFF: False}.get(driver.state) if driver else None
    return _Candidate(settings.entry_id, driving, metres)


def _car_position(hass: HomeAssistant, car: Mapping[str, Any]) -> Position | None:
    if CONF_LOCATION in car:
        return position_of(hass.states.get(car[CONF_LOCATION]))
    registry = er.async_get(hass)
    row = registry.async_get(sources_of(car)[0])
    for sibling in (
        er.async_entries_for_device(registry, row.device_id)
        if row and row.device_id
        else ()
    ):
        if is_own_position(sibling):
            return position_of(hass.states.get(sibling.entity_id))
    return None

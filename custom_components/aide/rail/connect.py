"""Make the provider that a commute's settings name."""

from collections.abc import Mapping
from datetime import tzinfo
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.util import dt as dt_util

from ..const import CONF_API_KEY, CONF_PROVIDER, CONF_URL
from ..hub.deferred import Deferred
from ..hub.identity import async_user_agent
from .model import Station
from .providers.base import Provider

PROVIDERS: dict[str, Deferred[type[Provider]]] = {
    "darwin": Deferred("rail.providers.darwin.client", "Darwin"),
    "transitous": Deferred("rail.providers.transitous.client", "Transitous"),
}


def provider_for(
    hass: HomeAssistant, kind: type[Provider], user_agent: str, data: Mapping[str, Any]
) -> Provider:
    """Return a client for a commute subentry."""
    return kind(
        async_get_clientsession(hass),
        user_agent,
        data.get(CONF_URL),
        data.get(CONF_API_KEY),
    )


async def async_provider_for(hass: HomeAssistant, data: Mapping[str, Any]) -> Provider:
    """Return a client of the provider that a commute subentry names."""
    kind = await PROVIDERS[data[CONF_PROVIDER]].async_get(hass)
    return provider_for(hass, kind, await async_user_agent(hass), data)


async def async_zone_of(station: Station) -> tzinfo:
    """Return the zone of a station's timetable, else the home's."""
    zone = await dt_util.async_get_time_zone(station.zone) if station.zone else None
    return zone or dt_util.get_default_time_zone()

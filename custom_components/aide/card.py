"""Serve the dashboard card, and have the frontend load it."""

from pathlib import Path

from homeassistant.components.frontend import add_extra_js_url
from homeassistant.components.http import StaticPathConfig
from homeassistant.core import HomeAssistant, callback
from homeassistant.loader import async_get_integration
from homeassistant.setup import async_when_setup

from .const import DOMAIN

_FOLDER = Path(__file__).parent / "frontend"


@callback
def async_setup_card(hass: HomeAssistant) -> None:
    """Offer the card once there is a frontend, which some homes never have."""
    async_when_setup(hass, "frontend", _async_serve)


async def _async_serve(hass: HomeAssistant, _component: str) -> None:
    # In the path, so that an update also replaces the modules that the first imports.
    version = (await async_get_integration(hass, DOMAIN)).version
    url = f"/{DOMAIN}_card/{version}"
    await hass.http.async_register_static_paths(
        [StaticPathConfig(url, str(_FOLDER), cache_headers=False)]
    )
    add_extra_js_url(hass, f"{url}/aide-card.js")

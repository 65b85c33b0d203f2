"""How Aide introduces itself to other services."""

from homeassistant.core import HomeAssistant
from homeassistant.loader import async_get_integration

from ..const import DOMAIN


async def async_user_agent(hass: HomeAssistant) -> str:
    """Return our name, version and contact, which free services require."""
    integration = await async_get_integration(hass, DOMAIN)
    return f"Aide/{integration.version} (+{integration.documentation})"

"""The town that the person's phone is in."""

from datetime import datetime, timedelta

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..plain import plain

# A phone reports when it moves, so a night at home must not make it stale.
_FRESH = timedelta(hours=12)


def locality(
    hass: HomeAssistant, entity_id: str | None, booted_at: datetime | None
) -> str | None:
    """Return a geocoded sensor's locality. Its state is an address, and is not read."""
    state = hass.states.get(entity_id) if entity_id else None
    if state is None or dt_util.utcnow() - state.last_reported > _FRESH:
        return None
    if booted_at and state.last_reported <= booted_at:
        return None  # Restored at start-up, and so of any age.
    town = state.attributes.get("Locality") or state.attributes.get("locality")
    if not isinstance(town, str) or town.casefold() in ("n/a", "unknown", "null"):
        return None
    return plain(town, 4) or None

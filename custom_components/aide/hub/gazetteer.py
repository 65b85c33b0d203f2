"""Gather the names that a person can give a place."""

from homeassistant.core import HomeAssistant

from ..catalog import businesses
from ..catalog.place_names import Gazetteer
from ..catalog.places import PlaceBook
from ..language.messages import Language
from .settings import vocabulary


async def async_load_names(hass: HomeAssistant) -> None:
    """Read the tables that a gazetteer needs."""
    await hass.async_add_executor_job(businesses.load)


def gazetteer(hass: HomeAssistant, book: PlaceBook, language: Language) -> Gazetteer:
    """Return the names as they are now. `async_load_names` comes before their use."""
    zones = {zone.entity_id: zone.name for zone in hass.states.async_all("zone")}
    return Gazetteer(book, zones, vocabulary(hass), hass.config.country, language)

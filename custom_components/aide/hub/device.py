"""The device that a person's own entities belong to."""

from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo

from ..const import DOMAIN
from .person import Person


def device_of(person: Person) -> DeviceInfo:
    """Describe the device."""
    return DeviceInfo(
        identifiers={(DOMAIN, person.id)},
        name=f"Aide {person.settings.name}",
        entry_type=DeviceEntryType.SERVICE,
    )

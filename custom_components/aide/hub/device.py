"""The devices of a person and their commutes."""

from homeassistant.core import callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo

from ..const import DOMAIN
from .person import Person


def device_of(person: Person) -> DeviceInfo:
    """Describe the device that a person's own entities belong to."""
    return DeviceInfo(
        identifiers={(DOMAIN, person.id)},
        name=_name_of(person),
        entry_type=DeviceEntryType.SERVICE,
    )


@callback
def rename_devices(person: Person) -> None:
    """Follow a change of name, since a change of settings reloads nothing."""
    registry = dr.async_get(person.hass)
    for device in dr.async_entries_for_config_entry(registry, person.id):
        for _, owner in device.identifiers:
            if owner == person.id:
                registry.async_update_device(device.id, name=_name_of(person))
            elif subentry := person.entry.subentries.get(owner):
                registry.async_update_device(device.id, name=subentry.title)


def _name_of(person: Person) -> str:
    return f"Aide {person.settings.name}"

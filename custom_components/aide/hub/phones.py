"""The companion apps that are registered."""

from dataclasses import dataclass

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.util import slugify


@dataclass(frozen=True, slots=True)
class Phone:
    """A phone, which core offers both as an action and as an entity."""

    id: str
    action: str
    entity_ids: frozenset[str]
    user_id: str | None
    android: bool

    def is_target(self, target: str) -> bool:
        """Return whether a notify target reaches this phone."""
        return target == self.action or target in self.entity_ids


def registered_phones(hass: HomeAssistant) -> list[Phone]:
    """Return every companion app."""
    registry = er.async_get(hass)
    return [
        Phone(
            entry.entry_id,
            "notify." + slugify(f"mobile_app_{entry.data.get('device_name')}"),
            frozenset(
                row.entity_id
                for row in er.async_entries_for_config_entry(registry, entry.entry_id)
            ),
            entry.data.get("user_id"),
            entry.data.get("os_name") == "Android",
        )
        for entry in hass.config_entries.async_entries("mobile_app")
    ]

"""Keep config entries pointing at entities whose id was changed."""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN


@callback
def follow_renames(hass: HomeAssistant) -> None:
    """Rewrite every entry, loaded or not, when an entity id changes."""

    @callback
    def renamed(event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        if event.data["action"] != "update" or "old_entity_id" not in event.data:
            return
        names = event.data["old_entity_id"], event.data["entity_id"]
        for entry in hass.config_entries.async_entries(DOMAIN):
            hass.config_entries.async_update_entry(
                entry,
                data=_swap(entry.data, *names),
                options=_swap(entry.options, *names),
            )
            for subentry in entry.subentries.values():
                hass.config_entries.async_update_subentry(
                    entry, subentry, data=_swap(subentry.data, *names)
                )

    hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, renamed)


def _swap(value: Any, old: str, new: str) -> Any:
    if isinstance(value, Mapping):
        return {_swap(k, old, new): _swap(v, old, new) for k, v in value.items()}
    if isinstance(value, list):
        return [_swap(part, old, new) for part in value]
    return new if value == old else value

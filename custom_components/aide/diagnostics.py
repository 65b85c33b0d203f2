"""Diagnostics: how things stand, with nobody's words or whereabouts."""

from collections import Counter
from typing import Any

from homeassistant.core import HomeAssistant

from .hub.household.person import AideConfigEntry
from .hub.messages import targets

_RECENT_DECISIONS = 30


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: AideConfigEntry
) -> dict[str, Any]:
    """Describe a person's set-up. Names, and entity ids that hold them, stay out."""
    person = entry.runtime_data
    return {
        "has_person": person.settings.person is not None,
        "subentries": Counter(s.subentry_type for s in entry.subentries.values()),
        "targets": [
            {
                "is_action": targets.is_action(hass, target),
                "ready": targets.is_ready(hass, target),
            }
            for target in person.settings.targets
        ],
        "lists": [
            {
                "provider": (info := person.items.lists.info(list_id))
                and info.provider,
                "features": info and int(info.features),
                "readable": person.items.readable(list_id),
                "open_items": len(person.items.open_on(list_id)),
                "has_category": person.settings.list_category(list_id) is not None,
            }
            for list_id in person.settings.lists
        ],
        "item_records": len(person.items.records),
        "features": {f.name: f.diagnostics() for f in person.features},
        "decisions": [
            {
                "time": decided.time,
                "kind": decided.decision.kind,
                "reason": decided.decision.reason,
                "outcomes": list(decided.outcomes.values()),
                "attempts": decided.attempts,
                "pending": decided.pending,
            }
            for decided in person.journal.entries[-_RECENT_DECISIONS:]
        ],
    }

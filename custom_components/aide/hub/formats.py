"""The versions of what is stored, and the steps from each to the next."""

from collections.abc import Callable
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ..const import DOMAIN

ENTRY_VERSION = 1

type Step = Callable[[str, dict[str, Any]], dict[str, Any]]

STORE_STEPS: list[Step] = []
"""The first takes version 1 to 2. Each is given a file's concern and its data."""


def store_version() -> int:
    """Return the version that Store files are written in."""
    return len(STORE_STEPS) + 1


def upgrade(key: str, version: int, data: dict[str, Any]) -> dict[str, Any]:
    """Return an older Store file's data in today's format."""
    for step in STORE_STEPS[version - 1 :]:
        data = step(key.rpartition(".")[2], data)
    return data


def is_too_new(entry: ConfigEntry) -> bool:
    """Return whether a later release wrote an entry, which is then left alone."""
    return entry.version > ENTRY_VERSION


def known_entries(hass: HomeAssistant) -> list[ConfigEntry]:
    """Return the entries, loaded or not, that this release can read and write."""
    return [e for e in hass.config_entries.async_entries(DOMAIN) if not is_too_new(e)]

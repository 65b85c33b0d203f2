"""Print what the live tests need of the installed Home Assistant, at its own pins."""

from importlib.metadata import version
import json
from pathlib import Path

import homeassistant
from homeassistant.const import Platform

COMPONENTS = Path(homeassistant.__file__).parent / "components"
# Core loads every entity platform, and several of these import hassio.
LOADED = {*Platform, "frontend", "hassio", "local_calendar", "local_todo", "mobile_app"}


def requirements(domain: str) -> set[str]:
    """Return an integration's requirements, and those of what it depends on."""
    manifest = json.loads((COMPONENTS / domain / "manifest.json").read_text("utf-8"))
    inherited = map(requirements, manifest.get("dependencies", []))
    return set(manifest.get("requirements", [])).union(*inherited)


if __name__ == "__main__":
    print(f"homeassistant=={version('homeassistant')}")
    print(*sorted({pin for name in LOADED for pin in requirements(name)}), sep="\n")

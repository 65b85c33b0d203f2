"""A test integration: a car that outlives a crash, and a kill at a write."""

import json
import os
from pathlib import Path
import signal
from typing import Any
from unittest.mock import patch

from homeassistant.core import HomeAssistant, ServiceCall, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType
from homeassistant.util.file import write_utf8_file_atomic

CONFIG_SCHEMA = cv.empty_config_schema("tripwire")
_STAGES = {None: "intent", "uncertain": "attempt", "handed_over": "outcome"}


async def async_setup(hass: HomeAssistant, _config: ConfigType) -> bool:
    """Show the route in `route.txt`, and offer the action `tripwire.arm`."""
    route = Path(hass.config.path("route.txt"))
    hass.states.async_set(
        "sensor.road", await hass.async_add_executor_job(route.read_text)
    )

    @callback
    def arm(call: ServiceCall) -> None:
        if call.data["step"] == "in the draft":
            _die_before_replacing("USER.md")
        else:
            _die_at_write(call.data["step"], call.data["words"])

    hass.services.async_register("tripwire", "arm", arm)
    return True


def _die() -> None:
    os.kill(os.getpid(), signal.SIGKILL)


def _die_before_replacing(name: str) -> None:
    replace = os.replace

    def fatal(source: Any, target: Any) -> None:
        if Path(target).name == name:
            _die()
        replace(source, target)

    patch("os.replace", fatal).start()


def _die_at_write(step: str, words: str) -> None:
    def fatal(path: str, content: bytes, *more: Any, **options: Any) -> None:
        is_journal = path.endswith(".journal")
        stage = _stage(json.loads(content), words) if is_journal else None
        if step == f"before the {stage}":
            _die()
        write_utf8_file_atomic(path, content, *more, **options)
        if step == f"after the {stage}":
            _die()

    patch("homeassistant.helpers.storage.write_utf8_file_atomic", fatal).start()


def _stage(envelope: dict[str, Any], words: str) -> str | None:
    """Return how far a journal says that the message with these words has come."""
    for entry in envelope.get("data", {}).get("entries", ()):
        if words in str(entry["decision"].get("message")):
            return _STAGES.get(next(iter(entry.get("outcomes", {}).values()), None))
    return None

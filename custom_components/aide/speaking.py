"""What the adapters for voice and language models share."""

from collections.abc import Mapping
import logging
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from .hub.callers import Caller, who_is_meant
from .hub.errors import as_sentence
from .hub.operations import Operation, Reply

_LOGGER = logging.getLogger(__name__)

WENT_WRONG = "Sorry, something went wrong, and that may not have been done."


async def async_answer(
    hass: HomeAssistant,
    operation: Operation,
    caller: Caller,
    arguments: Mapping[str, Any],
) -> Reply:
    """Run an operation. A failure becomes `speech` and `error`, and ends no turn."""
    try:
        person = who_is_meant(hass, caller, None)
        return await operation.async_run(person, caller, arguments)
    except HomeAssistantError as err:
        return {"speech": as_sentence(err), "error": err.translation_key or "failed"}
    except Exception:
        _LOGGER.exception("%s failed", operation.name)
        return {"speech": WENT_WRONG, "error": "failed"}

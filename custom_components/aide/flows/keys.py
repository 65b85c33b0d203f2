"""Ask for a key. A stored one is never shown, and goes only to its own address."""

from collections.abc import Iterable, Mapping
from typing import Any

from homeassistant.helpers.selector import (
    TextSelector,
    TextSelectorConfig,
    TextSelectorType,
)
import probatio

from ..const import CONF_API_KEY, CONF_PROVIDER, CONF_URL

_PASSWORD = TextSelector(TextSelectorConfig(type=TextSelectorType.PASSWORD))


def key_form(*, required: bool = True) -> probatio.Schema:
    """Return the field for a key."""
    marker = probatio.Required if required else probatio.Optional
    return probatio.Schema({marker(CONF_API_KEY): _PASSWORD})


def key_for(wanted: Mapping[str, Any], known: Iterable[Mapping[str, Any]]) -> str:
    """Return the first key that was given for this provider at this address."""
    for settings in known:
        same = all(settings.get(k) == wanted.get(k) for k in (CONF_PROVIDER, CONF_URL))
        if same and CONF_API_KEY in settings:
            return str(settings[CONF_API_KEY])
    return ""

"""Code that is imported when it is first used, so that a start need not pay for it."""

import asyncio
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import cast

from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN

_PACKAGE = __name__.rsplit(".", 2)[0]
_IMPORTED: HassKey[dict[str, ModuleType]] = HassKey(f"{DOMAIN}_imported")
_QUEUE: HassKey[asyncio.Lock] = HassKey(f"{DOMAIN}_import_queue")


@dataclass(frozen=True, slots=True)
class Deferred[T]:
    """A name in one of Aide's modules, such as `Watch` in `rail.watch`."""

    module: str
    name: str

    def get(self, hass: HomeAssistant) -> T | None:
        """Return it, if its module was already asked for."""
        module = hass.data.get(_IMPORTED, {}).get(self.module)
        return cast("T", getattr(module, self.name)) if module else None

    async def async_get(self, hass: HomeAssistant) -> T:
        """Return it, importing its module off the event loop the first time.

        Callers go on in the order in which they asked, so none overtakes one that
        waits for an import.
        """
        imported = hass.data.setdefault(_IMPORTED, {})
        async with hass.data.setdefault(_QUEUE, asyncio.Lock()):
            if self.module not in imported:
                # Core's helper would wait on the loop for a half-imported module.
                imported[self.module] = await hass.async_add_import_executor_job(
                    import_module, f"{_PACKAGE}.{self.module}"
                )
        return cast("T", getattr(imported[self.module], self.name))

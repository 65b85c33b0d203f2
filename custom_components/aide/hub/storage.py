"""A Store of typed records that knows whether a write reached the disk."""

from contextlib import suppress
import logging
from pathlib import Path
from typing import Any

from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError, UnsupportedStorageVersionError
from homeassistant.helpers.storage import Store
from homeassistant.util.file import WriteError

from ..const import DOMAIN
from .codec import decode, encode
from .problems import Problems

_LOGGER = logging.getLogger(__name__)

_SAVE_DELAY = 1


class _ReportingStore(Store[dict[str, Any]]):
    """Core logs a failed write and returns as usual; this private hook sees it."""

    problems: Problems
    failing = False

    async def _async_write_data(self, data: dict[str, Any]) -> None:
        try:
            await super()._async_write_data(data)
        except (OSError, HomeAssistantError) as err:
            self.failing = True
            self.problems.report("storage_unwritable", self.key)
            raise WriteError(err) from err
        if self.failing:
            self.failing = False
            self.problems.clear("storage_unwritable", self.key)

    async def _async_migrate_func(
        self, old_major_version: int, old_minor_version: int, old_data: dict[str, Any]
    ) -> dict[str, Any]:
        # Core would rewrite a newer minor version under our lower number.
        raise UnsupportedStorageVersionError(self.key, old_major_version, self.version)


class RecordStore[T]:
    """One private, atomically written file that holds one dataclass."""

    def __init__(self, hass: HomeAssistant, name: str, kind: type[T]) -> None:
        """Start empty. The dataclass must have a default for every field."""
        self._hass = hass
        self._kind = kind
        self._store = _ReportingStore(
            hass, 1, f"{DOMAIN}.{name}", private=True, atomic_writes=True
        )
        self._problems = self._store.problems = Problems(hass, "storage")
        self._locked = False
        self._dirty = False
        self.data = kind()

    async def async_load(self) -> None:
        """Read the file. One that cannot be used is never overwritten."""
        self._locked = False
        try:
            if (stored := await self._store.async_load()) is not None:
                self.data = decode(self._kind, stored)
        except UnsupportedStorageVersionError:
            self._lock("storage_too_new")
        except HomeAssistantError:
            self._lock("storage_unreadable")
        except KeyError, TypeError, ValueError:
            await self._hass.async_add_executor_job(self._set_aside)
            self._problems.report("storage_damaged", self._store.key)

    async def async_save(self) -> bool:
        """Write now, and return whether the data is on the disk."""
        if self._locked:
            return False
        self._dirty = False
        await self._store.async_save(encode(self.data))
        self._dirty |= self._store.failing
        # While stopping, core puts the write off until its last moment.
        return not self._store.failing and self._hass.state is not CoreState.stopping

    @callback
    def save_soon(self) -> None:
        """Write shortly. For changes whose loss in a crash does no harm."""
        if not self._locked:
            self._dirty = True
            self._store.async_delay_save(lambda: encode(self.data), _SAVE_DELAY)

    async def async_close(self) -> None:
        """Write what is outstanding and withdraw this file's repairs."""
        if self._dirty:
            await self.async_save()
        for problem in ("unwritable", "too_new", "unreadable", "damaged"):
            self._problems.clear(f"storage_{problem}", self._store.key)

    async def async_remove(self) -> None:
        """Delete the file."""
        self.data, self._dirty = self._kind(), False
        await self._store.async_remove()

    def _lock(self, problem: str) -> None:
        self._locked = True
        self._problems.report(problem, self._store.key)

    def _set_aside(self) -> None:
        path = Path(self._store.path)
        _LOGGER.error("%s is damaged; keeping it as %s.corrupt", path, path.name)
        with suppress(OSError):
            path.replace(f"{path}.corrupt")

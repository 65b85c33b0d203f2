"""Look a destination up in the service that the person chose."""

from datetime import UTC, datetime, timedelta
from time import monotonic
from typing import Protocol

from aiohttp import ClientSession

from ...catalog.places import Place
from ...hub.rates import Rate, Throttle
from ...language.text import fold, one_line
from . import google, photon
from .results import DRIVE_METRES, NEAR_METRES, Position, Result, best
from .transport import LookupFailedError, Request, async_send

CACHE_SIZE = 200
CACHE_SECONDS = 7 * 24 * 3600
# Google bills for each, and an automation may be stuck in a loop.
_REQUESTS = Rate(100, timedelta(minutes=15))
# A search that says nothing about whoever makes it.
_TRIAL = "Big Ben", (51.501, -0.125)


class _Service(Protocol):
    URL: str
    CREDIT: str
    MAY_CACHE: bool

    def request(
        self, url: str, key: str | None, name: str, centre: Position, reach: float, /
    ) -> Request: ...

    def parse(self, status: int, data: object) -> list[Result]: ...


_SERVICES: dict[str, _Service] = {"google": google, "photon": photon}


class Lookup:
    """One online service, "google" or "photon"."""

    def __init__(
        self,
        service: str,
        session: ClientSession,
        user_agent: str,
        url: str | None,
        key: str | None,
    ) -> None:
        self._source, self._service = service, _SERVICES[service]
        self._session, self._user_agent, self._key = session, user_agent, key
        self._url = (url or self._service.URL).rstrip("/")
        self._cache: dict[tuple[str, Position], tuple[float, list[Result]]] = {}
        self._throttle = Throttle(_REQUESTS)
        self.credit: str = self._service.CREDIT

    async def async_find(
        self, name: str, position: Position | None, home: Position
    ) -> Place | None:
        """Return the place, or None if nothing similar and near has a category.

        Raises LookupFailedError if the service gives no usable answer.
        """
        if not fold(name := one_line(name)[:200]):
            return None
        if position:
            centre, reach = _rounded(position, 3), NEAR_METRES
        else:
            # A tenth of a degree is about ten kilometres: a town, not a house.
            centre, reach = _rounded(home, 1), DRIVE_METRES
        results = await self._async_search(name, centre, reach)
        found = best(results, name, position or home, reach)
        if found is None or not found.categories:
            return None
        return Place(found.name, found.categories, source=self._source)

    async def async_check(self) -> None:
        """Raise LookupFailedError unless the address and the key work."""
        await self._async_search(*_TRIAL, NEAR_METRES)

    async def _async_search(
        self, name: str, centre: Position, reach: float
    ) -> list[Result]:
        asked = fold(name), centre
        if (kept := self._cache.get(asked)) and monotonic() < kept[0]:
            return kept[1]
        if not self._throttle.take(datetime.now(UTC)):
            raise LookupFailedError("too many were asked for, perhaps by a loop")
        request = self._service.request(self._url, self._key, name, centre, reach)
        reply = await async_send(self._session, request, self._user_agent)
        results = self._service.parse(*reply)
        if self._service.MAY_CACHE:
            self._cache.pop(asked, None)
            self._cache[asked] = monotonic() + CACHE_SECONDS, results
            if len(self._cache) > CACHE_SIZE:
                del self._cache[next(iter(self._cache))]
        return results


def _rounded(position: Position, digits: int) -> Position:
    return round(position[0], digits), round(position[1], digits)

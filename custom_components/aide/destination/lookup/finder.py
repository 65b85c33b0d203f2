"""Look a destination up in the service that the person chose."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from time import monotonic
from typing import Protocol

from aiohttp import ClientSession

from ...catalog.places import Place, Position
from ...hub.http import Fault, HttpError, Request, Response, async_fetch
from ...hub.rates import Rate, Throttle
from ...language.messages import Text
from ...language.text import fold, one_line
from . import google, photon
from .errors import UNREADABLE, LookupFailedError
from .results import DRIVE_METRES, NEAR_METRES, Result, best

TIME_LIMIT = 5.0
SIZE_LIMIT = 200_000
CACHE_SIZE = 200
CACHE_SECONDS = 7 * 24 * 3600
# Google bills for each request, and an automation may be stuck in a loop.
_REQUESTS = Rate(100, timedelta(minutes=15))
# A search that says nothing about whoever makes it.
_TRIAL = "Big Ben", (51.501, -0.125)
_CAUSES = {
    Fault.TIMEOUT: Text("trips.lookup_timed_out"),
    Fault.CERTIFICATE: Text("trips.lookup_unreachable"),
    Fault.UNREACHABLE: Text("trips.lookup_unreachable"),
    Fault.INCOMPLETE: UNREADABLE,
    Fault.TOO_LARGE: Text("trips.lookup_too_large", kilobytes=SIZE_LIMIT // 1000),
}


class _Service(Protocol):
    URL: str
    CREDIT: str
    MAY_CACHE: bool

    def request(
        self, url: str, key: str | None, name: str, centre: Position, reach: float, /
    ) -> Request: ...

    def parse(self, status: int, data: object) -> list[Result]: ...


SERVICES: dict[str, _Service] = {"google": google, "photon": photon}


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
        self._source, self._service = service, SERVICES[service]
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
            raise LookupFailedError(Text("trips.lookup_too_often"))
        request = self._service.request(self._url, self._key, name, centre, reach)
        response = await self._async_send(request)
        results = self._service.parse(response.status, response.json())
        if self._service.MAY_CACHE:
            self._cache.pop(asked, None)
            self._cache[asked] = monotonic() + CACHE_SECONDS, results
            if len(self._cache) > CACHE_SIZE:
                del self._cache[next(iter(self._cache))]
        return results

    async def _async_send(self, request: Request) -> Response:
        headers = {"User-Agent": self._user_agent, **(request.headers or {})}
        try:
            return await async_fetch(
                self._session,
                replace(request, headers=headers),
                max_seconds=TIME_LIMIT,
                max_bytes=SIZE_LIMIT,
            )
        except HttpError as err:
            cause = _CAUSES[err.fault]
        raise LookupFailedError(cause)


def _rounded(position: Position, digits: int) -> Position:
    return round(position[0], digits), round(position[1], digits)

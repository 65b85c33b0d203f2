"""What a source of train times must do, and how it asks its server."""

from abc import ABC, abstractmethod
import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from typing import ClassVar, Protocol

from aiohttp import ClientSession

from ...hub.http import Fault, HttpError, Request, Response, async_fetch
from ...language.messages import ENGLISH, Text
from ..model import Board, Leg, Station

TIME_LIMIT = 20.0
SIZE_LIMIT = 4_000_000
OBJECT_LIMIT = 50_000
_SMALL = 100_000
_USUAL_WAIT = timedelta(minutes=1)
_LONGEST_WAIT = timedelta(hours=1)

UNREADABLE = Text("rail.fault_unreadable")
UNKNOWN_STATION = Text("rail.fault_unknown_station")


class ProviderError(Exception):
    """There is no usable answer. The cause is a short phrase with no secret."""

    def __init__(self, cause: Text, retry_after: timedelta | None = None) -> None:
        """Keep the cause for messages, and its English for the log."""
        super().__init__(ENGLISH.render(cause))
        self.cause, self.retry_after = cause, retry_after


class KeyRejectedError(ProviderError):
    """The key is wrong, or is for another product."""


class UnknownStationError(ProviderError):
    """The provider does not know one of the stations."""


class Boards(Protocol):
    """The part of a provider that a look needs."""

    async def async_trains(
        self, leg: Leg, start: datetime, end: datetime, now: datetime
    ) -> Board:
        """Return the direct trains between two times."""

    async def async_follow(
        self, leg: Leg, scheduled: datetime, service_id: str | None, now: datetime
    ) -> Board:
        """Look for one train."""


class Provider(ABC):
    """A small client for one service."""

    name: ClassVar[str]
    """What an alert calls its source."""
    credit: ClassVar[str]
    """The attribution that the terms ask for."""
    needs_key: ClassVar[bool]

    def __init__(
        self, session: ClientSession, user_agent: str, url: str | None, key: str | None
    ) -> None:
        """Take an address in place of the usual one, if there is one."""
        self._session = session
        self._user_agent = user_agent
        self._url = url
        self._key = key

    @abstractmethod
    def link(self, leg: Leg) -> str:
        """Return the provider's public page for a leg's trains. It holds no key."""

    @abstractmethod
    async def async_search(self, text: str) -> list[Station]:
        """Return the stations that fit a name or code, the best first."""

    @abstractmethod
    async def async_confirm(self, leg: Leg, now: datetime) -> Leg:
        """Check the key and the stations, and give them their official names."""

    @abstractmethod
    async def async_trains(
        self, leg: Leg, start: datetime, end: datetime, now: datetime
    ) -> Board:
        """Return the direct trains between two times, as far as can be seen."""

    @abstractmethod
    async def async_follow(
        self, leg: Leg, scheduled: datetime, service_id: str | None, now: datetime
    ) -> Board:
        """Look for one train, before or after it leaves: by id, else by its time.

        An ordinary poll costs one request.
        """


@dataclass(frozen=True, slots=True)
class Reply:
    """What a server said."""

    status: int
    body: bytes
    data: object
    """None unless the body is JSON."""
    retry_after: timedelta | None

    def checked(self) -> object:
        """Return the data of a good reply, and raise for any other."""
        if self.status == 200 and self.data is not None:
            return self.data
        raise ProviderError(_cause_of_status(self.status), self.retry_after)


async def async_get(
    session: ClientSession,
    url: str,
    query: Mapping[str, str | int],
    headers: Mapping[str, str],
) -> Reply:
    """Fetch JSON from a provider, whatever the status, or raise ProviderError."""
    request = Request(
        url=url, query=query, headers={"Accept": "application/json", **headers}
    )
    try:
        response = await async_fetch(
            session, request, max_seconds=TIME_LIMIT, max_bytes=SIZE_LIMIT
        )
    except HttpError as err:
        fault = err.fault
    else:
        return await _async_parse(response)
    # Raised out here so that it has no context, whose frames hold the key.
    raise ProviderError(_cause_of_fault(fault))


async def _async_parse(response: Response) -> Reply:
    body = response.body
    # Within the size, tiny objects could still take much memory and time to read.
    if body.count(b"{") + body.count(b"[") > OBJECT_LIMIT:
        raise ProviderError(Text("rail.fault_too_many_objects", count=OBJECT_LIMIT))
    data = (
        response.json()
        if len(body) < _SMALL
        else await asyncio.to_thread(response.json)
    )
    return Reply(response.status, body, data, _retry_after(response))


def _cause_of_fault(fault: Fault) -> Text:
    if fault is Fault.TIMEOUT:
        return Text("rail.fault_timeout")
    if fault is Fault.TOO_LARGE:
        return Text("rail.fault_too_many_bytes", count=SIZE_LIMIT // 10**6)
    return UNREADABLE if fault is Fault.INCOMPLETE else Text("rail.fault_unreachable")


def _cause_of_status(status: int) -> Text:
    if status == 200:
        return UNREADABLE
    if status == 429:
        return Text("rail.fault_rate_limited")
    if 300 <= status < 400:
        return Text("rail.fault_moved")
    if status >= 500:
        return Text("rail.fault_server", status=status)
    return Text("rail.fault_refused", status=status)


def _retry_after(response: Response) -> timedelta | None:
    value = response.headers.get("Retry-After", "")
    try:
        if value.isdecimal():
            wait = timedelta(seconds=int(value))
        else:
            wait = parsedate_to_datetime(value) - datetime.now(UTC)
    except ValueError, TypeError, OverflowError:
        return _USUAL_WAIT if response.status == 429 else None
    return min(max(wait, timedelta()), _LONGEST_WAIT)

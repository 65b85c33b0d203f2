"""What a source of train times must do."""

from abc import ABC, abstractmethod
from datetime import datetime, timedelta
from typing import ClassVar

from aiohttp import ClientSession

from ..model import Board, Leg, Station


class ProviderError(Exception):
    """There is no usable answer. The message is a short phrase with no secret."""

    retry_after: timedelta | None = None


class KeyRejectedError(ProviderError):
    """The key is wrong, or is for another product."""


class UnknownStationError(ProviderError):
    """The provider does not know one of the stations."""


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

        An ordinary look costs one request.
        """

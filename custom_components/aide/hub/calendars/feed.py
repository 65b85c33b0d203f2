"""One published calendar: its latest copy, and the repairs about it."""

import asyncio
from datetime import datetime, timedelta, tzinfo
import logging
from typing import TYPE_CHECKING

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.translation import async_get_exception_message
from homeassistant.util import dt as dt_util

from ...const import DOMAIN
from ..problems import Problems
from .download import async_download
from .model import Event, FeedError

if TYPE_CHECKING:
    from .schedule import Schedule

_LOGGER = logging.getLogger(__name__)

_FRESH_FOR = timedelta(minutes=10)
_REPAIR_AFTER = timedelta(minutes=30)


def is_fresh(fetched: datetime | None) -> bool:
    """Return whether a copy of a calendar may be used without asking again."""
    return fetched is not None and fetched <= dt_util.utcnow() < fetched + _FRESH_FOR


class Source:
    """The events at an address, fetched when they are asked for."""

    def __init__(self, hass: HomeAssistant, address: str) -> None:
        """Prepare, without fetching."""
        self._hass = hass
        self.address = address
        self.skipped: set[str] = set()
        self._lock = asyncio.Lock()
        self._schedule: Schedule | None = None
        self._conditions: dict[str, str] = {}
        self._fetched: datetime | None = None

    async def async_events(self, start: datetime, end: datetime) -> tuple[Event, ...]:
        """Return the events in a range, or raise FeedError."""
        async with self._lock:
            schedule = await self._async_schedule()
            events, self.skipped = await self._hass.async_add_executor_job(
                schedule.between, start, end, self.skipped
            )
        return events

    async def _async_schedule(self) -> Schedule:
        home = dt_util.get_default_time_zone()
        held = (
            self._schedule if self._schedule and self._schedule.home == home else None
        )
        if held and is_fresh(self._fetched):
            return held
        conditions = self._conditions if held else {}
        if download := await async_download(self._hass, self.address, conditions):
            held = await self._hass.async_add_executor_job(_load, download.body, home)
            self._schedule, self._conditions = held, download.conditions
        if held is None:
            raise FeedError("feed_not_calendar")
        self._fetched = dt_util.utcnow()
        return held


def _load(body: bytes, home: tzinfo) -> Schedule:
    # Here, so that the libraries load off the event loop and only if there is a feed.
    from .schedule import Schedule  # noqa: PLC0415

    return Schedule(body, home)


class Feed:
    """A feed subentry while it runs."""

    def __init__(self, source: Source, feed_id: str, problems: Problems) -> None:
        """Prepare, without fetching."""
        self.source = source
        self.id = feed_id
        self.name = ""
        self._problems = problems
        self._failing_since: datetime | None = None
        self._closed = False

    async def async_events(self, start: datetime, end: datetime) -> tuple[Event, ...]:
        """Return the events in a range, or raise FeedError."""
        try:
            events = await self.source.async_events(start, end)
        except FeedError as err:
            if not self._closed:
                self._failed(err)
            raise
        if not self._closed:
            self._worked()
        return events

    @callback
    def close(self) -> None:
        """Withdraw the repairs, and let no read still under way raise another."""
        self._closed = True
        self._problems.clear("feed_failing", self.id)
        self._problems.clear("feed_events_skipped", self.id)

    def _failed(self, error: FeedError) -> None:
        now = dt_util.utcnow()
        cause = async_get_exception_message(DOMAIN, error.cause, {"value": error.value})
        if self._failing_since is None:
            self._failing_since = now
            _LOGGER.info("The feed %s cannot be read: %s", self.name, cause)
        elif now - self._failing_since >= _REPAIR_AFTER:
            self._problems.report("feed_failing", self.id, name=self.name, cause=cause)

    def _worked(self) -> None:
        if self._failing_since:
            _LOGGER.info("The feed %s can be read again", self.name)
        self._failing_since = None
        self._problems.clear("feed_failing", self.id)
        if count := len(self.source.skipped):
            self._problems.report(
                "feed_events_skipped", self.id, name=self.name, count=str(count)
            )
        else:
            self._problems.clear("feed_events_skipped", self.id)

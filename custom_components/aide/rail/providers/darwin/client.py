"""Ask Darwin for departure boards."""

import asyncio
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
import re
from urllib.parse import quote

from ....language.messages import Text
from ...model import Board, Leg, Station
from ..base import (
    UNKNOWN_STATION,
    KeyRejectedError,
    Provider,
    Reply,
    UnknownStationError,
    async_get,
)
from ..choose import OUT_OF_SIGHT, between, find, serving
from . import stations
from .board import Listing, read_board
from .clock import ZONE
from .window import Window, in_sight

URL = "https://api1.raildata.org.uk/1010-live-departure-board-dep1_2/LDBWS/api/20220120"

_ROWS = 150
_MINUTE = timedelta(minutes=1)
# A cap on rows cuts the far end, so a window can reach further ahead than back.
_BEFORE, _AFTER = 30 * _MINUTE, 90 * _MINUTE
_NARROW_BEFORE, _NARROW = 2 * _MINUTE, 20 * _MINUTE
# A late train stays on the boards after its timetabled time has left them.
_LATEST_RUNNING = timedelta(hours=4)


@dataclass(frozen=True, slots=True)
class _FetchedBoard:
    """A board, and the window that it covers, which a retry may have narrowed."""

    listing: Listing
    window: Window

    def complete(self, start: datetime, end: datetime) -> bool:
        return self.window.covers(start, end) and self.listing.reaches(end)


class Darwin(Provider):
    """Great Britain's live departure boards."""

    name = "National Rail"
    credit = "Data from National Rail and the Rail Delivery Group"
    needs_key = True

    def link(self, leg: Leg) -> str:
        """Return National Rail's live board."""
        ends = f"{quote(leg.origin.id, safe='')}/{quote(leg.destination.id, safe='')}"
        return f"https://www.nationalrail.co.uk/live-trains/departures/{ends}/"

    async def async_search(self, text: str) -> list[Station]:
        """Search the bundled table, as the product has no search of its own."""
        return await asyncio.to_thread(stations.search, text)

    async def async_confirm(self, leg: Leg, now: datetime) -> Leg:
        """Ask for a one-row board, which names both stations."""
        query = {"numRows": 1, **_filter(leg)}
        reply = await self._async_get("GetDepartureBoard", leg, query)
        listing = read_board(reply.checked(), leg, now, now, filtered=True)
        return Leg(
            _official(leg.origin, listing.origin_name),
            _official(leg.destination, listing.destination_name),
        )

    async def async_trains(
        self, leg: Leg, start: datetime, end: datetime, now: datetime
    ) -> Board:
        """Return up to two hours of trains, from one board."""
        start, end = start.astimezone(UTC), end.astimezone(UTC)
        if not in_sight(start, end, now):
            return OUT_OF_SIGHT
        # A row after the end shows that none before it was cut off.
        window = Window.over(start, end + _NARROW, now)
        fetched = await self._async_fetch_board(leg, window, start, filtered=True)
        return Board(
            between(fetched.listing.services, start, end),
            fetched.listing.generated_at,
            complete=fetched.complete(start, end),
            notices=fetched.listing.notices,
        )

    async def async_follow(
        self, leg: Leg, scheduled: datetime, service_id: str | None, now: datetime
    ) -> Board:
        """Read the origin's board, which keeps a train for two hours after it left."""
        scheduled = scheduled.astimezone(UTC)
        if not in_sight(scheduled, scheduled + _LATEST_RUNNING, now):
            return OUT_OF_SIGHT
        window = Window.over(scheduled - _BEFORE, scheduled + _AFTER, now)
        fetched = await self._async_fetch_board(leg, window, scheduled, filtered=True)
        services = fetched.listing.services
        complete = fetched.complete(scheduled, scheduled)
        if (followed := find(services, scheduled, service_id)) is None:
            window = _narrow(scheduled, now)
            whole = await self._async_fetch_board(
                leg, window, scheduled, filtered=False
            )
            followed = find(whole.listing.services, scheduled, service_id)
            complete = complete and whole.complete(scheduled, scheduled)
            if followed is not None:
                services = (*services, followed)
        return Board(
            serving(services),
            fetched.listing.generated_at,
            followed,
            complete,
            fetched.listing.notices,
        )

    async def _async_fetch_board(
        self, leg: Leg, window: Window, focus: datetime, *, filtered: bool
    ) -> _FetchedBoard:
        reply = await self._async_board(leg, window, filtered)
        second = window
        if reply.status == 500:
            # One bad train can fail a whole board.
            second = _narrow(focus, window.now)
        elif reply.status == 400 and window.offset < 0:
            # Not every account may look back.
            second = replace(window, offset=0)
        if second != window:
            reply = await self._async_board(leg, second, filtered)
        near = second.nearest(focus)
        return _FetchedBoard(
            read_board(reply.checked(), leg, window.now, near, filtered=filtered),
            second,
        )

    async def _async_board(self, leg: Leg, window: Window, filtered: bool) -> Reply:
        query = {
            "numRows": _ROWS,
            "timeOffset": window.offset,
            "timeWindow": window.minutes,
            **(_filter(leg) if filtered else {}),
        }
        return await self._async_get("GetDepBoardWithDetails", leg, query)

    async def _async_get(
        self, operation: str, leg: Leg, query: dict[str, str | int]
    ) -> Reply:
        headers = {"User-Agent": self._user_agent}
        if key := (self._key or "").strip():
            if not (key.isascii() and key.isprintable()):
                raise KeyRejectedError(Text("rail.fault_malformed_key"))
            headers["x-apikey"] = key
        url = f"{(self._url or URL).rstrip('/')}/{operation}/{_code(leg.origin)}"
        reply = await async_get(self._session, url, query, headers)
        _raise_for_refusal(reply)
        return reply


def _raise_for_refusal(reply: Reply) -> None:
    if reply.status == 400 and b"crs" in reply.body.lower():
        raise UnknownStationError(UNKNOWN_STATION)
    # A refusal with no fault may be about the User-Agent, which a new key won't mend.
    if reply.status in {401, 403} and isinstance(reply.data, dict):
        fault = str(reply.data.get("fault"))
        if "InvalidApiKeyForGivenResource" in fault:
            raise KeyRejectedError(Text("rail.fault_other_product"))
        if re.search(r"Invalid ?ApiKey|FailedToResolveAPIKey", fault):
            raise KeyRejectedError(Text("rail.fault_key_rejected"))


def _narrow(focus: datetime, now: datetime) -> Window:
    return Window.over(focus - _NARROW_BEFORE, focus + _NARROW, now)


def _code(station: Station) -> str:
    if not stations.is_code(station.id):
        raise UnknownStationError(UNKNOWN_STATION)
    return station.id.upper()


def _filter(leg: Leg) -> dict[str, str | int]:
    return {"filterCrs": _code(leg.destination), "filterType": "to"}


def _official(station: Station, name: str | None) -> Station:
    return replace(station, id=_code(station), name=name or station.name, zone=ZONE)

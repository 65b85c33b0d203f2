"""Ask a MOTIS server for plans and trips."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from urllib.parse import urlencode

from aiohttp import ClientSession

from ...model import Board, Leg, Station
from ..base import UNKNOWN_STATION, Provider, Reply, UnknownStationError, async_get
from ..choose import OUT_OF_SIGHT, between, find
from ..fields import record
from .places import described, read_stations, successor
from .rides import read_plan, read_trip

URL = "https://api.transitous.org"

_BEFORE, _AFTER = timedelta(minutes=30), timedelta(minutes=90)
# A plan selects by timetable, so a late train is found only by starting earlier.
_LATE = timedelta(hours=1)
_LONGEST = timedelta(hours=6)
# Feeds end at different dates, and beyond its end a plan is empty without saying why.
_PAST, _FUTURE = timedelta(days=1), timedelta(days=14)


class Transitous(Provider):
    """Open timetables and live feeds from much of the world."""

    name = "Transitous"
    credit = (
        "Data from Transitous (https://transitous.org/sources/) "
        "and © OpenStreetMap contributors"
    )
    needs_key = False

    def __init__(
        self, session: ClientSession, user_agent: str, url: str | None, key: str | None
    ) -> None:
        super().__init__(session, user_agent, url, key)
        self._new_ids: dict[str, str] = {}

    def link(self, leg: Leg) -> str:
        """Return the journey in Transitous's planner."""
        leg = self._current(leg)
        ends = {
            "fromPlace": leg.origin.id,
            "fromName": leg.origin.name,
            "toPlace": leg.destination.id,
            "toName": leg.destination.name,
        }
        return f"{URL}/?{urlencode(ends)}"

    async def async_search(self, text: str) -> list[Station]:
        """Return the stops that fit a name, railway stations first."""
        return await self._async_geocode(text.strip()) if text.strip() else []

    async def async_confirm(self, leg: Leg, now: datetime) -> Leg:
        """Ask for a short plan, which describes both stations."""
        data = await self._async_plan(leg, now, timedelta(minutes=15))
        leg = self._current(leg)
        read_plan(data, leg, now)
        plan = record(data)
        return Leg(
            described(leg.origin, plan.get("from")),
            described(leg.destination, plan.get("to")),
        )

    async def async_trains(
        self, leg: Leg, start: datetime, end: datetime, now: datetime
    ) -> Board:
        """Return up to six hours of trains, from one plan."""
        start, end = start.astimezone(UTC), end.astimezone(UTC)
        if not _in_sight(start, end, now):
            return OUT_OF_SIGHT
        length = min(max(end - start, timedelta()), _LONGEST)
        data = await self._async_plan(leg, start - _LATE, _LATE + length)
        board = read_plan(data, self._current(leg), start)
        return replace(
            board,
            services=between(board.services, start, end),
            complete=board.complete and end - start <= _LONGEST,
        )

    async def async_follow(
        self, leg: Leg, scheduled: datetime, service_id: str | None, now: datetime
    ) -> Board:
        """Read the train's trip, or find it in a plan if it has no id that works."""
        scheduled = scheduled.astimezone(UTC)
        if not _in_sight(scheduled, scheduled, now):
            return OUT_OF_SIGHT
        if service_id is not None:
            reply = await self._async_get(
                "v6/trip", {"tripId": service_id, "detailedLegs": "false"}
            )
            if not _is_unknown(reply) and (
                board := read_trip(
                    reply.checked(), self._current(leg), scheduled, service_id
                )
            ):
                return board
        data = await self._async_plan(leg, scheduled - _BEFORE, _BEFORE + _AFTER)
        board = read_plan(data, self._current(leg), scheduled)
        return replace(board, followed=find(board.services, scheduled, service_id))

    def _current(self, leg: Leg) -> Leg:
        origin, destination = (
            replace(station, id=self._new_ids.get(station.id, station.id))
            for station in (leg.origin, leg.destination)
        )
        return Leg(origin, destination)

    async def _async_plan(self, leg: Leg, start: datetime, length: timedelta) -> object:
        reply = await self._async_get(
            "v6/plan", _plan_query(self._current(leg), start, length)
        )
        if _is_unknown(reply) and await self._async_find_again(leg):
            reply = await self._async_get(
                "v6/plan", _plan_query(self._current(leg), start, length)
            )
        if _is_unknown(reply):
            raise UnknownStationError(UNKNOWN_STATION)
        return reply.checked()

    async def _async_find_again(self, leg: Leg) -> bool:
        """Look for both stations by position, as ids can change with an import."""
        before = self._current(leg)
        for station in (leg.origin, leg.destination):
            if station.position is not None:
                found = await self._async_geocode(station.name, station.position)
                if moved := successor(station, found):
                    self._new_ids[station.id] = moved.id
        return self._current(leg) != before

    async def _async_geocode(
        self, name: str, near: tuple[float, float] | None = None
    ) -> list[Station]:
        query: dict[str, str | int] = {"text": name, "type": "STOP"}
        if near is not None:
            query["place"] = f"{near[0]},{near[1]}"
        return read_stations((await self._async_get("v1/geocode", query)).checked())

    async def _async_get(self, path: str, query: dict[str, str | int]) -> Reply:
        url = f"{(self._url or URL).rstrip('/')}/api/{path}"
        headers = {"User-Agent": self._user_agent}
        return await async_get(self._session, url, query, headers)


def _in_sight(start: datetime, end: datetime, now: datetime) -> bool:
    return end >= now - _PAST and start <= now + _FUTURE


def _is_unknown(reply: Reply) -> bool:
    """Say whether MOTIS lacks an id. A 404 from anything else is a wrong address."""
    return reply.status == 404 and isinstance(reply.data, dict)


def _plan_query(leg: Leg, start: datetime, length: timedelta) -> dict[str, str | int]:
    return {
        "fromPlace": leg.origin.id,
        "toPlace": leg.destination.id,
        "time": start.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        # The extra minute keeps a train that leaves at the very end.
        "searchWindow": int(length.total_seconds()) + 60,
        "numItineraries": 1,
        "maxTransfers": 0,
        "transitModes": "RAIL,TRAM,BUS",
        # Otherwise a train is left out if walking is quicker, or if it is overtaken.
        "directModes": "",
        "slowDirect": "true",
        # By default a ride may end at any stop within 15 minutes' walk of ours.
        "maxPreTransitTime": 0,
        "maxPostTransitTime": 0,
        "detailedLegs": "false",
        # The default routes on live data, and so leaves out a cancelled train.
        "realtimeMode": "REALTIME_ANNOTATION_ONLY",
    }

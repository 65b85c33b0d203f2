"""A commute as it was set up."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import pairwise, starmap
from typing import Any

from ..const import (
    CONF_ACCESS_MINUTES,
    CONF_ARRIVE_BY,
    CONF_CALENDARS,
    CONF_CHANGE_MINUTES,
    CONF_CLAIM_MINUTES,
    CONF_DAYS,
    CONF_DELAY_MINUTES,
    CONF_DEPARTURE,
    CONF_EVENING_CHECK,
    CONF_JOURNEY_MINUTES,
    CONF_LATE_MINUTES,
    CONF_LATEST_DEPARTURE,
    CONF_LEAD_MINUTES,
    CONF_POLL_MINUTES,
    CONF_PROVIDER,
    CONF_RETURN_OF,
    CONF_STATIONS,
    CONF_UNMARKED_DAY,
)
from ..hub.serialise import decode
from .model import Leg, Station

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
WATCH = "watch"
SKIP = "skip"
LONGEST_WINDOW = timedelta(hours=6)
DEFAULTS: Mapping[str, Any] = {
    CONF_DAYS: list(WEEKDAYS[:5]),
    CONF_UNMARKED_DAY: WATCH,
    CONF_DELAY_MINUTES: 5,
    CONF_LEAD_MINUTES: 60,
    CONF_LATE_MINUTES: 60,
    CONF_POLL_MINUTES: 2,
    CONF_CHANGE_MINUTES: 5,
}


@dataclass(frozen=True, slots=True)
class Commute:
    """A usual journey, and when to speak about it."""

    id: str
    name: str
    provider: str
    legs: tuple[Leg, ...]
    departure: time
    zone: tzinfo
    """That of the timetable, which need not be the home's."""
    days: frozenset[str] = frozenset(WEEKDAYS[:5])
    calendars: tuple[str, ...] = ()
    watch_unmarked: bool = True
    threshold: int = 5
    """The minutes of delay that are worth a message."""
    access: timedelta | None = None
    """How long it takes to get to the station."""
    lead: timedelta = timedelta(hours=1)
    late: timedelta = timedelta(hours=1)
    """The watch runs from `lead` before the departure to `late` after the arrival."""
    poll: timedelta = timedelta(minutes=2)
    journey_minutes: int | None = None
    """Tells the usual train from another that leaves in the same minute."""
    change: timedelta = timedelta(minutes=5)
    latest: time | None = None
    """With it, any train from `departure` until then will do."""
    arrive_by: time | None = None
    return_of: str | None = None
    evening_check: time | None = None
    claim: int | None = None
    """The minutes of delay from which money can be claimed."""

    @property
    def via(self) -> Station | None:
        """Return where the traveller changes trains, if they do."""
        return self.legs[1].origin if len(self.legs) > 1 else None

    @property
    def origin(self) -> Station:
        """Return where the journey starts."""
        return self.legs[0].origin

    @property
    def destination(self) -> Station:
        """Return where the journey ends."""
        return self.legs[-1].destination

    @property
    def revision(self) -> str:
        """Return a key that changes when an edit makes today's checkpoint stale."""
        stations = (self.origin.id, *(leg.destination.id for leg in self.legs))
        times = (f"{at:%H:%M}" for at in (self.departure, self.latest) if at)
        return "|".join((self.provider, *stations, *times))

    def leaves_on(self, day: date) -> datetime:
        """Return the usual train's timetabled departure on a day."""
        return datetime.combine(day, self.departure, self.zone).astimezone(UTC)

    def last_on(self, day: date) -> datetime:
        """Return the latest departure that will do on a day."""
        # A departure that was moved past the window's end leaves no window.
        last = self._next(day, self.latest or self.departure)
        first = self.leaves_on(day)
        return last if last - first <= LONGEST_WINDOW else first

    def deadline_on(self, day: date) -> datetime | None:
        """Return by when the journey of a day has to end, if it has to."""
        return self._next(day, self.arrive_by) if self.arrive_by else None

    def _next(self, day: date, at: time) -> datetime:
        day += timedelta(days=at < self.departure)
        return datetime.combine(day, at, self.zone).astimezone(UTC)

    def runs_on(self, day: date) -> bool:
        """Return whether it is one of the commuting weekdays."""
        return WEEKDAYS[day.weekday()] in self.days

    def clock(self, moment: datetime) -> str:
        """Return a time as the station's boards show it."""
        return f"{moment.astimezone(self.zone):%H:%M}"


def stations_of(data: Mapping[str, Any]) -> list[Station]:
    """Return a commute subentry's stations, in the order travelled."""
    return [decode(Station, station) for station in data[CONF_STATIONS]]


def commute_from(id_: str, name: str, data: Mapping[str, Any], zone: tzinfo) -> Commute:
    """Read a commute subentry."""
    data, stations = {**DEFAULTS, **data}, stations_of(data)
    access = data.get(CONF_ACCESS_MINUTES)
    return Commute(
        id=id_,
        name=name,
        provider=data[CONF_PROVIDER],
        legs=tuple(starmap(Leg, pairwise(stations))),
        departure=time.fromisoformat(data[CONF_DEPARTURE]),
        zone=zone,
        days=frozenset(data[CONF_DAYS]),
        calendars=tuple(data.get(CONF_CALENDARS, ())),
        watch_unmarked=data[CONF_UNMARKED_DAY] == WATCH,
        threshold=int(data[CONF_DELAY_MINUTES]),
        access=None if access is None else timedelta(minutes=access),
        lead=timedelta(minutes=data[CONF_LEAD_MINUTES]),
        late=timedelta(minutes=data[CONF_LATE_MINUTES]),
        poll=timedelta(minutes=data[CONF_POLL_MINUTES]),
        journey_minutes=data.get(CONF_JOURNEY_MINUTES),
        change=timedelta(minutes=data[CONF_CHANGE_MINUTES]),
        latest=_time(data.get(CONF_LATEST_DEPARTURE)),
        arrive_by=_time(data.get(CONF_ARRIVE_BY)),
        return_of=data.get(CONF_RETURN_OF),
        evening_check=_time(data.get(CONF_EVENING_CHECK)),
        claim=int(data.get(CONF_CLAIM_MINUTES, 0)) or None,
    )


def _time(text: str | None) -> time | None:
    return time.fromisoformat(text) if text else None

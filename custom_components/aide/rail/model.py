"""Trains as every provider describes them. Times are aware; None is not known."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


@dataclass(frozen=True, slots=True)
class Station:
    """A place to get on or off."""

    id: str
    name: str
    zone: str | None = None
    """The time zone of its timetable."""
    area: str | None = None
    """What tells it from its namesakes in a search."""
    position: tuple[float, float] | None = None
    """Finds it again if the provider changes its id."""


@dataclass(frozen=True, slots=True)
class Leg:
    """One ride, with no change."""

    origin: Station
    destination: Station


@dataclass(frozen=True, slots=True)
class Call:
    """A train leaving the leg's origin, or reaching its destination."""

    scheduled: datetime | None
    expected: datetime | None = None
    """The provider's forecast or report for this very stop, never a guess."""
    happened: bool = False
    """The provider says that it has."""
    no_estimate: bool = False
    """The provider says that it is late, but not by how much."""
    cancelled: bool = False
    uncertain: bool = False
    """The provider doubts the forecast, or the clocks make it ambiguous."""


@dataclass(frozen=True, slots=True)
class Report:
    """Where a train was last seen on the way."""

    station: str
    minutes_late: int


@dataclass(frozen=True, slots=True)
class Service:
    """One train, seen from one leg."""

    id: str
    scheduled: datetime
    """Its timetabled departure from the origin."""
    departure: Call
    arrival: Call | None
    """None when the provider does not have it calling at the destination."""
    live: bool = True
    """False for a bus or a timetable-only trip, which have no expected times."""
    bus: bool = False
    divides: bool = False
    platform: str | None = None
    cancel_reason: str | None = None
    delay_reason: str | None = None
    incidents: tuple[str, ...] = ()
    """What the provider says may yet delay or cancel this train, as plain text."""
    stops: tuple[str, ...] = ()
    """The names of its calls from the origin to the destination, both included."""
    last_report: Report | None = None
    change: Change | None = None
    """Set when this stands for two trains. `arrival` is then the final one."""

    @property
    def broken(self) -> bool:
        """Return whether it is cancelled, at either end of the leg."""
        return self.departure.cancelled or bool(self.arrival and self.arrival.cancelled)

    @property
    def no_estimate(self) -> bool:
        """Return whether it is late by an unknown amount, at either end of the leg."""
        arrival = self.arrival
        return self.departure.no_estimate or bool(arrival and arrival.no_estimate)

    @property
    def leaves(self) -> datetime:
        """Return its departure: the expected one, else the timetable's."""
        return self.departure.expected or self.scheduled


@dataclass(frozen=True, slots=True)
class Change:
    """How a first train meets a second."""

    first: Service
    usual: Service | None
    """The second train by the timetable."""
    onward: Service | None
    """The second train to take today, if any works."""
    sure: bool = False
    """There is a forecast for the first train's arrival to judge that by."""
    checked: bool = True
    """False when the second trains could not be seen, and are as last known."""


@dataclass(frozen=True, slots=True)
class Board:
    """What one look at a provider showed."""

    services: tuple[Service, ...]
    """In timetable order, those that are or were meant to serve the leg."""
    generated_at: datetime | None
    """None when the provider cannot date its data."""
    followed: Service | None = None
    complete: bool = True
    """Nothing was cut from the times asked about, so what is missing is not listed."""
    notices: tuple[str, ...] = ()
    """The origin's notices as plain text, about any line and about its lifts."""


class News(StrEnum):
    """What an alert means for the journey."""

    TROUBLE = "trouble"
    ALL_CLEAR = "all_clear"
    UNKNOWN = "unknown"

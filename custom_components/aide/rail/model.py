"""Trains as every provider describes them, and the facts that follow.

Times are aware. None means not known.
"""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from ..hub.serialise import stored


@stored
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
    """Used to find the station again if the provider changes its id."""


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
    """The provider reports that the train has left, or has arrived."""
    no_estimate: bool = False
    """The provider says that it is late, but not by how much."""
    cancelled: bool = False
    uncertain: bool = False
    """The provider doubts the forecast, or the clocks make it ambiguous."""


@dataclass(frozen=True, slots=True)
class Sighting:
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
    operator: str | None = None
    cancel_reason: str | None = None
    delay_reason: str | None = None
    incidents: tuple[str, ...] = ()
    """What the provider says may yet delay or cancel this train, as plain text."""
    stops: tuple[str, ...] = ()
    """The names of its calls from the origin to the destination, both included."""
    last_report: Sighting | None = None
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
    """`onward` was chosen by a forecast of the first train's arrival."""
    checked: bool = True
    """False when the second trains could not be seen, and are as last known."""


@dataclass(frozen=True, slots=True)
class Board:
    """The trains that a provider listed in one answer."""

    services: tuple[Service, ...]
    """In timetable order, those that are or were meant to serve the leg."""
    generated_at: datetime | None
    """None when the provider cannot date its data."""
    followed: Service | None = None
    complete: bool = True
    """No row was cut off, so a train that is missing is really not listed."""
    notices: tuple[str, ...] = ()
    """The origin's notices as plain text, about any line and about its lifts."""


class News(StrEnum):
    """What an alert means for the journey."""

    TROUBLE = "trouble"
    ALL_CLEAR = "all_clear"
    UNKNOWN = "unknown"


class Condition(StrEnum):
    """Whether the train will make the journey."""

    RUNNING = "running"
    CANCELLED = "cancelled"
    SKIPS_STOP = "skips_stop"
    BUS = "bus"
    NOT_LISTED = "not_listed"

    @property
    def broken(self) -> bool:
        """Return whether the train is cancelled at either end of the leg."""
        return self in (Condition.CANCELLED, Condition.SKIPS_STOP)


@dataclass(frozen=True, slots=True)
class Facts:
    """How a train is running. A time that is not known is None, never a guess."""

    condition: Condition
    leaves: datetime | None = None
    arrives: datetime | None = None
    delay: int | None = None
    """The worst of the delays that still matter, in minutes."""
    no_estimate: bool = False
    gone: bool = False
    """It can no longer be caught. This says nothing of where the traveller is."""
    final_delay: int | None = None
    """With a change of train, the delay at the final destination."""
    too_late: bool = False
    """Its delay takes it past the time to arrive by."""

    @property
    def live(self) -> bool:
        """Return whether there is anything to go on beyond the timetable."""
        return self.condition.broken or self.no_estimate or self.delay is not None


def minutes(later: datetime, earlier: datetime) -> int:
    """Return the whole minutes between two instants, across a clock change too."""
    return int((later.timestamp() - earlier.timestamp()) / 60)


def delay_of(call: Call | None) -> int | None:
    """Return how late a call is, if the provider gave a time for it."""
    if call is None or call.cancelled or not (call.expected and call.scheduled):
        return None
    return max(0, minutes(call.expected, call.scheduled))


def facts_of(service: Service, now: datetime) -> Facts:
    """Read a train."""
    departure, arrival = service.departure, service.arrival
    if departure.cancelled:
        return Facts(Condition.CANCELLED, gone=service.scheduled < now)
    leaves = departure.expected if service.live else None
    gone = departure.happened or (
        not departure.no_estimate and (leaves or service.scheduled) < now
    )
    if arrival and arrival.cancelled:
        return Facts(Condition.SKIPS_STOP, leaves, gone=gone)
    if not service.live:
        return Facts(Condition.BUS if service.bus else Condition.RUNNING, gone=gone)
    arriving, leaving = delay_of(arrival), delay_of(departure)
    if not gone:
        delays = [leaving, arriving]
    elif arriving is None and service.last_report:
        delays = [max(0, service.last_report.minutes_late)]
    else:
        delays = [leaving if arriving is None else arriving]
    return Facts(
        Condition.RUNNING,
        leaves,
        arrival.expected if arrival else None,
        max((delay for delay in delays if delay is not None), default=None),
        (departure.no_estimate and not gone) or bool(arrival and arrival.no_estimate),
        gone,
        arriving if service.change else None,
    )

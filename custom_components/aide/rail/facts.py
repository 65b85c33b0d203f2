"""What a provider's word on a train amounts to."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from .model import Call, Service


class Condition(StrEnum):
    """Whether the train will make the journey."""

    RUNNING = "running"
    CANCELLED = "cancelled"
    SKIPS_STOP = "skips_stop"
    BUS = "bus"
    NOT_LISTED = "not_listed"

    @property
    def broken(self) -> bool:
        """Return whether the provider says that it will not."""
        return self in (Condition.CANCELLED, Condition.SKIPS_STOP)


@dataclass(frozen=True, slots=True)
class Facts:
    """A train, normalised. None is not known, and nothing stands in for it."""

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

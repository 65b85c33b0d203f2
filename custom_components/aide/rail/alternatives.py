"""Which other trains would do, and whether one is worth recommending."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from .commute import Commute
from .model import Condition, Facts, Service, facts_of, minutes

EARLIEST = timedelta(minutes=45)
LATEST = timedelta(minutes=70)
_MAX_KEPT = 5
# With the way to the station unknown, nobody can act on less notice than this.
_LEAST_NOTICE = timedelta(minutes=1)


@dataclass(frozen=True, slots=True)
class Option:
    """A train that serves the journey."""

    id: str
    scheduled: datetime
    leaves: datetime | None
    scheduled_arrival: datetime
    arrives: datetime | None
    lateness: int
    """Minutes behind the usual arrival. It ranks trains, and is never stated."""
    live: bool = True
    bus: bool = False
    onward: datetime | None = None
    """With a change, the second train's timetabled departure."""
    too_late: bool = False
    """It is not likely to get there by the time to arrive by."""
    platform: str | None = None

    @property
    def be_there_by(self) -> datetime:
        """Return its departure: the expected one, else the timetable's."""
        return self.leaves or self.scheduled


def option_for(
    service: Service,
    usual_arrival: datetime,
    now: datetime,
    deadline: datetime | None = None,
) -> Option | None:
    """Describe a train, unless it is cancelled, skips our stop or has no time."""
    facts, arrival = facts_of(service, now), service.arrival
    onward = service.change.onward if service.change else None
    if service.change:
        arrival = onward.arrival if onward else None
    if (
        facts.condition.broken
        or facts.no_estimate
        or not (arrival and arrival.scheduled)
    ):
        return None
    likely = facts.arrives or arrival.scheduled + timedelta(minutes=facts.delay or 0)
    return Option(
        id=service.id,
        scheduled=service.scheduled,
        leaves=facts.leaves,
        scheduled_arrival=arrival.scheduled,
        arrives=facts.arrives,
        lateness=max(0, minutes(likely, usual_arrival)),
        live=facts.live,
        bus=service.bus,
        onward=onward.scheduled if onward else None,
        too_late=deadline is not None and likely > deadline,
        platform=service.platform,
    )


def at_station_by(commute: Commute, departure: datetime, now: datetime) -> datetime:
    """Return how soon the traveller can be there, having perhaps already set out."""
    return max(
        now + _LEAST_NOTICE, min(now + (commute.access or timedelta()), departure)
    )


def leave_by(commute: Commute, option: Option, now: datetime) -> datetime | None:
    """Return when to set out, if the way is known and there is still time for it."""
    moment = None if commute.access is None else option.be_there_by - commute.access
    return moment if moment and moment >= now else None


def rank(option: Option) -> tuple[bool, int, float]:
    """Put those in time first, then the least late, then the last to leave."""
    return option.too_late, option.lateness, -option.be_there_by.timestamp()


def usable(
    services: Iterable[Service],
    followed: Service | None,
    usual: tuple[datetime, datetime],
    commute: Commute,
    now: datetime,
    limits: tuple[datetime | None, datetime | None],
) -> list[Option]:
    """Return the trains that can still be reached, the best first.

    `limits` are the start of a window and the time to arrive by, if there are any.
    """
    (departure, arrival), (earliest, deadline) = usual, limits
    earliest = min(earliest or departure, departure - EARLIEST)
    reachable_from = max(at_station_by(commute, departure, now), earliest)
    options = [
        option
        for service in services
        if not (followed and service.id == followed.id)
        and not service.departure.happened
        and (option := option_for(service, arrival, now, deadline))
        and option.be_there_by >= reachable_from
    ]
    options.sort(key=rank)
    return options[:_MAX_KEPT]


def recommend(options: Sequence[Option], facts: Facts, threshold: int) -> Option | None:
    """Return the train to take instead, if there is a reason to take another."""
    if not options:
        return None
    best = options[0]
    if facts.condition not in (Condition.RUNNING, Condition.BUS) or facts.no_estimate:
        return best
    if facts.too_late and not best.too_late:
        return best
    # A timetable is no reason to give up a train that is known to be running.
    live = next((option for option in options if option.live), None)
    delay = facts.delay if facts.final_delay is None else facts.final_delay
    return live if live and (delay or 0) - live.lateness >= threshold else None

"""How many messages of each kind a person may be sent."""

from dataclasses import dataclass
from datetime import datetime, timedelta


@dataclass(frozen=True, slots=True)
class Rate:
    """This many at once, and then one for each interval."""

    burst: int
    interval: timedelta


# A phone takes 500 a day. These come to 460, and one kind cannot use up another's.
RATES = {
    "reminders": Rate(100, timedelta(minutes=10)),
    "trips": Rate(50, timedelta(hours=1)),
    "trains": Rate(40, timedelta(hours=1)),
    "warnings": Rate(20, timedelta(hours=4)),
    "notices": Rate(40, timedelta(hours=2)),
}


@dataclass(frozen=True, slots=True)
class Used:
    """How much of a burst was in use at a moment."""

    messages: float
    at: datetime


def room(used: Used | None, rate: Rate, now: datetime) -> float:
    """Return how many messages may go now."""
    if used is None:
        return rate.burst
    regained = (now - used.at) / rate.interval
    return min(rate.burst - used.messages + regained, rate.burst)


def spend(used: Used | None, rate: Rate, now: datetime, cost: int) -> Used:
    """Return the use after one more message."""
    return Used(rate.burst - room(used, rate, now) + cost, now)


def free_at(used: Used, rate: Rate, cost: int) -> datetime:
    """Return from when there is room for one more message."""
    return used.at + (used.messages + cost - rate.burst) * rate.interval

"""A token bucket, for pushes to a phone and for requests to a service."""

from dataclasses import dataclass
from datetime import datetime, timedelta


@dataclass(frozen=True, slots=True)
class Rate:
    """This many at once, and then one for each interval."""

    burst: int
    interval: timedelta


@dataclass(frozen=True, slots=True)
class Used:
    """How much of a burst was in use at a moment."""

    messages: float
    at: datetime


def room(used: Used | None, rate: Rate, now: datetime) -> float:
    """Return how many messages may go now."""
    if used is None:
        return rate.burst
    regained = max(now - used.at, timedelta()) / rate.interval
    return min(rate.burst - used.messages + regained, rate.burst)


def spend(used: Used | None, rate: Rate, now: datetime, cost: int) -> Used:
    """Return the use after one more message."""
    return Used(rate.burst - room(used, rate, now) + cost, now)


def free_at(used: Used, rate: Rate, cost: int) -> datetime:
    """Return from when there is room for one more message."""
    return used.at + (used.messages + cost - rate.burst) * rate.interval


class Throttle:
    """A rate of requests to someone else's service, counted in memory."""

    def __init__(self, rate: Rate) -> None:
        """Start with the whole burst."""
        self._rate = rate
        self._used: Used | None = None

    def take(self, now: datetime) -> bool:
        """Count a request, or refuse it."""
        if self._used and self._used.at > now:  # The clock was put back.
            self._used = Used(self._used.messages, now)
        if room(self._used, self._rate, now) < 1:
            return False
        self._used = spend(self._used, self._rate, now, 1)
        return True

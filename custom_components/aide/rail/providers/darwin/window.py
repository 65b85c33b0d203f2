"""The stretch of time that one request can ask about."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
import math
from typing import Self

_MINUTE = timedelta(minutes=1)
_EARLIEST, _LATEST, _LONGEST = -120, 119, 120


@dataclass(frozen=True, slots=True)
class Window:
    """A board's `timeOffset` and `timeWindow`."""

    now: datetime
    offset: int
    minutes: int

    @classmethod
    def over(cls, start: datetime, end: datetime, now: datetime) -> Self:
        """Return the nearest that Darwin allows to a period."""
        now = now.astimezone(UTC)
        offset = min(max((start - now) // _MINUTE, _EARLIEST), _LATEST)
        minutes = math.ceil((end - now) / _MINUTE) - offset
        return cls(now, offset, min(max(minutes, 1), _LONGEST))

    @property
    def start(self) -> datetime:
        """Return when it opens."""
        return self.now + self.offset * _MINUTE

    @property
    def end(self) -> datetime:
        """Return when it closes."""
        return self.start + self.minutes * _MINUTE

    def covers(self, start: datetime, end: datetime) -> bool:
        """Say whether a period is wholly inside it."""
        return self.start <= start and end <= self.end

    def nearest(self, moment: datetime) -> datetime:
        """Return the time in it that is closest to another."""
        return min(max(moment, self.start), self.end)


def in_sight(start: datetime, end: datetime, now: datetime) -> bool:
    """Say whether any board can show part of a period."""
    now = now.astimezone(UTC)
    return (
        end >= now + _EARLIEST * _MINUTE
        and start <= now + (_LATEST + _LONGEST) * _MINUTE
    )

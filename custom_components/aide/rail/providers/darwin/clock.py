"""Give dates to Darwin's times, which are read off a clock in London."""

from datetime import UTC, datetime, time, timedelta
import re
from typing import NamedTuple
from zoneinfo import ZoneInfo

ZONE = "Europe/London"
LONDON = ZoneInfo(ZONE)

_CLOCK = re.compile(r"([01]?\d|2[0-3]):([0-5]\d)(?::[0-5]\d)?(\*?)")
_EARLIEST = timedelta(minutes=10)


class Reading(NamedTuple):
    """A time in UTC, and whether it is in doubt."""

    moment: datetime
    uncertain: bool


def read(clock: str | None, near: datetime, *, onward: bool = False) -> Reading | None:
    """Put a time on the day nearest to another. None if it is not a time.

    When the clocks go back, an `onward` time is the first that follows `near`.
    """
    if not (match := _CLOCK.fullmatch(clock or "")):
        return None
    near = near.astimezone(UTC)
    today = near.astimezone(LONDON).date()
    wall = time(int(match[1]), int(match[2]))
    days = [
        datetime.combine(today + timedelta(days=shift), wall, LONDON)
        for shift in (-1, 0, 1)
    ]
    local = min(days, key=lambda day: abs(day - near))
    readings = {local.replace(fold=fold).astimezone(UTC) for fold in (0, 1)}
    moment = min(
        sorted(readings),
        key=lambda it: (onward and it < near - _EARLIEST, abs(it - near)),
    )
    return Reading(moment, len(readings) > 1 or bool(match[3]))


def is_exact(clock: str) -> bool:
    """Say whether this is a time that is not marked as doubtful."""
    match = _CLOCK.fullmatch(clock)
    return match is not None and not match[3]

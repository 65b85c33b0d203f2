"""When the sun rises and sets at the home."""

from collections.abc import Callable
from datetime import date, datetime, timedelta, tzinfo

from astral import Observer, sun

from ..times import Problem
from .model import NoTimeError

type Position = tuple[float, float]

_EVENTS: dict[str, Callable[[Observer, date], datetime]] = {
    "dawn": sun.dawn,
    "sunrise": sun.sunrise,
    "sunset": sun.sunset,
    "dusk": sun.dusk,
}


def sun_time(
    event: str, day: date, position: Position | None, zone: tzinfo | None
) -> datetime:
    """Return the minute of an event on a local day, or raise NoTimeError."""
    if position is None:
        raise NoTimeError(Problem.UNCLEAR)
    # Near the date line, the sun's day is not the calendar's.
    for later in (0, -1, 1):
        try:
            found = _EVENTS[event](Observer(*position), day + timedelta(later))
        except ValueError:
            break  # a polar day or night
        if (moment := found.astimezone(zone)).date() == day:
            return moment.replace(second=0, microsecond=0)
    raise NoTimeError(Problem.IMPOSSIBLE)

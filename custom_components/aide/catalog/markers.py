"""Calendar events that say where someone works that day."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime, time, timedelta, tzinfo
from enum import StrEnum
import re

from ..language.text import fold


class Marker(StrEnum):
    """What a marker says of the day."""

    OFFICE = "office"
    HOME = "home"
    LEAVE = "leave"


DEFAULT_WORDS: Mapping[str, tuple[str, ...]] = {
    Marker.OFFICE: (
        "Office",
        "In office",
        "In the office",
        "At the office",
        "Office day",
        "On site",
        "Onsite",
        "Working from office",
    ),
    Marker.HOME: (
        "Home",
        "WFH",
        "Work from home",
        "Working from home",
        "Working at home",
        "Home working",
        "Home office",
        "Remote",
        "Working remotely",
    ),
    Marker.LEAVE: (
        "Annual leave",
        "Leave",
        "On leave",
        "Holiday",
        "On holiday",
        "Bank holiday",
        "Public holiday",
        "Vacation",
        "PTO",
        "Day off",
        "Off",
        "Off sick",
        "Sick",
        "Sick leave",
        "Out of office",
        "OOO",
    ),
}

_REMARK = re.compile(r"\s[-\u2013\u2014]\s|[(\[]")
_WORKING_DAY = (time(9), time(17))
_DAY_LONG = timedelta(hours=6)


class Markers:
    """The titles that one person uses as markers."""

    def __init__(self, titles: Mapping[str, Iterable[str]]) -> None:
        """Take the titles for each kind of marker."""
        self._by_title = {
            fold(title): Marker(kind) for kind in titles for title in titles[kind]
        }

    def of(self, title: str) -> Marker | None:
        """Return what a whole title, up to a spaced dash or a bracket, marks."""
        return self._by_title.get(fold(_REMARK.split(title, maxsplit=1)[0]))


def fills_day(start: date, end: date, day: date, zone: tzinfo | None) -> bool:
    """Return whether an event is all-day, or takes up most of the working day."""
    if not (isinstance(start, datetime) and isinstance(end, datetime)):
        return start <= day < max(end, start + timedelta(days=1))
    opens, closes = (datetime.combine(day, clock, zone) for clock in _WORKING_DAY)
    overlap = min(end, closes) - max(start, opens)
    # An early or late shift is day-long too, but an afternoon off is not.
    early_enough = start <= opens + timedelta(hours=2)
    return end - start >= _DAY_LONG and overlap >= timedelta(hours=5) and early_enough

"""The shape of a grammar rule, and the vocabulary that the rules share.

Patterns match the tokens' words joined by single spaces.
"""

from collections.abc import Callable
from datetime import date, datetime, timedelta
import re
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from ..names import MONTHS, WEEKDAYS
from .model import Facts, Length, Part, Trust

WEEKDAY_NUMBERS = {name.lower(): index for index, name in enumerate(WEEKDAYS)}
MONTH_NUMBERS = {name.lower(): index for index, name in enumerate(MONTHS, 1)}
WEEKDAY = f"(?:{'|'.join(WEEKDAY_NUMBERS)})"
MONTH = f"(?:{'|'.join(MONTH_NUMBERS)})"
AND = "(?: , and| and| ,| /)"
WORKDAYS, WEEKEND = (0, 1, 2, 3, 4), (5, 6)

# The night runs on into the next day's small hours.
PARTS = {
    "morning": Part(8, 0, 12),
    "lunchtime": Part(12, 11, 14),
    "afternoon": Part(15, 12, 19),
    "evening": Part(18, 15, 24),
    "dinnertime": Part(18, 15, 22),
    "night": Part(20, 17, 28),
    "bedtime": Part(22, 18, 26),
}
PART = "(?:morning|afternoon|evening|night|lunchtime)"

_UNITS = {
    "sec": (0, 0, 1),
    "minute": (0, 0, 60),
    "hour": (0, 0, 3600),
    "day": (0, 1, 0),
    "week": (0, 7, 0),
    "fortnight": (0, 14, 0),
    "month": (1, 0, 0),
    "year": (12, 0, 0),
}
UNIT = f"(?:{'|'.join(_UNITS)})"
_AMOUNT = (
    r"\d{1,4}(?:\.\d\d?)?|(?:a )?couple(?: of)?|(?:a )?half(?: an?)?|1/2(?: an)?"
    r"|(?:a )?quarter(?: of)?(?: an)?|3 quarters of an|an?|another"
)
_TERM = rf"(?:{_AMOUNT})(?: and a half| more)? {UNIT}(?: and a half)?"
LENGTH = rf"{_TERM}(?:(?: and)? {_TERM}){{0,2}}"
_TERMS = re.compile(
    rf"({_AMOUNT})( and a half| more)? ({UNIT})( and a half(?! {UNIT}))?"
)
_FRACTIONS = {"couple": 2, "half": 0.5, "1/2": 0.5, "quarters": 0.75, "quarter": 0.25}

type Reading = tuple[Facts, Trust] | None


class Said(NamedTuple):
    """A pattern's match, the preposition before it, and the time it was said."""

    match: re.Match[str]
    lead: str
    now: datetime

    @property
    def today(self) -> date:
        """The day on which it was said."""
        return self.now.date()


class GrammarRule(NamedTuple):
    """A pattern, the prepositions that belong to it, and how to read it."""

    pattern: re.Pattern[str]
    leads: frozenset[str]
    read: Callable[[Said], Reading]


def rule(
    pattern: str, leads: frozenset[str], read: Callable[[Said], Reading]
) -> GrammarRule:
    """Return a rule whose pattern ends at the end of a word."""
    return GrammarRule(re.compile(f"(?:{pattern})(?= )", re.ASCII), leads, read)


def phrases(text: str) -> frozenset[str]:
    """Return the phrases of a list that is separated by commas."""
    return frozenset(" ".join(phrase.split()) for phrase in text.split(","))


def vocabulary(text: str) -> frozenset[str]:
    """Return the words of a list that is separated by spaces."""
    return frozenset(text.split())


STARTING = phrases(
    """from, starting, starting on, starting from, beginning, beginning on, as of,
    starting in, starting at, beginning at"""
)
ENDING = phrases("until, through, ending, ending on, up to, up until")
DAY_LEADS = STARTING | ENDING | phrases("on, for, by, before, at, of, around")
NO_LEADS: frozenset[str] = frozenset()


def read_length(text: str) -> Length:
    """Read what LENGTH matched."""
    months = days = seconds = 0.0
    for amount, extra, unit, half in _TERMS.findall(text):
        count = next((n for word, n in _FRACTIONS.items() if word in amount), None)
        if count is None:
            count = float(amount) if amount[0].isdigit() else 1
        count += 0.5 * ("half" in extra + half)
        months += count * _UNITS[unit][0]
        days += count * _UNITS[unit][1]
        seconds += count * _UNITS[unit][2]
    days += months % 1 * 30
    if seconds or (days % 1 and days < 3):
        return Length(int(months), 0, timedelta(days, round(seconds)))
    return Length(int(months), int(days))


def read_weekdays(text: str) -> tuple[int, ...]:
    """Read a list of weekdays, in which "Monday to Friday" is five."""
    days: list[int] = []
    in_range = False
    for said in text.split():
        word = said.removesuffix("s")
        if word in WEEKDAY_NUMBERS:
            day = WEEKDAY_NUMBERS[word]
            while in_range and days and days[-1] != day:
                days.append((days[-1] + 1) % 7)
            days.append(day)
        elif word == "weekend":
            days += WEEKEND
        elif word in ("weekday", "workday", "weeknight", "work", "working", "business"):
            days += WORKDAYS
        in_range = word in ("to", "through", "-")
    return tuple(sorted(set(days)))


def read_places(text: str) -> tuple[int, ...]:
    """Read a list of ordinals, in which "last" is -1."""
    found = re.findall(r"\d+|last|end", text.replace("weekend", ""))
    return tuple(int(place) if place.isdigit() else -1 for place in found)


def shifted(day: date, length: Length) -> date:
    """Move by the calendar; a month after the 31st is that month's last day."""
    if length.months:
        day += relativedelta(months=length.months)
    return day + timedelta(length.days)


def month_of(day: date, later: int = 0) -> tuple[date, date]:
    """Return the first and last days of the day's month, or of a later one."""
    first = shifted(day.replace(day=1), Length(later))
    return first, shifted(first, Length(1, -1))


def week_of(day: date, later: int = 0) -> tuple[date, date]:
    """Return the Monday and Sunday of the day's week, or of a later one."""
    monday = day + timedelta(7 * later - day.weekday())
    return monday, monday + timedelta(6)

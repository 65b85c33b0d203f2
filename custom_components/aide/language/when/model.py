"""The steps on the way from a time phrase to its time."""

from datetime import date, timedelta
from enum import IntEnum
from typing import NamedTuple, TypedDict

from ..times import Problem


class NoTimeError(Exception):
    """The words were understood, but name no time that can be set."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


class Clock(NamedTuple):
    """A time of day. Unless it is `exact`, it may be twelve hours later.

    Hour 24 is the midnight that ends a day.
    """

    hour: int
    minute: int = 0
    exact: bool = False


class Part(NamedTuple):
    """A part of the day: its usual hour, and the hours that can be called by it."""

    usual: int
    first: int
    last: int


class Length(NamedTuple):
    """Months and days go by the calendar; `exact` is elapsed time."""

    months: int = 0
    days: int = 0
    exact: timedelta = timedelta()

    def __neg__(self) -> Length:
        return Length(-self.months, -self.days, -self.exact)


class Facts(TypedDict, total=False):
    """What some words say. Two sets that share no key can be united."""

    day: date
    period: tuple[date, date]
    weekdays: tuple[int, ...]
    monthdays: tuple[int, ...]
    month: int
    year: int
    nths: tuple[int, ...]  # which of the weekdays in a month; -1 is the last
    this: bool  # "this Friday" can be today
    in_weeks: bool  # the day stands for its week if a weekday follows
    parts: tuple[Part, ...]
    clocks: tuple[Clock, ...]
    closing: Clock
    elapsed: timedelta
    offset: Length
    bare_length: Length
    recurring: bool
    freq: str
    interval: int
    times_each: int
    skip: tuple[int, ...]
    start: Facts
    until: Facts
    lasting: Length
    count: int
    vague: bool
    problem: Problem


class Trust(IntEnum):
    """How much it takes to believe that some words are a time."""

    WEAK = 0  # only beside other time words, or right after "remind me"
    LIKELY = 1  # unless they describe the next word, as in "Sunday roast"
    SURE = 2


class Piece(NamedTuple):
    """Time words, as a range of tokens that includes their preposition."""

    first: int
    end: int
    lead: str
    facts: Facts
    trust: Trust


DAY_KEYS = frozenset({"day", "period", "weekdays", "monthdays"})
TIME_KEYS = frozenset({"clocks", "parts"})

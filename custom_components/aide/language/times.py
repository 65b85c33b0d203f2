"""What reading a time phrase gives."""

from dataclasses import dataclass, field
from datetime import date, datetime
from enum import Flag, StrEnum, auto

type Spans = tuple[tuple[int, int], ...]


class Problem(StrEnum):
    """Why time words gave no time."""

    PAST = "past"
    IMPOSSIBLE = "impossible"
    UNCLEAR = "unclear"
    NEVER = "never"


class Named(Flag):
    """What a phrase said outright, and did not leave to be assumed."""

    NOTHING = 0
    DAY = auto()
    WEEKDAY = auto()
    HALF_OF_DAY = auto()
    CLOCK = auto()
    FROM_NOW = auto()
    COMPUTED = auto()
    """It was given in ISO form, and so is nobody's words."""


@dataclass(frozen=True)
class When:
    """A due time, with where and how it was said. With a repeat, the first one."""

    due: date | datetime | None = None
    repeat: str | None = None
    spans: Spans = ()
    problem: Problem | None = None
    phrase: str = ""
    also: tuple[When, ...] = ()
    """The further schedules of a phrase that has several."""
    named: Named = field(default=Named.NOTHING, compare=False)


@dataclass(frozen=True)
class Days:
    """The days that a question asks about, both ends included."""

    first: date
    last: date
    spans: Spans = ()
    phrase: str = ""

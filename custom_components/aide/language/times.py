"""What reading a time phrase gives."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum

type Spans = tuple[tuple[int, int], ...]


class Problem(StrEnum):
    """Why time words gave no time."""

    PAST = "past"
    IMPOSSIBLE = "impossible"
    UNCLEAR = "unclear"
    NEVER = "never"


@dataclass(frozen=True)
class When:
    """A due time, with where and how it was said. With a repeat, the first one."""

    due: date | datetime | None = None
    repeat: str | None = None
    spans: Spans = ()
    problem: Problem | None = None
    phrase: str = ""


@dataclass(frozen=True)
class Days:
    """The days that a question asks about, both ends included."""

    first: date
    last: date
    spans: Spans = ()
    phrase: str = ""

"""What a calendar says, wherever it came from."""

from dataclasses import dataclass
from datetime import date, datetime


@dataclass(frozen=True, slots=True)
class Event:
    """One occurrence. Both ends are dates, or both are aware times."""

    title: str
    start: date | datetime
    end: date | datetime
    """Exclusive."""
    location: str | None = None
    out_of_office: bool = False
    uid: str | None = None


@dataclass(frozen=True, slots=True)
class Reading:
    """One calendar's answer for a range."""

    source: str
    name: str
    events: tuple[Event, ...] | None
    """None when the calendar failed, which is not the same as an empty one."""
    holiday: bool = False
    """Whether this is an entity of the Holiday integration."""


class FeedError(Exception):
    """A feed cannot be used. Holds nothing of its address or its text."""

    def __init__(self, translation_key: str, value: object = "") -> None:
        """Name the cause, and the status or limit that goes with it."""
        super().__init__(f"{translation_key} {value}".strip())
        self.cause = translation_key
        self.value = str(value)

"""Say a time of day or a due date."""

from datetime import date, datetime, time

from ..names import MONTHS, WEEKDAYS
from .numbers import number, ordinal, year

_NEAR_DAYS = {-1: "yesterday", 0: "today", 1: "tomorrow"}
_PARTS = ((21, "at night"), (18, "in the evening"), (12, "in the afternoon"))
# Within half a year either way, a date with no year cannot be mistaken.
_HALF_A_YEAR = 182


def clock(at: time | datetime) -> str:
    """Return "nine oh seven in the morning"."""
    if at.minute == 0 and at.hour % 12 == 0:
        return "noon" if at.hour else "midnight"
    words = [number(at.hour % 12 or 12)]
    if at.minute:
        words.append(f"oh {number(at.minute)}" if at.minute < 10 else number(at.minute))
    words.append(next((p for hour, p in _PARTS if at.hour >= hour), "in the morning"))
    return " ".join(words)


def when(due: date | datetime, now: datetime) -> str:
    """Return "tomorrow at noon" or "on the third of March"."""
    said = moment(due, now)
    return said if said.startswith((*_NEAR_DAYS.values(), "tonight")) else f"on {said}"


def moment(due: date | datetime, now: datetime) -> str:
    """Return the same with no preposition, to follow "until" or "from"."""
    if not isinstance(due, datetime):
        return day(due, now.date())
    due = due.astimezone(now.tzinfo)
    if due.hour or due.minute:
        return f"{day(due.date(), now.date())} at {clock(due)}"
    # People take "Friday at midnight" for the end of Friday.
    evening = date.fromordinal(max(1, due.toordinal() - 1))
    name = day(evening, now.date())
    return f"{'tonight' if name == 'today' else name} at midnight"


def day(due: date, today: date) -> str:
    """Name a day without a preposition."""
    away = (due - today).days
    if away in _NEAR_DAYS:
        return _NEAR_DAYS[away]
    if 0 < away < 7:
        return WEEKDAYS[due.weekday()]
    name = f"the {ordinal(due.day)} of {MONTHS[due.month - 1]}"
    if abs(away) > _HALF_A_YEAR and due.year != today.year:
        return f"{name} {year(due.year)}"
    return name

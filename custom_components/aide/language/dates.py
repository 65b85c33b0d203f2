"""Dates and times that stay right when the clocks change."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo

type Due = date | datetime


def due_day(due: Due, zone: tzinfo | None) -> date:
    """Return the local calendar day of a due date or time."""
    return due.astimezone(zone).date() if isinstance(due, datetime) else due


def due_order(due: Due | None, zone: tzinfo | None) -> float:
    """Return a sort key: a date counts as the end of its day, and no due as last."""
    if due is None:
        return float("inf")
    if not isinstance(due, datetime):
        due = datetime.combine(due, time.max, zone)
    return due.timestamp()


def stamp(due: Due) -> str:
    """Return a text that is equal for equal dues, whatever their zone."""
    return f"{due.timestamp():.0f}" if isinstance(due, datetime) else due.isoformat()


def same_due(one: Due | None, other: Due | None) -> bool:
    """Return whether two dues are equal, whatever their zones."""
    return (one and stamp(one)) == (other and stamp(other))


def from_stamp(text: str) -> Due | None:
    """Return the due that `stamp` wrote, or None if it wrote no such text."""
    try:
        if text.isdigit():
            return datetime.fromtimestamp(int(text), UTC)
        return date.fromisoformat(text)
    except ValueError, OverflowError, OSError:
        return None


def local_datetime(day: date, at: time, zone: tzinfo | None) -> datetime:
    """Return the moment at which the clocks show this time.

    A time in the skipped hour moves forward by that hour. One in the repeated
    hour is the first of the two, unless its `fold` says otherwise.
    """
    return datetime.combine(day, at, zone).astimezone(UTC).astimezone(zone)


def elapse(moment: datetime, length: timedelta) -> datetime:
    """Add real time; plain addition would follow the wall clock."""
    return (moment.astimezone(UTC) + length).astimezone(moment.tzinfo)


def is_after(moment: datetime, other: datetime) -> bool:
    """Compare in real time; `>` cannot tell the repeated hours apart."""
    return moment.timestamp() > other.timestamp()


def day_of(due: date) -> date:
    """Return the day of a date or of a datetime."""
    return due.date() if isinstance(due, datetime) else due

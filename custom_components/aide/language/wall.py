"""Arithmetic that stays right when the clocks change."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo


def on_the_wall(day: date, at: time, zone: tzinfo | None) -> datetime:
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

"""Arithmetic on days, weeks and months."""

from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from .model import Length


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


def period_of(unit: str, day: date, later: int = 0) -> tuple[date, date]:
    """Return the ends of the day's week, weekend, month or year, or of a later one."""
    if unit == "month":
        return month_of(day, later)
    if unit == "year":
        return date(day.year + later, 1, 1), date(day.year + later, 12, 31)
    monday, sunday = week_of(day, later)
    return (sunday - timedelta(1) if unit == "weekend" else monday), sunday


def stepped(day: date, weekday: int, count: int) -> date:
    """Return the nth such weekday after a day, or before it for a negative count."""
    sign = 1 if count > 0 else -1
    nearest = (sign * (weekday - day.weekday()) - 1) % 7 + 1
    return day + timedelta(sign * (nearest + 7 * (abs(count) - 1)))

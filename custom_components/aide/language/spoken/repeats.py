"""Describe a repeat rule."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta

from ..names import MONTHS, WEEKDAYS
from ..repeat.rule import Rule, RuleError, parse_rule
from .moments import clock, day
from .numbers import number, ordinal

_GENERAL = "on a custom schedule"
_UNITS = {
    "MINUTELY": "minute",
    "HOURLY": "hour",
    "DAILY": "day",
    "WEEKLY": "week",
    "MONTHLY": "month",
    "YEARLY": "year",
}
_DAY_SETS = {(0, 1, 2, 3, 4): "weekday", (0, 1, 2, 3, 4, 5, 6): "day"}
_MOST_TIMES = 4


class _TooIntricateError(Exception):
    """No short description of the rule would be true."""


def repeat(rule: str, start: date | datetime, now: datetime) -> str:
    """Return "every Monday at noon until the third of March"."""
    if isinstance(start, datetime):
        start = start.astimezone(now.tzinfo)
    try:
        parsed = parse_rule(rule, now.tzinfo)
    except RuleError:
        return _GENERAL
    try:
        pattern = _pattern(parsed, start)
    except _TooIntricateError:
        pattern = _GENERAL
    return (pattern + _end(parsed, start, now)).replace(",,", ",").rstrip(",")


def _only(rule: Rule, *names: str) -> None:
    if rule.by.keys() - {"BYHOUR", "BYMINUTE", "BYSECOND", *names}:
        raise _TooIntricateError


def _listed(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def _every(rule: Rule) -> str:
    unit = _UNITS[rule.freq]
    if rule.interval == 1:
        return f"every {unit}"
    if rule.interval == 2 and not rule.step:
        return f"every other {unit}"
    return f"every {number(rule.interval)} {unit}s"


def _pattern(rule: Rule, start: date) -> str:
    if rule.step:
        if rule.by:
            raise _TooIntricateError
        return _every(rule) + _on_weekdays(rule)
    if rule.freq in ("DAILY", "WEEKLY"):
        return _weekly(rule, start) + _times(rule, start)
    return _by_date(rule, start) + _times(rule, start)


def _on_weekdays(rule: Rule) -> str:
    days = tuple(day for day, _ in rule.weekdays)
    if len(days) in (0, 7):
        return ""
    names = [_DAY_SETS[days]] if days in _DAY_SETS else [WEEKDAYS[d] for d in days]
    return f" on {_listed(f'{name}s' for name in names)}"


def _weekly(rule: Rule, start: date) -> str:
    _only(rule, *(["BYSETPOS"] if rule.freq == "DAILY" else []))
    days = tuple(day for day, _ in rule.weekdays)
    if rule.freq == "DAILY" and (not days or rule.interval > 1):
        return _every(rule) + _on_weekdays(rule)
    days = days or (start.weekday(),)
    names = _listed(WEEKDAYS[day] for day in days)
    if rule.interval == 1:
        return f"every {_DAY_SETS.get(days, names)}"
    if rule.interval == 2 and len(days) == 1:
        return f"every other {names}"
    return f"{_every(rule)} on {names}"


def _place(nth: int) -> str:
    if nth > 0:
        return ordinal(nth)
    return "last" if nth == -1 else f"{ordinal(-nth)} to last"


def _by_date(rule: Rule, start: date) -> str:
    _only(rule, "BYMONTH", "BYMONTHDAY", "BYSETPOS")
    months = rule.by.get("BYMONTH")
    days = _by_position(rule) if "BYSETPOS" in rule.by else _days_of_month(rule, start)
    if rule.freq == "YEARLY" and not months:
        if rule.weekdays or "BYMONTHDAY" in rule.by:
            raise _TooIntricateError
        months = (start.month,)
    if not months:
        last = max(rule.by.get("BYMONTHDAY", (0 if rule.weekdays else start.day,)))
        skips = last > 28 and "BYSETPOS" not in rule.by
        return f"{_every(rule)} on {days}{', when there is one,' if skips else ''}"
    every = "every year" if rule.interval == 1 else _every(rule)
    return f"{every} on {days} of {_listed(MONTHS[month - 1] for month in months)}"


def _days_of_month(rule: Rule, start: date) -> str:
    monthdays = rule.by.get("BYMONTHDAY")
    if monthdays and rule.weekdays:
        raise _TooIntricateError
    if rule.weekdays:
        return _listed(
            f"the {_place(nth)} {WEEKDAYS[day]}" if nth else f"each {WEEKDAYS[day]}"
            for day, nth in rule.weekdays
        )
    return _listed(
        f"the {_place(day)}{' day' if day < 0 else ''}"
        for day in sorted(monthdays or (start.day,), key=lambda day: day % 32)
    )


def _by_position(rule: Rule) -> str:
    positions, monthdays = rule.by["BYSETPOS"], rule.by.get("BYMONTHDAY", ())
    several = any(len(rule.by.get(name, ())) > 1 for name in ("BYHOUR", "BYMINUTE"))
    if several or rule.freq != "MONTHLY" or "BYMONTH" in rule.by:
        raise _TooIntricateError
    if monthdays in ((28, 29), (28, 29, 30), (28, 29, 30, 31)):
        if positions != (-1,) or rule.weekdays:
            raise _TooIntricateError
        return f"the {ordinal(monthdays[-1])}, or the last day of a shorter month,"
    days = tuple(day for day, nth in rule.weekdays if not nth)
    name = WEEKDAYS[days[0]] if len(days) == 1 else _DAY_SETS.get(days)
    if monthdays or not name or len(days) < len(rule.weekdays):
        raise _TooIntricateError
    return f"the {_listed(map(_place, positions))} {name}"


def _times(rule: Rule, start: date) -> str:
    timed = isinstance(start, datetime)
    if not timed and "BYHOUR" not in rule.by:
        return ""
    base = start.time() if isinstance(start, datetime) else time()
    times = [
        time(hour, minute)
        for hour in rule.by.get("BYHOUR", (base.hour,))
        for minute in rule.by.get("BYMINUTE", (base.minute,))
    ]
    if rule.freq == "DAILY" and (positions := rule.by.get("BYSETPOS")):
        size = len(times)
        times = sorted({times[p - (p > 0)] for p in positions if abs(p) <= size})
    if not times:
        raise _TooIntricateError
    if len(times) > _MOST_TIMES:
        count = number(len(times))
        return f", {count} times from {clock(times[0])} to {clock(times[-1])}"
    if times == [time()] and not (rule.freq == "DAILY" and rule.is_plain):
        # On a named day, "midnight" would be taken for the end of that day.
        return " at twelve in the morning"
    return f" at {_listed(map(clock, times))}"


def _end(rule: Rule, start: date, now: datetime) -> str:
    if rule.count is not None:
        words = {1: "once", 2: "twice"}.get(rule.count, f"{number(rule.count)} times")
        return f", {words} in all"
    if not rule.until:
        return ""
    last = rule.until
    if last.time() >= time(23, 59) or not isinstance(start, datetime):
        return f" until {day(last.date(), now.date())}"
    if rule.step or "BYHOUR" in rule.by:
        return f" until {day(last.date(), now.date())} at {clock(last)}"
    if last.time() < start.time():
        last -= timedelta(days=1)
    return f" until {day(last.date(), now.date())}"

"""Say on which days and at which times a repeat falls, as parts of an RRULE."""

from collections.abc import Iterable
from datetime import date

from ..repeat.rule import DAY_CODES, MINUTES_IN
from ..times import Problem
from .model import Clock, Facts, NoTimeError
from .resolve import hour_of

type Parts = dict[str, str]

# "Three times a day" is spread evenly over these hours.
_MORNING, _NIGHT = 8, 20
_MOST_EACH_DAY = _NIGHT - _MORNING + 1


def _listed(values: Iterable[object]) -> str:
    return ",".join(map(str, values))


def frequency(facts: Facts) -> str:
    """Return the frequency that was said, or the one that the days imply."""
    freq = facts.get("freq", "DAILY")
    if freq == "SECONDLY":
        raise NoTimeError(Problem.IMPOSSIBLE)
    if "nths" in facts and freq in ("DAILY", "WEEKLY"):
        raise NoTimeError(Problem.UNCLEAR)
    if freq == "MONTHLY" and "month" in facts:
        raise NoTimeError(Problem.UNCLEAR)
    if freq == "DAILY" and "weekdays" in facts:
        freq = "WEEKLY"
    placed = facts.keys() & {"nths", "monthdays"}
    if freq in ("MONTHLY", "YEARLY") and "weekdays" in facts and not placed:
        # "Monthly on a Monday" does not say which one.
        raise NoTimeError(Problem.UNCLEAR)
    if "times_each" in facts and facts.get("freq") != "DAILY":
        named = facts.get("weekdays") or facts.get("monthdays", ())
        if len(named) != facts["times_each"] or not named:
            raise NoTimeError(Problem.UNCLEAR)
    return freq


def times_of_day(facts: Facts, freq: str) -> list[int]:
    """Return the times as minutes after midnight; the night's may pass 24 hours."""
    parts = facts.get("parts", ())
    clocks = facts.get("clocks", ())
    times: list[int] = []
    for index, clock in enumerate(clocks):
        own = parts[index : index + 1] if len(parts) == len(clocks) else parts
        minute = hour_of(clock, own) * 60 + clock.minute
        if times and not clock.exact and minute <= times[-1] and minute < 12 * 60:
            minute += 12 * 60  # "at 8 and 8"
        times.append(minute)
    times = times or [part.usual * 60 for part in parts]
    if freq in MINUTES_IN and times and "closing" in facts:
        step = MINUTES_IN[freq] * facts.get("interval", 1)
        return list(range(times[0], _closing(facts["closing"], times[0]) + 1, step))
    if facts.get("freq") == "DAILY" and "times_each" in facts:
        return _spread(facts["times_each"], times)
    return sorted(times)


def _closing(clock: Clock, opening: int) -> int:
    minute = (clock.hour if clock.exact else clock.hour % 12) * 60 + clock.minute
    while minute <= opening:
        minute += (24 if clock.exact else 12) * 60
    return minute


def _spread(count: int, times: list[int]) -> list[int]:
    if times and len(times) == count:
        return sorted(times)
    if times or not 2 <= count <= _MOST_EACH_DAY:
        raise NoTimeError(Problem.UNCLEAR)
    span = _NIGHT - _MORNING
    return [(_MORNING + span * index // (count - 1)) * 60 for index in range(count)]


def day_parts(facts: Facts, freq: str, start: date) -> Parts:
    """Return the parts that choose the days."""
    parts = _days(facts, freq, start)
    if "months" not in facts:
        return parts
    if freq == "WEEKLY":
        parts.setdefault("BYDAY", DAY_CODES[start.weekday()])
    return parts | {"BYMONTH": _listed(facts["months"])}


def _days(facts: Facts, freq: str, start: date) -> Parts:
    if freq in ("MONTHLY", "YEARLY"):
        if "skip" in facts:
            raise NoTimeError(Problem.UNCLEAR)
        month = facts.get("month", start.month) if freq == "YEARLY" else None
        parts = _in_month(facts, month, start)
        return parts | {"BYMONTH": str(month)} if month else parts
    if not facts.keys() & {"weekdays", "skip"}:
        return {}
    days = set(facts.get("weekdays", range(7))) - set(facts.get("skip", ()))
    if not days:
        raise NoTimeError(Problem.NEVER)
    return {"BYDAY": _listed(DAY_CODES[day] for day in sorted(days))}


def _in_month(facts: Facts, month: int | None, start: date) -> Parts:
    if nths := facts.get("nths"):
        codes = [DAY_CODES[day] for day in facts["weekdays"]]
        if len(codes) > 1:
            return {"BYDAY": _listed(codes), "BYSETPOS": _listed(nths)}
        return {"BYDAY": _listed(f"{nth}{codes[0]}" for nth in nths)}
    days = facts.get("monthdays", (1 if "month" in facts else start.day,))
    if month:
        # A leap day's anniversary comes every year.
        return {"BYMONTHDAY": "-1" if (month, days) == (2, (29,)) else _listed(days)}
    if days in ((29,), (30,)):
        return {"BYMONTHDAY": _listed(range(28, days[0] + 1)), "BYSETPOS": "-1"}
    return {"BYMONTHDAY": _listed(-1 if day == 31 else day for day in days)}


def time_parts(parts: Parts, times: list[int], interval: int) -> Parts:
    """Add several times of day. A single one is given by the first occurrence."""
    if len(times) < 2:
        return parts
    if "BYSETPOS" in parts:
        raise NoTimeError(Problem.UNCLEAR)
    hours = sorted({minute // 60 for minute in times})
    minutes = sorted({minute % 60 for minute in times})
    parts = parts | {"BYHOUR": _listed(hours)}
    if len(minutes) == 1:
        return parts
    parts["BYMINUTE"] = _listed(minutes)
    grid = [hour * 60 + minute for hour in hours for minute in minutes]
    if grid == times:
        return parts
    # A rule pairs every hour with every minute, so pick the pairs that were said.
    weekly = parts["FREQ"] == "WEEKLY" and "BYDAY" in parts and interval == 1
    if parts["FREQ"] != "DAILY" and not weekly:
        raise NoTimeError(Problem.UNCLEAR)
    places = _listed(grid.index(minute) + 1 for minute in times)
    return parts | {"FREQ": "DAILY", "BYSETPOS": places}

"""List a rule's occurrences on the wall clock, in bounded time.

dateutil walks from the start of a series, and to the year 9999 when nothing
matches. So it is only asked which days of one year match, and the interval,
the times and the end are applied here.
"""

from bisect import bisect_left
from calendar import isleap
from collections.abc import Callable, Iterator, Sequence
from datetime import MAXYEAR, date, datetime, time
from itertools import groupby
from math import gcd

from dateutil.rrule import YEARLY, rrule, weekday

from .rule import Rule

DAY_MINUTES = 24 * 60
# Dates and weekdays line up again within 40 years, even across the year 2100.
_HORIZON_YEARS = 40
_LONGEST_WAIT_YEARS = 100
_MONTHS = tuple(range(1, 13))

# A day's ordinal, and the minutes after its midnight at which the rule occurs.
type Day = tuple[int, Sequence[int]]


def occurrences(rule: Rule, start: datetime, since: date) -> Iterator[datetime]:
    """Yield the occurrences from a day onwards. All times are naive."""
    first, wanted = start.toordinal(), max(start.toordinal(), since.toordinal())
    second = rule.by.get("BYSECOND", (start.second,))[0]
    earliest = start.hour * 60 + start.minute + (second < start.second)
    left = rule.count
    last_year = _last_year(rule, date.fromordinal(wanted).year)
    for day, minutes in _days(
        rule, start, wanted if left is None else first, last_year
    ):
        if day < first:
            continue
        kept = minutes[bisect_left(minutes, earliest) :] if day == first else minutes
        if left is not None:
            kept = kept[:left]
            left -= len(kept)
        for minute in kept if day >= wanted else ():
            at = time(*divmod(minute, 60), second)
            moment = datetime.combine(date.fromordinal(day), at)
            if rule.until and moment > rule.until:
                return
            yield moment
        if left == 0:
            return


def _last_year(rule: Rule, year: int) -> int:
    wait = rule.interval // {"YEARLY": 1, "MONTHLY": 12}.get(rule.freq, 52)
    last = year + _HORIZON_YEARS + min(wait, _LONGEST_WAIT_YEARS)
    return min(last, rule.until.year + 1 if rule.until else MAXYEAR, MAXYEAR - 1)


def _days(rule: Rule, start: datetime, since: int, last_year: int) -> Iterator[Day]:
    positions = rule.by.get("BYSETPOS")
    if positions:
        # Positions count from the beginning of the week, month or year.
        since -= {"WEEKLY": 6, "MONTHLY": 30, "YEARLY": 365}.get(rule.freq, 0)
    days = _matching_days(rule, start, max(since, 1), last_year)
    if rule.step:
        return _on_grid(rule, rule.step, start, days)
    minutes = [
        hour * 60 + minute
        for hour in rule.by.get("BYHOUR", (start.hour,))
        for minute in rule.by.get("BYMINUTE", (start.minute,))
    ]
    most_days = {"DAILY": 1, "WEEKLY": len(rule.weekdays) or 1, "MONTHLY": 31}
    if positions and not _picked(
        positions, most_days.get(rule.freq, 366) * len(minutes)
    ):
        return iter(())
    period = _period(rule)
    origin = period(start.toordinal())
    if rule.interval > 1:
        days = (day for day in days if (period(day) - origin) % rule.interval == 0)
    if positions:
        return _by_position(positions, groupby(days, period), minutes)
    return ((day, minutes) for day in days)


def _period(rule: Rule) -> Callable[[int], int]:
    """Return the function that numbers the period which holds a day."""

    def month(day: int) -> int:
        found = date.fromordinal(day)
        return found.year * 12 + found.month

    periods: dict[str, Callable[[int], int]] = {
        "DAILY": int,
        "WEEKLY": lambda day: (day - 1 - rule.week_start) // 7,
        "MONTHLY": month,
        "YEARLY": lambda day: date.fromordinal(day).year,
    }
    return periods[rule.freq]


def _picked(positions: Sequence[int], size: int) -> list[int]:
    return sorted({p - 1 if p > 0 else size + p for p in positions if abs(p) <= size})


def _by_position(
    positions: Sequence[int],
    periods: Iterator[tuple[int, Iterator[int]]],
    minutes: Sequence[int],
) -> Iterator[Day]:
    each = len(minutes)
    for _, period in periods:
        days = list(period)
        picked = _picked(positions, len(days) * each)
        for index, group in groupby(picked, lambda place: place // each):
            yield days[index], [minutes[place % each] for place in group]


def _on_grid(
    rule: Rule, step: int, start: datetime, days: Iterator[int]
) -> Iterator[Day]:
    """Yield the times of an hourly or minutely rule that its filters let through."""
    origin = start.toordinal() * DAY_MINUTES + start.hour * 60
    if rule.freq == "HOURLY":
        ticks: Sequence[int] = (0,)
        within = rule.by.get("BYMINUTE", (start.minute,))
    else:
        origin += start.minute
        ticks, within = rule.by.get("BYMINUTE", range(60)), (0,)
    if positions := rule.by.get("BYSETPOS"):
        within = tuple(within[place] for place in _picked(positions, len(within)))
    by_phase: dict[int, list[int]] = {}
    reachable = gcd(step, DAY_MINUTES)
    for hour in rule.by.get("BYHOUR", range(24)) if within else ():
        for tick in ticks:
            minute = hour * 60 + tick
            if (minute - origin) % reachable == 0:
                by_phase.setdefault(minute % step, []).extend(
                    minute + m for m in within
                )
    for day in days if by_phase else ():
        if minutes := by_phase.get((origin - day * DAY_MINUTES) % step):
            yield day, minutes


def _matching_days(
    rule: Rule, start: date, since: int, last_year: int
) -> Iterator[int]:
    # Years of the same shape match on the same days.
    known: dict[tuple[int, bool, bool], list[int]] = {}
    for year in range(date.fromordinal(since).year, last_year + 1):
        new_year = date(year, 1, 1).toordinal()
        shape = (new_year % 7, isleap(year), "BYWEEKNO" in rule.by and isleap(year - 1))
        if shape not in known:
            known[shape] = [day - new_year for day in _days_in(year, rule, start)]
        offsets = known[shape]
        for offset in offsets[bisect_left(offsets, since - new_year) :]:
            yield new_year + offset


def _days_in(year: int, rule: Rule, start: date) -> Sequence[int]:
    months, monthdays = rule.by.get("BYMONTH"), rule.by.get("BYMONTHDAY")
    weekdays = rule.weekdays
    if not (weekdays or rule.by.keys() & {"BYMONTHDAY", "BYYEARDAY", "BYWEEKNO"}):
        if rule.freq == "WEEKLY":
            weekdays = ((start.weekday(), 0),)
        elif rule.freq in ("MONTHLY", "YEARLY"):
            monthdays = (start.day,)
            months = months or ((start.month,) if rule.freq == "YEARLY" else None)
    if rule.freq == "MONTHLY":
        # With months named, dateutil counts "the first Monday" within each of them.
        months = months or _MONTHS
    plain = [day for day, nth in weekdays if not nth] if weekdays else list(range(7))
    if not (months or monthdays or rule.by.keys() & {"BYYEARDAY", "BYWEEKNO"}) and (
        not any(nth for _, nth in weekdays)
    ):
        whole = range(date(year, 1, 1).toordinal(), date(year + 1, 1, 1).toordinal())
        return [day for day in whole if (day - 1) % 7 in plain]
    most = 5 if months else 53
    placed = [(day, nth) for day, nth in weekdays if 0 < abs(nth) <= most]
    # dateutil intersects plain weekdays with placed ones, where the RFC unites them.
    return sorted(
        {
            found.toordinal()
            for group in ([(day, 0) for day in plain], placed)
            if group
            for found in _ask_dateutil(year, rule, months, monthdays, group)
        }
    )


def _ask_dateutil(
    year: int,
    rule: Rule,
    months: Sequence[int] | None,
    monthdays: Sequence[int] | None,
    weekdays: Sequence[tuple[int, int]],
) -> rrule:
    return rrule(
        YEARLY,
        dtstart=datetime.combine(date(year, 1, 1), time()),
        interval=MAXYEAR,  # so that there is no second year to search
        wkst=rule.week_start,
        bymonth=months,
        bymonthday=monthdays,
        byyearday=rule.by.get("BYYEARDAY"),
        byweekno=rule.by.get("BYWEEKNO"),
        byweekday=[weekday(day, nth or None) for day, nth in weekdays],
    )

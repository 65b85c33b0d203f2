"""Turn the facts of a single time into a date or a moment."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from ..dates import elapse, is_after, local_datetime
from ..times import Problem
from .model import DAY_KEYS, TIME_KEYS, Clock, Facts, Length, NoTimeError, Part, without
from .periods import month_of, shifted, stepped, week_of
from .sun import Position, sun_time

# A bare hour with no day is taken to be one of these.
_WAKING = range(7, 23)
# Whatever the hour, a reading that comes this soon is the one that was meant.
_SOON = timedelta(minutes=90)
# The 29th of February can be eight years away.
_MONTHS_AHEAD = 97


def resolve(facts: Facts, now: datetime, position: Position | None) -> date | datetime:
    """Return the due time, or raise NoTimeError."""
    if "elapsed" in facts:
        return _elapsed(facts, now)
    if "zone" in facts:
        return _elsewhere(facts, now)
    facts = _with_same_day(facts, now.date())
    if _too_vague(facts, now.date()) or {"sun", "clocks"} <= facts.keys():
        raise NoTimeError(Problem.UNCLEAR)
    offset = facts.get("offset", Length())
    for event in days_named(facts, now.date()):
        day = shifted(event, offset)
        if facts.keys() & TIME_KEYS:
            for moment in _moments(facts, day, now, position):
                if is_after(due := elapse(moment, offset.exact), now):
                    return due
        elif day > now.date() or (day == now.date() and not _means_next_week(facts)):
            return day
        if any(offset) and event > now.date():
            break  # the event is still to come, so it is the warning that is too late
    raise NoTimeError(Problem.PAST)


def _elsewhere(facts: Facts, now: datetime) -> date:
    if not (zone := facts["zone"]) or "clocks" not in facts:
        raise NoTimeError(Problem.UNCLEAR)
    there = resolve(without(facts, {"zone"}), now.astimezone(zone), None)
    return there.astimezone(now.tzinfo) if isinstance(there, datetime) else there


def _with_same_day(facts: Facts, today: date) -> Facts:
    """Make "this time next week" today's weekday, and not that week's first day."""
    same = any(clock.same for clock in facts.get("clocks", ()))
    if not (same and facts.keys() & DAY_KEYS == {"period"}):
        return facts
    first, last = facts["period"]
    is_week = (last - first).days < 7
    into = (today.weekday() - first.weekday()) % 7 if is_week else today.day - 1
    return facts | {"day": min(first + timedelta(into), last)}


def _elapsed(facts: Facts, now: datetime) -> datetime:
    if facts.keys() & (DAY_KEYS | {"clocks", "sun"}) and (
        facts.keys() & {"clocks", "sun"} or facts.get("day") != now.date()
    ):
        raise NoTimeError(Problem.UNCLEAR)
    length = facts["elapsed"] + facts.get("offset", Length()).exact
    if length < timedelta():
        raise NoTimeError(Problem.PAST)
    return elapse(now.replace(microsecond=0), length)


def _too_vague(facts: Facts, today: date) -> bool:
    offset = facts.get("offset")
    if offset and not facts.keys() & ({"clocks", "sun"} if offset.exact else DAY_KEYS):
        return True
    if facts.keys() & DAY_KEYS == {"period"}:
        first, last = facts["period"]
        if (last - first).days > 1:
            return (
                "vague" in facts or first <= today <= last or (last - first).days > 31
            )
    return not facts.keys() & (DAY_KEYS | TIME_KEYS)


def _means_next_week(facts: Facts) -> bool:
    """On a Friday, nobody says "on Friday" for today."""
    plain = not facts.keys() & {"this", "nths", "offset"}
    return plain and facts.keys() & DAY_KEYS == {"weekdays"}


def days_named(facts: Facts, today: date) -> Iterator[date]:
    """Yield the days that the facts can mean, the likeliest first."""
    weekdays = facts.get("weekdays")
    if "step" in facts:
        for day in days_named(without(facts, {"step"}), today):
            yield stepped(day, *facts["step"])
    elif "day" in facts:
        yield _fixed_day(facts, facts["day"])
    elif "holiday" in facts:
        since = facts.get("period", (today,))[0]
        days = [facts["holiday"].of(since.year + later) for later in (0, 1)]
        yield from (_fixed_day(facts, day) for day in days if day >= since)
    elif "monthdays" in facts or "nths" in facts:
        for day in _days_of_months(facts, today):
            if weekdays and day.weekday() not in weekdays:
                raise NoTimeError(Problem.UNCLEAR)
            yield day
    elif "period" in facts:
        days = _between(*facts["period"])
        days = [day for day in days if not weekdays or day.weekday() in weekdays]
        # "On a Friday in June" does not say which.
        if not days or (weekdays and len(days) > len(weekdays)):
            raise NoTimeError(Problem.UNCLEAR)
        yield from [day for day in days if day >= today] or days
    else:
        days = _between(today, today + timedelta(7 if weekdays else 2))
        yield from (day for day in days if not weekdays or day.weekday() in weekdays)


def _between(first: date, last: date) -> list[date]:
    return [first + timedelta(days) for days in range((last - first).days + 1)]


def _fixed_day(facts: Facts, day: date) -> date:
    weekdays = facts.get("weekdays", (day.weekday(),))
    if "in_weeks" in facts:
        day = week_of(day)[0] + timedelta(weekdays[0])
    first, last = facts.get("period", (day, day))
    if (
        day.weekday() not in weekdays
        or day.day not in facts.get("monthdays", (day.day,))
        or day.month != facts.get("month", day.month)
        or not first <= day <= last
    ):
        raise NoTimeError(Problem.UNCLEAR)
    return day


def _days_of_months(facts: Facts, today: date) -> Iterator[date]:
    period = facts.get("period")
    found = False
    if period and (period[1] - period[0]).days > 31 and "month" not in facts:
        raise NoTimeError(Problem.UNCLEAR)
    for later in range(12 if period else _MONTHS_AHEAD):
        year, month = divmod((period[0] if period else today).month - 1 + later, 12)
        if facts.get("month", month + 1) != month + 1:
            continue
        first = date((period[0] if period else today).year + year, month + 1, 1)
        days, places = _between(*month_of(first)), facts.get("monthdays", ())
        if "nths" in facts:
            days = [day for day in days if day.weekday() in facts["weekdays"]]
            places = facts["nths"]
        for day in sorted(days[p - (p > 0)] for p in places if 0 < abs(p) <= len(days)):
            if period[0] <= day <= period[1] if period else day >= today:
                found = True
                yield day
    if not found:
        apart = period and "month" in facts
        raise NoTimeError(Problem.UNCLEAR if apart else Problem.IMPOSSIBLE)


def hour_of(clock: Clock, parts: tuple[Part, ...]) -> int:
    """Return the hour that a clock means on a named day; above 23 is the next day."""
    hours = [clock.hour % 12 + half for half in (0, 12, 24)]
    if clock.exact:
        hours = [clock.hour, clock.hour + 24]
    for part in parts:
        # Twelve in the morning is noon to most people.
        for hour in reversed(hours) if clock[:2] == (12, 0) else hours:
            if part.first <= hour <= part.last:
                return hour
    if clock.exact:
        return clock.hour
    return hours[1] if hours[0] < 7 or (parts and parts[0].first >= 12) else hours[0]


def at_hour(day: date, hour: int, minute: int, now: datetime) -> datetime:
    """Return a moment; of two that the clocks call alike, the first still to come."""
    day += timedelta(hour // 24)
    moment = local_datetime(day, time(hour % 24, minute), now.tzinfo)
    if is_after(moment, now):
        return moment
    again = local_datetime(day, time(hour % 24, minute, fold=1), now.tzinfo)
    return again if is_after(again, moment) else moment


def _moments(
    facts: Facts, day: date, now: datetime, position: Position | None
) -> Iterator[datetime]:
    parts = facts.get("parts", ())
    if "sun" in facts:
        yield sun_time(facts["sun"], day, position, now.tzinfo)
    elif "clocks" in facts:
        yield from _on_the_clock(facts, day, now)
    else:
        yield at_hour(day, parts[0].usual, 0, now)
        if facts.get("day") == now.date() and now.hour < min(parts[0].last, 24):
            # "Tonight" can be said after eight.
            yield at_hour(day, now.hour + 1, 0, now)


def _on_the_clock(facts: Facts, day: date, now: datetime) -> Iterator[datetime]:
    clock, parts = facts["clocks"][0], facts.get("parts", ())
    hour = hour_of(clock, parts)
    if not (clock.exact or parts or facts.keys() & {*DAY_KEYS, "offset"}):
        for half in (0, 12, 24):
            moment = at_hour(now.date(), clock.hour % 12 + half, clock.minute, now)
            if not is_after(moment, elapse(now, _SOON)):
                yield moment
    if hour >= 24 and day == now.date() and "weekdays" not in facts:
        # Said just after midnight, "tonight at two" is the night that is going on.
        yield at_hour(day, hour - 24, clock.minute, now)
    yield at_hour(day, hour, clock.minute, now)
    if not clock.exact and not parts and hour < 12:
        undated = not facts.keys() & DAY_KEYS
        if hour + 12 in _WAKING if undated else facts.get("day") == now.date():
            yield at_hour(day, hour + 12, clock.minute, now)

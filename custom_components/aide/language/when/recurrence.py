"""Turn the facts of a repeat into a rule and its first occurrence."""

from datetime import date, datetime, time, timedelta, tzinfo
from itertools import islice, takewhile

from ..dates import day_of, elapse, is_after
from ..repeat import (
    RuleError,
    check_rule,
    has_times,
    next_occurrence,
    occurrences_after,
)
from ..repeat.rule import MINUTES_IN, parse_rule
from ..times import Problem
from .model import DAY_KEYS, Facts, Length, NoTimeError, without
from .periods import month_of, shifted
from .resolve import at_hour, days_named
from .schedule import Parts, day_parts, frequency, time_parts, times_of_day

_LONGEST_COURSE = 1000


def recurrence(
    facts: Facts, now: datetime, start: date | None = None
) -> tuple[date | datetime, str]:
    """Return the first occurrence and the rule, or raise NoTimeError."""
    try:
        return _recurrence(facts, now, start)
    except RuleError as error:
        never = error.problem == "never"
        raise NoTimeError(Problem.NEVER if never else Problem.IMPOSSIBLE) from error


def _recurrence(
    facts: Facts, now: datetime, start: date | None
) -> tuple[date | datetime, str]:
    freq = frequency(facts)
    # No rule can follow the sun, Easter, or another zone's changes of the clocks.
    unruly = facts.keys() & {"offset", "bare_length", "sun", "holiday", "step"}
    if unruly or not _same_clocks(facts.get("zone", now.tzinfo), now):
        raise NoTimeError(Problem.UNCLEAR)
    opening, closing = facts.get("period", (None, None))
    if freq == "YEARLY" and opening and (opening, closing) == month_of(opening):
        # "Every year in June" does not end with this one.
        facts = without(facts, {"period"}) | {"month": opening.month}
    if "elapsed" in facts:
        start = elapse(now.replace(microsecond=0), facts["elapsed"])
    since = _first_day(facts, freq, now.date()) or (day_of(start) if start else None)
    times = times_of_day(facts, freq)
    if not times and isinstance(start, datetime):
        times = [start.hour * 60 + start.minute]
    interval = facts.get("interval", 1)
    if freq in MINUTES_IN and len(times) < 2:
        parts = _counted({"FREQ": freq}, interval) | day_parts(facts, freq, now.date())
        first: date = _first_tick(parts, since, times, now)
    else:
        if freq in MINUTES_IN:
            freq, interval = "DAILY", 1
        parts, first = _by_calendar(facts, freq, interval, since, times, now)
    length = facts.get("lasting")
    if length and isinstance(first, datetime) and not facts.keys() & {"count", "until"}:
        parts |= _course(parts, first, length) or _end(facts, first, now)
    else:
        parts |= _end(facts, first, now)
    return first, check_rule(_written(parts), first)


def _same_clocks(zone: tzinfo | None, now: datetime) -> bool:
    weeks = (now + timedelta(weeks=later) for later in range(53))
    return zone is now.tzinfo or (
        zone is not None
        and all(week.astimezone(zone).utcoffset() == week.utcoffset() for week in weeks)
    )


def _written(parts: Parts) -> str:
    return ";".join(f"{name}={value}" for name, value in parts.items())


def _counted(parts: Parts, interval: int) -> Parts:
    return parts | {"INTERVAL": str(interval)}


def _first_day(facts: Facts, freq: str, today: date) -> date | None:
    """Return the day from which the repeat was asked to run, if any."""
    if "start" in facts:
        return next(days_named(facts["start"], today))
    if "day" in facts:
        return facts["day"]
    if "period" in facts:
        return max(today, facts["period"][0])
    if "monthdays" in facts and freq not in ("MONTHLY", "YEARLY"):
        return next(days_named(facts, today))
    return None


def _following(parts: Parts, start: date, now: datetime, today: bool) -> date:
    inclusive = today and not isinstance(start, datetime)
    first = next_occurrence(_written(parts), start, now, inclusive=inclusive)
    if first is None:
        raise NoTimeError(Problem.NEVER)
    return first


def _first_tick(
    parts: Parts, since: date | None, times: list[int], now: datetime
) -> date:
    """Start a repeat in hours or minutes: as asked, or else one interval from now."""
    day = since or now.date()
    if times:
        start = at_hour(day, *divmod(times[0], 60), now)
        if not since and not is_after(start, now):
            start = at_hour(day + timedelta(1), *divmod(times[0], 60), now)
    elif day > now.date():
        start = at_hour(day, 8, 0, now)
    else:
        start = now.replace(second=0, microsecond=0)
    return _following(parts, start, now, today=False)


def _by_calendar(
    facts: Facts,
    freq: str,
    interval: int,
    since: date | None,
    times: list[int],
    now: datetime,
) -> tuple[Parts, date]:
    day = since or now.date()
    named = bool(facts.keys() & {"weekdays", "monthdays", "month", "months"})
    if times and times[0] >= 24 * 60 and "weekdays" in facts:
        # "Every Friday at midnight" is the first minute of Saturday.
        facts = facts | {"weekdays": tuple((d + 1) % 7 for d in facts["weekdays"])}
    if times and times[0] >= 24 * 60 and since:
        day += timedelta(1)
    times = sorted({minute % (24 * 60) for minute in times})
    parts = time_parts({"FREQ": freq} | day_parts(facts, freq, day), times, interval)
    start: date = day
    if times:
        # Not on_the_wall: a skipped hour on the first day must not move the series.
        start = datetime.combine(day, time(*divmod(times[0], 60)), now.tzinfo)
    # The interval counts from the first day that fits, unless the start has passed.
    waits = day < now.date() or not (since or named or times or freq == "DAILY")
    probe = _counted(parts, interval if waits else 1)
    first = _following(probe, start, now, today=since is not None)
    if isinstance(first, datetime) and first.hour * 60 + first.minute not in times:
        parts |= {"BYHOUR": parts.get("BYHOUR", str(times[0] // 60))}
    return _counted(parts, interval), first


def _course(parts: Parts, first: datetime, length: Length) -> Parts:
    """Count the turns of a course with several a day, so that it may start at any."""
    rule = parse_rule(_written(parts))
    if not has_times(rule.text):
        return {}
    days = shifted(first.date(), length) - first.date()
    # A plain interval is elapsed time, whatever the clocks do meanwhile.
    end = elapse(first, days) if rule.step else first + days
    end = elapse(end, length.exact)
    turns = occurrences_after(rule.text, first, first, inclusive=True)
    within = takewhile(lambda t: isinstance(t, datetime) and is_after(end, t), turns)
    count = len(list(islice(within, _LONGEST_COURSE)))
    return {"COUNT": str(count)} if 0 < count < _LONGEST_COURSE else {}


def _end(facts: Facts, first: date, now: datetime) -> Parts:
    if "count" in facts:
        return {"COUNT": str(facts["count"])}
    last = _last_day(facts, first, now.date())
    length = facts.get("lasting")
    until: datetime | None = None
    if length and length.exact:
        until = elapse(now, length.exact)
    elif last:
        until = datetime.combine(last, time(23, 59, 59))
    if "closing" in facts and "clocks" not in facts:
        clock = facts["closing"]
        hours = (
            [clock.hour] if clock.exact else [clock.hour % 12 + h for h in (0, 12, 24)]
        )
        ends = [at_hour(last or day_of(first), h, clock.minute, now) for h in hours]
        until = next(
            (end for end in ends if is_after(end, now)), ends[0] + timedelta(1)
        )
    return {"UNTIL": f"{until:%Y%m%dT%H%M%S}"} if until else {}


def _last_day(facts: Facts, first: date, today: date) -> date | None:
    if until := facts.get("until"):
        if until.keys() & DAY_KEYS == {"period"}:
            opening, closing = until["period"]
            return closing if "this" in until or opening <= today else opening
        days = days_named(until, today)
        last = next(days)
        return next(days, last) if last == today and "weekdays" in until else last
    if length := facts.get("lasting"):
        return shifted(day_of(first), length) - timedelta(1)
    if "period" in facts:
        return facts["period"][1]
    # "Every hour tomorrow" is for that day only.
    return facts.get("day") if facts.get("freq") in MINUTES_IN else None

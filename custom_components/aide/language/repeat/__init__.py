"""Check repeat rules and find when they next occur."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import count, islice, pairwise

from ..dates import Due, elapse, is_after, local_datetime
from .rule import Rule, RuleError, parse_rule
from .series import occurrences

__all__ = [
    "SHORTEST_GAP",
    "RuleError",
    "check_rule",
    "has_times",
    "next_occurrence",
    "occurrences_after",
]

SHORTEST_GAP = timedelta(minutes=5)
# One more than fits in a day at the shortest gap, so that midnight is crossed.
_BUSIEST_DAY = 289
_DAY = timedelta(days=1)


def check_rule(rule: str, start: date | datetime) -> str:
    """Return the rule in its normal form, or raise RuleError."""
    zone = start.tzinfo if isinstance(start, datetime) else None
    parsed = parse_rule(rule, zone)
    series = occurrences(parsed, _naive(start, zone, parsed), start)
    if (first := next(series, None)) is None:
        raise RuleError("never")
    if len(parsed.by.get("BYSECOND", ())) > 1:
        raise RuleError("too_frequent")
    if parsed.step and parsed.is_plain:
        gaps = [timedelta(minutes=parsed.step)]
    elif parsed.step or len(parsed.by.get("BYMINUTE", ())) > 1:
        gaps = [b - a for a, b in pairwise([first, *islice(series, _BUSIEST_DAY)])]
    else:
        gaps = []
    if any(gap < SHORTEST_GAP for gap in gaps):
        raise RuleError("too_frequent")
    return parsed.text


def has_times(rule: str) -> bool:
    """Say whether the rule needs a time of day."""
    parsed = parse_rule(rule)
    return bool(parsed.step or parsed.by.keys() & {"BYHOUR", "BYMINUTE"})


def next_occurrence(
    rule: str, start: Due, after: datetime, *, inclusive: bool = False
) -> Due | None:
    """Return the series' first occurrence after a moment, or None if it has ended."""
    return next(occurrences_after(rule, start, after, inclusive=inclusive), None)


def occurrences_after(
    rule: str, start: Due, after: datetime, *, inclusive: bool = False
) -> Iterator[Due]:
    """Yield the series' occurrences after a moment, in that moment's zone.

    A series that starts on a date gives dates. A plain interval of hours or
    minutes is elapsed time; every other rule follows the wall clock.
    """
    zone = after.tzinfo
    parsed = parse_rule(rule, zone)
    if not isinstance(start, datetime):
        since = after.date() if inclusive else after.date() + _DAY
        for wall in occurrences(parsed, _naive(start, zone, parsed), since):
            yield wall.date()
    elif parsed.step and parsed.is_plain:
        step, start = timedelta(minutes=parsed.step), start.astimezone(zone)
        yield from _elapsed(parsed, step, start, after, inclusive)
    else:
        # An hour skipped just before midnight moves an occurrence into the next day.
        since = (after - timedelta(hours=1)).date()
        for wall in occurrences(parsed, _naive(start, zone, parsed), since):
            moment = local_datetime(wall.date(), wall.time(), zone)
            if not is_after(after, moment) if inclusive else is_after(moment, after):
                yield moment
                after, inclusive = moment, False


def _naive(start: date, zone: tzinfo | None, rule: Rule) -> datetime:
    if not isinstance(start, datetime):
        return datetime.combine(start, time())
    wall = start.astimezone(zone).replace(tzinfo=None, microsecond=0, fold=0)
    # A start that the skipped hour pushed on is still the rule's first occurrence.
    meant = wall - timedelta(hours=1)
    if meant.hour in rule.by.get("BYHOUR", ()):
        moment = local_datetime(meant.date(), meant.time(), zone)
        return meant if moment.replace(tzinfo=None) == wall else wall
    return wall


def _elapsed(
    rule: Rule, step: timedelta, start: datetime, after: datetime, inclusive: bool
) -> Iterator[datetime]:
    passed, rest = divmod(
        timedelta(seconds=after.timestamp() - start.timestamp()), step
    )
    first = max(0, passed if inclusive and not rest else passed + 1)
    for index in count(first) if rule.count is None else range(first, rule.count):
        moment = elapse(start, index * step)
        if rule.until and moment.replace(tzinfo=None) > rule.until:
            return
        yield moment

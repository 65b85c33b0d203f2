"""Work out a repeat's turns: which have begun, which is next, and which is meant."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import pairwise, takewhile

from dateutil.relativedelta import relativedelta

from ...language.dates import Due, due_day, elapse, local_datetime, same_due
from ...language.repeat import RuleError, occurrences_after
from ...language.repeat.rule import Rule, parse_rule, with_parts
from .model import Ending, Item, Repeat, Turn

KEPT_TURNS = 30
INSTANT = timedelta(seconds=1)
A_LITTLE_EARLY = timedelta(hours=1)
NEAR = timedelta(hours=4)
"""How far a turn can be from the usual hour of its part of the day."""
_SAME_NIGHT = timedelta(hours=6)
_UNITS = {
    "DAILY": relativedelta(days=1),
    "WEEKLY": relativedelta(weeks=1),
    "MONTHLY": relativedelta(months=1),
    "YEARLY": relativedelta(years=1),
}


@dataclass(frozen=True, slots=True)
class Hours:
    """When items with only a date ring."""

    zone: tzinfo | None
    morning: time
    evening: time

    def at(self, day: date, clock: time) -> datetime:
        """Return a local time as an instant."""
        return datetime.combine(day, clock, self.zone).astimezone(UTC)

    def begins(self, due: Due) -> datetime:
        """Return the instant at which a turn begins."""
        if isinstance(due, datetime):
            return due.astimezone(UTC)
        return self.at(due, self.morning)


def later_turns(
    repeat: Repeat, due: Due, hours: Hours, after: datetime | None = None
) -> Iterator[Due]:
    """Yield the turns that follow the open one at `due`, and begin after a moment."""
    # An 8:00 dose moved to 7:00 is that dose. One moved onto another turn is that one.
    if repeat.moved_from and not is_turn(repeat, due, hours):
        due = max(due, repeat.moved_from, key=hours.begins)
    since = hours.begins(due)
    if not isinstance(repeat.start, datetime):
        since = hours.begins(due_day(due, hours.zone))
    skipped = {hours.begins(turn.due) for turn in repeat.skipped_ahead}
    later = _beginning_after(repeat, max(since, after or since), hours)
    return (turn for turn in later if hours.begins(turn) not in skipped)


def _beginning_after(repeat: Repeat, after: datetime, hours: Hours) -> Iterator[Due]:
    # A damaged record must not stop the other items on its list.
    with suppress(RuleError):
        local = after.astimezone(hours.zone)
        for turn in occurrences_after(repeat.rule, repeat.start, local, inclusive=True):
            if hours.begins(turn) > after:
                yield turn


def is_turn(repeat: Repeat, due: Due, hours: Hours) -> bool:
    """Return whether the rule itself gives this due."""
    turns = _beginning_after(repeat, hours.begins(due) - INSTANT, hours)
    return same_due(next(turns, None), due)


def turns_until(
    repeat: Repeat, due: Due, until: datetime, hours: Hours, most: int = KEPT_TURNS + 1
) -> list[Due]:
    """Return the open turn and those that begin by a moment; only the last `most`."""
    # Backwards in widening steps, since a year of five-minute turns is 100,000.
    window = timedelta(hours=1)
    while True:
        whole = window >= until - hours.begins(due)
        later = later_turns(repeat, due, hours, None if whole else until - window)
        found = deque([due] if whole else [], most)
        found.extend(takewhile(lambda turn: hours.begins(turn) <= until, later))
        if whole or len(found) == most:
            return list(found)
        window *= 8


def current_turn(item: Item, now: datetime, hours: Hours) -> Due | None:
    """Return the latest open turn that has begun, or else the first to come."""
    due = item.set_due
    if item.repeat is None or due is None:
        return due
    return turns_until(item.repeat, due, now, hours, most=1)[0]


def coming_turn(item: Item, now: datetime, hours: Hours) -> Due | None:
    """Return the first turn that has yet to begin."""
    if (due := item.set_due) is None or hours.begins(due) > now:
        return due
    return (
        next(later_turns(item.repeat, due, hours, now), None) if item.repeat else None
    )


def nearest_turn(item: Item, now: datetime, hours: Hours) -> Due | None:
    """Return the current turn until halfway to the next, and then that one."""
    turns = filter(
        None, (current_turn(item, now, hours), coming_turn(item, now, hours))
    )
    return min(turns, key=lambda turn: abs(hours.begins(turn) - now), default=None)


def reported_turn(item: Item, now: datetime, hours: Hours) -> Due | None:
    """Return the turn that "I did it" means: the current, or one that is about due."""
    nearest = nearest_turn(item, now, hours)
    about_due = isinstance(nearest, datetime) and nearest - now <= A_LITTLE_EARLY
    return nearest if about_due else current_turn(item, now, hours)


def turn_near(item: Item, at: datetime, hours: Hours) -> Due | None:
    """Return the open turn that a time of day names, if one is within a few hours."""
    if (due := item.set_due) is None:
        return None
    dues = turns_until(item.repeat, due, at + NEAR, hours) if item.repeat else [due]
    turn = min(dues, key=lambda turn: abs(hours.begins(turn) - at))
    return turn if abs(hours.begins(turn) - at) <= NEAR else None


def is_open(item: Item, turn: Due, hours: Hours) -> bool:
    """Return whether a turn, such as a button's, has yet to be done or skipped."""
    if item.done or (due := item.set_due) is None:
        return False
    if item.repeat is None or same_due(due, turn):
        return same_due(due, turn)
    later = later_turns(item.repeat, due, hours, hours.begins(turn) - INSTANT)
    return same_due(next(later, None), turn)


def missed(repeat: Repeat, due: Due, until: datetime, hours: Hours) -> list[Turn]:
    """Return the open turns that a later one had overtaken by a moment."""
    return [
        Turn(turn, Ending.MISSED, hours.begins(following))
        for turn, following in pairwise(turns_until(repeat, due, until, hours))
    ]


def history(item: Item, now: datetime, hours: Hours) -> list[Turn]:
    """Return the last turns that have ended, newest first."""
    turns = list(item.turns)
    if item.repeat and item.set_due:
        later = (
            *missed(item.repeat, item.set_due, now, hours),
            *item.repeat.skipped_ahead,
        )
        turns += sorted(later, key=lambda turn: hours.begins(turn.due))
    return turns[::-1][:KEPT_TURNS]


def ended_already(
    turns: Sequence[Turn], repeat: Repeat | None, due: Due, now: datetime, hours: Hours
) -> Turn | None:
    """Return the ended turn that a report means, until halfway to the one at `due`."""
    opens = hours.begins(due)
    if repeat and repeat.moved_from:
        # A turn that was put off can still be done at its old time.
        opens = min(opens, hours.begins(repeat.moved_from))
        turns = [turn for turn in turns if hours.begins(turn.due) < opens]
    if not turns or (last := turns[-1]).outcome is Ending.MISSED:
        return None
    ended = max(hours.begins(last.due), last.at)
    if now >= min(opens, ended + (opens - ended) / 2):
        return None
    if last.outcome is Ending.DONE:
        return last
    # One skip can end many turns, most of them still ahead.
    return min(turns, key=lambda turn: abs(hours.begins(turn.due) - now))


def turns_left(repeat: Repeat, turn: Due, hours: Hours) -> int | None:
    """Return how many turns a counted series has from this one on."""
    if (count := parse_rule(repeat.rule).count) is None:
        return None
    if repeat.moved_from and not is_turn(repeat, turn, hours):
        turn = repeat.moved_from
    every = _beginning_after(repeat, hours.begins(repeat.start) - INSTANT, hours)
    earlier = takewhile(lambda t: hours.begins(t) < hours.begins(turn), every)
    return count - sum(1 for _ in earlier)


def counted_from(repeat: Repeat, done: Turn, hours: Hours) -> Repeat | None:
    """Return the series that starts one interval after a tick, if that has meaning."""
    with suppress(RuleError):
        rule = parse_rule(repeat.rule, hours.zone)
        # A dose of 23:00 that is ticked after midnight was still that day's.
        late = done.at - hours.begins(done.due)
        on_time = not rule.step and timedelta() < late < _SAME_NIGHT
        tick = hours.begins(done.due) if on_time else done.at
        start = _interval_after(rule, repeat.start, tick.astimezone(hours.zone))
        left = turns_left(repeat, done.due, hours)
        if start and hours.begins(start) > hours.begins(done.due) and left != 1:
            days = dict.fromkeys(("BYDAY", "BYMONTHDAY", "BYMONTH", "BYSETPOS"))
            text = with_parts(repeat.rule, COUNT=left and left - 1, **days)
            return replace(repeat, rule=text, start=start, moved_from=None)
    return None


def has_interval(repeat: Repeat, now: datetime) -> bool:
    """Return whether a series can be counted from a tick."""
    return _interval_after(parse_rule(repeat.rule), repeat.start, now) is not None


def _interval_after(rule: Rule, start: Due, tick: datetime) -> Due | None:
    """Return None for a rule with several days or times, which has no one interval."""
    if rule.step:
        later = elapse(
            tick.replace(second=0, microsecond=0), timedelta(minutes=rule.step)
        )
        return later if rule.is_plain else None
    lists = [rule.weekdays, *rule.by.values()]
    if "BYSETPOS" in rule.by and "BYMONTHDAY" in rule.by:
        lists = [rule.by["BYSETPOS"]]  # "The 30th" is the last of the 28th to the 30th.
    if any(len(values) > 1 for values in lists):
        return None
    day: date = tick.date() + _UNITS[rule.freq] * rule.interval
    if not isinstance(start, datetime):
        return day
    clock = start.astimezone(tick.tzinfo)
    hour = rule.by.get("BYHOUR", (clock.hour,))[0]
    minute = rule.by.get("BYMINUTE", (clock.minute,))[0]
    return local_datetime(day, time(hour, minute, clock.second), tick.tzinfo)

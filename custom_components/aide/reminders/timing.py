"""Turn an operation's time fields into a due and a repeat."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
import re
from typing import Any

from ..hub.items.model import EventLink, Repeat, TrainLink
from ..language.dates import Due, due_day
from ..language.locale import Locale
from ..language.repeat import RuleError, check_rule, has_times, next_occurrence
from ..language.when import (
    Named,
    Problem,
    When,
    find_days,
    parse_day_and_time,
    parse_repeat,
    parse_when,
)

_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_RULE = re.compile(r"(?:RRULE:|\bFREQ=)", re.IGNORECASE)
_CLOCK_24 = re.compile(r"\d\d:\d\d(:\d\d)?")
_KINDS = (("when_relative_minutes",), ("when_day", "when_time"), ("when",))
# "Now" as a template renders it is a moment old by the time it arrives.
_JUST_NOW = timedelta(seconds=30)
# Some lists cannot hold a date near the end of the calendar.
_MOST_YEARS = 100
_RULE_PROBLEMS = {
    "invalid": "repeat_invalid",
    "never": "time_never",
    "too_frequent": "repeat_too_frequent",
}


class TimeError(ValueError):
    """A time that cannot be set."""

    def __init__(self, problem: str, phrase: str = "") -> None:
        """Name the problem by its translation key."""
        super().__init__(problem)
        self.problem = problem
        self.phrase = phrase


@dataclass(frozen=True, slots=True)
class Timing:
    """When an item is first due, and how it repeats."""

    due: Due | None = None
    repeat: Repeat | None = None
    also: tuple[Timing, ...] = ()
    """The further schedules of a phrase that has several."""
    named: Named = field(default=Named.NOTHING, compare=False)
    event: EventLink | None = None
    train: TrainLink | None = None


def is_computed(text: str) -> bool:
    """Return whether a value is an ISO date or an RRULE, and so nobody's words."""
    return bool(_ISO_DATE.search(text) or _RULE.search(text))


def resolve(
    fields: Mapping[str, Any], now: datetime, locale: Locale, *, several: bool = False
) -> Timing:
    """Read the time fields, or raise TimeError. Only `several` allows an `also`."""
    if sum(any(key in fields for key in kind) for kind in _KINDS) > 1:
        raise TimeError("two_kinds_of_time")
    when, repeat = (
        _read(lambda each: _start(fields, now, each), locale),
        fields.get("repeat"),
    )
    if when.problem:
        raise TimeError(f"time_{when.problem}", when.phrase)
    if any(w.due and w.due.year > now.year + _MOST_YEARS for w in (when, *when.also)):
        raise TimeError("time_too_far", when.phrase)
    if repeat and when.repeat and _RULE.search(repeat):
        raise TimeError("two_kinds_of_time")
    if when.also and (repeat or not several):
        raise TimeError("time_unclear", when.phrase)
    if repeat:
        return repeating(repeat, when.due, now, locale, several=several)
    return _timing(when, now)


def _read(reader: Callable[[Locale], When], locale: Locale) -> When:
    for each in locale.or_english:
        if (when := reader(each)).problem is not Problem.UNCLEAR:
            break
    return when


def repeating(
    text: str,
    start: Due | None,
    now: datetime,
    locale: Locale,
    *,
    several: bool = False,
) -> Timing:
    """Read a repeat, as a phrase or an RRULE, that keeps what it can of a start."""
    if _RULE.search(text):
        return _by_rule(text, start, now)
    when = _read(lambda each: parse_repeat(text, now, start, each), locale)
    if when.problem or not when.repeat or (when.also and not several):
        unclear = when.problem in (None, Problem.UNCLEAR)
        raise TimeError("repeat_invalid" if unclear else f"time_{when.problem}", text)
    return _timing(when, now)


def _timing(when: When, now: datetime) -> Timing:
    if when.due and _is_past(when.due, now):
        raise TimeError("time_past", when.phrase)
    repeat = Repeat(when.repeat, when.due) if when.due and when.repeat else None
    also = tuple(_timing(other, now) for other in when.also)
    return Timing(when.due, repeat, also, when.named)


def days_asked(text: str, now: datetime, locale: Locale) -> tuple[date, date]:
    """Return the first and last day that a question asks about, or raise."""
    if _ISO_DATE.match(text):
        day = due_day(_iso(text, now), now.tzinfo)
        return day, day
    for each in locale.or_english:
        if found := find_days(text, now, each):
            return found.first, found.last
    raise TimeError("time_unclear", text)


def _start(fields: Mapping[str, Any], now: datetime, locale: Locale) -> When:
    if (minutes := fields.get("when_relative_minutes")) is not None:
        later = now.astimezone(UTC) + timedelta(minutes=minutes)
        return When(
            later.astimezone(now.tzinfo).replace(microsecond=0), named=Named.FROM_NOW
        )
    if isinstance(when := fields.get("when"), When):
        return when
    if when is not None and _ISO_DATE.match(when):
        return When(
            _iso(when, now),
            phrase=when,
            named=Named.DAY | Named.HALF_OF_DAY | Named.COMPUTED,
        )
    if when is not None:
        clock = _clock(when)
        return (
            parse_when(clock, now, locale)
            if isinstance(clock, str)
            else parse_day_and_time("", clock, now, locale)
        )
    day, clock = fields.get("when_day", ""), _clock(fields.get("when_time", ""))
    if _ISO_DATE.match(day):
        day = due_day(_iso(day, now), now.tzinfo)
    return parse_day_and_time(day, clock, now, locale) if day or clock else When()


def _clock(text: str) -> time | str:
    """Read a time selector's "05:30:00", which can only be the morning."""
    if _CLOCK_24.fullmatch(text):
        with suppress(ValueError):
            return time.fromisoformat(text)
    return text


def _iso(text: str, now: datetime) -> Due:
    try:
        if _ISO_DATE.fullmatch(text):
            return date.fromisoformat(text)
        moment = datetime.fromisoformat(text).replace(microsecond=0)
        # Through UTC, which moves a time in the skipped hour to one that exists.
        aware = moment.replace(tzinfo=moment.tzinfo or now.tzinfo)
        return aware.astimezone(UTC).astimezone(now.tzinfo)
    except (ValueError, OverflowError) as err:
        raise TimeError("time_impossible", text) from err


def _is_past(due: Due, now: datetime) -> bool:
    if isinstance(due, datetime):
        return due.timestamp() < (now - _JUST_NOW).timestamp()
    return due < now.date()


def _by_rule(text: str, start: Due | None, now: datetime) -> Timing:
    try:
        rule = check_rule(text, start or now)
        if not isinstance(start, datetime) and has_times(rule):
            minute = now.minute if start is None and "BYHOUR" not in rule else 0
            hour = 0 if start else now.hour
            start = datetime.combine(
                start or now.date(), time(hour, minute), now.tzinfo
            )
        start = start or now.date()
        first = next_occurrence(rule, start, now - _JUST_NOW, inclusive=True)
    except RuleError as err:
        raise TimeError(_RULE_PROBLEMS[err.problem], text) from err
    if first is None:
        raise TimeError("time_never", text)
    return Timing(first, Repeat(rule, start))

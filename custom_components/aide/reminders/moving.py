"""Work out where "make it 7" or "to Friday" moves an item that has a due."""

from datetime import datetime, time, timedelta
import re

from ..hub.items.model import Repeat
from ..language.dates import Due, due_day, stamp
from ..language.repeat import has_times, next_occurrence
from ..language.repeat.rule import DAY_CODES
from ..language.when import find_days

_CLOSE = timedelta(hours=2)
_FROM_NOW = re.compile(r"\b(in|from now|minutes?|hours?|now)\b")
_EXACT_HOUR = re.compile(
    r"(?<![a-z])[ap]\.? ?m\b|morning|noon|evening|night|\b(0\d|1[3-9]|2\d)[:.]?\d\d\b"
)


def moved(old: Due | None, new: Due, phrase: str, now: datetime) -> Due:
    """Keep what the phrase does not mention: the day, or the time of day."""
    zone, phrase = now.tzinfo, phrase.casefold()
    if old is None:
        return new
    if not isinstance(new, datetime):
        if not isinstance(old, datetime):
            return new
        kept = datetime.combine(new, old.astimezone(zone).time(), zone)
        return kept if kept > now else new
    if _FROM_NOW.search(re.sub(r"in the \w+", "", phrase)):
        return new
    names_day = _names_day(phrase, now)
    if names_day and not isinstance(old, datetime):
        return new
    day, clock = due_day(new if names_day else old, zone), new.astimezone(zone)
    hours = (
        [clock.hour]
        if _EXACT_HOUR.search(phrase)
        else [clock.hour % 12, clock.hour % 12 + 12]
    )
    ahead = [
        moment
        for hour in hours
        if (moment := datetime.combine(day, time(hour, clock.minute), zone)) > now
    ]
    # Of 7 in the morning and 7 at night, the one nearer to the time that it had.
    had = old.astimezone(zone).time() if isinstance(old, datetime) else time(12, 59)
    near = datetime.combine(day, had, zone)
    nearest = min(ahead, key=lambda moment: abs(moment - near), default=new)
    # On another day, the old hour is a guide only when it is close.
    return new if names_day and abs(nearest - near) > _CLOSE else nearest


def corrected(
    repeat: Repeat, due: Due, phrase: str, now: datetime
) -> tuple[Repeat, Due] | None:
    """Return the series that was meant and its first due, if that can be told."""
    if has_times(repeat.rule):
        return None
    rule, day = repeat.rule, due_day(due, now.tzinfo)
    if names_day := _names_day(phrase, now):
        weekday = DAY_CODES[day.weekday()]
        if "FREQ=WEEKLY" in rule:
            rule = re.sub(r"BYDAY=[A-Z]{2}(?=;|$)", f"BYDAY={weekday}", rule)
        if not re.search(
            r"(mon|tues|wednes|thurs|fri|satur|sun)day", phrase, re.IGNORECASE
        ):
            rule = re.sub(r"BYMONTHDAY=\d+(?=;|$)", f"BYMONTHDAY={day.day}", rule)
    start = due.astimezone(now.tzinfo) if isinstance(due, datetime) else due
    after = (
        start
        if isinstance(start, datetime)
        else datetime.combine(start, time.min, now.tzinfo)
    )
    first = next_occurrence(rule, start, after, inclusive=True)
    if first is None or (names_day and stamp(first) != stamp(due)):
        return None
    return Repeat(rule, first), first


def _names_day(phrase: str, now: datetime) -> bool:
    # In a sentence "the 3rd" is a day only after "on", but this phrase is all time.
    return any(find_days(text, now) for text in (phrase, f"on {phrase}"))

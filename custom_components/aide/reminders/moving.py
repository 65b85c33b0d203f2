"""Work out where "make it 7" or "to Friday" moves an item that has a due."""

from datetime import datetime, time
import re

from ..hub.model import Due, due_day
from ..language.when import find_days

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
    if _FROM_NOW.search(re.sub(r"in the \w+", "", phrase)) or find_days(phrase, now):
        return new
    day, clock = due_day(old, zone), new.astimezone(zone)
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
    near = (
        old if isinstance(old, datetime) else datetime.combine(day, time(12, 59), zone)
    )
    return min(ahead, key=lambda moment: abs(moment - near), default=new)

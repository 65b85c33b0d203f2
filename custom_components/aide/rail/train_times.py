"""Work out which train a traveller names."""

from datetime import UTC, datetime, time, timedelta
import re

from ..language.text import words
from ..language.when import parse_when

_DIGITS = re.compile(r"(\d\d?)[:. ]?(\d\d)(?::\d\d)?")
_HALF_OF_DAY = re.compile(r"(?<![a-z])([ap]\.? ?m\b|morning|afternoon|evening|night)")
_NOT_A_NAME = {"my", "the", "commute", "train"}


def names_commute(said: str, name: str) -> bool:
    """Return whether words such as "my morning train" are all in a commute's name."""
    return set(words(said)) - _NOT_A_NAME <= set(words(name))


def nearest_train_time(text: str, now: datetime, *, exact: bool) -> datetime | None:
    """Return the moment nearest to now that the words can mean.

    With `exact`, digits are on the 24-hour clock; spoken, "5:30" may be either.
    """
    text = text.strip().casefold()
    if digits := _DIGITS.fullmatch(text):
        hour, minute = int(digits[1]), int(digits[2])
        either = not exact and hour <= 12 and not digits[1].startswith("0")
    else:
        due = parse_when(f"at {text}", now).due
        if not isinstance(due, datetime):
            return None
        hour, minute, either = due.hour, due.minute, not _HALF_OF_DAY.search(text)
    if hour > 23 or minute > 59:
        return None
    moments = (
        datetime.combine(now.date() + timedelta(days), time(at, minute), now.tzinfo)
        for days in (-1, 0, 1)
        for at in ((hour % 12, hour % 12 + 12) if either else (hour,))
    )
    return min(
        moments, key=lambda at: abs(at.timestamp() - now.timestamp())
    ).astimezone(UTC)

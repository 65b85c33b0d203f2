"""Work out which train, and which days, a traveller names."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from enum import Enum, auto
import re

from ..language.locale import Locale
from ..language.messages import Language
from ..language.text import fold, words
from ..language.when import Named, find_days, parse_when, without_spans
from ..language.word_lists import Section, for_each_language, pattern

_DIGITS = re.compile(r"(\d\d?)[:. ]?(\d\d)(?::\d\d)?")
# A late train can be caught after its time, and one is boarded before it.
_SLACK = timedelta(hours=1)


class Tense(Enum):
    """Whether the words put a train in the past or the future."""

    PAST = auto()
    PRESENT = auto()
    FUTURE = auto()


@dataclass(frozen=True, slots=True)
class _Words:
    not_a_name: frozenset[str]
    at: str
    next_train: re.Pattern[str]
    between_days: re.Pattern[str]
    around_days: frozenset[str]
    half_day: re.Pattern[str]


def _words(section: Section, _language: Language) -> _Words:
    return _Words(
        frozenset(section["not_a_name"]),
        section["at"],
        pattern(section["next_train"]),
        pattern(section["between_days"], flags=re.IGNORECASE),
        frozenset(section["around_days"]),
        pattern(section["half_day"], r"\b{}\b"),
    )


_WORDS = for_each_language("rail", _words)


def names_commute(said: str, name: str, locale: Locale) -> bool:
    """Return whether words such as "my morning train" are all in a commute's name."""
    spare = {w for each in locale.or_english for w in _WORDS[each.language].not_a_name}
    return set(words(said)) - spare <= set(words(name))


def names_next(text: str, locale: Locale) -> bool:
    """Return whether the words mean the next train, whatever its time."""
    return any(
        _WORDS[each.language].next_train.fullmatch(fold(text))
        for each in locale.or_english
    )


def names_half_a_day(text: str, locale: Locale) -> bool:
    """Return whether the words are about only a part of a day."""
    return _WORDS[locale.language].half_day.search(fold(text)) is not None


def readings(text: str, now: datetime, locale: Locale, *, exact: bool) -> list[time]:
    """Return the times of day that the words can mean.

    With `exact`, digits are on the 24-hour clock; spoken, "5:30" may be either.
    """
    text = text.strip().casefold()
    if digits := _DIGITS.fullmatch(text):
        hour, minute = int(digits[1]), int(digits[2])
        either = not exact and hour <= 12 and not digits[1].startswith("0")
    else:
        for each in locale.or_english:
            when = parse_when(_WORDS[each.language].at.format(text), now, each)
            if isinstance(when.due, datetime) and Named.CLOCK in when.named:
                hour, minute = when.due.hour, when.due.minute
                either = Named.HALF_OF_DAY not in when.named
                break
        else:
            return []
    if hour > 23 or minute > 59:
        return []
    return [
        time(at, minute) for at in ((hour % 12, hour % 12 + 12) if either else (hour,))
    ]


def nearest_train_time(
    text: str,
    now: datetime,
    locale: Locale = Locale(),
    *,
    exact: bool,
    tense: Tense = Tense.PRESENT,
) -> datetime | None:
    """Return the moment nearest to now that the words, in their tense, can mean."""
    moments = [
        datetime.combine(now.date() + timedelta(days), at, now.tzinfo).astimezone(UTC)
        for at in readings(text, now, locale, exact=exact)
        for days in (-1, 0, 1)
    ]
    if tense is Tense.PAST:
        moments = [at for at in moments if at <= now + _SLACK]
    elif tense is Tense.FUTURE:
        moments = [at for at in moments if at >= now - _SLACK]
    return min(moments, key=lambda at: abs(at - now), default=None)


def day_in(text: str, now: datetime, locale: Locale) -> date | None:
    """Return the day in a train's name such as "9:30 tomorrow", unless it is today."""
    found = None if _DIGITS.fullmatch(text) else find_days(text, now, locale)
    return found.first if found and found.first != now.date() else None


def days_named(text: str, now: datetime, locale: Locale) -> list[date]:
    """Return each day that a text names, or none if any word of it is left over."""
    try:
        return [date.fromisoformat(text)]
    except ValueError:
        found = (_days(text, now, each) for each in locale.or_english)
        return next(filter(None, found), [])


def _days(text: str, now: datetime, locale: Locale) -> list[date]:
    known, days = _WORDS[locale.language], set[date]()
    # Read together, "Monday and Wednesday" would take in the Tuesday.
    for part in filter(str.strip, known.between_days.split(text)):
        found = find_days(part, now, locale)
        if (
            not found
            or set(words(without_spans(part, found.spans))) - known.around_days
        ):
            return []
        length = (found.last - found.first).days
        days.update(found.first + timedelta(n) for n in range(length + 1))
    return sorted(days)

"""Words that make a reminder repeat."""

from ..times import Problem
from .grammar import (
    AND,
    LENGTH,
    MONTH,
    MONTH_NUMBERS,
    NO_LEADS,
    PART,
    PARTS,
    UNIT,
    WEEKDAY,
    Reading,
    Said,
    phrases,
    read_length,
    read_places,
    read_weekdays,
    rule,
)
from .model import Facts, Trust

_UNITS = {
    "sec": ("SECONDLY", 1),
    "minute": ("MINUTELY", 1),
    "hour": ("HOURLY", 1),
    "day": ("DAILY", 1),
    "week": ("WEEKLY", 1),
    "fortnight": ("WEEKLY", 2),
    "month": ("MONTHLY", 1),
    "quarter": ("MONTHLY", 3),
    "year": ("YEARLY", 1),
}
_ADVERBS = {
    "hourly": "hour",
    "daily": "day",
    "everyday": "day",
    "nightly": "day",
    "weekly": "week",
    "biweekly": "fortnight",
    "fortnightly": "fortnight",
    "monthly": "month",
    "quarterly": "quarter",
    "yearly": "year",
    "annually": "year",
    "annual": "year",
}
_LEADS = phrases("on, for, of, at, once, repeat, repeating, recurring, repeated")
_SET = "(?:weekday|weekend|workday|weeknight|work day|working day|business day)"
_DAY = rf"(?:{WEEKDAY}|{_SET})s?"
_MORE = rf"(?:(?:{AND}(?: on| every)?| to| through| -)? {_DAY}){{0,6}}"
_PLACE = r"(?:\d\d?th|last)"
_PLACES = rf"{_PLACE}(?:{AND}(?: the)? {_PLACE}){{0,3}}"
_PARTS = rf"{PART}s?(?:{AND}(?: every)? {PART}s?){{0,3}}"


def _every(unit: str, count: int = 1) -> Facts:
    freq, size = _UNITS[unit]
    if not count:
        return {"recurring": True, "problem": Problem.NEVER}
    facts: Facts = {"recurring": True, "freq": freq}
    if count * size > 1:
        facts["interval"] = count * size
    return facts


def _count(word: str | None) -> int:
    if word in ("other", "alternate"):
        return 2
    return int(word.removesuffix("th")) if word and word[0].isdigit() else 1


def _unit(said: Said) -> Reading:
    return _every(said.match[2], _count(said.match[1])), Trust.SURE


def _length(said: Said) -> Reading:
    length = read_length(said.match[1] or "an hour and a half")
    minutes, seconds = divmod(int(length.exact.total_seconds()), 60)
    if seconds or (length.months and (length.days or minutes)):
        return {"recurring": True, "problem": Problem.UNCLEAR}, Trust.SURE
    if minutes % 60:
        return _every("minute", minutes), Trust.SURE
    counts = {"hour": minutes // 60, "day": length.days, "month": length.months}
    unit = max(counts, key=counts.__getitem__)
    return _every(unit, counts[unit]), Trust.SURE


def _adverb(said: Said) -> Reading:
    facts = _every(_ADVERBS[said.match[1]])
    if said.match[1] == "nightly":
        facts["parts"] = (PARTS["night"],)
    return facts, Trust.LIKELY


def _weekdays(said: Said) -> Reading:
    text = said.match[0]
    if not text.startswith("every") and (
        not text.endswith("s") or said.match[1] not in (None, "alternate")
    ):
        return None
    facts: Facts = {"recurring": True, "weekdays": read_weekdays(text)}
    if (interval := _count(said.match[1])) > 1:
        facts["interval"] = interval
    if "weeknight" in text:
        facts["parts"] = (PARTS["night"],)
    sure = text.startswith("every") or said.lead == "on"
    return facts, Trust.SURE if sure else Trust.LIKELY


def _parts(said: Said) -> Reading:
    words = [word.removesuffix("s") for word in said.match[0].split()]
    facts: Facts = {
        "recurring": True,
        "parts": tuple(PARTS[word] for word in words if word in PARTS),
    }
    if "other" in words:
        facts["interval"] = 2
    trust = {"every": Trust.SURE, "in": Trust.LIKELY}.get(words[0], Trust.WEAK)
    return facts, trust


def _in_month(said: Said) -> Reading:
    text, match = said.match[0], said.match
    if "every" not in text or (not match["weekday"] and text.endswith("day")):
        return None
    places = read_places(match["places"]) or (1,)
    facts = _every("month", _count(match["count"]))
    if match["weekday"]:
        facts |= {"nths": places, "weekdays": read_weekdays(match["weekday"])}
    else:
        facts["monthdays"] = places
    return facts, Trust.SURE if text.endswith("month") else Trust.LIKELY


def _yearly(said: Said) -> Reading:
    words = said.match[0].split()
    month = next(MONTH_NUMBERS[word] for word in words if word in MONTH_NUMBERS)
    facts: Facts = {"recurring": True, "freq": "YEARLY", "month": month}
    if days := read_places(said.match[0]):
        facts["monthdays"] = days
    return facts, Trust.SURE


def _times_each(said: Said) -> Reading:
    word, unit, adverb = said.match.groups()
    facts = _every(unit or _ADVERBS[adverb])
    count = {"once": 1, "twice": 2, "thrice": 3}.get(word) or int(word.split()[0])
    if count != 1:
        facts["times_each"] = count
    return facts, Trust.SURE


def _total(said: Said) -> Reading:
    return {"count": int(said.match[1] or 2)}, Trust.WEAK


def _except(said: Said) -> Reading:
    return {"skip": read_weekdays(said.match[0])}, Trust.WEAK


_ADVERB = "|".join(_ADVERBS)
RULES = (
    rule(
        rf"every (?:(other|single|\d{{1,4}}(?:th)?) )?({UNIT}|quarter)"
        "(?: of the (?:week|year))?",
        _LEADS,
        _unit,
    ),
    rule(rf"every (?:({LENGTH})|hour and a half)", _LEADS, _length),
    rule(rf"(?:on an? )?({_ADVERB})(?: basis)?", _LEADS - {"of", "at"}, _adverb),
    rule(
        rf"(?:every |the )?(?:(other|alternate|single|2th) )?{_DAY}{_MORE}",
        _LEADS,
        _weekdays,
    ),
    rule(
        rf"every (?:other |single )?{_PARTS}|(?:in the )?(?={PART}s ){_PARTS}",
        _LEADS,
        _parts,
    ),
    rule(
        rf"(?:every |the )?(?P<places>{_PLACES}|end|start|beginning)"
        rf"(?: day| (?P<weekday>{WEEKDAY}|weekday|working day|business day))?"
        r"(?: (?:(?:of|in) )?(?:the|every)(?: (?P<count>other|\d\d?))? month)?",
        _LEADS | {"by"},
        _in_month,
    ),
    rule(
        rf"every (?:{MONTH}(?: (?:the )?\d\d?(?:th)?)?|\d\d?(?:th)? (?:of )?{MONTH})",
        _LEADS,
        _yearly,
    ),
    rule(
        r"(once|twice|thrice|\d\d? (?:times?|x)) "
        rf"(?:(?:an?|per|every) ({UNIT})|({_ADVERB}))",
        _LEADS,
        _times_each,
    ),
    rule(
        r"(?:(\d{1,4}) (?:more )?(?:times|occurrences)|twice)(?: in (?:all|total))?",
        phrases("for, for a total of"),
        _total,
    ),
    rule(
        rf"(?:except(?: for)?|but not|but|apart from|excluding)(?: on| at)?(?: the)? "
        rf"{_DAY}{_MORE}",
        NO_LEADS,
        _except,
    ),
)

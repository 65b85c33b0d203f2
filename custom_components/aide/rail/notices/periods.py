"""Find the days and hours that a notice is about."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
import re
from typing import NamedTuple

from .words import MONTHS, WEEKDAYS, WORDS, phrase

DAY = 24 * 60
_LONGEST = 60
_WEEKDAY, _MONTH = "|".join(WEEKDAYS), "|".join(MONTHS)
_NUMBER = rf"\d\d?(?:{WORDS['ordinal']})?"
_JOIN = f"{WORDS['list']}|{WORDS['up_to']}"
_NAMED = ("today", "tomorrow", "weekend", "this_week", "next_week")
# A number is a day only after a weekday or a month, or in a list that ends in a month.
_DATE = re.compile(
    r"(?<!\S)(?:"
    + "".join(f"(?P<{role}>{WORDS[role]})|" for role in _NAMED)
    + rf"(?:(?P<weekday>{_WEEKDAY}) )?(?:(?P<first_month>{_MONTH}) )?"
    + rf"(?P<number>{_NUMBER})(?=(?: (?:{_JOIN})(?: (?:{_WEEKDAY}))? {_NUMBER})*"
    + rf"(?: {WORDS['before_month']})? (?P<month>{_MONTH})\b"
    + r"|(?(weekday)|(?(first_month)|(?!))))"
    + rf"(?:(?: {WORDS['before_month']})? (?:{_MONTH})(?: \d{{4}})?)?"
    + rf"|(?P<bare>{_WEEKDAY})s?"
    + r")(?!\S)"
)
_CLOCK = rf"(?: (?:{WORDS['roughly']}))* T(\d+)"
_STARTS = re.compile(rf"(?<!\S)(?:{WORDS['starts']}){_CLOCK}")
_ENDS = re.compile(rf"(?<!\S)(?:{WORDS['ends']}){_CLOCK}")
_LEADS_TO = r"(?<!\S)(?:{})(?: [^\s,]+){{0,4}} $"


class Period(NamedTuple):
    """Part of a day, in minutes from midnight."""

    day: date
    start: int = 0
    end: int = DAY


def names_a_day(text: str) -> bool:
    """Return whether the words hold a date."""
    return _DATE.search(text) is not None


def periods(text: str, hours_in: str, today: date) -> list[Period] | None:
    """Return when some words apply, or None if they name no day and no start."""
    start, end = _hours(hours_in)
    if not (runs := list(_runs(text, today))):
        if not start:
            return None
        runs = [([today], False)]
    found = []
    for days, unbroken in runs:
        if unbroken:
            found += [
                Period(
                    day, start if day == days[0] else 0, end if day == days[-1] else DAY
                )
                for day in days
            ]
        elif start > end:
            found += [Period(day, start) for day in days]
            found += [Period(day + timedelta(1), 0, end) for day in days]
        else:
            found += [Period(day, start, end) for day in days]
    return [period for period in found if period.day >= today]


def _hours(text: str) -> tuple[int, int]:
    if phrase("last_train").search(text):
        return 0, DAY
    starts, ends = _STARTS.search(text), _ENDS.search(text)
    if starts or ends:
        return int(starts[1]) if starts else 0, int(ends[1]) if ends else DAY
    parts = [
        hours
        for words, hours in WORDS["parts"].items()
        if re.search(rf"\b(?:{words})\b", text)
    ]
    if not parts or re.search(_LEADS_TO.format(WORDS["open_start"])[:-2], text):
        return 0, DAY
    return parts[0][0] * 60, parts[0][1] * 60


def _runs(text: str, today: date) -> Iterator[tuple[list[date], bool]]:
    """Yield each stretch of days, and whether its hours bound it as a whole."""
    last: re.Match[str] | None = None
    since = today
    matches = list(_DATE.finditer(text))
    week = today
    if any(match["bare"] or match["number"] for match in matches):
        # Beside a day, "next week" only says which week.
        if any(match["next_week"] for match in matches):
            week += timedelta(7 - today.weekday())
        matches = [m for m in matches if not (m["this_week"] or m["next_week"])]
    for match in matches:
        before = text[: match.start()]
        gap = before[last.end() :] if last else before
        if re.search(rf"\b(?:{WORDS['past']}) $", gap):
            continue
        opened = last and re.search(
            rf"\b{WORDS['range_opens']} $", text[: last.start()]
        )
        is_range = bool(last and (opened or _leads_to("up_to", gap)))
        if not (days := _days(match, today, since if is_range else week)):
            continue
        if is_range or _leads_to("open_start", gap):
            first = max(since if is_range else today, today)
            count = min((days[-1] - first).days + 1, _LONGEST)
            unbroken = not is_range or _ENDS.search(gap) is not None
            yield [first + timedelta(n) for n in range(count)], unbroken
        elif not (_leads_on(text, match)):
            yield days, False
        last, since = match, days[0]


def _leads_to(role: str, gap: str) -> bool:
    return re.search(_LEADS_TO.format(WORDS[role]), gap) is not None


def _leads_on(text: str, match: re.Match[str]) -> bool:
    """Return whether a date only opens a range."""
    following = _DATE.search(text, match.end())
    return bool(following and _leads_to("up_to", text[match.end() : following.start()]))


def _days(match: re.Match[str], today: date, since: date) -> list[date]:
    monday = today - timedelta(today.weekday())
    offsets = {"today": [0], "tomorrow": [1]}
    in_week = {"weekend": range(5, 7), "this_week": range(7), "next_week": range(7, 14)}
    for role in _NAMED:
        if match[role]:
            base = today if role in offsets else monday
            return [base + timedelta(n) for n in offsets.get(role) or in_week[role]]
    if match["bare"]:
        return [
            since + timedelta((WEEKDAYS.index(match["bare"]) - since.weekday()) % 7)
        ]
    month, number = match["first_month"] or match["month"], match["number"]
    months = [MONTHS.index(month) + 1] if month else range(1, 13)
    fitting = []
    for year in range(today.year - 1, today.year + 2):
        for each in months:
            with suppress(ValueError):
                fitting.append(date(year, each, int(re.sub(r"\D", "", number))))
    if not month:
        fitting = [
            day for day in fitting if WEEKDAYS[day.weekday()] == match["weekday"]
        ]
    return sorted(fitting, key=lambda day: abs(day - today))[:1]

"""Days, dates, weeks and months."""

from datetime import date, datetime, timedelta

from ..times import Problem
from .grammar import (
    AND,
    DAY_LEADS,
    ENDING,
    MONTH,
    MONTH_NUMBERS,
    PARTS,
    STARTING,
    WEEKDAY,
    WEEKDAY_NUMBERS,
    Reading,
    Said,
    month_of,
    phrases,
    read_places,
    read_weekdays,
    rule,
    week_of,
)
from .model import Facts, Trust

_NEAR = {"yesterday": -1, "today": 0, "tomorrow": 1}
_HOLIDAYS = {
    "christmas eve": (12, 24),
    "christmas day": (12, 25),
    "christmas": (12, 25),
    "boxing day": (12, 26),
    "new year eve": (12, 31),
    "new year day": (1, 1),
    "halloween": (10, 31),
    "valentine day": (2, 14),
    "valentines day": (2, 14),
}
_FRACTIONS = frozenset({"1/2", "1/3", "2/3", "1/4", "3/4", "1/8", "24/7"})
_MONTH_FIRST_ZONES = ("America/", "US/", "Canada/", "Pacific/Honolulu", "Asia/Manila")
_YEAR = r"(?:(?: ,| of)? (?P<year>(?:19|20)\d\d|20 [2-9]\d))?"
_NUMBER = r"(?P<day>\d\d?)(?P<th>th)?(?! (?:[ap]m|oclock) )"
_PLACE = r"(?:\d\d?th|last)"
_WHICH = (
    "this coming|this upcoming|the coming|coming|this|the next|the following|next|last"
)
_PERIOD = rf"(?:(?:{_WHICH}|the) (?:week|weekend|month|year)|(?:next |this )?{MONTH})"


def _near(said: Said) -> Reading:
    link, word = said.match.groups()
    days = _NEAR[word] + {"after": 1, "before": -1, None: 0}[link]
    trust = Trust.SURE if days >= 0 else Trust.LIKELY
    return {"day": said.today + timedelta(days)}, trust


def _last_night(said: Said) -> Reading:
    return {"day": said.today - timedelta(1), "parts": (PARTS["night"],)}, Trust.LIKELY


def _weekday(said: Said) -> Reading:
    which, name, later = said.match.groups("")
    day = WEEKDAY_NUMBERS[name]
    if which == "last":
        back = (said.today.weekday() - day) % 7 or 7
        return {"day": said.today - timedelta(back)}, Trust.LIKELY
    if later == "week":
        days = (day - said.today.weekday()) % 7 + 7
        return {"day": said.today + timedelta(days)}, Trust.LIKELY
    if later or which.endswith(("next", "following")):
        monday = week_of(said.today, 2 if later else 1)[0]
        return {"day": monday + timedelta(day)}, Trust.SURE
    facts: Facts = {"weekdays": (day,)}
    if which == "this":
        facts["this"] = True
    return facts, Trust.SURE if which or said.lead in ("on", "by") else Trust.LIKELY


def _weekdays(said: Said) -> Reading:
    if " or " in said.match[0]:
        return {"problem": Problem.UNCLEAR}, Trust.LIKELY
    facts: Facts = {"weekdays": read_weekdays(said.match[0])}
    if {"to", "through", "-"} & set(said.match[0].split()):
        facts["recurring"] = True
    return facts, Trust.LIKELY


def _dated(month: int, day: int, year: str | None) -> Facts:
    try:
        # With no year, the 29th of February is possible.
        found = date(int((year or "2000").replace(" ", "")), month, day)
    except ValueError:
        return {"problem": Problem.IMPOSSIBLE}
    return {"day": found} if year else {"month": month, "monthdays": (day,)}


def _date(said: Said) -> Reading:
    match = said.match
    facts = _dated(MONTH_NUMBERS[match["month"]], int(match["day"]), match["year"])
    sure = said.lead or match["th"] or match["year"]
    return facts, Trust.SURE if sure else Trust.LIKELY


def _month_comes_first(now: datetime) -> bool:
    return str(now.tzinfo).startswith(_MONTH_FIRST_ZONES)


def _slashed(said: Said) -> Reading:
    day, month, year = int(said.match[1]), int(said.match[2]), said.match[3]
    if month > 12 or (day <= 12 and _month_comes_first(said.now)):
        day, month = month, day
    facts = _dated(month, day, f"20{year}" if year and len(year) == 2 else year)
    if year:
        return facts, Trust.SURE
    doubtful = said.match[0] in _FRACTIONS or "problem" in facts
    return facts, Trust.WEAK if doubtful and said.lead != "on" else Trust.LIKELY


def _iso(said: Said) -> Reading:
    return _dated(int(said.match[2]), int(said.match[3]), said.match[1]), Trust.SURE


def _monthdays(said: Said) -> Reading:
    text = said.match[0]
    days = read_places(text)
    has_the, is_ordinal = text.startswith("the"), text.endswith("th")
    if not is_ordinal and not (has_the and said.lead == "on"):
        return None
    if not all(1 <= day <= 31 for day in days):
        believed = is_ordinal and has_the and said.lead == "on"
        return {"problem": Problem.IMPOSSIBLE}, Trust.LIKELY if believed else Trust.WEAK
    # Without a preposition, "the second" is more often one of several things.
    likely = has_the and (said.lead not in ("", "of", "at") or days[0] > 3)
    return {"monthdays": days}, Trust.LIKELY if likely else Trust.WEAK


def _span(text: str, today: date) -> tuple[date, date]:
    """Return the first and last days of what _PERIOD matched."""
    *which, unit = text.split()
    later = 1 if {"next", "following"} & set(which) else -1 if "last" in which else 0
    if unit in MONTH_NUMBERS:
        away = (MONTH_NUMBERS[unit] - today.month) % 12
        return month_of(today, away or 12 * later)
    if unit == "month":
        return month_of(today, later)
    if unit == "year":
        return date(today.year + later, 1, 1), date(today.year + later, 12, 31)
    monday, sunday = week_of(today, later)
    return (sunday - timedelta(1) if unit == "weekend" else monday), sunday


def _period(said: Said) -> Reading:
    text = said.match[0]
    named = text in MONTH_NUMBERS
    if named and not said.lead.endswith(("in", "during")) and said.lead not in ENDING:
        return {"period": _span(text, said.today)}, Trust.WEAK
    if text.startswith("the ") and text.count(" ") == 1 and text != "the weekend":
        return None
    likely = named or text.startswith(("the ", "last "))
    return {"period": _span(text, said.today)}, Trust.LIKELY if likely else Trust.SURE


def _after_next(said: Said) -> Reading:
    span = month_of if said.match[1] == "month" else week_of
    first, last = span(said.today, 2)
    if said.match[1] == "weekend":
        first = last - timedelta(1)
    return {"period": (first, last)}, Trust.SURE


def _edge(said: Said) -> Reading:
    edge, text = said.match.groups()
    day = _edge_day(edge, text, said.today)
    if day < said.today and not text.startswith(("this", "last")):
        day = _edge_day(edge, f"next {text.split()[-1]}", said.today)
    return {"day": day}, Trust.SURE


def _edge_day(edge: str, text: str, today: date) -> date:
    first, last = _span(text, today)
    if text.endswith("week") and last - timedelta(2) >= today:
        last -= timedelta(2)  # a week's business ends on Friday
    if edge == "middle":
        is_month = (first, last) == month_of(first)
        return first.replace(day=15) if is_month else first + (last - first) / 2
    return last if edge in ("end", "last day") else first


def _in_month(said: Said) -> Reading:
    places, weekday, text = said.match.groups()
    facts: Facts = {"monthdays": read_places(places)}
    if weekday:
        facts = {"nths": read_places(places), "weekdays": read_weekdays(weekday)}
    if text in MONTH_NUMBERS:
        facts["month"] = MONTH_NUMBERS[text]
    elif text != "the month":
        facts["period"] = _span(text, said.today)
    return facts, Trust.SURE


def _nth_weekday(said: Said) -> Reading:
    places, weekday = said.match.groups()
    return {
        "nths": read_places(places),
        "weekdays": read_weekdays(weekday),
    }, Trust.LIKELY


def _holiday(said: Said) -> Reading:
    month, day = _HOLIDAYS[said.match[0]]
    trust = Trust.LIKELY if said.lead == "on" or said.lead in ENDING else Trust.WEAK
    return {"month": month, "monthdays": (day,)}, trust


_PLACES = rf"{_PLACE}(?:{AND}(?: the)? {_PLACE}){{0,3}}"
_PERIOD_LEADS = DAY_LEADS | STARTING | phrases("in, during, over, early")
RULES = (
    rule(
        "(?:(?:the )?day (after|before) )?(yesterday|today|tomorrow)", DAY_LEADS, _near
    ),
    rule("last night", DAY_LEADS, _last_night),
    rule(
        rf"(?:({_WHICH}) |the (?={WEEKDAY} after next))?({WEEKDAY})"
        "(?: (after next|week))?",
        DAY_LEADS,
        _weekday,
    ),
    rule(
        rf"{WEEKDAY}(?:(?:(?:{AND}| or)(?: on)?| to| through| -)? {WEEKDAY}){{1,6}}",
        DAY_LEADS | {"between"},
        _weekdays,
    ),
    rule(rf"(?P<month>{MONTH}) (?:the )?{_NUMBER}{_YEAR}", DAY_LEADS, _date),
    rule(rf"(?:the )?{_NUMBER} (?:of )?(?P<month>{MONTH}){_YEAR}", DAY_LEADS, _date),
    rule(r"(\d\d?)/(\d\d?)(?:/(\d\d|20\d\d))?", DAY_LEADS, _slashed),
    rule(r"(\d\d?)\.(\d\d?)\.(20\d\d)", DAY_LEADS, _slashed),
    rule(r"(20\d\d)-(\d\d)-(\d\d)", DAY_LEADS, _iso),
    rule(
        rf"(?:the )?\d\d?(?:th(?:{AND}(?: the)? \d\d?th){{0,3}})?",
        DAY_LEADS,
        _monthdays,
    ),
    rule(_PERIOD, _PERIOD_LEADS, _period),
    rule("the (week|weekend|month) after next", _PERIOD_LEADS, _after_next),
    rule(
        rf"(?:the )?(end|start|beginning|middle|last day) "
        rf"of ({_PERIOD}|week|month|year)",
        DAY_LEADS | {"towards", "near", "in"},
        _edge,
    ),
    rule(
        rf"(?:the )?({_PLACES})(?: day| ({WEEKDAY}|weekday|working day|business day))? "
        rf"(?:of|in) ((?:the|this|next) month|{MONTH})",
        DAY_LEADS,
        _in_month,
    ),
    rule(rf"the ([1-5]th|last) ({WEEKDAY})", DAY_LEADS, _nth_weekday),
    rule("|".join(_HOLIDAYS), DAY_LEADS - {"for", "of", "at"}, _holiday),
)

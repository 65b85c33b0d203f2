"""Take a signal into the ledger."""

from dataclasses import replace
from datetime import date, datetime, timedelta
import re

from homeassistant.util import dt as dt_util

from ..catalog.cities import city_in_statement
from ..const import MAX_TEXT_LENGTH
from ..hub.ai import async_choose
from ..hub.errors import invalid
from ..hub.household.person import Person
from ..language.dates import Due, due_day
from ..language.when import parse_when
from .block import plain
from .ledger import Category, Line
from .mood import LABELS, Feeling, read_feelings, read_outcome

_LINE_WORDS = 16
_DAY = timedelta(days=1)
_STANDS_FOR = timedelta(days=7)
_ONE_DAY = re.compile(r"\b(today|tonight|for the day)\b", re.IGNORECASE)
# "For" only before a length of time: "for Christmas" says nothing of how long.
_LASTING = (
    re.compile(r"\b(?:until|till|through) ([^,;]+)", re.IGNORECASE),
    re.compile(
        r"\bfor(?: the next)? ([^,;]{1,30}?(?:day|night|week|month)s?)\b", re.IGNORECASE
    ),
    re.compile(r"\b(this weekend)\b", re.IGNORECASE),
)


async def async_feelings(
    person: Person, category: Category, text: str
) -> list[Feeling]:
    """Return what a text is evidence of. A model may rename a feeling, not find one."""
    text = text[:MAX_TEXT_LENGTH]
    if category is Category.OUTCOME:
        outcome = read_outcome(text)
        return [outcome] if outcome else []
    feelings = list(read_feelings(text))
    if len(feelings) == 1:
        labels = [name for name, kind in LABELS.items() if kind == feelings[0].valence]
        question = "Which label best fits the feeling that the writer states?"
        if chosen := await async_choose(person, question, {"message": text}, labels):
            return [replace(feelings[0], label=chosen[0])]
    return feelings


def line_for(
    category: Category,
    text: str,
    start: Due | None,
    end: Due | None,
    country: str | None,
) -> Line:
    """Return the one short line that is kept of a plan or a standing fact."""
    now = dt_util.now()
    if start is None and category is Category.SCHEDULE:
        raise invalid("start_needed")
    start = start or now.date()
    if end is None and category is Category.STANDING:
        end = _last_day(text, due_day(start, now.tzinfo), now)
    if not isinstance(start, datetime) or (end and not isinstance(end, datetime)):
        first: date = due_day(start, now.tzinfo)
        # Given as a date, the end is the last day and not the day after it.
        start, end = first, due_day(end or first, now.tzinfo) + _DAY
        if end <= start:
            raise invalid("end_before_start")
    elif end and end < start:
        raise invalid("end_before_start")
    away = (
        category is Category.STANDING and city_in_statement(text, country) is not None
    )
    return Line(plain(text, _LINE_WORDS), start, end or start, away)


def _last_day(text: str, first: date, now: datetime) -> date:
    if _ONE_DAY.search(text):
        return first
    for pattern in _LASTING:
        if (found := pattern.search(text.rstrip(". "))) and (
            said := parse_when(found[1], now).due
        ):
            weekend = pattern is _LASTING[-1]
            return max(first, due_day(said, now.tzinfo) + weekend * _DAY)
    return first + _STANDS_FOR

"""Read English time phrases.

Words become tokens, grammar rules read pieces out of them, neighbouring pieces
form mentions, one time is chosen among those, and its facts are resolved.
"""

from datetime import date, datetime, time, timedelta
from functools import cache

from ..locale import Locale
from ..messages import Language
from ..times import Days, Problem, Spans, When
from .choose import choose
from .context import Sentence
from .grammar import shifted, vocabulary
from .model import DAY_KEYS, Clock, Facts, NoTimeError
from .phrases import agree, find_mentions
from .questions import find_days
from .recurrence import recurrence
from .resolve import resolve
from .scan import bound_repeats, scan
from .spans import phrase_of, spans_of, without_spans
from .tokens import tokenize

__all__ = [
    "Days",
    "Problem",
    "When",
    "find_days",
    "find_when",
    "parse_day_and_time",
    "parse_length",
    "parse_repeat",
    "parse_when",
    "prepare",
    "without_spans",
]

_FILLER = vocabulary(
    """please at on in for by until to of the and about around roughly approximately
    exactly say maybe like um uh just then again it me remind due repeat repeats
    repeating starting from time another thanks , . ! ? ; : " ' ( )"""
)


def find_when(text: str, now: datetime, locale: Locale = Locale()) -> When:
    """Find the due time that a sentence names anywhere in it, if it names one."""
    tokens = tokenize(text)
    sentence = Sentence(tokens)
    mentions = find_mentions(sentence, bound_repeats(scan(tokens, now)), now.date())
    if not mentions:
        return When()
    facts, pieces = choose(sentence, mentions)
    if facts.keys() <= {"lasting", "count", "skip", "start", "until", "closing"}:
        return When()
    return _when(facts, text, spans_of(pieces, tokens), now)


def parse_when(phrase: str, now: datetime, locale: Locale = Locale()) -> When:
    """Read a text that is a time or a repeat, and nothing else."""
    return _when(_whole(phrase, now), phrase, _everything(phrase), now)


def parse_day_and_time(
    day: str | date, clock: str | time, now: datetime, locale: Locale = Locale()
) -> When:
    """Read a day and a time of day that were given apart, as words or exactly."""
    exact: Facts = {}
    if isinstance(day, date):
        exact["day"] = day
    if isinstance(clock, time):
        exact["clocks"] = (Clock(clock.hour, clock.minute, exact=True),)
    elif day and clock[:1].isdigit():
        clock = f"at {clock}"
    said = _whole(" ".join(p for p in (day, clock) if isinstance(p, str)), now)
    facts: Facts = said | exact if agree(said, exact) else {"problem": Problem.UNCLEAR}
    phrase = f"{day} {clock}".strip()
    return _when(facts, phrase, _everything(phrase), now)


def parse_repeat(
    phrase: str, now: datetime, start: date | datetime | None, locale: Locale = Locale()
) -> When:
    """Read a text that is a repeat, beginning no earlier than `start`."""
    facts = _whole(phrase, now, repeats=True)
    if isinstance(start, datetime):
        start = start.astimezone(now.tzinfo)
    return _when(facts, phrase, _everything(phrase), now, start)


def parse_length(phrase: str, locale: Locale = Locale()) -> timedelta | None:
    """Read a text that is a length of time, and nothing else."""
    length = _whole(phrase.removeprefix("by "), datetime(2000, 1, 1)).get("bare_length")
    return length and timedelta(length.days + 30 * length.months) + length.exact


@cache
def prepare(language: Language) -> None:
    """Read and compile a language's time words, which blocks the first time."""


def _everything(phrase: str) -> Spans:
    start, end = len(phrase) - len(phrase.lstrip()), len(phrase.rstrip())
    return ((start, end),) if start < end else ()


def _whole(phrase: str, now: datetime, *, repeats: bool = False) -> Facts:
    unclear: Facts = {"problem": Problem.UNCLEAR}
    tokens = tokenize(phrase)
    pieces = bound_repeats(scan(tokens, now), assume=repeats)
    used = {index for piece in pieces for index in range(piece.first, piece.end)}
    if any(
        t.word not in _FILLER for index, t in enumerate(tokens) if index not in used
    ):
        return unclear
    facts: Facts = {}
    for piece in pieces:
        if not agree(facts, piece.facts):
            return unclear
        facts |= piece.facts
    if repeats and "recurring" not in facts:
        return _as_repeat(facts)
    return facts


def _as_repeat(facts: Facts) -> Facts:
    """In a field that is for a repeat, "Monday and Friday" needs no "every"."""
    if facts.keys() & DAY_KEYS == {"weekdays"}:
        if "nths" in facts:
            return facts | {"recurring": True, "freq": "MONTHLY"}
        return facts | {"recurring": True}
    if facts.keys() & DAY_KEYS == {"monthdays"}:
        freq = "YEARLY" if "month" in facts else "MONTHLY"
        return facts | {"recurring": True, "freq": freq}
    return {"problem": facts.get("problem", Problem.UNCLEAR)}


def _when(
    facts: Facts, text: str, spans: Spans, now: datetime, start: date | None = None
) -> When:
    phrase = phrase_of(text, spans)
    if "problem" in facts:
        return When(None, None, spans, facts["problem"], phrase)
    try:
        if "recurring" in facts:
            due, rule = recurrence(facts, now, start)
            return When(due, rule, spans, None, phrase)
        return When(resolve(_single(facts, now), now), None, spans, None, phrase)
    except NoTimeError as error:
        return When(None, None, spans, error.problem, phrase)


def _single(facts: Facts, now: datetime) -> Facts:
    """Return the facts of one moment; an item cannot be due at two."""
    lists = facts.get("clocks", ()), facts.get("parts", ()), facts.get("monthdays", ())
    several_days = len(facts.get("weekdays", ())) > 1 and "nths" not in facts
    if several_days or any(len(values) > 1 for values in lists):
        raise NoTimeError(Problem.UNCLEAR)
    if (length := facts.get("bare_length")) is None:
        return facts
    if facts.keys() & (DAY_KEYS | {"elapsed"}):
        raise NoTimeError(Problem.UNCLEAR)
    day = shifted(now.date(), length)
    if length.exact or not any(length):
        return facts | {"elapsed": length.exact + (day - now.date())}
    return facts | {"day": day}

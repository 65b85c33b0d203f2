"""Read what a traveller says about their train."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
import re

from ..language.text import words
from ..language.when import parse_when
from .checkpoint import TravellerReport

_I_AM = "(i'm|im|i am)"
_TRAIN = "(train|trains|commute)"
_ASKS = "how's|hows|how is|how are|where's|where is|when's|when is|is|has|check [on]"
_THERE = "[at work|at the office]"
TEMPLATES = (
    f"[please] ({_ASKS}) (my|the) {_TRAIN} [{{rest}}]",
    f"(what's happening with|what time is) (my|the) {_TRAIN} [{{rest}}]",
    f"[what's|what is] [my|the] {_TRAIN} status",
    f"{_I_AM} [now] (on|on board|aboard|taking|catching|getting) (the|my) {{rest}}",
    f"{_I_AM} (aboard|on board)",
    "(i|i've|i have) (caught|boarded|got on) (the|my) {rest}",
    f"{_I_AM} [not] (commuting|travelling|traveling|going in|going to work) [today]",
    f"{_I_AM} [not] going (in|into|in to|to) the office [today]",
    f"{_I_AM} (working from home|staying home|staying at home) today",
    f"(i've|ive|i have|i just|i've just) (arrived|got off the train) {_THERE}",
)

_STATUS = re.compile(
    r"(please )?(hows|how is|how are|wheres|where is|whens|when is|is|has|check( on)?"
    r"|whats happening with|what time is) (my|the) (train|commute)s?"
    r"( (doing|looking|running|running late|on time|late|delayed|cancelled|canceled|ok"
    r"|okay|been cancelled|been canceled|left|due|arriving|leaving))?"
    r"( (today|now|this morning|this evening|tonight))?( please)?"
    r"|(whats |what is )?(my |the )?(train|commute) status"
)
_ME = r"(?:im|i am)"
_GOING = (
    r"(?:commuting|travell?ing|going in|going to work"
    r"|going (?:in|into|in to|to) the office)"
)
_REPORTS = (
    (
        TravellerReport.NOT_TRAVELLING,
        rf"{_ME} (?:not {_GOING}|working from home|staying(?: at)? home)(?: today)?",
    ),
    (TravellerReport.COMMUTING, rf"{_ME} {_GOING}(?: today)?"),
    (
        TravellerReport.ARRIVED,
        (
            r"i(?:ve| have)?(?: just)? (?:arrived|got off the train)"
            r"(?: at work| at the office)?"
        ),
    ),
    (TravellerReport.ABOARD, rf"{_ME} (?:aboard|on board)"),
)
_ON_A_TRAIN = re.compile(
    rf"(?:{_ME}(?: now)? (?:(?P<plan>taking|catching|getting)|on board|on|aboard)"
    r"|i(?:ve| have)? (?:caught|boarded|got on)) (?:the|my) (?:usual )?"
    r"(?P<time>.*?) ?(?P<noun>train|service)?"
    r"(?: (?:instead|now|today|to \w+(?: \w+)*))?"
)
_DIGITS = re.compile(r"(\d\d?)[:. ]?(\d\d)(?::\d\d)?")
_HALF_OF_DAY = re.compile(r"(?<![a-z])([ap]\.? ?m\b|morning|afternoon|evening|night)")
_NOT_A_NAME = {"my", "the", "commute", "train"}


@dataclass(frozen=True, slots=True)
class Said:
    """A question about the train, or with `report` a statement."""

    report: TravellerReport | None = None
    departure: str | None = None
    """The words for another train's time, which may turn out to be no time."""


def understand(text: str) -> Said | None:
    """Return what a sentence says, if it is about the train."""
    said = " ".join(words(text))
    if _STATUS.fullmatch(said):
        return Said()
    for report, pattern in _REPORTS:
        if re.fullmatch(pattern, said):
            return Said(report)
    if (match := _ON_A_TRAIN.fullmatch(said)) and (match["time"] or match["noun"]):
        return Said(
            TravellerReport.COMMUTING if match["plan"] else TravellerReport.ABOARD,
            match["time"] or None,
        )
    return None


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

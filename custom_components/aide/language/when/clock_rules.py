"""Times of day, parts of the day and lengths of time."""

from datetime import timedelta
import re

from ..times import Problem
from .grammar import (
    AND,
    ENDING,
    LENGTH,
    NO_LEADS,
    PART,
    PARTS,
    STARTING,
    UNIT,
    WEEKDAY,
    Reading,
    Said,
    phrases,
    read_length,
    rule,
    shifted,
)
from .model import Clock, Facts, Length, Trust

_AT = phrases(
    """at, by, around, at around, at about, by about, by around, at exactly,
    at approximately, no later than, starting at, beginning at"""
)
_LEADS = _AT | STARTING | ENDING | phrases("for, before, after, for around, for about")
_LENGTH_LEADS = phrases("starting in") | {
    word + hedge
    for word in ("in", "within", "after", "for")
    for hedge in ("", " about", " around", " exactly", " like", " the next", " another")
}
_MINUTE = rf"(?:oh? \d|0 \d|[0-5]\d(?! {UNIT} ))"
_TIME = (
    r"(?:12(?::00)? (?:oclock |[ap]m )?)?(?:noon|midnight)"
    rf"|(?:\d{{3,4}}|\d\d?(?:[:.]\d\d(?::\d\d)?|(?: :)? {_MINUTE})?)"
    r"(?: oclock)?(?: [ap]m)?"
)
_SUFFIX = "(?: sharp| ish| on the dot)?"
_TIMES = re.compile(rf"(?:{_TIME})(?![\d:.])")
_MARKED = re.compile("[ap]m|oclock|noon|midnight")
_IMPOSSIBLE: Facts = {"problem": Problem.IMPOSSIBLE}


def _read(text: str) -> Clock | None:
    if "noon" in text or "midnight" in text:
        return Clock(12 if "noon" in text else 24, 0, exact=True)
    first, *rest = re.findall(r"\d+", text)
    hour, minute = int(first), int("".join(rest)[:2] or 0)
    if len(first) > 2:
        hour, minute = divmod(hour, 100)
    meridiem = text[-2:] if text.endswith(("am", "pm")) else ""
    if minute > 59 or hour * 60 + minute > 24 * 60 or (meridiem == "am" and hour > 12):
        return None
    if meridiem and hour <= 12:
        return Clock(hour % 12 + 12 * (meridiem == "pm"), minute, exact=True)
    return Clock(hour, minute, exact=hour > 12 or first.startswith("0"))


def _trust(text: str, lead: str, clock: Clock | None) -> Trust:
    if _MARKED.search(text):
        is_word = text.isalpha() and not lead
        return Trust.LIKELY if is_word else Trust.SURE
    if ":" in text:
        return Trust.SURE if lead else Trust.LIKELY if clock else Trust.WEAK
    if lead not in _AT or not clock:
        return Trust.WEAK
    if text.isdigit() and (len(text) > 2 or clock.hour > 12 or not clock.hour):
        # "At 350" is an oven and "at 20" a thermostat, but "at 630" is a time.
        return Trust.LIKELY if clock.minute in (15, 30, 45) else Trust.WEAK
    return Trust.LIKELY


def _single(said: Said) -> Reading:
    text = said.match[1]
    clock = _read(text)
    return {"clocks": (clock,)} if clock else _IMPOSSIBLE, _trust(
        text, said.lead, clock
    )


def _several(said: Said) -> Reading:
    texts = _TIMES.findall(said.match[0])
    clocks = tuple(clock for text in texts if (clock := _read(text)))
    # In "at 5 pm and 2 more", the list has ended before the bare number.
    unlike = _MARKED.search(texts[0]) and texts[-1].isdigit()
    if (
        len(clocks) < len(texts)
        or unlike
        or not (said.lead or _MARKED.search(texts[0]))
    ):
        return None
    trust = _trust(texts[-1], said.lead, clocks[-1])
    if " or " in said.match[0]:
        return {"problem": Problem.UNCLEAR}, trust
    return {"clocks": clocks}, trust


def _range(said: Said) -> Reading:
    word, first, link, last = said.match.groups()
    opening, closing = _read(first), _read(last)
    if not opening or not closing or (link == "and") != (word == "between"):
        return None
    if not word and link == "to" and first in ("5", "10", "20", "25"):
        return None
    if closing.exact and not opening.exact:
        hour = opening.hour % 12
        opening = Clock(hour + 12 * (hour + 12 <= closing.hour), opening.minute, True)
    marked = _MARKED.search(said.match[0]) or ":" in said.match[0]
    if not (marked or word or said.lead):
        return None
    trust = Trust.SURE if marked else Trust.WEAK
    return {"clocks": (opening,), "closing": closing}, trust


def _relative(said: Said) -> Reading:
    amount, unit, link, text = said.match.groups()
    minutes = int(amount) if amount.isdigit() else 30 if amount == "half" else 15
    if (
        amount.isdigit()
        and not unit
        and minutes not in (5, 10, 20, 25)
        and link != "past"
    ):
        return None
    if not (clock := _read(text)) or minutes > 59:
        return _IMPOSSIBLE, Trust.WEAK
    if link in ("past", "after", ""):
        clock = clock._replace(minute=minutes)
    else:
        hour = (clock.hour - 1) % 24 if clock.exact else clock.hour - 1 or 12
        clock = Clock(hour, 60 - minutes, clock.exact)
    if link == "past" or "quarter" in amount or _MARKED.search(text):
        return {"clocks": (clock,)}, Trust.SURE
    return {"clocks": (clock,)}, Trust.LIKELY if said.lead in _AT else Trust.WEAK


def _part(said: Said) -> Reading:
    text = said.match[0]
    facts: Facts = {"parts": tuple(PARTS[w] for w in text.split() if w in PARTS)}
    if text.startswith(("in ", "at ", "during ")) or said.lead:
        return facts, Trust.LIKELY
    return facts, Trust.WEAK


def _this_part(said: Said) -> Reading:
    return {"day": said.today, "parts": (PARTS[said.match[1] or "night"],)}, Trust.SURE


def _named(facts: Facts) -> Reading:
    return facts, Trust.LIKELY


def ahead(length: Length, said: Said) -> Facts:
    """Return the facts of a time that is this long from now."""
    if length.exact or not any(length):
        days = shifted(said.today, length) - said.today
        return {"elapsed": length.exact + days}
    facts: Facts = {"day": shifted(said.today, length)}
    if "week" in said.match[0] or "fortnight" in said.match[0]:
        facts["in_weeks"] = True
    return facts


def _length(said: Said) -> Reading:
    before, (text, rest, after) = said.lead, said.match.groups("")
    length = read_length(text)
    if length.months > 1200:
        return _IMPOSSIBLE, Trust.WEAK
    if rest:
        if not text.endswith("hour") or before == "for":
            return None
        length = length._replace(exact=length.exact + timedelta(minutes=int(rest)))
    if after == "ago":
        return ahead(-length, said), Trust.LIKELY
    if after == "from now" or (before.startswith("in") and after):
        return ahead(length, said), Trust.SURE
    if before.startswith(("in", "within", "after", "starting")) or after == "later":
        # "In a 10 minute break" never gets here, but "in a day bed" does.
        plain = text.split()[0] in ("a", "an") or before == "after"
        return ahead(length, said), Trust.LIKELY if plain or rest else Trust.SURE
    return {"bare_length": length}, Trust.WEAK


def _next_unit(said: Said) -> Reading:
    length = read_length(f"a {said.match[1]}")
    if said.lead == "for":
        return {"bare_length": length}, Trust.WEAK
    return (ahead(length, said), Trust.SURE) if said.lead else None


def _bare_minutes(said: Said) -> Reading:
    return {"elapsed": timedelta(minutes=int(said.match[1]))}, Trust.WEAK


def _offset(said: Said) -> Reading:
    text, part, link = said.match.groups()
    length = read_length(text) if text else Length(days=1)
    if length.months > 1200 or (link in ("from", "on") and (length.exact or part)):
        return None
    facts: Facts = {"offset": length if link in ("after", "from", "on") else -length}
    if part in PARTS:
        facts["parts"] = (PARTS[part],)
    return facts, Trust.LIKELY


def _vague(said: Said) -> Reading:
    return {"vague": True}, Trust.LIKELY


def _event(said: Said) -> Reading:
    return {"vague": True}, Trust.WEAK


_A_DAY = rf"(?:this |next )?{WEEKDAY}|today|tomorrow"
RULES = (
    rule(
        r"(?:a )?(quarter|half|\d\d?)( minute)? (past|after|to|until|before) "
        r"(\d\d?(?: oclock)?(?: [ap]m)?|noon|midnight)",
        _LEADS - {"from"},
        _relative,
    ),
    rule(r"(half)()() (\d\d?(?: [ap]m)?)", _LEADS, _relative),
    rule(rf"({_TIME}){_SUFFIX}", _LEADS, _single),
    rule(
        rf"(?:{_TIME})(?:(?:{AND}| or)(?: again)?(?: at)? (?:{_TIME})){{1,7}}",
        _LEADS,
        _several,
    ),
    rule(
        rf"(?:(from|between) )?({_TIME}) (-|to|until|through|and) ({_TIME})",
        phrases("at, for"),
        _range,
    ),
    rule(
        rf"(?:early |late )?(?:(?:in|during) the (?:early |late )?|at )?{PART}"
        rf"(?:{AND} (?:in the |at )?{PART}){{0,3}}|at (?:bedtime|dinnertime)",
        phrases("by, around, on the"),
        _part,
    ),
    rule(rf"this ({PART})|tonight", _LEADS, _this_part),
    rule(
        "1th thing(?: in the morning)?",
        NO_LEADS,
        lambda _: _named({"parts": (PARTS["morning"],)}),
    ),
    rule(
        "(?:the )?end of (?:the )?(?:work )?day|eod|close of business",
        _LEADS,
        lambda _: _named({"clocks": (Clock(17, 0, exact=True),)}),
    ),
    rule(
        rf"the next ({UNIT})",
        phrases("in, within, for"),
        _next_unit,
    ),
    rule(r"in (5|[1-5][05])(?= (?:to|please|[,.!?]) | $)", NO_LEADS, _bare_minutes),
    rule("in the am", NO_LEADS, lambda _: _named({"parts": (PARTS["morning"],)})),
    rule(
        "(?:right )?now",
        phrases("starting, starting from"),
        lambda _: ({"elapsed": timedelta()}, Trust.WEAK),
    ),
    rule(
        rf"({LENGTH})(?: ([1-5]\d))?(?: (time|from now|later|ago))?",
        _LENGTH_LEADS,
        _length,
    ),
    rule(
        rf"(?:({LENGTH})|the (day|{PART})) (before(?:hand)?|prior(?: to)?|earlier|early"
        rf"|ahead(?: of time| of)?|in advance(?: of)?|after"
        rf"|(?:from|on)(?= (?:{_A_DAY}) ))",
        phrases("for, at, on, in, about, at least"),
        _offset,
    ),
    rule(
        "later(?: on)?|soon|sometime|someday|some day|eventually|at some point|shortly"
        "|in a (?:little )?(?:bit|while)|in a (?:moment|sec)"
        rf"|in (?:a few|several|some) {UNIT}|every (?:few|several) {UNIT}"
        r"|in \d\d? (?:business|working) day"
        "|every (?:now and then|so often|once in a while)",
        phrases("for"),
        _vague,
    ),
    rule(
        "(?:after|before|at|during) (?:breakfast|lunch|dinner|supper|sunrise|sunset"
        "|dawn|dusk)|(?:after|before) (?:work|school|bed|class)",
        NO_LEADS,
        _event,
    ),
)

"""Put a notice into the plain words that the patterns of `notices.yaml` read."""

from dataclasses import dataclass
from functools import cache, lru_cache
import re

from ...language import spoken
from ...language.messages import ENGLISH
from ...language.text import fold
from ...language.word_lists import pattern

WORDS = ENGLISH.read("notices")
WEEKDAYS = [fold(ENGLISH.render(spoken.weekday(number))) for number in range(7)]
MONTHS = [fold(ENGLISH.render(spoken.month(number))) for number in range(1, 13)]

_SHORTEST_DATE = 3
_NO_NAMES = frozenset((*WORDS["no_names"].split(), *WEEKDAYS, *MONTHS))
_CLOCK = re.compile(
    rf"\b(\d\d?)(?:[:.](\d\d)(?: ?{WORDS['half_day']})?| ?{WORDS['half_day']})",
    re.IGNORECASE,
)
_TOKEN = re.compile(r"[\w'\u2019&]+|[,:;()/]|(?<![^\W\d])[-\u2013]|\u2013")
_PAUSES = {":": ",", ";": ",", "(": ",", ")": ",", ",": ",", "/": "/", "\u2013": "-"}
_SENTENCE = re.compile(r"(?<=[.!?])\s+(?=[A-Z\d])")


@dataclass(frozen=True, slots=True)
class Route:
    """What a notice may name of a journey. It is kept for days with no train listed."""

    ends: tuple[str, ...] = ()
    stops: tuple[str, ...] = ()
    operators: tuple[str, ...] = ()


@cache
def phrase(role: str) -> re.Pattern[str]:
    """Return the pattern for one role."""
    source = "".join(WORDS[role]).replace("SIDE", WORDS["side"])
    return pattern(source, r"(?<!\S){}(?!\S)")


def sentences(notice: str) -> list[str]:
    """Return a notice's sentences, without those that only point elsewhere."""
    found = _SENTENCE.split(notice)
    return [it for it in found if not pattern(WORDS["pointer"]).search(fold(it))]


def marked(sentence: str, route: Route) -> str:
    """Return a sentence in lower case, with marks in place of names and clocks."""
    tokens = map(_token, _TOKEN.findall(_CLOCK.sub(_minutes, sentence)))
    text = " ".join(filter(None, tokens))
    for names, mark in _names(route):
        text = names.sub(mark, text)
    # A sentence's first word has a capital whatever it is.
    text = pattern(WORDS["no_name_at_start"], r"^\^{}").sub("", text)
    # Manchester Victoria is not London's.
    return re.sub(r"\^\w+(?: \^\w+)*(?: OURS| END)?", "PLACE", text)


def _minutes(clock: re.Match[str]) -> str:
    hour, half = int(clock[1]), (clock[3] or clock[4] or "").lower()
    if half:
        hour = hour % 12 + 12 * (half == WORDS["afternoon_mark"])
    return f"T{hour * 60 + int(clock[2] or 0)}"


def _token(raw: str) -> str:
    """Fold a word, and put ^ before one that may be part of a name."""
    if re.fullmatch(r"T\d+|-", raw):
        return raw
    word = _PAUSES.get(raw) or fold(raw)
    if raw[0].isupper() and len(word) >= _SHORTEST_DATE:
        # "Thurs", "Thursday's" and "Mar"
        dates = (*WEEKDAYS, *MONTHS)
        word = next((it for it in dates if f"{it}s".startswith(word)), word)
    return f"^{word}" if raw[0].isupper() and word not in _NO_NAMES else word


@lru_cache(maxsize=32)
def _names(route: Route) -> list[tuple[re.Pattern[str], str]]:
    """Return what to mark, in order: an operator's name can hold a station's."""
    own = {fold(name) for name in route.operators}
    groups = [{fold(name) for name in group} for group in WORDS["operators"]]
    ours = own.union(*(group for group in groups if group & own))
    # Until the operator is known, any may be ours.
    theirs = "THEM" if own else "US"
    operators = sorted(ours.union(*groups), key=len, reverse=True)
    return [
        *((_name(it, ""), "US" if it in ours else theirs) for it in operators),
        *((_name(it, r"(?! \^)"), mark) for it, mark in _stations(route)),
    ]


def _stations(route: Route) -> list[tuple[str, str]]:
    marks = {}
    for names, mark in ((route.stops, "OURS"), (route.ends, "END")):
        for name in map(fold, names):
            first, _, rest = name.partition(" ")
            marks[name] = mark
            if rest and first == WORDS["city"]:
                marks |= {first: mark, rest: mark}
            elif phrase("short_name").fullmatch(rest):
                marks[first] = mark
    return sorted(marks.items(), key=lambda pair: -len(pair[0]))


def _name(name: str, after: str) -> re.Pattern[str]:
    words = r" \^?".join(map(re.escape, name.split()))
    return re.compile(rf"(?<!\S)\^?{words or '(?!)'}(?!\S){after}")

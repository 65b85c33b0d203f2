"""Compile one language's time patterns.

They match the tokens' words, each followed by one space.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import chain
import re
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from ..messages import Language
from ..patterns import Grammar
from .lexicon import WORD, Lexicon, any_of, words_in
from .model import Role
from .tokens import DASH, ORDINAL

_EDGE = "(?:(?<= )|(?= ))"
_GROUP = re.compile(r"\(\?P<\w+>")
# Slots that hold any pattern of some sections. Each may use those before it.
_NESTED = {
    "time": ("times",),
    "clock": ("clocks", "times"),
    "term": ("terms",),
    "period": ("periods",),
    "stretch": ("stretches",),
}
# Slots that hold one or more of another.
_LISTS = {
    "clock_list": ("clock",),
    "length": ("term",),
    "day_list": ("weekdays", "days", "weekday", "group"),
    "weekday_list": ("weekday",),
    "part_list": ("parts", "part"),
    "month_list": ("month",),
    "place_list": ("ordinal", "place"),
}


class Pattern(NamedTuple):
    """A template, with the values that it states besides its slots."""

    regex: re.Pattern[str]
    section: str
    stated: Mapping[str, Any]


class TimeGrammar:
    """Everything that is needed to read one language's times."""

    def __init__(self, language: Language) -> None:
        """Read and compile the language's file, which blocks."""
        data = language.read("times")
        self.lexicon = lexicon = Lexicon(language.code, data)
        self.zones = {key: ZoneInfo(key) for key in lexicon.names["zone"].values()}
        slots = _slots(lexicon, data["writing"]["ordinal_stop"])
        rules = {name: self._usual(text) for name, text in data["rules"].items()}
        self._grammar = Grammar(rules, slots)
        sections = data["patterns"]
        for slot, names in _NESTED.items():
            templates = [template for name in names for template in sections[name]]
            slots[slot] = f"(?:{'|'.join(map(self._source, templates))})"
        for slot, kinds in _LISTS.items():
            item = f"(?:{'|'.join(slots[kind] for kind in kinds)}){_EDGE}"
            joiner = self._source(data["lists"][slot])
            more = f"[ ,]*+(?:{joiner}{_EDGE} ?|(?<=, )){item}"
            slots[slot] = f"{item}(?:{more}){{0,6}}"
        self.patterns = {
            section: [
                Pattern(self._compile(template, "{}(?: |(?<= ))"), section, stated)
                for template, stated in table.items()
            ]
            for section, table in sections.items()
        }
        self.finders = {
            slot: re.compile(f"(?<![^ ])(?=[^ ,]){slots[slot]}{_EDGE}")
            for slot in ("clock", "term")
        }
        self._prepositions = {
            Role(role): self._compile(template)
            for role, template in data["prepositions"].items()
        }
        self.roles = lru_cache(maxsize=256)(self._roles)
        said = [*words_in([data["rules"], sections]), *chain(*lexicon.names.values())]
        self._openers = frozenset(self._usual(" ".join(said)).split())

    def may_open(self, word: str) -> bool:
        """Say whether a pattern could begin with a word; most words are in none."""
        return word[0].isdigit() or word in self._openers

    def _roles(self, words: str) -> frozenset[Role]:
        """Return the roles that some words have as a preposition."""
        found = self._prepositions.items()
        return frozenset(role for role, regex in found if regex.fullmatch(words))

    def nested(self, slot: str, words: str) -> tuple[Pattern, re.Match[str]] | None:
        """Return the pattern that a slot's words matched."""
        for section in _NESTED[slot]:
            for pattern in self.patterns[section]:
                if match := pattern.regex.fullmatch(f"{words.strip(' ,;:')} "):
                    return pattern, match
        return None

    def _usual(self, template: str) -> str:
        usual = self.lexicon.spelling.usual
        return WORD.sub(lambda m: " ".join(usual.get((m[1],), (m[0],))), template)

    def _compile(self, template: str, around: str = "{}") -> re.Pattern[str]:
        return re.compile(around.format(self._grammar.source(self._usual(template))))

    def _source(self, template: str) -> str:
        return _GROUP.sub("(?:", self._grammar.source(self._usual(template)))


def _slots(lexicon: Lexicon, ordinal_stop: bool) -> dict[str, str]:
    slots = {kind: any_of(table) for kind, table in lexicon.names.items()}
    mark = rf"(?:{ORDINAL}| \.)" if ordinal_stop else ORDINAL
    no_clock = f"(?! {any_of(lexicon.words['clock_marks'])} )"
    no_unit = f"(?! {slots['unit']} )"
    small = "[0-9][0-9]?"
    fraction = "[13]/[24]"
    decimal = rf"[0-9]{{1,4}}(?:\.{small}| {fraction})?"
    return slots | {
        "number": "[0-9]{1,4}",
        "amount": f"(?:{decimal}|{fraction}|{slots['amount']})",
        "hour": small,
        "minute": f"(?<!, )[0-5][0-9]{no_unit}",
        "digit": "[0-9]",
        "digits": f"(?:[0-9]{{3,4}}|{small}[:.][0-9][0-9](?::[0-9][0-9])?)",
        "minutes": small,
        "fives": "(?:5|10|15|20|25)",
        "ordinal": f"{small}{mark}",
        "day": f"{small}(?:{mark}|{no_clock}{no_unit})",
        "year": f"(?:19|20)[0-9][0-9]{no_clock}",
        "short_year": "[0-9][0-9]",
        "numeric": rf"(?:[0-9]{{1,4}}[-/.]{small}[-/.][0-9]{{1,4}}|{small}/{small}"
        r"|20[0-9]{6})",
        "dotted": rf"{small}(?:\.| {DASH} ){small}",
        "word": rf"(?!{any_of(lexicon.words['ends'] | lexicon.time_words)} )[^\W\d]+",
    }


@cache
def prepare(language: Language) -> TimeGrammar:
    """Return a language's grammar of times. The first call for each one blocks."""
    return TimeGrammar(language)

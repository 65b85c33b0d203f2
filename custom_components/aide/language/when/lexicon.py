"""The words of one language's `times.yaml`, by their roles."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain, product
import re
from typing import Any
import unicodedata

from unicode_rbnf import RbnfEngine

from .tokens import ORDINAL, Spelling, Token

WORD = re.compile(r"<\w+>|\{\w+\}|([^\W\d_]+)")
_SPELLED = {
    "cardinal": (*range(101), 120, *range(200, 1000, 100), *range(2020, 2061)),
    "ordinal": range(1, 32),
    "year": (*range(1100, 2000, 100), *range(2020, 2061)),
}


def listed(text: object) -> list[str]:
    """Return the phrases of a list that is separated by commas."""
    return [said for part in str(text).split(",") if (said := " ".join(part.split()))]


def words_in(data: object) -> Iterator[str]:
    """Yield every word in a part of the file, keys included."""
    if isinstance(data, dict | list):
        for part in chain(data, data.values() if isinstance(data, dict) else ()):
            yield from words_in(part)
    elif isinstance(data, str):
        yield from filter(None, WORD.findall(data))


def any_of(phrases: Iterable[str]) -> str:
    """Return a regular expression for these phrases, the longest first."""
    ordered = sorted(phrases, key=lambda phrase: (-len(phrase), phrase))
    return f"(?:{'|'.join(map(re.escape, ordered)) or '(?!)'})"


class Lexicon:
    """A language's spellings, its names for things, and its lists of words."""

    def __init__(self, code: str, data: Mapping[str, Any]) -> None:
        """Take the file's contents. Loading the rules for numbers blocks."""
        self.spelling = _spelling(code, data)
        usual = self.spelling.phrase
        self.names: dict[str, dict[str, Any]] = {
            kind: {usual(n): v for names, v in table.items() for n in listed(names)}
            for kind, table in data["names"].items()
        }
        self.words: dict[str, frozenset[str]] = {
            role: frozenset(map(usual, listed(text)))
            for role, text in data["words"].items()
        }
        self.free_order: bool = data["writing"]["free_order"]
        self._short_days: dict[str, str] = data["writing"]["short_days"]
        self._finders = {
            kind: re.compile(rf"(?<![^ ]){any_of(table)}(?![^ ])")
            for kind, table in self.names.items()
        }
        kinds = "weekday", "weekdays", "days", "month", "unit", "part", "holiday"
        self.time_words = self.words["time"].union(*(self.names[k] for k in kinds))

    def values(self, kind: str, text: str) -> list[Any]:
        """Return what each name of one kind in a text stands for."""
        return [self.names[kind][name] for name in self._finders[kind].findall(text)]

    def is_time_word(self, word: str) -> bool:
        """Say whether a word is a number, or the name of a day, a unit or the like."""
        return word[:1].isdigit() or (len(word) > 1 and word in self.time_words)

    def tokens(self, text: str, *, quotes: bool = False) -> list[Token]:
        """Return a text's tokens, reading "sat" as a day only where one is expected."""
        tokens = self.spelling.tokens(text, quotes=quotes)
        for index, token in enumerate(tokens):
            if day := self._short_days.get(token.word):
                before = [t.word for t in tokens[max(0, index - 2) : index]]
                after = [t.word for t in tokens[index + 1 : index + 4]]
                if self._day_expected(["", "", *before][-2:], [*after, "", "", ""]):
                    stop = tokens.pop(index + 1) if after[:1] == ["."] else token
                    tokens[index] = token._replace(word=day, end=stop.end)
        return tokens

    def _day_expected(self, before: list[str], after: list[str]) -> bool:
        def timely(word: str) -> bool:
            return word in self._short_days or self.is_time_word(word)

        def joins(word: str) -> bool:
            return not word.isalpha() or word in self.words["joining"]

        if before[1] in self.words["determiners"]:
            return False
        led = not before[1] or before[1] in self.words["before_a_day"]
        if led or timely(before[1]) or (joins(before[1]) and timely(before[0])):
            return joins(after[0]) or timely(after[0]) or after[0] in self.words["ends"]
        return timely(after[0]) or (joins(after[0]) and timely(after[1]))


def _spelling(code: str, data: Mapping[str, Any]) -> Spelling:
    writing = data["writing"]
    plain = Spelling(
        {},
        frozenset(),
        frozenset(listed(writing["ordinal_endings"])) | {ORDINAL},
        frozenset(listed(writing["suffixes"])),
        frozenset(listed(writing["possessive_endings"])),
        frozenset(listed(writing["possessives"])),
        frozenset(listed(writing["before_dash"])),
        writing["decimal_comma"],
    )
    usual = {word: word for word in words_in(dict(data)) if not word.isascii()}
    usual |= _numbers(code, writing["numbers"])
    for firsts, seconds in writing["compounds"]:
        pairs = product(listed(firsts), listed(seconds))
        usual |= {first + second: f"{first} {second}" for first, second in pairs}
    for word, others in data["spellings"].items():
        usual |= dict.fromkeys(listed(others), str(word))
    digraphs = str.maketrans(writing["letters"])
    typed = {
        form: word
        for said, word in usual.items()
        for form in (said.translate(digraphs), _unaccented(said))
    }
    table = {
        tuple(plain.phrase(said).split()): tuple(word.split())
        for said, word in (typed | usual).items()
    }
    return replace(plain, usual=table, openers=frozenset(key[0] for key in table))


def _numbers(code: str, rule_sets: Mapping[str, str]) -> dict[str, str]:
    engine = RbnfEngine.for_language(code)
    return {
        engine.format_number(number, ruleset_names=[name]).text: (
            f"{number}{ORDINAL if kind == 'ordinal' else ''}"
        )
        for kind, names in rule_sets.items()
        for name in listed(names)
        for number in _SPELLED[kind]
    }


def _unaccented(word: str) -> str:
    letters = unicodedata.normalize("NFD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))

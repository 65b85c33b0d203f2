"""Find the words in a name that say what kind of place it is."""

from collections.abc import Sequence
from pathlib import Path
import re
from typing import NamedTuple

from ...language.text import fold
from ..tables import rows
from .addresses import STREET_ENDINGS

_DATA = Path(__file__).with_name("data")
CATEGORIES = ("grocery", "pharmacy", "hardware", "daycare", "medical", "restaurant")
_LONGEST = 3
_STREET = re.compile(
    "street|road|rd|avenue|ave|lane|ln|boulevard|blvd|way|drive|crescent|terrace|mews"
    f"|parkway|pkwy|highway|hwy|{STREET_ENDINGS}"
)
_COMPOUND_STREET = re.compile(rf"\w{{3,}}({STREET_ENDINGS})")


class Term(NamedTuple):
    """A word or phrase of data/words.txt, or a street, and where it is in a name."""

    kind: str
    start: int
    end: int
    weak: bool = False
    host: bool = False

    @property
    def decides(self) -> bool:
        """Return whether this is enough to give a category."""
        return self.kind in CATEGORIES and not self.weak


class Vocabulary:
    """The generic words of five languages."""

    def __init__(self) -> None:
        """Read the words. Blocks."""
        self._headings: dict[str, str] = {}
        for heading, line in rows(_DATA / "words.txt"):
            for entry in map(str.strip, line.split(",")):
                self._headings[entry if "*" in entry else fold(entry)] = heading

    def terms(self, said: Sequence[str], country: str | None) -> list[Term]:
        """Return the terms in order. They do not overlap, and longer ones win."""
        found, start = [], 0
        while start < len(said):
            if term := self._term_at(said, start, country):
                found.append(term)
            start = term.end if term else start + 1
        return found

    def _term_at(
        self, said: Sequence[str], start: int, country: str | None
    ) -> Term | None:
        for end in range(min(len(said), start + _LONGEST), start, -1):
            heading = self._headings.get(" ".join(said[start:end]))
            if end == start + 1 and heading is None:
                if _COMPOUND_STREET.fullmatch(said[start]):
                    return Term("street", start, end)
                heading = self._compound(said[start])
            if is_street_word(said, end) and (heading or end == start + 1):
                return Term("street", start, end + 1)
            if heading:
                kind, *notes = heading.split()
                only = [note for note in notes if len(note) == 2]
                if not only or country in only:
                    return Term(kind, start, end, "weak" in notes, "host" in notes)
        return None

    def _compound(self, word: str) -> str | None:
        """Return what the word's end says, unless its start rules that out."""
        sizes = range(len(word), 3, -1)
        starts = (self._headings.get(f"{word[:size]}*") for size in sizes)
        ends = (self._headings.get(f"*{word[-size:]}") for size in sizes)
        first, last = next(filter(None, starts), None), next(filter(None, ends), None)
        if first == "never" or last is None or (first and "weak" in last):
            return first
        return last


def is_street_word(said: Sequence[str], index: int) -> bool:
    """Return whether the word here makes a street of the one before it."""
    word, after = "".join(said[index : index + 1]), said[index + 1 : index + 2]
    if word in ("st", "dr"):
        # Before a name, these are a saint and a doctor.
        return not after
    if word == "drive" and "".join(after) in ("thru", "through", "in", "up"):
        return False
    return _STREET.fullmatch(word) is not None

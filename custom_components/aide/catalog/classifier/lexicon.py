"""The word lists, and how much a match in them proves.

A data file has `[section]` headings, each followed by comma-separated phrases.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
import re
from typing import NamedTuple

from ...language.text import words
from ..tables import load_once, rows

type Words = tuple[str, ...]

LONGEST_PHRASE = 5

# These rank kinds of evidence and are not probabilities. Aide acts from 0.7.
CERTAIN = 0.95
SURE = 0.85
LIKELY = 0.75
UNSURE = 0.55
FAINT = 0.4

_DATA = Path(__file__).parent / "data"
_SHOPS = ("grocery", "pharmacy", "hardware", "elsewhere")
KINDS_OF_SHOP = frozenset(_SHOPS[:-1])
_VOWELS_AND_REPEATS = re.compile(r"(?<=.)[aeiouy]|(.)(?=\1)")
# Shorter words are too often one letter away from another real word.
_SHORTEST_CORRECTED = 7


@dataclass(frozen=True)
class Guess:
    """Where a to-do is probably done."""

    category: str | None = None
    confidence: float = 0.0


class Product(NamedTuple):
    """Which shop sells a thing, and how much its name alone proves."""

    shop: str
    # sure; bought (only after "buy" or the like); maybe; also (see goods.py).
    strength: str


def key(phrase: Sequence[str]) -> str:
    """Return what "tooth brushes" and "toothbrush" have in common."""
    text = "".join(phrase)
    if len(text) <= 3:
        return text
    if text.endswith("s") and not text.endswith("ss"):
        text = text[:-1]
    if text.endswith(("ie", "oe", "che", "she", "xe", "sse")) and len(text) > 3:
        text = text[:-1]
    return text[:-1] + "i" if text.endswith("y") and len(text) > 3 else text


def _sections(name: str) -> Iterator[tuple[str, Words]]:
    for section, line in rows(_DATA / f"{name}.txt"):
        for phrase in filter(None, map(words, line.split(","))):
            yield section, phrase


def _outline(word: str) -> str:
    """Drop the vowels and doubled letters, where most misspellings are."""
    return _VOWELS_AND_REPEATS.sub("", word)


def _one_slip_apart(first: str, second: str) -> bool:
    short, long = sorted((first, second), key=len)
    at = next((i for i, char in enumerate(short) if char != long[i]), len(short))
    return (
        short[at:] == long[at + 1 :]
        or short[at + 1 :] == long[at + 1 :]
        or short == long[:at] + long[at : at + 2][::-1] + long[at + 2 :]
    )


class Lexicon:
    """Every list, in memory."""

    def __init__(self) -> None:
        kinds: dict[tuple[str, str], Product] = {}
        self._products = {
            key(phrase): kinds.setdefault((shop, strength), Product(shop, strength))
            for shop in _SHOPS
            for strength, phrase in _sections(shop)
        }
        self._outlines = {
            _outline(name): name
            for name, product in self._products.items()
            if len(name) >= _SHORTEST_CORRECTED - 1 and product.strength == "sure"
        }
        self._places = {key(phrase): name for name, phrase in _sections("places")}
        self._openings = {phrase: kind for kind, phrase in _sections("verbs")}
        self._cues: dict[str, set[str]] = {}
        for file in ("grammar", "medical"):
            for name, phrase in _sections(file):
                self._cues.setdefault(name, set()).add(" ".join(phrase))

    def cues(self, name: str) -> set[str]:
        """Return one section of the grammar or medical lists, as written."""
        return self._cues[name]

    def place(self, phrase: Words) -> str | None:
        """Return the category of a kind of place or a chain."""
        return self._places.get(key(phrase))

    def shop(self, phrase: Words) -> str | None:
        """Return the same, if it is a shop that sells the products listed here."""
        return place if (place := self.place(phrase)) in KINDS_OF_SHOP else None

    def opening(self, phrase: Words) -> tuple[str | None, int]:
        """Return the kind and length of the longest verb that starts the phrase."""
        for size in range(min(len(phrase), LONGEST_PHRASE), 0, -1):
            if kind := self._openings.get(phrase[:size]):
                return kind, size
        return None, 0

    def product(self, phrase: Words) -> Product | None:
        """Return the product with exactly this name."""
        return self._products.get(key(phrase))

    def product_ending(self, phrase: Words) -> tuple[Product | None, int]:
        """Return the longest product name that ends the phrase, and its length."""
        for size in range(min(len(phrase), LONGEST_PHRASE), 0, -1):
            if product := self.product(phrase[-size:]):
                return product, size
        return None, 0

    def misspelt(self, word: str) -> Product | None:
        """Return the product that is one wrong vowel or doubled letter away."""
        if len(word) < _SHORTEST_CORRECTED:
            return None
        typed = key((word,))
        name = self._outlines.get(_outline(typed))
        return self._products[name] if name and _one_slip_apart(typed, name) else None


load = load_once(Lexicon)
"""Return the word lists. The first call blocks while it reads them."""

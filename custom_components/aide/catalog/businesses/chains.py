"""Look brands up in the table of chains."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ...language.text import without_possessives, words
from ..tables import rows

_DATA = Path(__file__).with_name("data")
_ANYWHERE = "*"
_LONGEST = 7
_NOT_OURS = ("none", "fuel")
_CLIPPED = "~"
_TRADES = frozenset(
    {"burger", "burgers", "cafe", "coffee", "grill", "pizza", "restaurant", "subs"}
    | {"steakhouse", "foods", "market", "markets", "supermarket", "pharmacy"}
)


class Brand(NamedTuple):
    """A chain whose name a text starts with."""

    name: str
    categories: tuple[str, ...]
    length: int
    """How many of the text's words are its name."""
    ambiguity: str | None
    """None, "common" or "doubtful", as in data/ambiguous.txt."""


class Chains:
    """The brands of every country."""

    def __init__(self) -> None:
        """Read the tables. Blocks."""
        # Lines stay unparsed until they are needed, which halves the memory.
        self._lines: dict[str, str] = {}
        self._ambiguity = {
            _key(words(name)): heading
            for heading, line in rows(_DATA / "ambiguous.txt")
            for name in line.split(",")
        }
        for file, mark in (("corrections.txt", "!"), ("chains.txt", "")):
            for group, line in rows(_DATA / file):
                where, *names = line.split("|")
                entry = f"{mark}{group}|{where}|{names[0]}\n"
                keys = {_key(words(name)) for name in names}
                if group not in _NOT_OURS:
                    keys |= {key + _CLIPPED for key in _clipped(names[0]) - keys}
                for key in keys:
                    self._lines[key] = self._lines.get(key, "") + entry

    def leading(self, said: Sequence[str], country: str | None) -> Brand | None:
        """Return the brand with the longest name that the words start with."""
        for length in range(min(len(said), _LONGEST), 0, -1):
            for key in _spellings(said[:length]):
                if found := _choose(self._lines.get(key, ""), country):
                    usual = "doubtful" if key.endswith(_CLIPPED) else None
                    return Brand(*found, length, self._ambiguity.get(key, usual))
        return None


def _clipped(name: str) -> set[str]:
    """Return "Sainsbury" for Sainsbury's, and "In-N-Out" for In-N-Out Burger."""
    keys = {_key(words(without_possessives(name)))}
    *start, last = words(name) or ("",)
    if last in _TRADES and (len(start) > 1 or _key(start).endswith("s")):
        keys.add(_key(start))
    return keys


def _key(said: Sequence[str]) -> str:
    """Ignore spaces, so that "Wal Mart" and "Pizza Express" are found."""
    return "".join(said[1:] if len(said) > 1 and said[0] == "the" else said)


def _spellings(said: Sequence[str]) -> Iterator[str]:
    yield (key := _key(said))
    # "Tesco's" for Tesco.
    if len(key) > 4 and key.endswith("s"):
        yield key[:-1]
    yield key + _CLIPPED


def _choose(lines: str, country: str | None) -> tuple[str, tuple[str, ...]] | None:
    entries = [line.split("|") for line in lines.splitlines()]
    here = [it for it in entries if country is None or country in it[1].split()]
    anywhere = [it for it in entries if it[1] == _ANYWHERE]
    # Our corrections come first. A supermarket's own filling stations do not hide it.
    ranked = sorted(
        here + anywhere, key=lambda it: (not it[0].startswith("!"), it[0] == "fuel")
    )
    if not ranked:
        return None
    group, _, name = ranked[0]
    if group == "none" and anywhere and anywhere[0][0] == "grocery":
        group, _, name = anywhere[0]
    if group == "convenience":
        # The shop on a forecourt is not why anyone drives there.
        group = "fuel" if any(it[0] == "fuel" for it in ranked) else "grocery"
    group = group.removeprefix("!")
    return name, () if group in _NOT_OURS else tuple(group.split())

"""Give each word of an event's title its role: a marker, a name or a remark."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
import re

from ..language.text import fold, without_possessives, words
from ..language.word_lists import for_each_language, pattern


class Role(Enum):
    """What a word or phrase does in a title."""

    MARKER = auto()
    ME = auto()
    SOMEONE = auto()
    FILLER = auto()
    JOINER = auto()
    LINK = auto()
    HEDGE = auto()
    HALF_DAY = auto()
    DAY_PART = auto()
    UNKNOWN = auto()


@dataclass(frozen=True, slots=True)
class Phrase:
    """Words with one role."""

    text: str
    role: Role
    clause: int
    """How many dashes, brackets and the like come before it."""
    written: str
    """Its first word, as in the title."""


# A calendar may be kept in any language, whatever the home's is.
_SECTIONS = tuple(for_each_language("markers", lambda section, _: section).values())


def _listed(key: str) -> frozenset[str]:
    return frozenset(phrase for section in _SECTIONS for phrase in section[key])


MODIFIERS, PREDICATES = _listed("modifiers"), _listed("predicates")
_HOURS = [pattern(section["hours"], r"\b{}\b") for section in _SECTIONS]
_GIVEN_NAMES = frozenset(
    name for section in _SECTIONS for name in section["given_names"].split()
)
_ROLES = {
    phrase: role
    for key, role in (
        ("lookalikes", Role.UNKNOWN),
        ("fillers", Role.FILLER),
        ("joiners", Role.JOINER),
        ("links", Role.LINK),
        ("hedges", Role.HEDGE),
        ("half_days", Role.HALF_DAY),
        ("day_parts", Role.DAY_PART),
    )
    for phrase in _listed(key)
}
_BREAK = re.compile(r"\s[-/]|-\s|[\u2013\u2014()\[\]:;,|@]")
_NICKNAME_LETTERS = 3
_LONGEST_TITLE = 300


class TitleReader:
    """Knows one person's markers, their name, and who else they may mention."""

    def __init__(
        self, markers: Collection[str], own: Iterable[str], others: Iterable[str]
    ) -> None:
        """Take markers and names as they are written."""
        mine, theirs = set(_forms(own)), set(_forms(others))
        stems = {name[:_NICKNAME_LETTERS] for name in mine}
        self._names = {
            # "Sam" may be what Samantha calls herself.
            name: Role.HEDGE if name[:_NICKNAME_LETTERS] in stems else Role.SOMEONE
            for name in _GIVEN_NAMES
        }
        self._names |= dict.fromkeys(theirs, Role.SOMEONE)
        self._names |= dict.fromkeys(mine, Role.ME)
        self._names |= dict.fromkeys(mine & theirs, Role.HEDGE)
        self._roles: Mapping[str, Role] = (
            _ROLES | self._names | dict.fromkeys(map(fold, markers), Role.MARKER)
        )
        self._acronyms = {fold(marker) for marker in markers if marker.isupper()}
        self._longest = max(phrase.count(" ") + 1 for phrase in self._roles)

    def phrases(self, title: str) -> list[Phrase]:
        """Return a title's phrases in order, taking the longest at each point."""
        found = [
            (word, clause, written)
            for clause, part in enumerate(_BREAK.split(title[:_LONGEST_TITLE]))
            for written in part.split()
            for word in words(self._bare(written))
        ]
        phrases, at = [], 0
        while at < len(found):
            word, clause, written = found[at]
            ahead = [each[0] for each in found[at : at + self._longest]]
            options = (" ".join(ahead[:n]) for n in range(len(ahead), 0, -1))
            text = next((it for it in options if it in self._roles), word)
            phrases.append(Phrase(text, self._role(text, written), clause, written))
            at += text.count(" ") + 1
        return phrases

    def _bare(self, written: str) -> str:
        return written if fold(written) in self._roles else without_possessives(written)

    def _role(self, text: str, written: str) -> Role:
        # "AL" is leave, and "Al" a colleague.
        if text in self._acronyms and text in self._names and not written.isupper():
            return self._names[text]
        return self._roles.get(text, Role.UNKNOWN)


def gives_hours(title: str) -> bool:
    """Return whether a title holds a time of day, or a fraction of a day."""
    folded = fold(title[:_LONGEST_TITLE])
    return any(hours.search(folded) for hours in _HOURS)


def _forms(names: Iterable[str]) -> Iterator[str]:
    """Yield the ways to write each name. Initials alone could be anyone's."""
    for first, *rest in filter(None, map(words, names)):
        yield first
        if rest:
            last = rest[-1]
            yield " ".join((first, *rest))
            yield from (f"{first} {last}", f"{last} {first}")
            yield from (f"{first} {last[0]}", f"{first[0]} {last}")

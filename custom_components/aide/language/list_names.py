"""Decide which list a spoken name means."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .matching import alike
from .messages import Language
from .stems import stem
from .text import words
from .word_lists import Section, for_each_language, pattern


@dataclass(frozen=True, slots=True)
class NamedList:
    """A list, as someone might call it."""

    entity_id: str
    names: tuple[str, ...]
    shopping: bool = False
    watched: bool = False
    built_in: bool = False
    """It is Home Assistant's own shopping list, whatever it is called."""


class _Names:
    """How one language names lists."""

    def __init__(self, section: Section, language: Language) -> None:
        self._language = language
        self._filler = frozenset(section["filler"].split())
        self._joined = pattern(section["joined"], "(?<=..){}$")
        self._joint = pattern(section["joint"], "(?<=...){}$")
        self._same = {
            "".join(self.stems(name)): "".join(self.stems(names[0]))
            for names in section["same"]
            for name in names
        }
        self.mine = frozenset(section["mine"].split())
        self.generic = frozenset(self.stems(section["generic"]))
        self.to_do = frozenset(map(self.key, section["to_do"]))
        self.built_in = frozenset(map(self.key, section["built_in"]))
        self.shopping = frozenset(map(self.key, section["shopping"]))
        self.food_shop = pattern(section["food_shop"])
        self.not_food = frozenset(section["not_food"].split())

    def words(self, name: str) -> tuple[str, ...]:
        return words(name, self._language)

    def stems(self, name: str) -> list[str]:
        return [
            self._joint.sub("", stem(self._joined.sub("", word), self._language))
            for word in self.words(name)
            if word not in self._filler
        ]

    def key(self, name: str, without: frozenset[str] = frozenset()) -> str:
        key = "".join(word for word in self.stems(name) if word not in without)
        return self._same.get(key, key)


_NAMES = for_each_language("lists", _Names)


def telling_words(name: str, language: Language) -> str:
    """Return a name without the words around it that any list may have."""
    names = _NAMES[language]
    said = list(words(name))
    for end in (-1, 0):
        while said and names.key(said[end]) in ("", *names.shopping):
            del said[end]
    return " ".join(said)


def names_food_shop(name: str) -> bool:
    """Return whether a list's name, in any language, says that it is for food."""
    parts = words(name)
    return any(n.food_shop.fullmatch(part) for n in _NAMES.values() for part in parts)


def names_other_shop(name: str) -> bool:
    """Return whether it says that the list is for something else, such as gifts."""
    parts = words(name)
    return any(names.not_food.intersection(parts) for names in _NAMES.values())


def means_default(spoken: str, lists: Sequence[NamedList], language: Language) -> bool:
    """Return whether the name means the default list: "my notes", or "to do"."""
    names = _NAMES[language]
    stems = names.stems(spoken)
    if not names.generic.issuperset(stems):
        is_to_do = names.key(spoken, without=names.generic) in names.to_do
        return is_to_do and not find_lists(spoken, lists, language)
    if not stems or names.mine.intersection(names.words(spoken)):
        return True
    key = names.key(spoken)
    return not any(key in map(names.key, named.names) for named in lists)


def find_lists(
    spoken: str, lists: Sequence[NamedList], language: Language
) -> list[NamedList]:
    """Return the lists that fit the name best. The person's own win a tie."""
    names = _NAMES[language]
    key, said = names.key(spoken), set(names.stems(spoken))
    tests: tuple[Callable[[NamedList], bool], ...] = (
        lambda named: names.words(spoken) in map(names.words, named.names),
        lambda named: key in map(names.key, named.names),
        lambda named: named.built_in and named.shopping and key in names.built_in,
        lambda named: named.shopping and key in names.shopping,
        lambda named: any(alike(key, names.key(name)) for name in named.names),
        lambda named: (
            key not in names.shopping
            and any(said <= set(names.stems(name)) for name in named.names)
        ),
    )
    for test in tests if key else ():
        if found := [named for named in lists if test(named)]:
            return [named for named in found if named.watched] or found
    return []

"""Decide which list a spoken name means."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .matching import alike, stem
from .text import words

_FILLER = frozenset({"a", "for", "list", "lists", "my", "of", "our", "the"})
# What people and models say when they mean no list in particular.
_GENERIC = frozenset(
    map(
        stem,
        [
            "aide",
            "current",
            "default",
            "general",
            "item",
            "main",
            "none",
            "note",
            "null",
            "own",
            "personal",
            "primary",
            "reminder",
            "user",
            "usual",
        ],
    )
)
_TO_DO = frozenset({"todo", "todos", "thingtodo", "task", "stufftodo"})
_SHOPPING = frozenset(
    "".join(map(stem, name.split()))
    for name in (
        "shopping",
        "grocery",
        "grocery shopping",
        "grocery store",
        "food shopping",
        "supermarket",
        "things to buy",
        "to buy",
    )
)


@dataclass(frozen=True, slots=True)
class NamedList:
    """A list, as someone might call it."""

    entity_id: str
    names: tuple[str, ...]
    shopping: bool = False
    watched: bool = False


def _stems(name: str) -> list[str]:
    return [stem(word) for word in words(name) if word not in _FILLER]


def _key(name: str) -> str:
    key = "".join(_stems(name))
    return "todo" if key in ("todos", "thingtodo") else key


def means_default(spoken: str, lists: Sequence[NamedList]) -> bool:
    """Return whether the name means the default list: "my notes", or "to do"."""
    stems = _stems(spoken)
    generic = set(stems) <= _GENERIC
    if generic and (not stems or "my" in words(spoken)):
        return True
    key = "".join(word for word in stems if word not in _GENERIC)
    if generic:
        return not any(_key(spoken) in map(_key, named.names) for named in lists)
    return key in _TO_DO and not find_lists(spoken, lists)


def find_lists(spoken: str, lists: Sequence[NamedList]) -> list[NamedList]:
    """Return the lists that fit the name best. The person's own win a tie."""
    key, said = _key(spoken), set(_stems(spoken))
    tests: tuple[Callable[[NamedList], bool], ...] = (
        lambda named: words(spoken) in map(words, named.names),
        lambda named: key in map(_key, named.names),
        lambda named: named.shopping and key in _SHOPPING,
        lambda named: any(alike(key, _key(name)) for name in named.names),
        lambda named: (
            key not in _SHOPPING
            and any(said <= set(_stems(name)) for name in named.names)
        ),
    )
    for test in tests if key else ():
        if found := [named for named in lists if test(named)]:
            return [named for named in found if named.watched] or found
    return []

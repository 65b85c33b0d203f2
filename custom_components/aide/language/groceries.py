"""Split "milk and eggs" into two things, and leave "mac and cheese" as one."""

import re

from .messages import Language
from .text import words
from .word_lists import Section, for_each_language, pattern

_LONGEST_NAME = 5


class _Groceries:
    def __init__(self, section: Section, _language: Language) -> None:
        joining = "|".join([*section["and"].split(), "&"])
        self.separator = pattern(joining, "(,? +{} +|, +)", re.IGNORECASE)
        self._pairs = {tuple(pair.split("&")) for pair in section["pairs"].split()}
        self._continuations = [tuple(c.split()) for c in section["continuations"]]
        self._flavoured = frozenset(section["flavoured"].split())
        self._flavours = frozenset(section["flavours"].split())

    def belong_together(self, left: str, right: str) -> bool:
        before, after = words(left), words(right)
        if not before or not after:
            return True
        return (
            (before[-1], after[0]) in self._pairs
            or any(after[: len(start)] == start for start in self._continuations)
            or (
                len(after) > 1
                and after[-1] in self._flavoured
                and {before[-1], after[0]} <= self._flavours
            )
        )


_GROCERIES = for_each_language("groceries", _Groceries)


def split_groceries(text: str, language: Language) -> list[str]:
    """Return the things that a text names. A sentence stays whole."""
    groceries = _GROCERIES[language]
    first, *rest = groceries.separator.split(text)
    parts = [first]
    for separator, part in zip(rest[::2], rest[1::2], strict=True):
        # A hyphen stands for the end of the next word.
        if parts[-1].endswith("-") or (
            "," not in separator and groceries.belong_together(parts[-1], part)
        ):
            parts[-1] += separator + part
        else:
            parts.append(part)
    if all(0 < len(words(part)) <= _LONGEST_NAME for part in parts):
        return parts
    return [text]

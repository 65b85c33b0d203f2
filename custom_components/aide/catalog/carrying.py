"""Items that are no use once the person has left home.

A title is tried in every language: whoever wrote it may not be who is leaving.
"""

import re

from ..language.messages import Language
from ..language.text import fold
from ..language.word_lists import Section, for_each_language, pattern
from .places import PlaceBook


class _Carrying:
    def __init__(self, section: Section, _language: Language) -> None:
        self.on_leaving = pattern(
            section["on_leaving"], r"[\s,]*\b{}\b[\s,]*", re.IGNORECASE
        )
        self._to_a_place = pattern(section["to_a_place"])
        self._not_carried = pattern(section["not_carried"])
        self._not_away = pattern(section["not_away"])
        self._needs_no_article = pattern(section["needs_no_article"])
        self._to_a_name = pattern(section["to_a_name"])

    def is_carried(self, title: str, book: PlaceBook | None) -> bool:
        found = self._to_a_place.match(fold(title))
        if not found or self._not_carried.search(found["thing"]):
            return False
        return not self._not_away.fullmatch(found["first"]) and bool(
            found["the"]
            or self._needs_no_article.fullmatch(found["first"])
            or self._to_a_name.search(title)
            or (book and book.find(found["place"]))
        )


_CARRYING = tuple(for_each_language("carrying", _Carrying).values())


def says_on_leaving(title: str) -> bool:
    """Return whether a title says "when I leave home"."""
    return any(words.on_leaving.search(title) for words in _CARRYING)


def without_leaving(title: str) -> str:
    """Return a title without those words."""
    rest = title
    for words in _CARRYING:
        rest = words.on_leaving.sub(" ", rest)
    return rest.strip() or title


def is_carried(title: str, book: PlaceBook | None = None) -> bool:
    """Return whether a title says to take or bring something to a place."""
    return any(words.is_carried(title, book) for words in _CARRYING)

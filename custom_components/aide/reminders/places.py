"""Link an item to a place or a category."""

from collections.abc import Container
from dataclasses import dataclass
import re

from ..catalog.categories import HOME, WORK, category_name
from ..catalog.places import PlaceBook
from ..language.messages import Language
from ..language.text import words
from ..language.word_lists import Section, for_each_language, pattern

_WORD = re.compile(r"\S+")
_LONGEST_NAME = 6


class _Words:
    """How one language speaks of places."""

    def __init__(self, section: Section, _language: Language) -> None:
        self.kinds: dict[str, str] = {
            name: category
            for category, names in section["kinds"].items()
            for name in names
        }
        self.articles = frozenset(section["articles"].split())
        self.arriving = pattern(section["arriving"], r"\b{}(?= )", re.IGNORECASE)
        self.arrived = pattern(section["arrived"], flags=re.IGNORECASE)
        self.left_over = pattern(
            section["left_over"], r"^[\s,]*(?:{} )?", re.IGNORECASE
        )
        self.at = pattern(section["at"], r"\b{}(?= )", re.IGNORECASE)
        self.after_a_kind = pattern(section["after_a_kind"])


_WORDS = for_each_language("places", _Words)


@dataclass(frozen=True, slots=True)
class PlaceLink:
    """One of the person's places, or any place of a category."""

    place: str | None = None
    category: str | None = None
    as_typed: str | None = None
    """All that may be said of the place to someone who may not know its owner's."""


def link_for(
    name: str, book: PlaceBook, vocabulary: Container[str], language: Language
) -> PlaceLink | None:
    """Return what a name means: "QFC", "the pharmacy", "grocery"."""
    known, said = _WORDS[language], words(name)
    bare = " ".join(said[1:] if said and said[0] in known.articles else said)
    place = book.named(name) or book.named(bare)
    if place and place.source != "favourite":
        return PlaceLink(place=place.name)
    for category in (category_name(bare), known.kinds.get(bare)):
        if category and category in vocabulary:
            return PlaceLink(category=category)
    return None


def find_link(
    text: str, book: PlaceBook, vocabulary: Container[str], language: Language
) -> tuple[str, PlaceLink | None]:
    """Return a spoken title without "when I'm at...", and the place that it names."""
    known = _WORDS[language]
    for opening in (*known.arriving.finditer(text), *known.at.finditer(text)):
        ends = [word.end() for word in _WORD.finditer(text, opening.end())]
        for end in reversed(ends[:_LONGEST_NAME]):
            link = link_for(text[opening.end() : end], book, vocabulary, language)
            if link is None:
                continue
            if opening.re is known.at:
                if link.place or _stands_alone(link, opening, text[end:], known):
                    return text, link
            elif closing := known.arrived.match(text, end):
                before, after = text[: opening.start()], text[closing.end() :]
                return _joined(before, after, known) or text, link
    return text, None


def _joined(before: str, after: str, known: _Words) -> str:
    """Return what is left of a title around "when I'm at" and its place."""
    rest = before + after if before.strip() else known.left_over.sub("", after)
    return " ".join(rest.split()).strip(" ,")


def _stands_alone(
    link: PlaceLink, opening: re.Match[str], rest: str, known: _Words
) -> bool:
    """Rule out "work from home" and "look at the work schedule"."""
    if link.category in (HOME, WORK) and opening["origin"]:
        return False
    following = words(rest.partition("#")[0])
    return not following or known.after_a_kind.fullmatch(following[0]) is not None

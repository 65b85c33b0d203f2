"""Link an item to a place or a category."""

from collections.abc import Container
from dataclasses import dataclass
import re

from ..catalog.categories import HOME, WORK, category_name
from ..catalog.places import PlaceBook
from ..language.text import words

_KINDS = {
    name: category
    for category, names in {
        "grocery": "grocery store,groceries,grocers,supermarket,store,shop,shops",
        "pharmacy": "chemist,chemists,drugstore,drug store",
        "hardware": "hardware store,hardware shop,diy store,diy shop",
        "daycare": "day care,nursery,preschool,creche",
        "medical": "doctor,doctors,doctors office,clinic,gp,hospital",
        WORK: "office",
        HOME: "house",
    }.items()
    for name in names.split(",")
}
_ARTICLES = frozenset({"a", "any", "my", "our", "the"})
_ARRIVING = re.compile(
    r"\b(?:when(?:ever)?|(?:the )?next time|once|as soon as) (?:i|we)"
    r"(?:\W?(?:m|re)| am| are| get| go| arrive| reach| visit)(?: next| back)?"
    r"(?: (?:at|in|to|near|going to|heading to))?(?= )",
    re.IGNORECASE,
)
_AT = re.compile(r"(?<!look )(?<!looking )\b(at|from)(?= )", re.IGNORECASE)
_WORD = re.compile(r"\S+")
_LONGEST_NAME = 6
_LEFT_OVER = re.compile(r"^[\s,]*(?:(?:to|that|about) )?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class PlaceLink:
    """One of the person's places, or any place of a category."""

    place: str | None = None
    category: str | None = None
    as_typed: str | None = None
    """All that may be said of the place to someone who may not know its owner's."""


def link_for(
    name: str, book: PlaceBook, vocabulary: Container[str]
) -> PlaceLink | None:
    """Return what a name means: "QFC", "the pharmacy", "grocery"."""
    said = words(name)
    bare = " ".join(said[1:] if said and said[0] in _ARTICLES else said)
    place = book.named(name) or book.named(bare)
    if place and place.source != "favourite":
        return PlaceLink(place=place.name)
    for category in (category_name(bare), _KINDS.get(bare)):
        if category and category in vocabulary:
            return PlaceLink(category=category)
    return None


def find_link(
    text: str, book: PlaceBook, vocabulary: Container[str]
) -> tuple[str, PlaceLink | None]:
    """Return a spoken title without "when I'm at...", and the place that it names."""
    for pattern in (_ARRIVING, _AT):
        for opening in pattern.finditer(text):
            ends = [word.end() for word in _WORD.finditer(text, opening.end())]
            for end in reversed(ends[:_LONGEST_NAME]):
                link = link_for(text[opening.end() : end], book, vocabulary)
                if link is None or not _stands_alone(link, opening, text[end:]):
                    continue
                if pattern is _AT:
                    return text, link
                before, after = text[: opening.start()], text[end:]
                rest = before + after if before.strip() else _LEFT_OVER.sub("", after)
                return " ".join(rest.split()).strip(" ,") or text, link
    return text, None


def _stands_alone(link: PlaceLink, opening: re.Match[str], rest: str) -> bool:
    """Rule out "work from home" and "look at the work schedule"."""
    if link.place or opening.re is _ARRIVING:
        return True
    everyday = link.category in (HOME, WORK)
    following = words(rest.partition("#")[0])[:1]
    return not (everyday and opening[1].lower() == "from") and following in (
        (),
        *((word,) for word in ("and", "for", "to", "if", "with", "on", "please")),
    )

"""Items that are no use once the person has left home."""

import re

from ..language.text import fold
from .places import PlaceBook

_ON_LEAVING = re.compile(
    r"[\s,]*\b(?:when|before|as|once) (?:i|we)"
    r"(?: leave|\W?(?:m|re) leaving| head out of| go out of)"
    r" (?:home|the (?:house|flat|apartment))\b[\s,]*",
    re.IGNORECASE,
)
_TO_A_PLACE = re.compile(
    r"(?:(?:remember|dont forget) to )?(?:take|bring|carry) (?P<thing>.+?)"
    r"(?: back| in| over)?(?<! prior) (?:in)?to "
    r"(?P<the>(?:the|my|our|a|an|his|her|their) )?(?P<place>(?P<first>\w+).*)"
)
# What is "taken" without being carried, by the last word of the thing.
_NOT_CARRIED = re.compile(
    r"\b(time|minutes?|moment|break|steps|look|bins?|trash|rubbish|garbage|train|bus"
    r"|taxi|flight)( out)?$|^(up\b|(a |some )?notes?$|\d+$)|\b(photo|picture)s? of\b"
)
_AT_HOME = re.compile(
    r"attic|basement|bed(room)?|boil|curb|garden|garage|kerb|kitchen|loft|shed"
)
# With no article, "to" usually leads a verb: "to lower blood pressure".
_NEEDS_NO_ARTICLE = re.compile(
    r"work|(pre)?school|day ?care|nursery|kindergarten|college|uni(versity)?|class"
    r"|church|hospital|town|camp|practice|training|office|gym|library|post|bank"
    r"|pharmacy|chemist|doctors?|dentists?|vets?|clinic|store|shop|party|tip|dump"
    r"|m[ou]ms?|dads?|gran(ny|dma|dpa|dad)?s?|nans?"
)


def says_on_leaving(title: str) -> bool:
    """Return whether a title says "when I leave home"."""
    return _ON_LEAVING.search(title) is not None


def without_leaving(title: str) -> str:
    """Return a title without those words."""
    return _ON_LEAVING.sub(" ", title).strip() or title


def is_carried(title: str, book: PlaceBook | None = None) -> bool:
    """Return whether a title says to take or bring something to a place."""
    found = _TO_A_PLACE.match(fold(title))
    if not found or _NOT_CARRIED.search(found["thing"]):
        return False
    return not _AT_HOME.fullmatch(found["first"]) and bool(
        found["the"]
        or _NEEDS_NO_ARTICLE.fullmatch(found["first"])
        or re.search(r"to (?:[A-Z]|\w+['\u2019]s\b)", title)
        or (book and book.find(found["place"]))
    )

"""Items that are no use once the person has left home."""

import re

from ..language.text import fold

_ON_LEAVING = re.compile(
    r"[\s,]*\b(?:when|before|as|once) (?:i|we)"
    r"(?: leave|\W?(?:m|re) leaving| head out of| go out of)"
    r" (?:home|the (?:house|flat|apartment))\b[\s,]*",
    re.IGNORECASE,
)
_TO_A_PLACE = re.compile(
    r"(?:(?:remember|dont forget) to )?(?:take|bring|carry) (?P<thing>.+?)"
    r"(?: back| in| over)?"
    r" to (?:the |my |our |a )?(?P<place>\w+)"
)
_NOT_CARRIED = re.compile(
    r"\b(time|minutes?|moment|break|steps|notes?$|photos? of|pictures? of|look|bins?"
    r"|trash|rubbish|garbage|train|bus|taxi|flight)\b|^up\b"
)
_NO_PLACE = frozenset(
    [
        "attic",
        "avoid",
        "basement",
        "be",
        "bed",
        "bedroom",
        "boil",
        "calm",
        "check",
        "curb",
        "ease",
        "find",
        "garage",
        "get",
        "help",
        "keep",
        "kerb",
        "kitchen",
        "loft",
        "make",
        "prevent",
        "reduce",
        "relax",
        "see",
        "shed",
        "sleep",
        "stay",
        "stop",
        "think",
    ]
)


def says_on_leaving(title: str) -> bool:
    """Return whether a title says "when I leave home"."""
    return _ON_LEAVING.search(title) is not None


def without_leaving(title: str) -> str:
    """Return a title without those words."""
    return _ON_LEAVING.sub(" ", title).strip() or title


def is_carried(title: str) -> bool:
    """Return whether a title says to take or bring something to a place."""
    found = _TO_A_PLACE.match(fold(title))
    return bool(
        found
        and found["place"] not in _NO_PLACE
        and not _NOT_CARRIED.search(found["thing"])
    )

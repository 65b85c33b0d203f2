"""Read the fields of a reply, in which absent, null and empty are alike."""

from collections.abc import Iterable
from html import unescape
import re
from typing import Any

from ...const import MAX_NAME_LENGTH, MAX_TEXT_LENGTH
from ...language.text import encodable, one_line
from ...language.word_lists import for_each_language, pattern

type Json = dict[str, Any]

_TAG = re.compile(r"<(/?[a-z]\w*)[^<>]*>", re.IGNORECASE)
_INLINE = {"a", "b", "em", "i", "span", "strong", "u"}
# A railway writes in its own language, whatever the home's is.
_FACILITIES = for_each_language(
    "rail_facilities",
    lambda section, _: pattern(section["mentions"], r"\b{}\b", re.IGNORECASE),
).values()


class ShapeError(ValueError):
    """Part of a reply is not what the API describes."""


def record(value: object) -> Json:
    """Return an object that must be there."""
    if not isinstance(value, dict):
        raise ShapeError
    return value


def items(value: object) -> list[Any]:
    """Return a list that may be left out."""
    if not value:
        return []
    if not isinstance(value, list):
        raise ShapeError
    return value


def records(value: object) -> list[Json]:
    """Return a list of objects that may be left out."""
    return [record(item) for item in items(value)]


def extras(value: object) -> list[Json]:
    """Return the readable objects of a list that is not worth losing a train for."""
    found = value if isinstance(value, list) else []
    return [item for item in found if isinstance(item, dict)]


def text(value: object) -> str | None:
    """Return a string that says something, cut if it is very long."""
    if not isinstance(value, str):
        return None
    return encodable(value[:MAX_TEXT_LENGTH]).strip() or None


def label(value: object) -> str | None:
    """Return a name, short enough to go into a message."""
    return one_line(text(value) or "", MAX_NAME_LENGTH) or None


def plain(value: object) -> str | None:
    """Return HTML as one line of text."""
    bare = _TAG.sub(
        lambda tag: "" if tag[1].lstrip("/").lower() in _INLINE else " ",
        text(value) or "",
    )
    return " ".join(unescape(bare).split()) or None


def distinct(texts: Iterable[str | None]) -> tuple[str, ...]:
    """Return each text once, in order."""
    return tuple(dict.fromkeys(filter(None, texts)))


def about_facilities(words: str) -> bool:
    """Say whether a notice is about lifts and the like, which delay no train."""
    return any(facility.search(words) for facility in _FACILITIES)

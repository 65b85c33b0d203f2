"""Recognise chains and independent businesses by name, offline."""

from ..places import Place
from ..tables import load_once
from .addresses import is_address
from .chains import Brand
from .recogniser import Recogniser

__all__ = ["is_address", "is_kind", "leading_brand", "load", "recognise"]

_recogniser = load_once(Recogniser)


def load() -> None:
    """Read the tables, once. Blocks; after it nothing in this package does."""
    _recogniser()


def recognise(text: str, country: str | None) -> Place | None:
    """Return the business that a destination names, for a home in this country."""
    return _recogniser().recognise(text, country)


def leading_brand(text: str, country: str | None) -> Brand | None:
    """Return the longest brand that a text starts with, of whatever trade."""
    return _recogniser().leading_brand(text, country and country.lower())


def is_kind(text: str, country: str | None) -> bool:
    """Return whether a text is only a kind of business, such as "dentist"."""
    return _recogniser().is_kind(text, country and country.lower())

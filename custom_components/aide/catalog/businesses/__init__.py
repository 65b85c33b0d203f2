"""Recognise chains and independent businesses by name, offline."""

from ..places import Place
from ..tables import load_once
from .addresses import is_address
from .recogniser import Recogniser

__all__ = ["is_address", "load", "recognise"]

_recogniser = load_once(Recogniser)


def load() -> None:
    """Read the tables, once. Blocks; after it nothing in this package does."""
    _recogniser()


def recognise(text: str, country: str | None) -> Place | None:
    """Return the business that a destination names, for a home in this country."""
    return _recogniser().recognise(text, country)

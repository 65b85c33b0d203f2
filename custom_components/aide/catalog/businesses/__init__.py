"""Recognise chains and independent businesses by name, offline."""

from functools import cache
from threading import Lock

from ..places import Place
from .addresses import is_address
from .recogniser import Recogniser

__all__ = ["is_address", "load", "recognise"]

_LOCK = Lock()


def load() -> None:
    """Read the tables, once. Blocks; after it nothing in this package does."""
    _loaded()


def recognise(text: str, country: str | None) -> Place | None:
    """Return the business that a destination names, for a home in this country."""
    return _loaded().recognise(text, country)


def _loaded() -> Recogniser:
    with _LOCK:
        return _recogniser()


@cache
def _recogniser() -> Recogniser:
    return Recogniser()

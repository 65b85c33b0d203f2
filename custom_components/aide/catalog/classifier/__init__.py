"""Guess where a to-do is done, from rules and word lists."""

from .lexicon import Guess, load
from .rules import classify
from .subjects import subject

__all__ = ["Guess", "classify", "load", "subject"]

"""Guess where a to-do is done, from rules and word lists."""

from .guess import Guess
from .rules import classify, load

__all__ = ["Guess", "classify", "load"]

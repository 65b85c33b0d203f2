"""Understand English requests about notes and reminders."""

from .request import Request
from .sentence import understand

__all__ = ["Request", "understand"]

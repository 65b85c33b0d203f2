"""Understand English requests about notes and reminders."""

from .request import Request
from .sentence import understand
from .templates import TEMPLATES

__all__ = ["TEMPLATES", "Request", "understand"]

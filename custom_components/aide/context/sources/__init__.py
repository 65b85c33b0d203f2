"""Sources that a person can turn on. A new one is a file and a line here."""

from . import completed_items, conversations
from .base import Source

SOURCES: tuple[Source, ...] = (conversations.SOURCE, completed_items.SOURCE)

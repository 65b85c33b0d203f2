"""What a sentence asks for."""

from dataclasses import dataclass
from typing import Literal

from ...language.when import Days, When

type Operation = Literal[
    "add_note",
    "add_reminder",
    "list_notes",
    "list_reminders",
    "complete_item",
    "snooze_item",
]


@dataclass(frozen=True)
class Request:
    """An operation and its arguments, in the user's own words."""

    operation: Operation
    text: str = ""
    """The title to add, or the words that pick out an item. Empty for "that"."""
    list_name: str | None = None
    when: When | None = None
    days: Days | None = None
    remove: bool = False
    """The item is no longer wanted, which also ends a repeat."""
    tentative: bool = False
    """The sentence is only ours if the item or the list turns out to exist."""

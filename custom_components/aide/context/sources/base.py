"""What a source of signals is."""

from collections.abc import Callable
from dataclasses import dataclass

from homeassistant.core import CALLBACK_TYPE

from ...hub.person import Person
from ..ledger import Category


@dataclass(frozen=True, slots=True)
class Source:
    """Something that gives texts of one category."""

    option: str
    """The switch in the daily context's form. It starts off."""
    category: Category
    channel: str
    listen: Callable[[Person, Callable[[str], None]], CALLBACK_TYPE]

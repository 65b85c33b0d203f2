"""An item as it was asked for."""

from dataclasses import dataclass

from ..catalog.tags import find_tags
from ..hub.person import Person
from .ties import Tie
from .timing import Timing


@dataclass(frozen=True, slots=True)
class Draft:
    """What to add, before it meets what is on the list."""

    title: str
    tags: tuple[str, ...]
    tie: Tie | None
    timing: Timing
    recipient: Person | None
    """Whom it is for, when that is not whoever asked."""

    def tagged(self, summary: str) -> str:
        """Return a title with those of the tags that it lacks."""
        has = find_tags(summary)
        return " ".join([summary, *(f"#{tag}" for tag in self.tags if tag not in has)])

"""The few words in which a mood is ever reported."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

_POSITIVE = "happy pleased excited relieved proud grateful calm hopeful energetic"
_NEGATIVE = (
    "stressed worried tired low upset disappointed frustrated uneasy bored unwell"
)

LABELS: Mapping[str, str] = MappingProxyType(
    dict.fromkeys(_POSITIVE.split(), "positive")
    | dict.fromkeys(_NEGATIVE.split(), "negative")
)


@dataclass(frozen=True)
class Feeling:
    """A label, what it is about, and a strength from 1 to 3."""

    label: str
    topic: str | None = None
    strength: int = 1

    @property
    def valence(self) -> str:
        """Return "positive" or "negative"."""
        return LABELS[self.label]

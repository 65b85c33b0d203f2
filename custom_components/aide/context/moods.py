"""Word the mood line from the ledger, and from nothing else."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from .ledger import Evidence

_MAX_DIMENSIONS = 3


@dataclass(frozen=True, slots=True)
class Dimension:
    """One feeling, with the channel of its evidence."""

    name: str
    channel: str

    def worded(self, yesterday: Collection[str] | None) -> str:
        """Add `still` or `now`, unless there is no yesterday to compare with."""
        trend = (
            "" if yesterday is None else "still " if self.name in yesterday else "now "
        )
        return f"{trend}{self.name} ({self.channel})"


def dimensions(evidence: Iterable[Evidence]) -> list[Dimension]:
    """Return up to three feelings: the strongest, then the latest."""
    ranked = sorted(evidence, key=lambda e: (e.strength, e.time), reverse=True)
    with_topic = {e.label for e in ranked if e.topic}
    found: dict[str, Dimension] = {}
    for line in ranked:
        if line.topic or line.label not in with_topic:
            name = f"{line.label} about {line.topic}" if line.topic else line.label
            found.setdefault(name, Dimension(name, line.channel))
    return list(found.values())[:_MAX_DIMENSIONS]

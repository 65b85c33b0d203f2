"""The figures that say whether trips are working, and what they add up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ..language.text import listed, one_line

_SAMPLE = 5
_ENOUGH_OPEN = 5
_ENOUGH_TAGGED = 3

MOSTLY_UNTAGGED = "mostly_untagged"
NEVER_SHOWN = "never_shown"
CAR_GONE = "car_gone"
NO_TARGET = "no_target"
ADVICE = {
    MOSTLY_UNTAGGED: "Most of your open items have no #tag, so a trip may miss them. "
    "The action Backfill tags can suggest some.",
    NEVER_SHOWN: "You have tagged items, but no trip has shown one for a week. "
    "If that is a surprise, the action Get history says why.",
    CAR_GONE: "Your car's destination entity is gone or disabled, so trips go unseen.",
    NO_TARGET: "None of your notify targets works, so no message can reach you.",
}


@dataclass(frozen=True, slots=True)
class Summary:
    """One person's open items and last week's trips."""

    open_total: int
    untagged: Sequence[str]
    by_category: Counter[str]
    fires: Counter[str]
    """Items shown in the last seven days, by the message's category."""
    history_available: bool
    faults: Sequence[str]
    """What stops delivery."""

    @property
    def tagged(self) -> int:
        """Return how many items have a tag, a place or their list's category."""
        return self.open_total - len(self.untagged)

    @property
    def warnings(self) -> list[str]:
        """Return which of the two rules hold."""
        rules = {
            MOSTLY_UNTAGGED: self.open_total >= _ENOUGH_OPEN
            and len(self.untagged) > self.tagged,
            NEVER_SHOWN: self.tagged >= _ENOUGH_TAGGED and not self.fires.total(),
        }
        return [name for name, holds in rules.items() if holds]

    @property
    def status(self) -> str:
        """Return `ok` or `warning`."""
        return "warning" if self.warnings else "ok"

    @property
    def delivery(self) -> str:
        """Return `ok` or `critical`."""
        return "critical" if self.faults else "ok"

    def describe(self) -> dict[str, Any]:
        """Return the action's response."""
        share = round(100 * len(self.untagged) / (self.open_total or 1), 1)
        sample = [one_line(title, 100) for title in self.untagged[:_SAMPLE]]
        shown = _counts(self.fires.most_common())
        lines = [
            f"Status: {self.status}. Delivery: {self.delivery}.",
            f"Open: {self.open_total}. Tagged: {self.tagged}. Untagged: {share:g}%.",
            f"By category: {_counts(self.by_category.most_common())}.",
            f"Untagged, for example: {'; '.join(sample) or 'none'}.",
            f"Shown in the last 7 days: {self.fires.total()} ({shown})."
            if self.history_available
            else "No trip has shown anything yet.",
            *(ADVICE[cause] for cause in (*self.faults, *self.warnings)),
        ]
        return {
            "status": self.status,
            "delivery": self.delivery,
            "open_total": self.open_total,
            "tagged": self.tagged,
            "untagged_pct": share,
            "by_category": dict(self.by_category),
            "untagged_sample": sample,
            "fires_7d": self.fires.total(),
            "fires_by_category_7d": dict(self.fires),
            "history_available": self.history_available,
            "text": "\n".join(lines),
        }


def _counts(pairs: Iterable[tuple[str, int]]) -> str:
    return listed([f"{name} {count}" for name, count in pairs]) or "none"

"""Write a snapshot as the Daily Context block, in ever smaller sizes."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from .days import Bullet

NO_EVENTS = "No scheduled events"
READ_FAILED = "No available calendar data"
NO_SOURCE = "No schedule source"
NO_DATA = "No available data"

_DAY_NAMES = ("Yesterday", "Today", "Tomorrow")
# (words in a bullet, moods, words in the week, bullets in a day)
_SIZES = (
    (12, 3, 10, 3),
    (8, 3, 10, 3),
    (8, 1, 10, 3),
    (8, 1, 5, 3),
    (8, 1, 5, 2),
    (8, 1, 5, 1),
)


@dataclass(frozen=True, slots=True)
class Snapshot:
    """What is known about a day."""

    today: date
    days: Sequence[Sequence[Bullet]]
    empty: str
    """What a day with no bullet says."""
    moods: Sequence[str] = ()
    location: str | None = None
    week: str | None = None


def candidates(snapshot: Snapshot, word_budget: int) -> list[str]:
    """Return the blocks within the budget, fullest first. The smallest always is."""
    *larger, smallest = dict.fromkeys(_render(snapshot, *size) for size in _SIZES)
    return [*(block for block in larger if len(block.split()) < word_budget), smallest]


def _render(
    snapshot: Snapshot, bullet_words: int, moods: int, week_words: int, bullets: int
) -> str:
    no_mood = "unknown" if snapshot.empty == NO_DATA else "quiet (low signal)"
    lines = [
        "## Daily Context",
        "",
        "> Refreshed daily by Aide. Do not manually edit; regenerate instead.",
        "",
        f"### Snapshot ({snapshot.today})",
        f"**Mood:** {', '.join(snapshot.moods[:moods]) or no_mood}",
        f"**Location:** {snapshot.location or 'unknown'}",
        f"**Week:** {_shortened(snapshot.week or 'unknown', week_words)}",
    ]
    for offset, (name, day) in enumerate(
        zip(_DAY_NAMES, snapshot.days, strict=True), -1
    ):
        kept = [bullet.worded(bullet_words) for bullet in day if bullet.rank < bullets]
        lines += ["", f"### {name} ({snapshot.today + timedelta(days=offset)})"]
        lines += [f"- {text}" for text in kept or [snapshot.empty]]
    return "\n".join(lines) + "\n"


def _shortened(week: str, max_words: int) -> str:
    """Drop the second half of a theme before cutting into the first."""
    if len(week.split()) > max_words:
        week = week.rpartition(" and ")[0] or week
    return " ".join(week.split()[:max_words])

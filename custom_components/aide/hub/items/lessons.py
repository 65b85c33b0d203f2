"""What the household has taught about where its items are done."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

MAX_LESSONS = 500
MAX_TICKS = 500


class Source(StrEnum):
    """How something was learnt."""

    CORRECTION = "correction"
    NOT_HERE = "not_here"
    TAG = "tag"
    VISITS = "visits"


@dataclass(frozen=True, slots=True)
class Subject:
    """An item's title, and the people who have seen it."""

    key: str
    """Equal for every wording of it."""
    title: str
    known_to: tuple[str, ...]


@dataclass(slots=True)
class Lesson:
    """Where one thing is done, and where it is not."""

    source: Source
    """Of the latest change."""
    titles: dict[str, str] = field(default_factory=dict)
    """By config entry id, the wording that each knew. Nobody else is shown it."""
    categories: tuple[str, ...] = ()
    not_at: tuple[str, ...] = ()
    complete: bool = False
    """It is done nowhere else, whatever the rules say."""


@dataclass(slots=True)
class Lessons:
    """Every lesson. Each table has its oldest row first, and drops that when full."""

    by_subject: dict[str, Lesson] = field(default_factory=dict)
    ticks: dict[str, datetime] = field(default_factory=dict)
    """By subject and category, when the one visit began during which it was ticked."""

    def teach(
        self, subject: Subject, categories: Sequence[str], source: Source
    ) -> None:
        """Learn that it is for just these categories, which may be none."""
        lesson = self._revise(subject, source)
        lesson.categories, lesson.not_at, lesson.complete = tuple(categories), (), True

    def rule_out(self, subject: Subject, categories: Collection[str]) -> None:
        """Learn that it is not for these categories."""
        lesson = self._revise(subject, Source.NOT_HERE)
        lesson.categories = tuple(c for c in lesson.categories if c not in categories)
        lesson.not_at = tuple(dict.fromkeys((*lesson.not_at, *categories)))

    def note_tick(
        self, subject: Subject, categories: Sequence[str], visit: datetime
    ) -> None:
        """Count a tick during a visit. One during a second visit makes a lesson."""
        for category in categories:
            if self.ticks.setdefault(f"{subject.key} {category}", visit) != visit:
                lesson = self._revise(subject, Source.VISITS)
                lesson.categories = tuple(dict.fromkeys((*lesson.categories, category)))
                lesson.not_at = tuple(c for c in lesson.not_at if c != category)
                break
        _keep_newest(self.ticks, MAX_TICKS)

    def known_to(self, entry_id: str) -> dict[str, Lesson]:
        """Return the lessons that a person may see, by subject, newest first."""
        newest_first = reversed(self.by_subject.items())
        return {key: one for key, one in newest_first if entry_id in one.titles}

    def forget(self, key: str) -> None:
        """Leave a subject to the rules again."""
        self.by_subject.pop(key, None)
        self._drop_ticks(key)

    def forget_person(self, entry_id: str) -> None:
        """Drop a person's titles, and the lessons that nobody else could see."""
        for key, lesson in self.known_to(entry_id).items():
            del lesson.titles[entry_id]
            if not lesson.titles:
                self.forget(key)

    def _revise(self, subject: Subject, source: Source) -> Lesson:
        lesson = self.by_subject.pop(subject.key, None) or Lesson(source)
        lesson.source = source
        lesson.titles |= dict.fromkeys(subject.known_to, subject.title)
        self.by_subject[subject.key] = lesson
        self._drop_ticks(subject.key)
        _keep_newest(self.by_subject, MAX_LESSONS)
        return lesson

    def _drop_ticks(self, key: str) -> None:
        for tick in [tick for tick in self.ticks if tick.startswith(key)]:
            del self.ticks[tick]


def _keep_newest[T](table: dict[str, T], most: int) -> None:
    while len(table) > most:
        del table[next(iter(table))]

"""The signals that a snapshot rests on. Evidence of mood keeps none of its text."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from enum import StrEnum
from hashlib import blake2s

from ..hub.model import Due, due_day
from ..language.text import fold
from .mood import Feeling

EVIDENCE_LASTS = timedelta(hours=48)
MAX_EVIDENCE = 100
MAX_LINES = 200


class Category(StrEnum):
    """What a signal can be evidence of."""

    SCHEDULE = "schedule"
    INTERACTION = "interaction"
    OUTCOME = "outcome"
    STANDING = "standing"


@dataclass(frozen=True, slots=True)
class Evidence:
    """One sign of mood."""

    category: Category
    channel: str
    label: str
    time: datetime
    digest: str
    topic: str | None = None
    strength: int = 1


@dataclass(frozen=True, slots=True)
class Line:
    """Something planned, or something that holds for a while."""

    text: str
    start: Due
    end: Due
    """Exclusive."""


@dataclass
class Ledger:
    """One person's signals, oldest first."""

    evidence: list[Evidence] = field(default_factory=list)
    schedule: list[Line] = field(default_factory=list)
    standing: list[Line] = field(default_factory=list)

    def add_evidence(
        self,
        category: Category,
        channel: str,
        text: str,
        feelings: list[Feeling],
        now: datetime,
    ) -> None:
        """Note the feelings in a text. One outcome on two channels counts once."""
        digest = blake2s(fold(text).encode(), digest_size=8).hexdigest()
        known = {
            (e.label, e.topic) for e in self.evidence if e.category is Category.OUTCOME
        }
        if category is Category.OUTCOME:
            if any(e.digest == digest for e in self.evidence):
                return
            feelings = [f for f in feelings if (f.label, f.topic) not in known]
        self.evidence = [
            *(e for e in self.evidence if e.digest != digest),
            *(
                Evidence(category, channel, f.label, now, digest, f.topic, f.strength)
                for f in feelings
            ),
        ][-MAX_EVIDENCE:]

    def add_line(self, category: Category, line: Line) -> None:
        """Note a plan or a standing fact, once."""
        lines = self.schedule if category is Category.SCHEDULE else self.standing
        lines[:] = [*(other for other in lines if other != line), line][-MAX_LINES:]

    def prune(self, now: datetime) -> None:
        """Drop what no snapshot can use any more."""
        last_week: date = now.date() - timedelta(days=7)
        self.evidence = [e for e in self.evidence if abs(now - e.time) < EVIDENCE_LASTS]
        self.schedule = [
            x for x in self.schedule if due_day(x.end, now.tzinfo) >= last_week
        ]
        self.standing = [
            x for x in self.standing if due_day(x.end, now.tzinfo) >= now.date()
        ]

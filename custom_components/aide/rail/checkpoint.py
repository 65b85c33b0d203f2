"""What is kept about a commute between looks and across restarts."""

from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum

from .alternatives import Option
from .facts import Condition
from .gate import Verdict
from .model import Change, Service


class Word(StrEnum):
    """What the traveller has said of today."""

    COMMUTING = "commuting"
    ABOARD = "aboard"
    ARRIVED = "arrived"
    NOT_TRAVELLING = "not_travelling"


@dataclass(frozen=True, slots=True)
class Told:
    """What the traveller believes, from today's alerts or the lack of them."""

    alerts: int = 0
    condition: Condition = Condition.RUNNING
    delay: int = 0
    leaves: datetime | None = None
    no_estimate: bool = False
    departure: datetime | None = None
    """The timetable as they know it, with `arrival`."""
    arrival: datetime | None = None
    advice: Option | None = None
    fallback: Option | None = None
    """The train named for whoever misses the advised one."""
    once: tuple[str, ...] = ()
    """The things that are said only once a day, and have been."""
    onward: datetime | None = None
    """The second train that they were given. None is the usual one."""
    stranded: bool = False
    """They were told that no second train works."""
    final_delay: int = 0

    def warned(self, threshold: int) -> bool:
        """Return whether they believe that their train is in trouble."""
        return (
            self.condition is not Condition.RUNNING
            or self.no_estimate
            or self.delay >= threshold
            or self.advice is not None
        )


@dataclass(slots=True)
class Train:
    """The train being followed, with its second train if there is a change."""

    scheduled: datetime
    service: Service | None = None
    """As it was last seen."""
    observed_at: datetime | None = None
    dated: bool = False
    """`observed_at` is the provider's own time, not that of our look."""
    misses: int = 0
    """Looks in a row that gave no live data."""
    second: str | None = None
    """The id of the second train that the traveller says they are on."""

    @property
    def change(self) -> Change | None:
        """Return its connection as it was last seen."""
        return self.service.change if self.service else None


@dataclass(slots=True)
class Checkpoint:
    """One day of one commute."""

    day: date
    revision: str
    trains: list[Train]
    verdict: Verdict | None = None
    gate_checked_at: datetime | None = None
    word: Word | None = None
    alternatives: list[Option] = field(default_factory=list)
    told: Told = field(default_factory=Told)
    picked: bool = False
    """The traveller has named their train, so a window no longer applies."""
    plan: Word | None = None
    """What their last report means for the return. `plans` counts such reports."""
    plans: int = 0
    heard: str | None = None
    """Names the last report about the way out that this return took up."""
    inherited: bool = False
    """`word` came from the way out."""

    # These outlive the day.
    journey_minutes: int | None = None
    days_not_listed: int = 0
    nearest: str | None = None
    """The time of the listed train nearest to a missing one."""
    said_timetable_only: bool = False

    @property
    def train(self) -> Train:
        """Return the first leg's train, whose time names the journey."""
        return self.trains[0]


@dataclass
class Memory:
    """One person's commutes."""

    checkpoints: dict[str, Checkpoint] = field(default_factory=dict)
    """By subentry id."""

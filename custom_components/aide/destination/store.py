"""What the trips feature keeps across restarts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from ..hub.serialise import stored
from .outings import Outing
from .trip_detection import CarState


@dataclass(frozen=True, slots=True)
class Visit:
    """A stay in one place's zone."""

    entered: datetime
    left: datetime | None = None
    handled: bool = False
    """The arrival was reported, or needs no report."""


@dataclass(frozen=True, slots=True)
class SentTripMessage:
    """A trip's message that a target took."""

    time: datetime
    category: str
    items: int


@stored
@dataclass
class TripData:
    """One person's cars, visits and trip health."""

    cars: dict[str, CarState] = field(default_factory=dict)
    """By subentry id."""
    unsettled: dict[str, datetime] = field(default_factory=dict)
    """By subentry id, when a car's destination changed and has not been read since."""
    owed: dict[str, datetime] = field(default_factory=dict)
    """By car or place key, when a trip or visit began that is not decided yet."""
    visits: dict[str, Visit] = field(default_factory=dict)
    """By place key."""
    announced: dict[str, datetime] = field(default_factory=dict)
    """By place key, when a trip's message went out ahead of the arrival."""
    outings: dict[str, Outing] = field(default_factory=dict)
    """By place key, the last day's messages, while calendar trips are on."""
    carried: dict[str, datetime] = field(default_factory=dict)
    """By item id, when it was shown on leaving home."""
    unresolved: list[str] = field(default_factory=list)
    """Recent destinations that nothing recognised, newest first."""

    fires: list[SentTripMessage] = field(default_factory=list)
    """The last week's messages."""
    first_trip_at: datetime | None = None
    has_fired: bool = False
    """A trip's message has been sent, however long ago."""
    has_guessed: bool = False
    """A trip's message has shown an untagged item on a guess."""
    told: dict[str, datetime] = field(default_factory=dict)
    """By health problem, when the person was notified of it."""
    mended: list[str] = field(default_factory=list)
    """The problems in `told` that have cleared since."""

    def rename_places(self, new_keys: Mapping[str, str]) -> None:
        """Move what is kept about places to their new keys."""

        def moved[T](by_key: dict[str, T]) -> dict[str, T]:
            return {new_keys.get(key, key): value for key, value in by_key.items()}

        self.visits = moved(self.visits)
        self.announced = moved(self.announced)
        self.outings = moved(self.outings)

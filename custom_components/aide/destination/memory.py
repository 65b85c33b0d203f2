"""What the trips feature keeps across restarts."""

from dataclasses import dataclass, field
from datetime import datetime

from .trips import CarState
from .visits import Visit


@dataclass(frozen=True, slots=True)
class Fire:
    """A trip's message that a target took."""

    time: datetime
    category: str
    items: int


@dataclass
class Memory:
    """One person's cars and visits."""

    cars: dict[str, CarState] = field(default_factory=dict)
    """By subentry id."""
    unsettled: dict[str, datetime] = field(default_factory=dict)
    """When each car changed that has not been read since."""
    owed: dict[str, datetime] = field(default_factory=dict)
    """By car or place key, when a trip or visit began that is not decided yet."""
    visits: dict[str, Visit] = field(default_factory=dict)
    """By place key."""
    announced: dict[str, datetime] = field(default_factory=dict)
    """By place key, when a trip's message went out ahead of the arrival."""
    carried: dict[str, datetime] = field(default_factory=dict)
    """By item id, when it was shown on leaving home."""
    unresolved: list[str] = field(default_factory=list)
    """Recent destinations that nothing recognised, newest first."""

    fires: list[Fire] = field(default_factory=list)
    first_trip_at: datetime | None = None
    has_fired: bool = False
    has_guessed: bool = False
    told: dict[str, datetime] = field(default_factory=dict)
    """When the phone heard of each fault in the trips' health."""
    mended: list[str] = field(default_factory=list)
    """Those of them that have cleared since."""

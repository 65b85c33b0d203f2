"""What the trips feature keeps across restarts."""

from dataclasses import dataclass, field
from datetime import datetime

from .trips import CarState
from .visits import Visit


@dataclass
class Memory:
    """One person's cars and visits."""

    cars: dict[str, CarState] = field(default_factory=dict)
    """By subentry id."""
    unsettled: dict[str, datetime] = field(default_factory=dict)
    """Cars that had changed, and were not read yet, when Aide stopped."""
    visits: dict[str, Visit] = field(default_factory=dict)
    """By place key."""
    announced: dict[str, datetime] = field(default_factory=dict)
    """By place key, when a trip's message went out ahead of the arrival."""

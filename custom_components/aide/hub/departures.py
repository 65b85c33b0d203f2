"""What the other features may know of a train."""

from dataclasses import dataclass
from datetime import date, datetime


@dataclass(frozen=True, slots=True)
class Departure:
    """The train that one commute follows on one day."""

    commute: str
    day: date
    destination: str
    is_return: bool
    scheduled: datetime
    leaves: datetime | None
    """None while it is cancelled, missing, or has lost its forecast."""
    to_catch: bool
    """As far as is known, the person travels that day and the train is still to go."""
    in_window: bool
    """Any of several trains will do, and the traveller has named none."""

"""Where the rail watch offers a person's trains to the other features."""

from abc import ABC, abstractmethod
from datetime import date

from homeassistant.util.signal_type import SignalTypeFormat

from ..departures import Departure
from .person import Person

DEPARTURES_CHANGED: SignalTypeFormat[()] = SignalTypeFormat("aide_departures_{}")
"""By entry id: a train may leave at another time, or another is followed."""


class DepartureSource(ABC):
    """A feature that knows of trains."""

    @abstractmethod
    def departures(self, day: date) -> list[Departure]:
        """Return each commute's train on a day, with no request."""


def departures_of(person: Person, day: date) -> list[Departure]:
    """Return a person's trains on a day. With the rail watch down, there are none."""
    sources = (f for f in person.features if isinstance(f, DepartureSource))
    return [departure for source in sources for departure in source.departures(day)]

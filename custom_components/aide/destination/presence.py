"""Follow a person in and out of their places' zones, and spot their arrivals."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from datetime import datetime, timedelta

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, callback
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util import dt as dt_util

from ..catalog.places import Place
from ..hub.household.person import Person
from ..hub.storage import RecordStore
from ..hub.timer import wake_by
from ..hub.zones import zones_of
from .store import TripData, Visit
from .trip_detection import SAME_TRIP, CarState

_DWELL = timedelta(minutes=1)
# How long after a trip's message the arrival needs no second one.
LONGEST_TRIP = timedelta(hours=3)
# The same, while a car still shows the route.
_LONGEST_DRIVE = timedelta(hours=12)


class PresenceWatcher:
    """Reports each place at which the person has stayed for a minute."""

    def __init__(
        self,
        person: Person,
        store: RecordStore[TripData],
        entity_id: str,
        report: Callable[[Place], None],
    ) -> None:
        """Note where the person is now, and listen for moves."""
        self._hass = person.hass
        self._person = person
        self._store = store
        self.entity_id = entity_id
        self._report = report
        self._timer: CALLBACK_TYPE | None = None
        self._stop_listening = async_track_state_change_event(
            self._hass, entity_id, self._moved
        )
        self.check(first=True)

    @callback
    def stop(self) -> None:
        """Stop listening."""
        self._stop_listening()
        self._cancel_timer()

    @callback
    def check(self, *, first: bool = False) -> None:
        """Look where the person is. With `first`, being somewhere is no arrival."""
        self._cancel_timer()
        state = self._hass.states.get(self.entity_id)
        if state is None or state.state in (STATE_UNAVAILABLE, STATE_UNKNOWN):
            return
        book = self._person.places
        places = (book.by_zone[zone] for zone in zones_of(self._hass, book, state))
        inside = {place.key: place for place in places}
        before = self._store.data.visits
        visits, arrived = _advance(before, inside, dt_util.utcnow(), first=first)
        if visits != before:
            self._store.data.visits = visits
            self._store.save_soon()
        if moment := _next_check(visits):
            self._timer = wake_by(self._hass, self._moved, moment)
        for key in arrived:
            self._report(inside[key])

    @callback
    def _moved(self, _cause: Event[EventStateChangedData] | datetime) -> None:
        self.check()

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer()
            self._timer = None


def _advance(
    visits: Mapping[str, Visit],
    inside: Collection[str],
    now: datetime,
    *,
    first: bool = False,
) -> tuple[dict[str, Visit], list[str]]:
    """Return the visits as they stand now, and the places just arrived at.

    `first` marks a position found at start-up or set-up, which is no arrival.
    """
    current: dict[str, Visit] = {}
    for key, visit in visits.items():
        if visit.left is None and key in inside:
            # The clock may have been put back.
            current[key] = replace(visit, entered=min(visit.entered, now))
        elif visit.handled and abs(now - (left := visit.left or now)) <= SAME_TRIP:
            current[key] = replace(visit, left=None if key in inside else left)
    arrived = []
    for key in inside:
        visit = current.setdefault(key, Visit(now, handled=first))
        if not visit.handled and now - visit.entered >= _DWELL:
            current[key] = replace(visit, handled=True)
            # An arrival long ago, while Aide was down, is not worth a message.
            if now - visit.entered <= SAME_TRIP:
                arrived.append(key)
    return current, arrived


def _next_check(visits: Mapping[str, Visit]) -> datetime | None:
    """Return when the next stay will have lasted long enough."""
    return min(
        (visit.entered + _DWELL for visit in visits.values() if not visit.handled),
        default=None,
    )


def trip_covers_arrival(
    place: Place, sent: datetime, cars: Iterable[CarState], now: datetime
) -> bool:
    """Return whether an arrival belongs to the trip whose message went at `sent`."""
    covers_until = sent + LONGEST_TRIP
    for car in cars:
        if (ended := car.ended.get(place.key)) and ended >= sent:
            covers_until = ended + SAME_TRIP
        elif car.route and car.route.key == place.key:
            covers_until = sent + _LONGEST_DRIVE
    return now <= covers_until

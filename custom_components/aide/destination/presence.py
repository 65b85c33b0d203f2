"""Follow a person in and out of their places' zones."""

from collections.abc import Callable
from datetime import datetime

from homeassistant.const import STATE_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    State,
    callback,
)
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util import dt as dt_util

from ..catalog.places import HOME_ZONE, Place
from ..hub.person import Person
from ..hub.storage import RecordStore
from ..hub.timer import wake_by
from .memory import Memory
from .resolve import position_of, zones_at
from .visits import advance, next_check


class PresenceWatcher:
    """Reports each place at which the person has stayed for a minute."""

    def __init__(
        self,
        person: Person,
        store: RecordStore[Memory],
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
        by_zone = self._person.places.by_zone
        inside = {
            by_zone[zone].key: by_zone[zone] for zone in zones_of(self._person, state)
        }
        before = self._store.data.visits
        visits, arrived = advance(before, inside, dt_util.utcnow(), first=first)
        if visits != before:
            self._store.data.visits = visits
            self._store.save_soon()
        if moment := next_check(visits):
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


def zones_of(person: Person, state: State) -> list[str]:
    """Return the zones of the person's places that a tracker is in."""
    book = person.places
    if listed := state.attributes.get("in_zones"):
        return [zone for zone in listed if zone in book.by_zone]
    if position := position_of(state):
        return zones_at(person.hass, book, position)
    # A tracker with no coordinates gives only the zone's name.
    return [
        zone_id
        for zone_id in book.by_zone
        if (zone := person.hass.states.get(zone_id))
        and state.state == (STATE_HOME if zone_id == HOME_ZONE else zone.name)
    ]

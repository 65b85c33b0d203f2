"""Follow one car's entities."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from homeassistant.const import ATTR_RESTORED, STATE_UNAVAILABLE
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    State,
    callback,
)
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_call_later, async_track_state_change_event
from homeassistant.util import dt as dt_util

from ..catalog.places import HOME_ZONE, Position, is_no_destination
from ..const import (
    CONF_ATTRIBUTE,
    CONF_DESTINATION,
    CONF_DRIVER,
    CONF_ETA,
    CONF_LATITUDE,
    CONF_LONGITUDE,
    CONF_ROUTE,
)
from ..hub.household.person import Person
from ..hub.settings import Settings
from ..hub.storage import RecordStore
from ..hub.zones import position_from, position_of, zones_at
from ..language.text import encodable, fold, one_line
from .car_entities import sources_of
from .identify import Destination, match_own_place
from .message import EXPIRY
from .occupants import who_is_aboard
from .store import TripData
from .trip_detection import CarState, Reading, RouteVerdict, advance, is_old_position

# The name, the coordinates and the arrival time are separate state writes.
SETTLE = timedelta(seconds=3)
_RESTORING = timedelta(minutes=2)
_LONG_AGO = dt_util.utc_from_timestamp(0)
_SECONDS_PER_UNIT = {"s": 1, "h": 3600}
_COORDINATES = (CONF_LATITUDE, CONF_LONGITUDE)
_WATCHED = (CONF_DESTINATION, CONF_ROUTE, *_COORDINATES, CONF_ETA, CONF_DRIVER)


class CarWatcher:
    """Reports each settled change of a car's destination, with what it means."""

    def __init__(
        self,
        person: Person,
        store: RecordStore[TripData],
        car_id: str,
        config: Mapping[str, Any],
        report: Callable[[CarWatcher, Destination, RouteVerdict], None],
    ) -> None:
        """Read the car as it is now, and listen for changes."""
        self._hass = person.hass
        self._person = person
        self._store = store
        self.id = car_id
        self.config = config
        self._sources = sources_of(config)
        self._report = report
        self._timer: CALLBACK_TYPE | None = None
        self._last_verdict: tuple[str | None, RouteVerdict] | None = None
        self._awaiting_driver = False
        self.last_destination_at: datetime | None = None
        # None until the car's integration has started; past once it gave a value.
        self._restoring_until = None if self._is_still_starting() else _LONG_AGO
        self._stop_listening = async_track_state_change_event(
            self._hass, {config[k] for k in _WATCHED if k in config}, self._changed
        )
        # A change or a trip that the last shutdown interrupted.
        self._unsettled_at = store.data.unsettled.get(car_id)
        self._undecided_at = store.data.owed.get(car_id)
        self._read(first=True)

    @property
    def aboard(self) -> list[Settings]:
        """Return who may be making the car's trip."""
        return who_is_aboard(self._hass, self.config)

    @property
    def route(self) -> str | None:
        """Return a name for the route that is the same for all who watch this car."""
        state = self._hass.states.get(self._sources[0])
        return f"{state.entity_id} {state.last_reported}" if state else None

    @property
    def someone_else_drives(self) -> bool:
        """Return whether the car is on a trip that is not this person's."""
        return self._person.id not in [settings.entry_id for settings in self.aboard]

    @callback
    def stop(self) -> None:
        """Stop listening. A change that has not settled is kept for the next start."""
        self._stop_listening()
        if self._timer:
            self._timer()
            self._store.data.unsettled[self.id] = dt_util.utcnow()
            self._store.save_soon()

    @callback
    def _changed(self, event: Event[EventStateChangedData]) -> None:
        before, after = event.data["old_state"], event.data["new_state"]
        named = event.data["entity_id"] in self._sources
        new_name = named and self._value(before) != self._value(after)
        if new_name and self._restoring_until == _LONG_AGO:
            # Save now, or a crash during the wait would lose the trip.
            self._store.data.unsettled[self.id] = dt_util.utcnow()
            self._hass.async_create_task(self._store.async_save(), "aide car")
        if self._timer:
            # Only a new name restarts the wait, or ETA updates could prolong it.
            if not new_name:
                return
            self._timer()
        self._timer = async_call_later(self._hass, SETTLE, self._settled)

    @callback
    def _settled(self, _now: datetime) -> None:
        self._timer = None
        self._read(first=False)

    def _read(self, *, first: bool) -> None:
        now = dt_util.utcnow()
        before = self._store.data.cars.get(self.id, CarState())
        destination, reading = self._reading(before, now)
        if self._restoring_until is None and not self._is_still_starting():
            self._restoring_until = now + _RESTORING
        first = first or self._is_restored_value(reading, now)
        if self._restoring_until is not None and reading.available:
            self._restoring_until = _LONG_AGO
        state, verdict = advance(
            before,
            reading,
            now,
            first=first and not _is_recent(self._unsettled_at, now),
        )
        if reading.available:
            same = before.route is not None and before.route.key == reading.key
            if same and _is_recent(self._undecided_at, now):
                verdict = RouteVerdict.NEW_TRIP
            self._unsettled_at = self._undecided_at = None
        if self._store.data.unsettled.pop(self.id, None) or state != before:
            self._store.data.cars[self.id] = state
            self._store.save_soon()
        if reading.key is not None:
            self.last_destination_at = now
        if verdict is None and self._awaiting_driver and not self.someone_else_drives:
            # The destination was sent to the car before its driver got in.
            fresh = state.showing and state.route and now - state.route.began < EXPIRY
            verdict, self._awaiting_driver = (
                RouteVerdict.NEW_TRIP if fresh else None,
                False,
            )
        elif verdict is RouteVerdict.NEW_TRIP:
            self._awaiting_driver = self.someone_else_drives
        # Each new ETA gives a charging stop the same verdict, so report it only once.
        if verdict and (
            verdict is not RouteVerdict.CHARGER
            or self._last_verdict != (reading.key, verdict)
        ):
            self._report(self, destination, verdict)
        self._last_verdict = (reading.key, verdict) if verdict else None

    def _reading(self, state: CarState, now: datetime) -> tuple[Destination, Reading]:
        values = [self._value(self._hass.states.get(id_)) for id_ in self._sources]
        available, has_names = (
            STATE_UNAVAILABLE not in values,
            CONF_DESTINATION in self.config,
        )
        named = available and has_names and not is_no_destination(values[0])
        name = values[0] if named else None
        spelling = name and (fold(name) or name)
        position = self._position()
        old = is_old_position(state, spelling, position)
        book = self._person.places
        destination = match_own_place(self._hass, book, name, None if old else position)
        if old and position and HOME_ZONE in zones_at(self._hass, book, position):
            destination = replace(destination, private=True)
        key = spelling
        if destination.place:
            key = destination.place.key
        elif position and not has_names:
            key = f"{position[0]:.3f} {position[1]:.3f}"
        reading = Reading(
            key=key,
            available=available,
            charger=destination.charger,
            name=spelling,
            position=position,
            old_position=old,
            has_eta=CONF_ETA in self.config,
            eta=_arrival(self._state(CONF_ETA)),
        )
        # Trackers keep old coordinates, so a route with no name needs a future ETA.
        # A car that gives only coordinates has nothing but their change to go by.
        driven = reading.arrival_ahead(now) or not (has_names or reading.has_eta)
        if name is None and not (available and driven):
            reading = replace(reading, key=None)
        return destination, reading

    def _position(self) -> Position | None:
        north, east = map(self._state, _COORDINATES)
        if north and east:
            return position_from(north.state, east.state)
        return position_of(self._state(CONF_ROUTE))

    def _is_restored_value(self, reading: Reading, now: datetime) -> bool:
        """Return whether this may be an old destination, restored after a restart.

        A car's integration that starts after Aide first shows its last saved state.
        """
        restoring = self._restoring_until is not None and now < self._restoring_until
        return restoring and reading.available and not reading.arrival_ahead(now)

    def _is_still_starting(self) -> bool:
        if (state := self._hass.states.get(self._sources[0])) is not None:
            return bool(state.attributes.get(ATTR_RESTORED))
        return er.async_get(self._hass).async_is_registered(self._sources[0])

    def _state(self, key: str) -> State | None:
        return self._hass.states.get(self.config[key]) if key in self.config else None

    def _value(self, state: State | None) -> str:
        if state is None or state.state == STATE_UNAVAILABLE:
            return STATE_UNAVAILABLE
        attribute = self.config.get(CONF_ATTRIBUTE)
        value = state.attributes.get(attribute) if attribute else state.state
        return one_line(str(value)[:255])


def _is_recent(moment: datetime | None, now: datetime) -> bool:
    return moment is not None and abs(now - moment) <= EXPIRY


def _arrival(state: State | None) -> datetime | None:
    """Read a timestamp, or the time or distance left as minutes."""
    if state is None:
        return None
    unit = _SECONDS_PER_UNIT.get(state.attributes.get("unit_of_measurement", ""), 60)
    try:
        if moment := dt_util.parse_datetime(encodable(state.state)):
            return dt_util.as_utc(moment)
        return state.last_changed + timedelta(seconds=float(state.state) * unit)
    except ValueError, OverflowError:
        return None

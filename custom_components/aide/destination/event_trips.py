"""Follow a person's calendars, and keep an event's trip and a car's to one message."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from zlib import crc32

from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, callback
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util import dt as dt_util

from ..catalog.places import Place
from ..hub.household.person import Person
from ..hub.messages.model import Decision
from ..hub.storage import RecordStore
from ..hub.timer import wake_by
from ..language.dates import stamp
from ..language.messages import Text
from .identify import Destination, PlaceIdentifier, match_own_place
from .message import silence
from .outings import LEAD, Outing, Stay, is_drive_to, joined, outing_to, stays
from .planner import Plan, chain_abroad
from .presence import trip_covers_arrival
from .selection import Selection
from .store import TripData

# A calendar's state shows only its next event, and a feed has none.
_LOOK_EVERY = timedelta(minutes=5)
_KEPT = timedelta(days=1)


class EventTrips:
    """Reports each event at a known place, half an hour before it starts."""

    def __init__(
        self,
        person: Person,
        store: RecordStore[TripData],
        identifier: PlaceIdentifier,
        report: Callable[[Destination, str], None],
    ) -> None:
        """Prepare, without reading. `report` gets a trip and its key in the journal."""
        self._hass = person.hass
        self._person = person
        self._store = store
        self._identifier = identifier
        self._report = report
        self._stop_listening: CALLBACK_TYPE | None = None
        self._timer: CALLBACK_TYPE | None = None
        self._looking: asyncio.Task[None] | None = None
        self._look_again = False
        self._reported: set[str] = set()

    @callback
    def watch(self) -> None:
        """Follow the calendars that the settings name now, if the option is on."""
        self.stop()
        settings = self._person.settings
        if settings.calendar_trips and self._person.calendars.sources:
            self._stop_listening = async_track_state_change_event(
                self._hass, settings.calendars, self._look
            )
            self._look()

    @callback
    def stop(self) -> None:
        """Stop following."""
        for stop in (self._stop_listening, self._timer):
            if stop:
                stop()
        if self._looking:
            self._looking.cancel()
        self._stop_listening = self._timer = self._looking = None

    @callback
    def _look(
        self, _cause: Event[EventStateChangedData] | datetime | None = None
    ) -> None:
        self._look_again = True
        if self._looking is None or self._looking.done():
            self._looking = self._person.entry.async_create_background_task(
                self._hass, self._async_look(), "aide calendar trips"
            )

    async def _async_look(self) -> None:
        while self._look_again:
            self._look_again = False
            next_look = await self._async_report_trips()
            if self._timer:
                self._timer()
            self._timer = wake_by(self._hass, self._look, next_look)

    async def _async_report_trips(self) -> datetime:
        """Report what is due by a fresh read, and return when to read again."""
        now = dt_util.utcnow()
        next_look = now + _LOOK_EVERY
        readings = await self._person.calendars.async_read(now, next_look + LEAD)
        now = dt_util.utcnow()
        events = (event for reading in readings for event in reading.events or ())
        due: dict[str, Destination] = {}
        # Of two that start together at one place, the longer stands for both.
        ahead = sorted(stays(events, now), key=lambda pair: pair[0].end, reverse=True)
        for stay, names in sorted(ahead, key=lambda pair: pair[0].start):
            if stay.start - LEAD > now:
                next_look = min(next_look, stay.start - LEAD)
            elif (found := await self._async_identify(names)) and found.place:
                key = f"event {found.place.key}@{stamp(stay.start)}"
                due.setdefault(key, replace(found, stay=stay))
        for key, destination in due.items():
            if key not in self._reported and not self._person.journal.has(key):
                self._report(destination, key)
        # A trip is in the journal only once it is decided, which takes a while.
        self._reported = set(due)
        return next_look

    async def _async_identify(self, names: list[str]) -> Destination | None:
        person = self._person
        for name in names:
            own = match_own_place(self._hass, person.places, name, None)
            # A location is often a room or someone's house, so none is sent out.
            found = await self._identifier.async_identify(replace(own, private=True))
            if found.place:
                return found
            items = person.items.open_for(person.id, person.settings.lists)
            if abroad := chain_abroad(found, items):
                return replace(found, place=abroad)
        return None

    def once(self, planned: Plan, *, by_car: bool) -> Plan:
        """Silence a trip that has been told of, or note what its message stands for."""
        place, stay = planned.destination.place, planned.destination.stay
        decision, items = planned.decision, list(planned.selection.why)
        if place is None or not self._person.settings.calendar_trips:
            return planned
        visit = self._store.data.visits.get(place.key)
        if stay and visit and visit.left is None:
            why = Text("trips.already_there", place=place.name)
            decision = silence("already_there", why)
        elif (message := decision.message) is None:
            return planned
        elif stay and self._join_outing(place, items, stay):
            why = Text("trips.event_already_sent", place=place.name)
            decision = silence("trip_already_sent", why)
        elif by_car and not stay and self._is_drive_to_event(place, items):
            why = Text("trips.sent_for_event", place=place.name)
            decision = silence("trip_already_sent", why, new_trip=True)
        else:
            notes = {**decision.notes, "outing": items}
            if stay:
                notes["stay"] = [stay.start.isoformat(), stay.end.isoformat()]
                # The next event's message must not replace this one on the phone.
                tag = f"{message.tag}-{crc32(place.key.encode()):x}"
                message = replace(message, tag=tag)
            decision = replace(decision, message=message, notes=notes)
            return replace(planned, decision=decision)
        return replace(planned, decision=decision, selection=Selection())

    def note_sent(self, decision: Decision[str], time: datetime) -> None:
        """Note a message that a target took. The caller saves."""
        data, notes = self._store.data, decision.notes
        data.outings = {k: o for k, o in data.outings.items() if time - o.sent < _KEPT}
        if "outing" in notes:
            times = [datetime.fromisoformat(at) for at in notes.get("stay", ())]
            outing = Outing(
                time, tuple(notes["outing"]), Stay(*times) if times else None
            )
            data.outings |= dict.fromkeys(notes["place"], outing)

    def _is_drive_to_event(self, place: Place, items: list[str]) -> bool:
        outings = self._store.data.outings
        key = outing_to(outings, place.key, items)
        stay = outings[key].stay if key else None
        return stay is not None and is_drive_to(stay, dt_util.utcnow())

    def _join_outing(self, place: Place, items: list[str], stay: Stay) -> bool:
        """Make an event part of an outing that is under way, if there is one."""
        data = self._store.data
        if (key := outing_to(data.outings, place.key, items)) is None:
            return False
        outing, whole = data.outings[key], None
        if outing.stay:
            whole = joined(outing.stay, stay)
        elif (sent := data.announced.get(key)) and trip_covers_arrival(
            replace(place, name=key), sent, data.cars.values(), dt_util.utcnow()
        ):
            whole = stay
        if whole:
            data.outings[key] = replace(outing, stay=whole)
            self._store.save_soon()
        return whole is not None

"""The trips feature for one person: cars and arrivals in, messages out."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ..catalog.categories import HOME, WORK
from ..catalog.places import Place
from ..const import MAX_NAME_LENGTH, SUBENTRY_CAR
from ..hub.deferred import Deferred
from ..hub.errors import failure
from ..hub.happenings import HEADING_TO, tell
from ..hub.items import describe
from ..hub.model import Decision, Exposure, Kind, stamp
from ..hub.outbox import TOO_MANY, Sender
from ..hub.person import Feature, Person
from ..hub.storage import RecordStore
from ..language.text import one_line
from .car import CarWatcher
from .health import Health
from .identify import Identifier
from .leaving import LEAVING, LeavingWatcher, to_take
from .memory import Fire, Memory
from .message import EXPIRY, silence
from .presence import PresenceWatcher
from .resolve import Destination
from .trips import SAME_TRIP, Verdict
from .visits import LONGEST_TRIP

if TYPE_CHECKING:
    from .planner import Plan

_PLAN: Deferred[Callable[..., Awaitable[Plan]]] = Deferred(
    "destination.planner", "async_plan"
)

_MAX_UNRESOLVED = 10
_LONGEST_DRIVE = timedelta(hours=12)
_NOT_A_TRIP = {
    Verdict.ALREADY_THERE: "{} was already set when Aide started watching the car.",
    Verdict.SAME_TRIP: "{} again, soon after its route ended: the same trip.",
    Verdict.STALE: "{} came back after the car was unavailable, with no arrival ahead.",
    Verdict.CHARGER: "{} is a charging stop.",
}


class Trips(Feature):
    """Sends one message for each trip or visit."""

    name = "Trips"

    def __init__(self, person: Person) -> None:
        """Prepare, without reading or listening."""
        super().__init__(person)
        self._store = RecordStore(self.hass, f"{person.id}.trips", Memory)
        self._cars: dict[str, CarWatcher] = {}
        self._presence: PresenceWatcher | None = None
        self._tasks: set[asyncio.Task[object]] = set()
        # A trip must see the cooldowns that the one before it started.
        self._one_at_a_time = asyncio.Lock()
        self._waiting: tuple[Destination, bool, datetime] | None = None
        self._stopped = False
        self._routes_set = 0
        self._leaving: LeavingWatcher | None = None
        self._identifier = Identifier(person)
        self.health = Health(person, self._store)

    async def async_load(self) -> None:
        """Read the state of the cars and visits."""
        await self._store.async_load()
        self.person.outbox.senders[Kind.DESTINATION] = Sender(
            self._async_taken, self._is_current
        )
        self._stop_listening = self.person.items.listen(self._list_changed)
        memory, now = self._store.data, dt_util.utcnow()
        memory.owed = {key: at for key, at in memory.owed.items() if now - at < EXPIRY}
        for key in memory.owed.keys() & memory.visits.keys():
            memory.visits[key] = replace(memory.visits[key], handled=False)

    @callback
    def reconcile(self) -> None:
        """Watch the cars that are set up, leaving unchanged ones alone."""
        self._identifier.reconcile()
        wanted = {
            car.subentry_id: car.data
            for car in self.person.settings.subentries(SUBENTRY_CAR)
        }
        for car_id, watcher in list(self._cars.items()):
            if wanted.get(car_id) != watcher.config:
                self._cars.pop(car_id).stop()
        for car_id in self._store.data.cars.keys() - wanted.keys():
            del self._store.data.cars[car_id]
            self._store.data.unsettled.pop(car_id, None)
            self._store.save_soon()
        for car_id in wanted.keys() - self._cars.keys():
            self._cars[car_id] = CarWatcher(
                self.person, self._store, car_id, wanted[car_id], self._car_reported
            )

        self.health.watch()
        if self._leaving:
            self._leaving.stop()
        self._leaving = LeavingWatcher(
            self.person, lambda: self._spawn(self._async_leave())
        )
        entity_id = self.person.settings.person
        if self._presence and self._presence.entity_id != entity_id:
            self._presence.stop()
            self._presence = None
        if self._presence:
            self._presence.check(first=True)
        elif entity_id:
            self._presence = PresenceWatcher(
                self.person, self._store, entity_id, self._arrived
            )

    async def async_stop(self) -> None:
        """Stop watching, once the trips under way are in the journal."""
        while self._cars:
            self._cars.popitem()[1].stop()
        if self._presence:
            self._presence.stop()
        self._stop_listening()
        self.health.stop()
        if self._leaving:
            self._leaving.stop()
        if self._tasks:
            await asyncio.wait(self._tasks)
        async with self._one_at_a_time:
            self._stopped = True
        await self._store.async_close()

    async def async_remove(self) -> None:
        """Delete the state of the cars and visits."""
        await self._store.async_remove()

    def diagnostics(self) -> dict[str, Any]:
        """Say when each car last named a destination, which shows a stuck source."""
        return {
            "cars": {
                car_id: {"last_destination_at": watcher.last_destination_at}
                for car_id, watcher in self._cars.items()
            },
            "visits": len(self._store.data.visits),
        }

    async def async_travel(
        self,
        destination: Destination,
        *,
        arrived: bool = False,
        by_car: int | None = None,
        again: bool = False,
        key: str | None = None,
    ) -> Plan:
        """Decide about a trip, and send and record the result.

        `by_car` numbers a car's route, which a later one outdates. `again` marks a
        second decision about one trip. `key` names it in the journal.
        """
        async with self._one_at_a_time:
            if self._stopped:
                raise failure("entry_not_loaded", name=self.person.settings.name)
            self.person.upkeep.report_unreadable_lists()
            destination = await self._identifier.async_identify(destination)
            async_plan = await _PLAN.async_get(self.hass)
            planned = await async_plan(
                self.person, destination, self._store.data.carried, arrived=arrived
            )
            if by_car is not None and by_car != self._routes_set:
                why = f"The car turned from {destination.label} before Aide was ready."
                planned = replace(planned, decision=silence("superseded", why))
                key = None
            self._note(destination, planned.decision)
            if planned.decision.topic and not arrived:
                self._turn_away(destination)
                if not again:
                    self._tell_triggers(planned)
            if planned.decision.reason == "list_unavailable":
                self._waiting = (destination, arrived, dt_util.utcnow())
            elif planned.decision.topic:
                self._waiting = None
            posted = await self.person.outbox.async_post(
                replace(planned.decision, key=key)
            )
        return (
            replace(planned, decision=posted) if posted.reason == TOO_MANY else planned
        )

    async def _async_travel_once(
        self, subject: str, began: datetime, destination: Destination, **how: Any
    ) -> None:
        """Decide about a route or a visit so that no crash loses or repeats it."""
        owed, key = self._store.data.owed, f"{subject}@{stamp(began)}"
        owed[subject] = began
        await self._store.async_save()
        try:
            if not self.person.journal.has(key):
                await self.async_travel(destination, key=key, **how)
        finally:
            if owed.get(subject) == began:
                del owed[subject]
                self._store.save_soon()

    async def _async_leave(self) -> None:
        async with self._one_at_a_time:
            if decision := to_take(self.person, self._store.data.carried):
                await self.person.outbox.async_post(decision)

    async def async_try(self, destination: Destination) -> Plan:
        """Decide about a trip, and neither send nor record anything."""
        destination = await self._identifier.async_identify(destination)
        async_plan = await _PLAN.async_get(self.hass)
        return await async_plan(self.person, destination, self._store.data.carried)

    @property
    def unresolved(self) -> list[str]:
        """Return recent destinations that nothing recognised, or recognises now."""
        return [
            n for n in self._store.data.unresolved if not self.person.places.find(n)
        ]

    def _note(self, destination: Destination, decision: Decision) -> None:
        if decision.topic is None:
            return
        self.health.note_trip()
        if destination.place is None and destination.name:
            names = (one_line(destination.name, MAX_NAME_LENGTH), *self.unresolved)
            self._store.data.unresolved = list(dict.fromkeys(names))[:_MAX_UNRESOLVED]
            self._store.save_soon()

    def _tell_triggers(self, planned: Plan) -> None:
        place, message = planned.destination.place, planned.decision.message
        if place is None or self.person.pause.active:
            return
        known = planned.viewer.vocabulary
        variables = {
            "place": place.name,
            "categories": list(place.categories),
            "title": message and message.title,
            "message": message and message.body,
            "shown": [describe(item, known) for item in planned.selection.shown],
        }
        route = planned.destination.route
        tell(self.person, HEADING_TO, variables, route and f"{route} {place.key}")

    def _turn_away(self, destination: Destination) -> None:
        """Let earlier trips' messages stand only as long as an ended route's would."""
        stops_standing = dt_util.utcnow() + SAME_TRIP - LONGEST_TRIP
        announced = self._store.data.announced
        for key in announced.keys() - {destination.place and destination.place.key}:
            announced[key] = min(announced[key], stops_standing)
            self._store.save_soon()

    @callback
    def _list_changed(self, _list_id: str) -> None:
        """Decide again about a trip that was silent while a list was away."""
        lists = self.person.settings.lists
        if self._waiting and all(map(self.person.items.readable, lists)):
            (destination, arrived, since), self._waiting = self._waiting, None
            if dt_util.utcnow() - since < EXPIRY:
                self._spawn(self.async_travel(destination, arrived=arrived, again=True))

    def _is_current(self, decision: Decision) -> bool:
        """Drop a retry once everything that it names has been ticked."""
        ids = decision.message.item_ids if decision.message else ()
        return not ids or not all(
            (i := self.person.items.get(x)) and i.done for x in ids
        )

    @callback
    def _car_reported(
        self, car: CarWatcher, destination: Destination, verdict: Verdict
    ) -> None:
        if verdict is not Verdict.NEW_TRIP:
            why = _NOT_A_TRIP[verdict].format(destination.label)
            self.person.journal.add(silence(verdict.value, why))
        elif car.someone_else_drives:
            self.person.journal.add(silence("not_driving", "Someone else is driving."))
        else:
            if len(aboard := car.aboard) > 1:
                shared = set.intersection(*(set(person.lists) for person in aboard))
                destination = replace(
                    destination, only_lists=frozenset(shared), route=car.route
                )
            self._routes_set += 1
            route = self._store.data.cars[car.id].route
            self._spawn(
                self._async_travel_once(
                    car.id,
                    route.began if route else dt_util.utcnow(),
                    destination,
                    by_car=self._routes_set,
                )
            )

    @callback
    def _arrived(self, place: Place) -> None:
        everyday = {HOME, WORK}.issuperset(place.categories)
        if not place.on_arrival or (
            everyday
            and set(self.person.settings.arrive_at).isdisjoint(place.categories)
        ):
            why = f"At {place.name}, where messages on arrival are turned off."
            self.person.journal.add(silence("arrival_off", why))
        elif self._trip_covers(place):
            why = f"At {place.name}: the trip there already sent the message."
            self.person.journal.add(silence("trip_already_sent", why))
        else:
            here = Destination(place.name, None, place)
            entered = self._store.data.visits[place.key].entered
            self._spawn(self._async_travel_once(place.key, entered, here, arrived=True))

    def _trip_covers(self, place: Place) -> bool:
        """Use up the message that a trip to this place sent, if it still stands."""
        if (sent := self._store.data.announced.pop(place.key, None)) is None:
            return False
        self._store.save_soon()
        stands_until = sent + LONGEST_TRIP
        for car in self._store.data.cars.values():
            if (ended := car.ended.get(place.key)) and ended >= sent:
                stands_until = ended + SAME_TRIP
            elif car.route and car.route.key == place.key:
                stands_until = sent + _LONGEST_DRIVE
        return dt_util.utcnow() <= stands_until

    async def _async_taken(self, decision: Decision, time: datetime) -> None:
        """Start the cooldowns, now that the items have really been shown."""
        items, memory = self.person.items, self._store.data
        shown = decision.message.item_ids if decision.message else ()
        if decision.reason == LEAVING:
            kept = {
                id_: at for id_, at in memory.carried.items() if (time - at).days < 1
            }
            memory.carried = kept | dict.fromkeys(shown, time)
            await self._store.async_save()
            return
        for item_id in (*shown, *decision.notes["passed_over"]):
            if item := items.get(item_id):
                seen = items.record_of(item).seen.setdefault(self.person.id, Exposure())
                if item_id in shown:
                    seen.shown_at, seen.passed_over = time, 0
                else:
                    seen.passed_over += 1
        memory.announced = {
            key: sent
            for key, sent in memory.announced.items()
            if (time - sent).days < 1
        } | dict.fromkeys(decision.notes["place"], time)
        category, count = decision.notes["fire"]
        guessed = bool(decision.notes["guessed"])
        self.health.note_fire(Fire(time, category, int(count)), guessed=guessed)
        await items.store.async_save()
        await self._store.async_save()

    def _spawn(self, work: Coroutine[Any, Any, object]) -> None:
        task = self.hass.async_create_task(work, "aide trip")
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

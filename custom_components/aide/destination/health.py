"""Watch whether a person's trips are working, and say so once when they are not."""

from collections import Counter
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from homeassistant.const import EVENT_SERVICE_REGISTERED, EVENT_SERVICE_REMOVED
from homeassistant.core import CALLBACK_TYPE, Event, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import (
    async_track_entity_registry_updated_event,
    async_track_point_in_utc_time,
    async_track_state_change_event,
)
from homeassistant.util import dt as dt_util

from ..const import CONF_DESTINATION, SUBENTRY_CAR
from ..hub import targets
from ..hub.categories import categories_of
from ..hub.model import Decision, Kind, Message, Outcome
from ..hub.person import Person
from ..hub.settings import vocabulary
from ..hub.storage import RecordStore
from .memory import Fire, Memory
from .summary import ADVICE, CAR_GONE, MOSTLY_UNTAGGED, NEVER_SHOWN, NO_TARGET, Summary

_WEEK = timedelta(days=7)
_MAX_FIRES = 1000
# Gathers a burst of edits into one look.
_SETTLE = timedelta(seconds=1)
# A fault that mends itself sooner, as after a restart, is not worth a message.
_PERSISTS = timedelta(minutes=5)


class Health:
    """Keeps the summary, its repairs and its one message current."""

    def __init__(self, person: Person, store: RecordStore[Memory]) -> None:
        """Prepare, without listening."""
        self._person = person
        self._hass = person.hass
        self._store = store
        self._stops: list[CALLBACK_TYPE] = []
        self._timer: tuple[datetime, CALLBACK_TYPE] | None = None
        self._since: dict[str, datetime] = {}
        self.listeners: list[Callable[[Summary], None]] = []

    @callback
    def watch(self) -> None:
        """Follow what the settings name now."""
        self.stop()
        hass, cars = self._hass, self._car_entities()
        self._stops = [
            self._person.items.listen(self.look_soon),
            self._person.outbox.listen(self.look_soon),
            async_track_entity_registry_updated_event(hass, cars, self.look_soon),
            async_track_state_change_event(
                hass, [*cars, *self._person.settings.targets], self.look_soon
            ),
            *(
                hass.bus.async_listen(event, self.look_soon, _is_notify)
                for event in (EVENT_SERVICE_REGISTERED, EVENT_SERVICE_REMOVED)
            ),
        ]
        self._look()

    @callback
    def stop(self) -> None:
        """Stop following."""
        while self._stops:
            self._stops.pop()()
        self._wake_at(None)

    def summary(self) -> Summary:
        """Return the figures as of now."""
        person, memory, known = self._person, self._store.data, vocabulary(self._hass)
        items = person.items.open_for(person.id, person.settings.lists)
        by_list = {
            id_: person.settings.list_category(id_) for id_ in person.settings.lists
        }
        by_category: Counter[str] = Counter()
        untagged = []
        for item in items:
            categories = categories_of(person, item, known, by_list)
            by_category.update(categories)
            if not categories and not item.place:
                untagged.append(item.summary)
        fires: Counter[str] = Counter()
        for fire in self._recent_fires():
            fires[fire.category] += fire.items
        return Summary(
            len(items), untagged, by_category, fires, memory.has_fired, self._faults()
        )

    def note_trip(self) -> None:
        """Note that the person makes trips."""
        if self._store.data.first_trip_at is None:
            self._store.data.first_trip_at = dt_util.utcnow()
            self._store.save_soon()
            self.look_soon()

    def note_fire(self, fire: Fire, *, guessed: bool) -> None:
        """Note a message that a target took. The caller saves."""
        memory = self._store.data
        memory.fires = [*self._recent_fires(), fire][-_MAX_FIRES:]
        memory.has_fired = True
        memory.has_guessed |= guessed

    @callback
    def look_soon(self, _cause: Event[Any] | str | None = None) -> None:
        """Look again in a moment."""
        now = dt_util.utcnow()
        moment = now + _SETTLE
        # A timer whose moment the clock has jumped past may sleep on for days.
        coming = self._timer and now - _SETTLE <= self._timer[0] <= moment
        if self._stops and not coming:
            self._wake_at(moment)

    @callback
    def _look(self, _now: datetime | None = None) -> None:
        summary, now, problems = self.summary(), dt_util.utcnow(), self._person.problems
        for listener in self.listeners:
            listener(summary)
        causes = self._worth_raising(summary)
        self._since = {cause: self._since.get(cause, now) for cause in causes}
        targets_named = any(
            problems.has("target_failed", target)
            for target in self._person.settings.targets
        )
        for cause in ADVICE:
            if cause in causes and not (cause == NO_TARGET and targets_named):
                problems.report(f"trips_{cause}", name=self._person.settings.name)
            else:
                problems.clear(f"trips_{cause}")
        moments = [fire.time + _WEEK for fire in self._recent_fires()[:1]]
        moments += self._tell(now)
        self._wake_at(min(moments, default=None))

    def _worth_raising(self, summary: Summary) -> list[str]:
        person, memory = self._person, self._store.data
        causes = (
            list(summary.faults) if memory.first_trip_at or self._car_entities() else []
        )
        if not memory.first_trip_at or not all(
            map(person.items.readable, person.settings.lists)
        ):
            return causes
        warnings = summary.warnings
        if MOSTLY_UNTAGGED in warnings and memory.has_guessed and self._never_tags():
            warnings.remove(MOSTLY_UNTAGGED)
        return causes + warnings

    def _tell(self, now: datetime) -> list[datetime]:
        """Send what has lasted and is news. Return when the rest will have lasted."""
        memory, waiting = self._store.data, []
        told, before = memory.told, (dict(memory.told), memory.mended)
        for cause in self._since.keys() & set(memory.mended):
            # One that comes and goes is still told only once a week.
            if now - told[cause] > _WEEK:
                del told[cause]
        memory.mended = [cause for cause in told if cause not in self._since]
        if (told, memory.mended) != before:
            self._store.save_soon()
        if NO_TARGET in self._since:
            return []
        for cause in self._since.keys() - told.keys():
            if (moment := self._worth_telling_at(cause)) > now:
                waiting.append(moment)
                continue
            told[cause] = now
            self._store.save_soon()
            post = self._person.outbox.async_queue(_notice(self._person.id, cause, now))
            self._hass.async_create_task(post, "aide health")
        return waiting

    def _worth_telling_at(self, cause: str) -> datetime:
        moment, first = self._since[cause] + _PERSISTS, self._store.data.first_trip_at
        # In the first week neither an empty history nor a lack of tags says much.
        early = cause == NEVER_SHOWN or (
            cause == MOSTLY_UNTAGGED and self._never_tags()
        )
        return max(moment, first + _WEEK) if early and first else moment

    def _never_tags(self) -> bool:
        person, known = self._person, set(vocabulary(self._hass))
        items = person.items.open_for(person.id, person.settings.lists)
        return all(known.isdisjoint(item.tags) for item in items)

    def _faults(self) -> list[str]:
        registry, person = er.async_get(self._hass), self._person
        gone = any(
            row.disabled
            if (row := registry.async_get(id_))
            else not self._hass.states.get(id_)
            for id_ in self._car_entities()
        )
        last: dict[str, Outcome] = {}
        for entry in person.journal.entries:
            last |= entry.outcomes
        reachable = any(
            targets.is_ready(self._hass, target)
            and not (
                last.get(target) is Outcome.FAILED
                and person.problems.has("target_failed", target)
            )
            for target in person.settings.targets
        )
        return [
            cause
            for cause, holds in ((CAR_GONE, gone), (NO_TARGET, not reachable))
            if holds
        ]

    def _recent_fires(self) -> list[Fire]:
        return [f for f in self._store.data.fires if dt_util.utcnow() - f.time < _WEEK]

    def _car_entities(self) -> list[str]:
        cars = self._person.settings.subentries(SUBENTRY_CAR)
        return [car.data[CONF_DESTINATION] for car in cars]

    def _wake_at(self, moment: datetime | None) -> None:
        if self._timer:
            self._timer[1]()
        self._timer = None
        if moment is not None:
            self._timer = (
                moment,
                async_track_point_in_utc_time(self._hass, self._look, moment),
            )


@callback
def _is_notify(data: Any) -> bool:
    return bool(data["domain"] == "notify")


def _notice(entry_id: str, cause: str, now: datetime) -> Decision:
    message = Message(
        "⚠️ Aide's trips need a look",
        ADVICE[cause],
        tag=f"aide-health-{cause}-{entry_id}",
        expires=now + timedelta(days=1),
        url="/config/repairs",
    )
    return Decision(
        Kind.HEALTH, cause, ADVICE[cause], message, key=f"{cause}@{now.date()}"
    )

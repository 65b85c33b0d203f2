"""The reminders feature for one person: a timer for whatever is due next."""

import asyncio
from datetime import datetime, timedelta
from typing import Any

from homeassistant.core import CALLBACK_TYPE, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.util import dt as dt_util

from ..catalog.tags import strip_tags
from ..const import MAX_TEXT_LENGTH
from ..hub.household.household import HOUSEHOLD
from ..hub.household.person import Feature, Person
from ..hub.household.signals import REMINDER_DUE, async_fire_trigger
from ..hub.items.index import LIST_CHANGED, describe
from ..hub.logs import private_logger
from ..hub.messages.model import Decision, Kind
from ..hub.messages.outbox import Sender
from ..hub.settings import everyone, vocabulary
from ..hub.storage import RecordStore
from ..hub.timer import wake_by
from ..language.dates import stamp
from ..language.messages import Text
from ..language.text import one_line
from .alarms import Alarms, ReminderData
from .message import Reader, decide, list_is_down, zone_changed
from .ringing import Ring

_LOGGER = private_logger(__name__)

# Lets a list that starts late join the one message about what was missed.
_START_GRACE = timedelta(seconds=30)
_LIST_GRACE = timedelta(minutes=5)
_LONGEST_SLEEP = timedelta(seconds=50)
_INSTANT = timedelta(seconds=1)
_FIRST_RETRY = timedelta(seconds=5)
_LONGEST_RETRY = timedelta(minutes=5)


class Reminders(Feature):
    """Rings each dated item once."""

    name = "Reminders"
    _alarms: Alarms

    def __init__(self, person: Person) -> None:
        """Prepare, without reading or listening."""
        super().__init__(person)
        self._store = RecordStore(self.hass, f"{person.id}.reminders", ReminderData)
        self._stops: list[CALLBACK_TYPE] = []
        self._timer: CALLBACK_TYPE | None = None
        self._ringing: asyncio.Task[None] | None = None
        self._started_at = dt_util.utcnow()
        self._retry_after: timedelta | None = None
        self._retry_at = self._started_at

    async def async_load(self) -> None:
        """Read which rings are dealt with."""
        await self._store.async_load()
        self._alarms = Alarms(self.person, self._store.data)
        self.person.recent.keep_in(self._store.data, self._store.save_soon)
        self.person.outbox.senders[Kind.REMINDER] = Sender(is_current=self._is_current)

    @callback
    def reconcile(self) -> None:
        """Work out every alarm afresh."""
        if not self._stops:
            self._started_at = dt_util.utcnow()
            self._stops = [
                async_dispatcher_connect(self.hass, LIST_CHANGED, self._list_changed)
            ]
        for info in self.person.items.lists.all():
            self._alarms.update(info.entity_id)
        self._note_zone()
        self._store.save_soon()
        self._schedule()

    def _note_zone(self) -> None:
        """Say so if a new time zone has put the reminders at other clock times."""
        data, zone = self._store.data, self.hass.config.time_zone
        before, data.zone = data.zone, zone
        if before in (None, zone):
            return
        if decision := zone_changed(
            self._alarms.upcoming(), self._reader(), dt_util.now()
        ):
            self.hass.async_create_task(
                self.person.outbox.async_queue(decision), "aide time zone"
            )

    async def async_stop(self) -> None:
        """Stop the timer, once a ring under way is in the journal."""
        while self._stops:
            self._stops.pop()()
        self._schedule()
        if self._ringing:
            await self._ringing
        self._alarms.close()
        self._store.save_soon()
        await self._store.async_close()

    async def async_remove(self) -> None:
        """Delete the alarms."""
        await self._store.async_remove()

    def diagnostics(self) -> dict[str, Any]:
        """Count the alarms."""
        moments = [ring.moment for ring in self._alarms.upcoming()]
        return {"alarms": len(moments), "next": min(moments, default=None)}

    def _reader(self) -> Reader:
        people = everyone(self.hass)
        return Reader(
            entry_id=self.person.id,
            language=self.person.settings.language,
            vocabulary=vocabulary(self.hass),
            household={p.entry_id for p in people if p.entry.disabled_by is None},
        )

    @callback
    def _list_changed(self, list_id: str) -> None:
        self._alarms.update(list_id)
        self._clear_what_is_done()
        self._store.save_soon()
        self._schedule()

    @callback
    def _schedule(self, _now: datetime | None = None) -> None:
        if self._timer:
            self._timer()
            self._timer = None
        self.person.outbox.rate_limiter.follow_clock()
        if not self._stops or self._ringing or (moment := self._next_moment()) is None:
            return
        if moment <= dt_util.utcnow():
            self._ringing = self.hass.async_create_task(
                self._async_ring(), "aide reminders", eager_start=False
            )
        else:
            self._timer = wake_by(self.hass, self._schedule, moment, _LONGEST_SLEEP)

    def _next_moment(self) -> datetime | None:
        free_at = self.person.outbox.rate_limiter.free_at(Kind.REMINDER)
        moments = [max(ring.moment, free_at) for ring in self._alarms.upcoming()]
        moments += self._unreported().values()
        if not moments:
            return None
        now, grace_ends = dt_util.utcnow(), self._started_at + _START_GRACE
        if self._retry_after and now < self._retry_at <= now + self._retry_after:
            return max(min(moments), self._retry_at)
        if self._started_at <= now < grace_ends and self._alarms.out_of_reach():
            return max(min(moments), grace_ends)
        return min(moments)

    def _unreported(self) -> dict[str, datetime]:
        """Return when to say, of each list that is down, that a ring waits on it."""
        return {
            list_id: max(moment, self._started_at) + _LIST_GRACE
            for list_id, moment in self._alarms.out_of_reach().items()
        }

    def _due_now(self) -> list[Ring]:
        now = dt_util.utcnow()
        if now < self.person.outbox.rate_limiter.free_at(Kind.REMINDER):
            return []
        return [ring for ring in self._alarms.upcoming() if ring.moment <= now]

    async def _async_ring(self) -> None:
        try:
            lists = {ring.item.list_id for ring in self._due_now()}
            await asyncio.gather(*map(self.person.items.lists.async_refresh, lists))
            rings = [ring for ring in self._due_now() if ring.item.list_id in lists]
            await self._async_send(rings)
            await self._async_report_lists_down()
        except Exception:
            _LOGGER.exception("Could not ring, and will try again")
            longer = 2 * self._retry_after if self._retry_after else _FIRST_RETRY
            self._retry_after = min(longer, _LONGEST_RETRY)
            self._retry_at = dt_util.utcnow() + self._retry_after
        else:
            self._retry_after = None
        finally:
            self._ringing = None
        self._schedule()

    async def _async_send(self, rings: list[Ring]) -> None:
        person, now = self.person, dt_util.now()
        # The journal is written before a send and the alarms after it, so after a
        # crash only the journal knows.
        sent = {
            key
            for entry in person.journal.entries
            for key in entry.decision.notes.get("rings", ())
        }
        resumes = {
            ring.key: until
            for ring in rings
            if ring.item.repeat
            and (until := person.pause.silences_repeat_at(ring.moment))
        }
        if resumes:
            why = Text("reminders.paused_why")
            person.journal.add(Decision(Kind.REMINDER, "paused", why))
        new = [
            ring for ring in rings if ring.key not in sent and ring.key not in resumes
        ]
        decisions = decide(
            new,
            self._reader(),
            now,
            watching_since=self._started_at,
            gathered=person.outbox.rate_limiter.is_low(Kind.REMINDER),
        )
        if new:
            person.recent.mention(ring.item for ring in new)
        for decision in decisions:
            self._note_showing(decision)
            await person.outbox.async_queue(
                decision, may_repeat=decision.reason in ("late", "gathered")
            )
            self._fire_triggers(decision, new)
        for ring in rings:
            paused_until = resumes.get(ring.key)
            self._alarms.mark_rung(
                ring, min(now, paused_until - _INSTANT) if paused_until else now
            )
        for list_id in {ring.item.list_id for ring in rings}:
            self._alarms.update(list_id)
        await self._store.async_save()

    def _fire_triggers(self, decision: Decision, rings: list[Ring]) -> None:
        known, keys = vocabulary(self.hass), set(decision.notes["rings"])
        for ring in rings:
            if ring.key in keys:
                variables = {
                    "text": one_line(
                        strip_tags(ring.item.summary, known), MAX_TEXT_LENGTH
                    ),
                    "reason": decision.reason,
                    "item": describe(ring.item, known),
                }
                async_fire_trigger(self.person, REMINDER_DUE, variables, ring.key)

    def _note_showing(self, decision: Decision) -> None:
        """Remember a message that is on other phones too, or said by a speaker."""
        if (message := decision.message) is None:
            return
        items = [
            item for id_ in message.item_ids if (item := self.person.items.get(id_))
        ]
        for satellite in message.speech:
            said = [i for i in items if i.record and i.record.satellite == satellite]
            self.hass.data[HOUSEHOLD].speakers[satellite].mention(said)
        others = [p for p in everyone(self.hass) if p.entry_id != self.person.id]
        if any(
            not item.owner and other.rings_on(item.list_id)
            for item in items
            for other in others
        ):
            self._store.data.showing[message.tag] = [item.occurrence for item in items]

    def _clear_what_is_done(self) -> None:
        """Take a message off this person's phones once someone else has seen to it."""
        items, data = self.person.items, self._store.data
        for tag, occurrences in list(data.showing.items()):
            if any(map(self._is_waiting, occurrences)):
                continue
            del data.showing[tag]
            if items.ticking != (occurrences[0]["id"], self.person.settings.user_id):
                self.hass.async_create_task(
                    self.person.outbox.async_clear(tag), "aide clear"
                )

    def _is_waiting(self, occurrence: dict[str, str]) -> bool:
        if item := self.person.items.get(occurrence["id"]):
            return not item.done and item.occurrence == occurrence
        alarm = self._store.data.alarms.get(occurrence["id"])
        return alarm is not None and not alarm.gone_at

    async def _async_report_lists_down(self) -> None:
        waiting = self._alarms.out_of_reach()
        for list_id, moment in self._unreported().items():
            if moment <= dt_util.utcnow():
                self._alarms.note_told(list_id, waiting[list_id])
                state = self.hass.states.get(list_id)
                key = f"{list_id}@{stamp(waiting[list_id])}"
                name = state.name if state else list_id
                await self.person.outbox.async_queue(
                    list_is_down(name, key, self.person.id)
                )
                self._store.save_soon()

    def _is_current(self, decision: Decision[str]) -> bool:
        """Keep trying while any of the items is still waiting for this ring."""
        ids = decision.message.item_ids if decision.message else ()
        for item_id, due in zip(ids, decision.notes["dues"], strict=True):
            item = self.person.items.get(item_id)
            alarm = self._store.data.alarms.get(item_id)
            if item is None and alarm and not alarm.gone_at:
                return True  # Its list is down, so nothing says that it was done.
            if item and not item.done and item.due and stamp(item.due) == due:
                return True
        return False

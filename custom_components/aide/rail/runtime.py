"""The rail feature for one person: a watch for each commute."""

import asyncio
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util import dt as dt_util
from homeassistant.util.signal_type import SignalType

from ..const import CONF_PROVIDER, SUBENTRY_COMMUTE
from ..hub.deferred import Deferred
from ..hub.identity import async_user_agent
from ..hub.model import Decision, Kind
from ..hub.outbox import Sender
from ..hub.person import Feature, Person
from ..hub.storage import RecordStore
from . import journey
from .checkpoint import Memory
from .commute import Commute, commute_from, stations_of
from .connect import PROVIDERS, async_zone_of, provider_for
from .gate import Gate

if TYPE_CHECKING:
    from .watch import Watch

COMMUTES_CHANGED: SignalType[()] = SignalType("aide_commutes_changed")
_WATCH: Deferred[type[Watch]] = Deferred("rail.watch", "Watch")


class Rail(Feature):
    """Keeps the watches in step with the commute subentries."""

    name = "Rail watch"
    _user_agent: str

    def __init__(self, person: Person) -> None:
        """Prepare, without reading or listening."""
        super().__init__(person)
        self._store = RecordStore(self.hass, f"{person.id}.rail", Memory)
        self.watches: dict[str, Watch] = {}
        self._started: dict[str, tuple[Commute, Mapping[str, Any]]] = {}
        self._context: dict[str, tuple[bool, bool]] = {}
        self._stopping: set[asyncio.Task[None]] = set()

    async def async_load(self) -> None:
        """Read the checkpoints, so that the entities have a state from the start."""
        await self._store.async_load()
        self._user_agent = await async_user_agent(self.hass)
        self.person.outbox.senders[Kind.RAIL] = Sender(is_current=self._is_current)
        for subentry in self.person.settings.subentries(SUBENTRY_COMMUTE):
            await async_zone_of(stations_of(subentry.data)[0])
            await self._async_import(subentry)
            self._watch_for(subentry)

    @callback
    def reconcile(self) -> None:
        """Start, update or stop each watch, leaving unchanged ones alone."""
        wanted = self.person.settings.subentries(SUBENTRY_COMMUTE)
        ids = {subentry.subentry_id for subentry in wanted}
        for commute_id in self.watches.keys() - ids:
            task = self.hass.async_create_task(
                self._async_drop(self.watches.pop(commute_id))
            )
            self._stopping.add(task)
            task.add_done_callback(self._stopping.discard)
        for commute_id in self._store.data.checkpoints.keys() - ids:
            del self._store.data.checkpoints[commute_id]
            self._store.save_soon()
        self.person.problems.keep_only("train_not_listed", ids)
        for subentry in wanted:
            if (watch := self._watch_for(subentry)) is None:
                self.person.entry.async_create_task(
                    self.hass, self._async_take_up(subentry)
                )
                continue
            id_, settings = subentry.subentry_id, (watch.commute, subentry.data)
            context = watch.paused, watch.commute.return_of in ids
            if (self._started.get(id_), self._context.get(id_)) != (settings, context):
                self._started[id_], self._context[id_] = settings, context
                watch.start()
        async_dispatcher_send(self.hass, COMMUTES_CHANGED)

    async def async_stop(self) -> None:
        """Stop every watch."""
        await asyncio.gather(
            *self._stopping, *(w.async_stop() for w in self.watches.values())
        )
        await self._store.async_close()

    async def async_remove(self) -> None:
        """Delete the checkpoints."""
        await self._store.async_remove()

    async def async_save(self) -> None:
        """Write the checkpoints now."""
        await self._store.async_save()

    def diagnostics(self) -> dict[str, Any]:
        """Describe each watch, without its stations or times."""
        return {
            commute_id: {
                "provider": watch.commute.provider,
                "gate": (found := watch.report()).gate,
                "stage": found.stage,
                "status": found.status,
                "alerts": watch.checkpoint.told.alerts,
                "misses": watch.checkpoint.train.misses,
            }
            for commute_id, watch in self.watches.items()
        }

    async def _async_import(self, subentry: ConfigSubentry) -> None:
        await _WATCH.async_get(self.hass)
        await PROVIDERS[subentry.data[CONF_PROVIDER]].async_get(self.hass)

    async def _async_take_up(self, subentry: ConfigSubentry) -> None:
        await self._async_import(subentry)
        self.person.settings_changed()

    def _watch_for(self, subentry: ConfigSubentry) -> Watch | None:
        """Return a commute's watch, or None while its code is not imported."""
        kind = _WATCH.get(self.hass)
        client = PROVIDERS[subentry.data[CONF_PROVIDER]].get(self.hass)
        if kind is None or client is None:
            return None
        # The flow or `async_load` has read this zone, so this does no I/O.
        name = stations_of(subentry.data)[0].zone
        zone = (
            dt_util.get_time_zone(name) if name else None
        ) or dt_util.get_default_time_zone()
        commute = commute_from(
            subentry.subentry_id, subentry.title, subentry.data, zone
        )
        provider = provider_for(self.hass, client, self._user_agent, subentry.data)
        if (watch := self.watches.get(commute.id)) is None:
            watch = self.watches[commute.id] = kind(
                self.person, self._store, commute, provider
            )
        elif self._started.get(commute.id) != (commute, subentry.data):
            watch.commute, watch.provider = commute, provider
        return watch

    async def _async_drop(self, watch: Watch) -> None:
        await watch.async_stop()
        self._started.pop(watch.commute.id, None)
        self._context.pop(watch.commute.id, None)
        self._store.data.checkpoints.pop(watch.commute.id, None)

    def _is_current(self, decision: Decision) -> bool:
        """Drop an unsent alert once its journey no longer needs it."""
        if (watch := self.watches.get(decision.notes["commute"][0])) is None:
            return False
        if watch.paused:
            return False
        checkpoint = watch.checkpoint
        unsure = checkpoint.verdict and checkpoint.verdict.gate == Gate.CALENDAR_FAILED
        wanted = journey.is_wanted(checkpoint)
        if decision.reason == Gate.CALENDAR_FAILED:
            wanted = bool(unsure) and not wanted
        return wanted and not journey.is_over(
            watch.commute, checkpoint, dt_util.utcnow()
        )

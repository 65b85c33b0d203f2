"""Bring a completed repeat round again, once for the whole household."""

import asyncio
from dataclasses import dataclass
from datetime import datetime, time, timedelta
import logging

from homeassistant.core import CALLBACK_TYPE, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_call_later
from homeassistant.util import dt as dt_util

from ..hub.household.household import Household, HouseholdService
from ..hub.issues import RepairIssues
from ..hub.items import records
from ..hub.items.index import LIST_CHANGED
from ..hub.items.lists import ListInfo
from ..hub.items.model import Item, Record, Repeat
from ..hub.items.writes import async_add, async_update
from ..language.dates import Due
from .ringing import next_due

_LOGGER = logging.getLogger(__name__)

_RETRY = timedelta(minutes=2)
_BEFORE_THE_RING = timedelta(minutes=1)
_KEEP_COMPLETED = frozenset(
    [
        "alexa_devices",
        "any_list",
        "bring",
        "caldav",
        "cookidoo",
        "google_tasks",
        "habitica",
        "local_todo",
        "mealie",
        "ourgroceries",
        "shopping_list",
    ]
)
_DROP_COMPLETED = frozenset({"icloud", "todoist"})


@dataclass(frozen=True, slots=True)
class Tick:
    """One completion of a repeat."""

    at: datetime
    user_id: str | None
    next_due: Due | None


class Repeater(HouseholdService):
    """Reopens each repeat of ours that was ticked, in Aide or in its list."""

    def __init__(self, household: Household) -> None:
        """Prepare, without listening."""
        super().__init__(household)
        self._items = household.items
        self._issues = RepairIssues(self.hass, "repeats")
        self._stop_listening: CALLBACK_TYPE | None = None
        self._timer: CALLBACK_TYPE | None = None
        self._running: dict[str, asyncio.Task[None]] = {}
        self._ticks: dict[str, Tick] = {}
        self._tried: set[str] = set()

    async def async_start(self) -> None:
        """Catch up on what was ticked while Aide was down, and listen."""
        self._stop_listening = async_dispatcher_connect(
            self.hass, LIST_CHANGED, self._list_changed
        )
        self._check_all()

    async def async_stop(self) -> None:
        """Stop listening, once the writes under way have ended."""
        if self._stop_listening:
            self._stop_listening()
            self._stop_listening = None
        await self.async_settle()
        if self._timer:
            self._timer()
            self._timer = None
        self._issues.clear_all()

    async def async_settle(self) -> None:
        """Wait for the writes under way."""
        if self._running:
            await asyncio.wait(self._running.values())

    @callback
    def _check_all(self, _now: datetime | None = None) -> None:
        self._timer = None
        self._tried.clear()
        for info in self._items.lists.all():
            self._list_changed(info.entity_id)

    @callback
    def _list_changed(self, list_id: str) -> None:
        info = self._items.lists.info(list_id)
        if info is None or not self._items.readable(list_id):
            return
        for item_id, record in list(self._items.records.items()):
            if record.list_key != info.key or not (repeat := record.repeat):
                continue
            item = self._items.get(item_id)
            if item and not item.done:
                if repeat.reopening:
                    records.mark_reopened(repeat)
                    self._items.store.save_soon()
                    self._tried.discard(item_id)
                    self._issues.clear("repeat_stuck", list_id)
            elif item_id not in self._tried and (
                item or self._was_dropped(info, record)
            ):
                self._tried.add(item_id)
                self._start(item_id, info, record, repeat)

    def _was_dropped(self, info: ListInfo, record: Record) -> bool:
        """Return whether an item that is gone may have been ticked, not deleted."""
        if record.repeat and record.repeat.reopening:
            return True
        if record.uid is None or info.provider in _KEEP_COMPLETED:
            return False
        return info.provider in _DROP_COMPLETED or not any(
            item.done for item in self._items.all_on(info.entity_id)
        )

    def _start(
        self, item_id: str, info: ListInfo, record: Record, repeat: Repeat
    ) -> None:
        previous = self._running.get(item_id)
        # A tick that the refresh before a ring finds was made before that ring.
        ticked_at = dt_util.now()
        if info.entity_id in self._items.lists.refreshing:
            ticked_at -= _BEFORE_THE_RING

        async def advance() -> None:
            if previous:
                await previous
            try:
                await self._async_advance(item_id, info, record, repeat, ticked_at)
            except HomeAssistantError as err:
                _LOGGER.debug("Could not reopen a repeat: %s", err.translation_key)
                self._issues.report("repeat_stuck", info.entity_id)
            finally:
                if self._running.get(item_id) is task:
                    del self._running[item_id]
            if not repeat.reopening:
                self._tried.discard(item_id)
            elif self._timer is None:
                self._timer = async_call_later(self.hass, _RETRY, self._check_all)

        task = self.hass.async_create_task(advance(), "aide repeat", eager_start=False)
        self._running[item_id] = task

    async def _async_advance(
        self,
        item_id: str,
        info: ListInfo,
        record: Record,
        repeat: Repeat,
        ticked_at: datetime,
    ) -> None:
        if self._items.get(item_id) is None or repeat.reopening:
            # A provider's hiccup or slow echo must not leave two of the item.
            await self._items.lists.async_refresh(info.entity_id)
        item = self._items.get(item_id)
        if (
            record.repeat is not repeat
            or (item and not item.done)
            or not self._items.readable(info.entity_id)
            or not await self._async_choose_next(record, repeat, item, ticked_at)
        ):
            return
        self._note_tick(item_id, record, ticked_at)
        if item:
            await async_update(self._items, item, None)
        else:
            records.mark_restored(repeat)
            await async_add(self._items, info, record, None, item_id)

    def _note_tick(self, item_id: str, record: Record, ticked_at: datetime) -> None:
        ticked, user_id = self._items.ticking or (None, None)
        known = self._items.records
        self._ticks = {id_: tick for id_, tick in self._ticks.items() if id_ in known}
        self._ticks[item_id] = Tick(
            ticked_at, user_id if ticked == item_id else None, record.due
        )

    def last_tick(self, item: Item) -> Tick | None:
        """Return the tick that brought a repeat to the occurrence that it is at."""
        tick = self._ticks.get(item.id)
        return tick if tick and item.repeat and tick.next_due == item.set_due else None

    async def _async_choose_next(
        self, record: Record, repeat: Repeat, item: Item | None, ticked_at: datetime
    ) -> bool:
        """Store the next occurrence first, so that a retry cannot skip one."""
        if not repeat.reopening:
            due = item.set_due if item else record.due
            owner = self.household.people.get(record.owner or "")
            morning = owner.settings.morning if owner else time.min
            records.advance(record, next_due(repeat, due, ticked_at, morning))
            await self._items.store.async_save()
        return record.repeat is not None

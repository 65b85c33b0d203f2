"""The items of every list, joined with our records of them."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Collection, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime, time, timedelta
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.signal_type import SignalType

from ...const import DOMAIN
from ...language.dates import Due
from ..errors import invalid
from ..serialise import stored
from ..settings import everyone, name_of
from ..storage import RecordStore
from . import records
from .lessons import Lessons
from .lists import POLL_DELAY, ListInfo, Lists
from .model import Item, PendingWrite, Record, Row
from .reconcile import KEEP_CLOSED, ListReconciler, Reading, item_of
from .turns import Hours

ITEMS: HassKey[Items] = HassKey(f"{DOMAIN}_items")
LIST_CHANGED: SignalType[str] = SignalType("aide_list_changed")
"""With its entity id, whenever a list changes, comes or goes."""
LIST_RELEASED: SignalType[str] = SignalType("aide_list_released")
"""With its entity id, whenever Aide has finished editing a list."""

_REFRESH_TIMEOUT = 10
_HICCUP = timedelta(seconds=50)


@stored
@dataclass
class ItemData:
    """What the household keeps about its items."""

    records: dict[str, Record] = field(default_factory=dict)
    """By item id."""
    checked: dict[str, datetime] = field(default_factory=dict)
    """By list key, when what we last read was last known to hold."""
    lessons: Lessons = field(default_factory=Lessons)


class Items:
    """The household's one view of its to-do items."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Prepare, without reading anything."""
        self._hass = hass
        self.store = RecordStore(hass, "items", ItemData)
        self.lists = Lists(hass, self._list_changed)
        self.off_the_page: set[str] = set()
        """The lists whose one page is too short to show all that should ring."""
        self.second_look: dict[str, datetime] = {}
        """By list, from when another empty answer will be believed."""
        self.tried: dict[str, PendingWrite] = {}
        """By item id, the write that was last sent."""
        self.failed_adds: dict[str, datetime] = {}
        """By item id, when its asker was told that adding it failed."""
        self.backfilled: dict[str, str] = {}
        """By item id, a tag that Aide chose and the list has yet to show."""
        self._running = False
        self._by_list: dict[str, dict[str, Item]] = {}
        self._readable: set[str] = set()
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._fetches: dict[str, asyncio.Task[None]] = {}

    @property
    def records(self) -> dict[str, Record]:
        """Return every record, by item id. A reload replaces them all."""
        return self.store.data.records

    @property
    def lessons(self) -> Lessons:
        """Return what the household has taught. The caller saves a change."""
        return self.store.data.lessons

    async def async_start(self) -> None:
        """Read the records and follow the lists."""
        await self.store.async_load()
        self._hass.data[ITEMS] = self
        self._age_out_deleted_lists()
        self._running = True
        self.lists.start()

    def _age_out_deleted_lists(self) -> None:
        """Treat as completed the items of a list that core no longer remembers."""
        registry, now = er.async_get(self._hass), dt_util.utcnow()
        known = {row.id for row in registry.entities.values()}
        known |= {row.id for row in registry.deleted_entities.values()}

        def is_deleted(key: str) -> bool:
            # A list outside the registry goes by its entity id, and may yet start.
            return key not in known and "." not in key

        for key in list(filter(is_deleted, self.store.data.checked)):
            del self.store.data.checked[key]
        for id_, record in list(self.records.items()):
            if is_deleted(record.list_key):
                records.mark_gone(record, now)
                if record.closed_at and now - record.closed_at > KEEP_CLOSED:
                    del self.records[id_]
                self.store.save_soon()

    async def async_stop(self) -> None:
        """Stop following, and write what is outstanding."""
        for info in self.lists.all():
            self._note_checked(info, self._open_until(info))
        self._running = False
        self.lists.stop()
        for known in (self._by_list, self._readable, self.second_look, self.tried):
            known.clear()
        await self.store.async_close()

    @asynccontextmanager
    async def editing(self, list_ids: Iterable[str]) -> AsyncIterator[None]:
        """Read lists afresh, and keep Aide's other writes off them meanwhile.

        Core writes back the whole item as it last saw it, over any later edit.
        """
        wanted = sorted(set(list_ids))
        try:
            async with AsyncExitStack() as stack:
                for list_id in wanted:
                    await stack.enter_async_context(self._locks[list_id])
                    await self.async_refresh(list_id)
                if not self._running:
                    raise invalid("entry_not_loaded", name="Aide")
                yield
        finally:
            for list_id in wanted:
                async_dispatcher_send(self._hass, LIST_RELEASED, list_id)

    def is_being_edited(self, list_id: str) -> bool:
        """Return whether something is inside `editing` for a list."""
        return self._locks[list_id].locked()

    async def async_refresh(self, list_id: str) -> None:
        """Wait a short while for a polled list's items. Callers share one fetch."""
        if (info := self.lists.describe(list_id)) is None or not info.polled:
            if info and self.readable(list_id):
                self._note_checked(info, dt_util.utcnow())
            return
        if (fetch := self._fetches.get(list_id)) is None or fetch.done():
            fetch = self._fetches[list_id] = self._hass.async_create_background_task(
                self._async_fetch(info), "aide list refresh"
            )
        await asyncio.wait([fetch], timeout=_REFRESH_TIMEOUT)

    async def _async_fetch(self, info: ListInfo) -> None:
        list_id = info.entity_id
        for _ in range(2):
            confirming = self.wants_second_look(list_id)
            await self.lists.async_fetch(list_id)
            self.reread(list_id, believe_empty=confirming)
            if not self.wants_second_look(list_id):
                break
        if self.readable(list_id):
            self._note_checked(info, dt_util.utcnow())

    def wants_second_look(self, list_id: str) -> bool:
        """Return whether it is time to see if a list really is empty."""
        moment = self.second_look.get(list_id)
        return bool(moment and moment <= dt_util.utcnow() and self.readable(list_id))

    def readable(self, list_id: str) -> bool:
        """Return whether a list's items are known now."""
        return list_id in self._readable

    def open_on(self, list_id: str) -> list[Item]:
        """Return a list's open items in its own order; none if it is unreadable."""
        return self.last_open_on(list_id) if self.readable(list_id) else []

    def last_open_on(self, list_id: str) -> list[Item]:
        """Return a list's open items, from the last reading if it is down."""
        return [item for item in self.all_on(list_id) if not item.done]

    def all_on(self, list_id: str) -> Collection[Item]:
        """Return a list's items as last known, completed ones too."""
        return self._by_list.get(list_id, {}).values()

    def finished_on(self, list_id: str) -> list[Item]:
        """Return the items whose last turn has ended, though the list drops them."""
        return self._from_records(list_id, lambda r: bool(r.turns and not r.repeat))

    def in_doubt_on(self, list_id: str) -> list[Item]:
        """Return the items that left a list, which did not show how."""
        return self._from_records(list_id, lambda record: record.in_doubt)

    def _from_records(
        self, list_id: str, wanted: Callable[[Record], bool]
    ) -> list[Item]:
        key = self._key(list_id)
        return [
            item_of(id_, list_id, record)
            for id_, record in self.records.items()
            if record.closed_at and record.list_key == key and wanted(record)
        ]

    def open_for(
        self, entry_id: str, watched: Collection[str], *, last_known: bool = False
    ) -> list[Item]:
        """Return the open items on a person's lists, and their own on any other."""
        on = self.last_open_on if last_known else self.open_on
        found = [item for list_id in watched for item in on(list_id)]
        others = (list_id for list_id in self._by_list if list_id not in watched)
        return found + [i for id_ in others for i in on(id_) if entry_id in i.rings_for]

    def get(self, item_id: str) -> Item | None:
        """Return an item, open or completed, as it was last known."""
        for items in self._by_list.values():
            if item := items.get(item_id):
                return item
        return None

    def latest(self, item: Item) -> Item:
        """Return an item as it is now. One that has left its list counts as done."""
        if found := self.get(item.id):
            return found
        if record := self.records.get(item.id):
            return item_of(item.id, item.list_id, record)
        return replace(item, done=True, record=None, row=None)

    def snapshot(self, items: Iterable[Item]) -> dict[str, Record]:
        """Return copies of the items' records by id, to put back on "undo that"."""
        return {i.id: records.snapshot(i, self._key(i.list_id)) for i in items}

    def ensure_record(self, item: Item) -> Record:
        """Give the item a record if it has none, and return it. The caller saves."""
        blank = records.blank(item, self._key(item.list_id))
        item.record = self.records.setdefault(item.id, blank)
        return item.record

    def _key(self, list_id: str) -> str:
        info = self.lists.describe(list_id)
        return info.key if info else list_id

    def hours_of(self, item: Item | Record) -> Hours:
        """Return when an item's dates ring: for its owner, or else soonest."""
        people = everyone(self._hass)
        people = [p for p in people if p.entry_id == item.owner] or people
        return Hours(
            dt_util.get_default_time_zone(),
            min((person.morning for person in people), default=time.min),
            min((person.evening for person in people), default=time.min),
        )

    @callback
    def _list_changed(self, list_id: str) -> None:
        state = self._hass.states.get(list_id)
        self.reread(list_id, user_id=state.context.user_id if state else None)

    @callback
    def reread(
        self, list_id: str, *, believe_empty: bool = False, user_id: str | None = None
    ) -> None:
        """Join a list with its records again, after either has changed."""
        if not self._running:
            return
        info, rows = self.lists.describe(list_id), self.lists.read(list_id)
        if info is None:
            self._by_list.pop(list_id, None)
            self.second_look.pop(list_id, None)
            self.off_the_page.discard(list_id)
        else:
            # A polled list's context is that of its last action, not of this change.
            watched = not info.polled and self.readable(list_id)
            users = (p for p in everyone(self._hass) if p.user_id == user_id)
            by = next(users, None) if watched and user_id else None
            reading = Reading(
                rows=rows or [],
                now=dt_util.now(),
                blind=rows is None or self._doubts(info, rows, believe=believe_empty),
                open_until=self._open_until(info),
                watched=watched,
                by=by.entry_id if by else None,
            )
            self._take(info, reading)
            if rows is None and self.readable(list_id):
                self._note_checked(info, reading.open_until)
        (self._readable.discard if rows is None else self._readable.add)(list_id)
        async_dispatcher_send(self._hass, LIST_CHANGED, list_id)

    def _take(self, info: ListInfo, reading: Reading) -> None:
        list_id = info.entity_id
        before = self._by_list.get(list_id, {})
        reconciler = ListReconciler(info, reading, self.records, before, self.hours_of)
        self._by_list[list_id] = reconciler.run()
        if reconciler.off_the_page:
            self.off_the_page.add(list_id)
        elif not reading.blind:
            self.off_the_page.discard(list_id)
        if reconciler.changed_records:
            self.store.save_soon()

    def _doubts(self, info: ListInfo, rows: list[Row], *, believe: bool) -> bool:
        """Return whether an answer is empty, and has yet to be confirmed."""
        lost = 0
        if info.polled and not (rows or believe):
            ours = (r for r in self.records.values() if r.list_key == info.key)
            uids = {record.uid for record in ours if not record.closed_at}
            uids |= {item.uid for item in self.last_open_on(info.entity_id)}
            lost = len(uids - {None})
        if not lost:
            self.second_look.pop(info.entity_id, None)
            return False
        # Where a tick removes an item, the last one going is no surprise.
        wait = timedelta() if lost == 1 and info.drops_completed else _HICCUP
        self.second_look.setdefault(info.entity_id, dt_util.utcnow() + wait)
        return True

    def _open_until(self, info: ListInfo) -> datetime:
        now = dt_util.utcnow()
        checked = min(self.store.data.checked.get(info.key, now), now)
        if not self.readable(info.entity_id):
            return checked
        return max(checked, now - POLL_DELAY) if info.polled else now

    def _note_checked(self, info: ListInfo, moment: datetime) -> None:
        self.store.data.checked[info.key] = moment
        self.store.save_soon()


def describe(
    hass: HomeAssistant, item: Item, vocabulary: Iterable[str]
) -> dict[str, Any]:
    """Return an item as responses give it."""
    repeat, alerting = item.repeat, item.alerting
    return {
        "id": item.id,
        "list": item.list_id,
        "summary": item.summary,
        "due": iso(item.due),
        "repeat": repeat.rule if repeat else None,
        "repeat_from": "completion" if repeat and repeat.from_completion else "due",
        "place": item.place,
        "ring_on": item.crossing
        and ("leaving" if item.crossing.leaving else "arriving"),
        "tags": [tag for tag in item.tags if tag in vocabulary],
        "owner": name_of(hass, item.owner),
        "warn_minutes": list(alerting.warn_minutes),
        "insist_minutes": alerting.insist_minutes,
        "critical": alerting.critical,
        "backup": name_of(hass, alerting.backup),
        "backup_minutes": alerting.backup_minutes,
    }


def iso(due: Due | None) -> str | None:
    """Return a date, or a time in the home's zone, as responses give it."""
    local = dt_util.as_local(due) if isinstance(due, datetime) else due
    return local.isoformat() if local else None

"""The items of every list, joined with our records of them."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util import dt as dt_util
from homeassistant.util.signal_type import SignalType

from ..serialise import stored
from ..storage import RecordStore
from . import records
from .lists import Lists
from .model import Item, Record
from .reconcile import KEEP_CLOSED, ListReconciler

LIST_CHANGED: SignalType[str] = SignalType("aide_list_changed")
"""With its entity id, whenever a list changes, comes or goes."""


@stored
@dataclass
class ItemData:
    """The household's records, by item id."""

    records: dict[str, Record] = field(default_factory=dict)


class Items:
    """The household's one view of its to-do items."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Prepare, without reading anything."""
        self._hass = hass
        self.store = RecordStore(hass, "items", ItemData)
        self.lists = Lists(hass, self.reread)
        self._by_list: dict[str, dict[str, Item]] = {}
        self.ticking: tuple[str, str | None] | None = None
        """The item that Aide last ticked, and for which user."""
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    @property
    def records(self) -> dict[str, Record]:
        """Return every record, by item id."""
        return self.store.data.records

    async def async_start(self) -> None:
        """Read the records and follow the lists."""
        await self.store.async_load()
        self._age_out_deleted_lists()
        self.lists.start()

    def _age_out_deleted_lists(self) -> None:
        """Treat as completed the items of a list that core no longer remembers."""
        registry, now = er.async_get(self._hass), dt_util.utcnow()
        known = {row.id for row in registry.entities.values()}
        known |= {row.id for row in registry.deleted_entities.values()}
        for id_, record in list(self.records.items()):
            # A list outside the registry goes by its entity id, and may yet start.
            if record.list_key not in known and "." not in record.list_key:
                records.mark_closed(record, now)
                if record.closed_at and now - record.closed_at > KEEP_CLOSED:
                    del self.records[id_]
                self.store.save_soon()

    async def async_stop(self) -> None:
        """Stop following, and write what is outstanding."""
        self.lists.stop()
        self._by_list.clear()
        await self.store.async_close()

    def lock(self, list_id: str) -> asyncio.Lock:
        """Return the lock that makes "look, then add" one step."""
        return self._locks[list_id]

    def readable(self, list_id: str) -> bool:
        """Return whether a list's items are known now."""
        return list_id in self._by_list

    def open_on(self, list_id: str) -> list[Item]:
        """Return a list's open items in its own order; none if it is unreadable."""
        return [it for it in self._by_list.get(list_id, {}).values() if not it.done]

    def all_on(self, list_id: str) -> Collection[Item]:
        """Return a list's items, completed ones too."""
        return self._by_list.get(list_id, {}).values()

    def open_for(self, entry_id: str, watched: Collection[str]) -> list[Item]:
        """Return the open items on a person's lists, and their own on any other."""
        found = [item for list_id in watched for item in self.open_on(list_id)]
        own = (
            self.get(id_)
            for id_, r in self.records.items()
            if entry_id in (r.owner, *r.sharers)
        )
        return found + [i for i in own if i and not i.done and i.list_id not in watched]

    def get(self, item_id: str) -> Item | None:
        """Return an item, open or completed, from any list that can be read."""
        for items in self._by_list.values():
            if item := items.get(item_id):
                return item
        return None

    def snapshot(self, items: Iterable[Item]) -> dict[str, Record]:
        """Return copies of the items' records by id, to put back on "undo that"."""
        return {item.id: records.snapshot(item, self._key(item)) for item in items}

    def ensure_record(self, item: Item) -> Record:
        """Give the item a record if it has none, and return it. The caller saves."""
        if item.record is None:
            blank = records.snapshot(item, self._key(item))
            item.record = self.records.setdefault(item.id, blank)
        return item.record

    def _key(self, item: Item) -> str:
        info = self.lists.info(item.list_id)
        return info.key if info else item.list_id

    @callback
    def reread(self, list_id: str) -> None:
        """Join a list with its records again, after either has changed."""
        info, listed = self.lists.info(list_id), self.lists.read(list_id)
        if info is None or listed is None:
            self._by_list.pop(list_id, None)
        else:
            reconciler = ListReconciler(
                info, self.records, self._by_list.get(list_id, {})
            )
            self._by_list[list_id] = reconciler.run(listed)
            if reconciler.changed_records:
                self.store.save_soon()
        async_dispatcher_send(self._hass, LIST_CHANGED, list_id)


def describe(item: Item, vocabulary: Iterable[str]) -> dict[str, Any]:
    """Return an item as responses give it."""
    due = dt_util.as_local(item.due) if isinstance(item.due, datetime) else item.due
    return {
        "id": item.id,
        "list": item.list_id,
        "summary": item.summary,
        "due": due.isoformat() if due else None,
        "repeat": item.repeat.rule if item.repeat else None,
        "place": item.place,
        "tags": [tag for tag in item.tags if tag in vocabulary],
    }

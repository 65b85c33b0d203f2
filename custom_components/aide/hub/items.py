"""The items of every list, joined with our records of them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from hashlib import blake2s
from typing import Any

from homeassistant.components.todo import TodoItem, TodoItemStatus
from homeassistant.core import CALLBACK_TYPE, Context, HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..catalog.tags import find_tags
from .binding import rebind
from .lists import ListInfo, Lists
from .model import Due, Item, Record
from .storage import RecordStore

# Long enough for an item ticked by mistake, or a provider's hiccup, to come back.
_KEEP_CLOSED = timedelta(days=7)
_RENAMES_CHANGE_UID = frozenset({"bring"})


@dataclass
class _Stored:
    records: dict[str, Record] = field(default_factory=dict)


class Items:
    """The household's one view of its to-do items."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Prepare, without reading anything."""
        self.store = RecordStore(hass, "items", _Stored)
        self.lists = Lists(hass, self._list_changed)
        self._by_list: dict[str, dict[str, Item]] = {}
        self._listeners: list[Callable[[str], None]] = []

    @property
    def records(self) -> dict[str, Record]:
        """Return every record, by item id."""
        return self.store.data.records

    async def async_start(self) -> None:
        """Read the records and follow the lists."""
        await self.store.async_load()
        self.lists.start()

    async def async_stop(self) -> None:
        """Stop following, and write what is outstanding."""
        self.lists.stop()
        self._by_list.clear()
        await self.store.async_close()

    @callback
    def listen(self, listener: Callable[[str], None]) -> CALLBACK_TYPE:
        """Call back with a list's entity id whenever it changes, comes or goes."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def readable(self, list_id: str) -> bool:
        """Return whether a list's items are known now."""
        return list_id in self._by_list

    def open_on(self, list_id: str) -> list[Item]:
        """Return a list's open items in its own order; none if it is unreadable."""
        return [it for it in self._by_list.get(list_id, {}).values() if not it.done]

    def get(self, item_id: str) -> Item | None:
        """Return an item, open or completed, from any list that can be read."""
        for items in self._by_list.values():
            if item := items.get(item_id):
                return item
        return None

    def record_of(self, item: Item) -> Record:
        """Return the item's record, starting one if need be. The caller saves."""
        if item.record is None:
            info = self.lists.info(item.list_id)
            item.record = self.records.setdefault(
                item.id,
                Record(info.key if info else item.list_id, item.uid, item.summary),
            )
        return item.record

    def forget(self, entry_id: str) -> None:
        """Drop what the records say about a person who was removed."""
        for record in self.records.values():
            record.seen.pop(entry_id, None)

    async def async_complete(self, item: Item, context: Context | None) -> None:
        """Tick an item off in its list."""
        data = {"item": item.uid, "status": TodoItemStatus.COMPLETED}
        await self.lists.async_write("update_item", item.list_id, data, context)

    @callback
    def _list_changed(self, list_id: str) -> None:
        info, listed = self.lists.info(list_id), self.lists.read(list_id)
        if info is None or listed is None:
            self._by_list.pop(list_id, None)
        else:
            self._by_list[list_id] = self._join(info, listed)
        for listener in list(self._listeners):
            listener(list_id)

    def _join(self, info: ListInfo, listed: list[TodoItem]) -> dict[str, Item]:
        by_uid = {todo.uid or todo.summary or "": todo for todo in listed}
        known = {it.uid: it for it in self._by_list.get(info.entity_id, {}).values()}
        ours = {id_: r for id_, r in self.records.items() if r.list_key == info.key}
        self._bind_lost(info, ours, by_uid, known)
        ids = {record.uid: id_ for id_, record in ours.items()}
        items: dict[str, Item] = {}
        for uid, todo in by_uid.items():
            summary, before = todo.summary or "", known.get(uid)
            id_ = ids.get(uid) or (before.id if before else self._new_id(info, uid))
            unchanged = before is not None and before.summary == summary
            items[id_] = Item(
                id_,
                info.entity_id,
                uid,
                summary,
                before.tags if before and unchanged else find_tags(summary),
                _aware(todo.due),
                todo.status == TodoItemStatus.COMPLETED,
                ours.get(id_),
            )
        self._age(ours, items)
        return items

    def _new_id(self, info: ListInfo, uid: str) -> str:
        """Derive an id, so that an item needs no record merely to have one."""
        seed = f"{info.key}/{uid}".encode(errors="replace")
        while (id_ := blake2s(seed, digest_size=8).hexdigest()) in self.records:
            seed += b"+"  # Taken by a record that has moved on to another uid.
        return id_

    def _bind_lost(
        self,
        info: ListInfo,
        ours: dict[str, Record],
        by_uid: dict[str, TodoItem],
        known: dict[str, Item],
    ) -> None:
        lost = {
            id_: record.summary
            for id_, record in ours.items()
            if record.uid not in by_uid and record.closed_at is None
        }
        if not lost:
            return
        taken = known.keys() | {record.uid for record in ours.values()}
        new = {
            uid: todo.summary or ""
            for uid, todo in by_uid.items()
            if uid not in taken and todo.status != TodoItemStatus.COMPLETED
        }
        renames = bool(known) and info.provider in _RENAMES_CHANGE_UID
        for id_, uid in rebind(lost, new, renames_change_uid=renames).items():
            ours[id_].uid = uid
            self.store.save_soon()

    def _age(self, ours: dict[str, Record], items: dict[str, Item]) -> None:
        """Keep each record's title current, and drop those long closed."""
        now = dt_util.utcnow()
        for id_, record in ours.items():
            item, before = items.get(id_), (record.summary, record.closed_at)
            if item and not item.done:
                record.summary, record.closed_at = item.summary, None
            elif record.closed_at is None:
                record.closed_at = now
            elif now - record.closed_at > _KEEP_CLOSED:
                del self.records[id_]
                self.store.save_soon()
                if item:
                    item.record = None
            if (record.summary, record.closed_at) != before:
                self.store.save_soon()


def _aware(due: Due | None) -> Due | None:
    if isinstance(due, datetime) and due.tzinfo is None:
        return due.replace(tzinfo=dt_util.get_default_time_zone())
    return due


def describe(item: Item, vocabulary: Iterable[str]) -> dict[str, Any]:
    """Return an item as responses give it."""
    due = dt_util.as_local(item.due) if isinstance(item.due, datetime) else item.due
    return {
        "id": item.id,
        "list": item.list_id,
        "summary": item.summary,
        "due": due.isoformat() if due else None,
        "repeat": None,
        "tags": [tag for tag in item.tags if tag in vocabulary],
    }

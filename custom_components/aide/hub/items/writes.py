"""Save a changed record, then make its list follow. Nothing is ever deleted.

All of these are for use inside `Items.editing`.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from copy import deepcopy
from datetime import datetime
from typing import Any

from homeassistant.components.todo import TodoItemStatus, TodoListEntityFeature
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...language.dates import Due, same_due
from ...language.text import title_key
from . import records
from .index import Items
from .lists import POLL_DELAY, ListInfo
from .model import Item, PendingWrite, Record
from .reconcile import item_of

MAX_ITEMS = 20_000
# A tick, the reopening that follows it, and an add if the item was cleared between.
_MOST_WRITES = 3


def has_room(items: Items, info: ListInfo, wanted: int) -> bool:
    """Return whether a list can take more. An automation in a loop would fill it."""
    return len(items.all_on(info.entity_id)) + wanted <= MAX_ITEMS


async def async_add(
    items: Items, info: ListInfo, record: Record, context: Context | None
) -> Item:
    """Add an item. Core gives no uid, so the record is bound when the item shows."""
    _forget_failed_adds(items.records, record)
    item_id = ulid_now().lower()
    records.add_anew(record)
    items.records[item_id] = record
    if record.owner or record.due:
        await items.store.async_save()
    try:
        await _async_write_next(items, info.entity_id, item_id, context)
    except HomeAssistantError:
        # The asker is told that it failed, so it must not be tried behind their back.
        now = dt_util.utcnow()
        recent = (it for it in items.failed_adds.items() if now - it[1] < POLL_DELAY)
        items.failed_adds = dict(recent) | {item_id: now}
        if failed := items.records.get(item_id):
            records.abandon_add(failed, now)
            items.reread(info.entity_id)
            await items.store.async_save()
        raise
    return items.get(item_id) or item_of(item_id, info.entity_id, record)


def _forget_failed_adds(stored: dict[str, Record], new: Record) -> None:
    """Drop an earlier try at the same item, and bound the records of what is closed."""
    closed = [id_ for id_, record in stored.items() if record.closed_at]
    key = title_key(new.summary)
    for age, id_ in enumerate(reversed(closed)):
        old = stored[id_]
        unbound = old.uid is None and not old.added_at and old.list_key == new.list_key
        if age >= MAX_ITEMS or (unbound and title_key(old.summary) == key):
            del stored[id_]


@asynccontextmanager
async def changing(
    items: Items, item: Item, context: Context | None
) -> AsyncIterator[Record]:
    """Yield an item's record to change. Only a list that refuses undoes the change."""
    record = items.ensure_record(item)
    before = deepcopy(record)
    yield record
    items.reread(item.list_id)
    await items.store.async_save()
    try:
        await _async_write_next(items, item.list_id, item.id, context)
    except HomeAssistantError as err:
        if err.translation_key != "list_refused":
            return
        if refused := items.records.get(item.id):
            records.roll_back(refused, before)
            items.reread(item.list_id)
            await items.store.async_save()
        raise
    with suppress(HomeAssistantError):
        await async_finish(items, item.list_id, item.id, context)


async def async_close(items: Items, item: Item, context: Context | None) -> None:
    """Tick an item off for good, which ends its repeat."""
    async with changing(items, item, context) as record:
        records.close(record, dt_util.utcnow())


async def async_append_tag(
    items: Items, item: Item, tag: str, context: Context | None
) -> None:
    """Put a tag at the end of an item's title, and change nothing else."""
    if tag not in item.tags:
        async with changing(items, item, context) as record:
            records.rename(record, f"{item.summary} #{tag}")


def is_unsent(items: Items, item_id: str) -> bool:
    """Return whether an item's list has yet to accept a change."""
    record = items.records.get(item_id)
    return bool(record and record.pending and not record.pending.accepted_at)


async def async_finish(
    items: Items, list_id: str, item_id: str, context: Context | None
) -> None:
    """Send all that is pending for an item, as far as its list can take it now."""
    for _ in range(_MOST_WRITES):
        await _async_write_next(items, list_id, item_id, context)


async def _async_write_next(
    items: Items, list_id: str, item_id: str, context: Context | None
) -> None:
    record, info = items.records.get(item_id), items.lists.info(list_id)
    if not (record and record.pending and info and is_unsent(items, item_id)):
        return
    pending, uid, item = record.pending, record.uid, items.get(item_id)
    items.tried[item_id] = pending
    known = {other.uid for other in items.all_on(list_id)} if uid is None else set()
    if item and item.row:
        data = _update_fields(info, record, pending)
        await items.lists.async_write("update_item", list_id, data, context)
    elif uid is None and not (record.added_at or record.closed_at):
        await items.lists.async_write(
            "add_item", list_id, _add_fields(info, record), context
        )
    else:
        return  # Core can change only an item that the list shows.
    # A reload may have replaced the record, and a reading may have moved it on.
    record = items.records.get(item_id)
    if record and (record.pending, record.uid) == (pending, uid):
        records.mark_accepted(record, dt_util.utcnow())
        if uid is None:
            _bind_reworded(items, info, record, known)
        items.reread(list_id)
    items.store.save_soon()


def _bind_reworded(
    items: Items, info: ListInfo, record: Record, known: set[str | None]
) -> None:
    """Follow the one item that appeared while the list was taking ours."""
    shown = (item for item in items.all_on(info.entity_id) if item.row)
    match [item for item in shown if item.uid not in known]:
        case [Item(uid=str(uid), record=None, done=False) as new] if same_due(
            new.listed_due, info.as_held(record.due)
        ):
            records.bind(record, uid)


def _add_fields(info: ListInfo, record: Record) -> dict[str, Any]:
    data: dict[str, Any] = {"item": record.summary, **_due_field(info, record.due)}
    holds = TodoListEntityFeature.SET_DESCRIPTION_ON_ITEM in info.features
    return data | (
        {"description": record.description} if holds and record.description else {}
    )


def _update_fields(
    info: ListInfo, record: Record, pending: PendingWrite
) -> dict[str, Any]:
    # By uid: by title, core takes the first match, even a completed one.
    data: dict[str, Any] = {"item": record.uid}
    if pending.done is not None:
        data["status"] = (
            TodoItemStatus.COMPLETED if pending.done else TodoItemStatus.NEEDS_ACTION
        )
    if pending.title:
        data["rename"] = record.summary
    if pending.due:
        cleared = dict.fromkeys(_due_field(info, record.listed_due))
        data |= _due_field(info, record.due) or cleared
    return data


def _due_field(info: ListInfo, due: Due | None) -> dict[str, Due]:
    if (held := info.as_held(due)) is None:
        return {}
    return {"due_datetime" if isinstance(held, datetime) else "due_date": held}

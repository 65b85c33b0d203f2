"""Change items, keeping the list and our record in step. Nothing is ever deleted."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from datetime import datetime
from typing import Any

from homeassistant.components.todo import TodoItemStatus
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...language.dates import Due
from ..errors import failure
from . import records
from .index import Items
from .lists import ListInfo
from .model import Item, Record
from .reconcile import unlisted

MAX_ITEMS = 20_000


def has_room(items: Items, info: ListInfo, wanted: int) -> bool:
    """Return whether a list can take more. An automation in a loop would fill it."""
    return len(items.all_on(info.entity_id)) + wanted <= MAX_ITEMS


def _forget_oldest(stored: dict[str, Record]) -> None:
    """Bound the records that wait in case their items come back, or turn up."""
    if len(stored) > MAX_ITEMS:
        waiting = [
            id_
            for id_, record in stored.items()
            if (record.closed_at or not (record.uid or record.added_at))
            and not (record.repeat and record.repeat.reopening)
        ]
        for id_ in waiting[:-MAX_ITEMS]:
            del stored[id_]


async def async_add(
    items: Items,
    info: ListInfo,
    record: Record,
    context: Context | None,
    item_id: str | None = None,
) -> Item:
    """Add an item. Core gives no uid, so the record is bound when the item shows."""
    item_id = item_id or ulid_now().lower()
    records.await_listing(record)
    _forget_oldest(items.records)
    items.records[item_id] = record
    data = {"item": record.summary, **_due_field(info, record.due)}
    # What only the record holds must be on disk before anyone is told "done".
    saved = (
        asyncio.ensure_future(items.store.async_save())
        if record.owner or record.due
        else None
    )
    try:
        await items.lists.async_write("add_item", info.entity_id, data, context)
    except HomeAssistantError as err:
        # After a time-out the item may still turn up, and then needs its record.
        refused = not isinstance(err.__cause__, TimeoutError)
        if refused and not (record.repeat and record.repeat.reopening):
            items.records.pop(item_id, None)
        raise
    finally:
        if saved:
            await saved
        items.store.save_soon()
    if record.uid is None:
        records.mark_accepted(record, dt_util.utcnow())
        items.reread(info.entity_id)
    return items.get(item_id) or unlisted(item_id, info, record)


@contextmanager
def amending(items: Items, item: Item) -> Iterator[Record]:
    """Yield an item's record to change, and put it back if the list refuses."""
    record = items.ensure_record(item)
    before = copy(record)
    try:
        yield record
    except HomeAssistantError:
        records.roll_back(record, before)
        raise
    finally:
        items.reread(item.list_id)


async def async_update(
    items: Items,
    item: Item,
    context: Context | None,
    *,
    title: str | None = None,
    clear_due: bool = False,
) -> None:
    """Make the list show the item as open, with its record's due and a new title."""
    data: dict[str, Any] = {"status": TodoItemStatus.NEEDS_ACTION}
    if title is not None:
        data["rename"] = title
    if info := items.lists.info(item.list_id):
        data |= _due_field(info, item.record.due if item.record else None)
        if clear_due and item.listed_due:
            data |= dict.fromkeys(_due_field(info, item.listed_due))
    await _async_write(items, item, data, context)
    await items.store.async_save()


async def async_append_tag(
    items: Items, item: Item, tag: str, context: Context | None
) -> None:
    """Put a tag at the end of an item's title, and change nothing else."""
    if tag not in item.tags:
        await _async_write(items, item, {"rename": f"{item.summary} #{tag}"}, context)


async def async_complete(
    items: Items, item: Item, context: Context | None, *, end_repeat: bool = False
) -> None:
    """Tick an item off in its list."""
    data = {"status": TodoItemStatus.COMPLETED}
    items.ticking = item.id, context.user_id if context else None
    if not (end_repeat and item.repeat):
        await _async_write(items, item, data, context)
        return
    with amending(items, item) as record:
        records.end_repeat(record)
        await _async_write(items, item, data, context)
    await items.store.async_save()


async def _async_write(
    items: Items, item: Item, data: dict[str, Any], context: Context | None
) -> None:
    if item.uid is None:
        await items.lists.async_refresh(item.list_id)
    # By uid: by title, core takes the first match, even a completed one.
    if (uid := item.record.uid if item.record else item.uid) is None:
        raise failure("item_not_listed_yet", item=item.summary)
    data = {"item": uid, **data}
    await items.lists.async_write("update_item", item.list_id, data, context)


def _due_field(info: ListInfo, due: Due | None) -> dict[str, Due]:
    if (held := info.as_held(due)) is None:
        return {}
    return {"due_datetime" if isinstance(held, datetime) else "due_date": held}

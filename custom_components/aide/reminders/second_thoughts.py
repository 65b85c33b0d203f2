"""Undo, move, or give to someone else."""

from copy import deepcopy
from dataclasses import replace
from datetime import datetime

from homeassistant.util import dt as dt_util

from ..hub.callers import Caller
from ..hub.errors import invalid
from ..hub.model import Item, Record, due_day
from ..hub.operations import Arguments, Reply
from ..hub.person import Person
from ..hub.scope import Scope
from ..hub.writes import amending, async_add, async_complete, async_update
from ..language.repeat import has_times
from ..language.text import listed
from . import adding, speech
from .fields import read_timing
from .finding import find, unsure
from .mentions import mention
from .moving import moved
from .recent import Deed, last_deed, note_deed
from .recipients import recipient_named

_NOTHING_RECENT = (
    "There's nothing recent for that to refer to, so I've changed nothing."
)


async def async_undo(person: Person, caller: Caller, _arguments: Arguments) -> Reply:
    """Tick off what was just added, or put back what was just ticked or moved."""
    scope, deed = Scope(person, caller), last_deed(person, caller)
    if deed is None or deed.kind not in ("added", "changed", "ticked"):
        return scope.reply(_NOTHING_RECENT, [], "not_found")
    if not all(caller.can_see(person.hass, item.list_id) for item in deed.items):
        return scope.reply(_NOTHING_RECENT, [], "not_found")
    for item in deed.items:
        current = person.items.get(item.id)
        if item.id in deed.before:
            await _async_restore(scope, item, current, deed.before[item.id])
        elif current and not current.done:
            await async_complete(person.items, current, caller.context, end_repeat=True)
    note_deed(person, caller, None)
    titles = listed([speech.quote(scope.title(item)) for item in deed.items])
    how = "back as before" if deed.before else "ticked off"
    return scope.reply(f"Undone, and {how}: {titles}.", deed.items, "undone")


async def _async_restore(
    scope: Scope, item: Item, current: Item | None, before: Record
) -> None:
    items, context = scope.person.items, scope.caller.context
    if current is None:  # Its list drops completed items.
        if info := items.lists.info(item.list_id):
            again = replace(before, due=before.due or before.listed_due)
            await async_add(items, info, again, context, item.id)
        return
    with amending(items, current) as record:
        record.due = before.due or (before.listed_due if record.due else None)
        record.repeat, record.snooze, record.owner = (
            before.repeat,
            before.snooze,
            before.owner,
        )
        await async_update(
            items,
            current,
            context,
            clear_due=record.due is None and before.listed_due is None,
        )


async def async_move_item(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Give an item another time. With no `text`, it is the one just added or moved."""
    scope, deed, now = Scope(person, caller), last_deed(person, caller), dt_util.now()
    if correction := not arguments.keys() & {"text", "id"}:
        just = deed.items if deed and deed.kind in ("added", "changed") else []
        if len(just) != 1 or (item := scope.get(just[0].id)) is None:
            return scope.reply(_NOTHING_RECENT, [], "not_found")
    elif (found := find(scope, arguments)).sure:
        item = found.items[0]
    else:
        return unsure(scope, arguments, found, "move that")
    timing = read_timing(caller, arguments)
    if timing.due is None:
        raise invalid("time_unclear", phrase=arguments["when"])
    old, before = item.set_due, deepcopy(person.items.record_of(item))
    due = (
        timing.due if timing.repeat else moved(old, timing.due, arguments["when"], now)
    )
    with amending(person.items, item) as record:
        record.due, record.snooze = due, None
        if repeat := timing.repeat or record.repeat:
            same_day = old and due_day(old, now.tzinfo) == due_day(due, now.tzinfo)
            # A correction is to the whole series; a later move, to one occurrence.
            if (
                correction
                and same_day
                and isinstance(due, datetime)
                and not has_times(repeat.rule)
            ):
                repeat = replace(repeat, start=due)
            elif not timing.repeat:
                repeat = replace(repeat, moved_from=repeat.moved_from or old)
            record.repeat = repeat
        adding.claim_if_silent(scope, item, record)
        await async_update(person.items, item, caller.context)
    item = person.items.get(item.id) or item
    mention(scope, [item], Deed("changed", [item], {item.id: before}))
    when = speech.when(due, now).removeprefix("on ")
    said = f"Moved to {when}: {speech.quote(scope.title(item))}."
    return scope.reply(said, [item], "moved")


async def async_give_item(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Answer "It's for Bob": move what was just added, or add what was asked about."""
    scope, deed = Scope(person, caller), last_deed(person, caller)
    recipient = recipient_named(person, arguments["recipient"])
    if deed and deed.arguments is not None:
        add = (
            adding.async_add_note
            if deed.kind == "add_note"
            else adding.async_add_reminder
        )
        return await add(person, caller, deed.arguments | arguments)
    just = deed.items if deed and deed.kind in ("added", "changed") else []
    if not (items := [item for old in just if (item := scope.get(old.id))]):
        return scope.reply(_NOTHING_RECENT, [], "not_found")
    given = [await _async_give(scope, item, recipient) for item in items]
    mention(scope, given, Deed("added", given))
    titles = listed([speech.quote(scope.title(item)) for item in items])
    return scope.reply(
        f"It's now for {recipient.settings.name} alone: {titles}.", given, "given"
    )


async def _async_give(scope: Scope, item: Item, recipient: Person) -> Item:
    items, context = scope.person.items, scope.caller.context
    record, theirs = items.record_of(item), recipient.settings.default_list
    info = items.lists.info(theirs)
    if (
        info is None
        or theirs == item.list_id
        or not scope.caller.can_see(recipient.hass, theirs)
    ):
        record.owner, record.sharers = recipient.id, ()
        items.reread(item.list_id)
        await items.store.async_save()
        return item
    copy = replace(
        deepcopy(record),
        list_key=info.key,
        owner=recipient.id,
        sharers=(),
        due=item.set_due,
    )
    given = await async_add(items, info, copy, context)
    await async_complete(items, item, context, end_repeat=True)
    return given

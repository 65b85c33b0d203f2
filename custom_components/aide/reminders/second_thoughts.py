"""Undo, move, or give to someone else."""

from copy import deepcopy
from dataclasses import replace

from homeassistant.util import dt as dt_util

from ..hub.callers import Caller
from ..hub.deeds import Deed, as_they_are, is_overtaken, last_deed, note_deed
from ..hub.errors import invalid
from ..hub.model import Item, Record
from ..hub.operations import Arguments, Reply
from ..hub.person import Person
from ..hub.scope import Scope
from ..hub.writes import amending, async_add, async_complete, async_update
from ..language import spoken
from ..language.text import listed
from . import adding, several, speech
from .fields import read_timing
from .finding import find, unsure
from .mentions import mention
from .moving import corrected, moved
from .recipients import recipient_named

_NOTHING_RECENT = (
    "There's nothing recent for that to refer to, so I've changed nothing."
)
_OVERTAKEN = (
    "Another item has changed since, so I can't tell which you mean. "
    "I've changed nothing."
)


async def async_undo(person: Person, caller: Caller, _arguments: Arguments) -> Reply:
    """Tick off what was just added, or put back what was just ticked or moved."""
    scope, deed = Scope(person, caller), last_deed(person, caller)
    if deed is None or deed.kind not in ("added", "changed", "snoozed", "ticked"):
        return scope.reply(_NOTHING_RECENT, [], "not_found")
    if is_overtaken(person, deed):
        return scope.reply(_OVERTAKEN, [], "ambiguous")
    if not all(caller.can_see(person.hass, item.list_id) for item in deed.items):
        return scope.reply(_NOTHING_RECENT, [], "not_found")
    for item in deed.items:
        current = person.items.get(item.id)
        if item.id in deed.before:
            await _async_restore(scope, item, current, deed.before[item.id])
        elif current and not current.done:
            await async_complete(person.items, current, caller.context, end_repeat=True)
    note_deed(person, caller, None)
    titles = listed([*dict.fromkeys(speech.quote(scope.title(i)) for i in deed.items)])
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
        record.repeat, record.snooze = before.repeat, before.snooze
        record.owner, record.sharers = before.owner, before.sharers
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
    scope, deed = Scope(person, caller), last_deed(person, caller)
    if correction := not arguments.keys() & {"text", "id"}:
        # One reminder for several people is several items with one title.
        items = _just_set(scope, deed)
        if len({scope.title(item) for item in items}) != 1:
            return scope.reply(_NOTHING_RECENT, [], "not_found")
    elif (found := find(scope, arguments)).sure:
        items = found.items[:1]
        scope.check_may_change(items)
    else:
        return unsure(scope, arguments, found, "move that")
    before = as_they_are(person, items)
    said = [
        await _async_move(scope, item, arguments, correction=correction)
        for item in items
    ]
    items = [person.items.get(item.id) or item for item in items]
    mention(scope, items[:1], Deed("changed", items, before))
    return scope.reply(said[0], items[:1], "moved")


async def _async_move(
    scope: Scope, item: Item, arguments: Arguments, *, correction: bool
) -> str:
    """Move one item, and return what to say of it."""
    person, caller, now = scope.person, scope.caller, dt_util.now()
    timing = read_timing(caller, arguments)
    if timing.due is None:
        raise invalid("time_unclear", phrase=arguments["when"])
    old = item.set_due
    due = (
        timing.due if timing.repeat else moved(old, timing.due, arguments["when"], now)
    )
    repeat, once = timing.repeat or item.repeat, False
    if repeat and not timing.repeat:
        # A correction is to the whole series; a later move, to one occurrence.
        series = corrected(repeat, due, arguments["when"], now) if correction else None
        once = series is None
        repeat, due = series or (
            replace(repeat, moved_from=repeat.moved_from or old),
            due,
        )
    with amending(person.items, item) as record:
        record.due, record.snooze, record.repeat = due, None, repeat
        adding.claim_if_silent(scope, item, record)
        await async_update(person.items, item, caller.context)
    said = f"Moved to {spoken.moment(due, now)}: {speech.quote(scope.title(item))}."
    if once:
        said += " That is just this once; the repeat stays as it was."
    return said


def _just_set(scope: Scope, deed: Deed | None) -> list[Item]:
    """Return the open items that were just added, moved or given."""
    just = deed.items if deed and deed.kind in ("added", "changed") else []
    return [item for old in just if (item := scope.recall(old.id))]


async def async_give_item(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Answer "It's for Bob": move what was just added, or add what was asked about."""
    scope, deed = Scope(person, caller), last_deed(person, caller)
    recipient = recipient_named(person, arguments["recipient"])
    if deed and deed.arguments is not None:
        add = (
            several.async_add_note
            if deed.kind == "add_note"
            else several.async_add_reminder
        )
        return await add(person, caller, deed.arguments | arguments)
    if not (items := _just_set(scope, deed)):
        return scope.reply(_NOTHING_RECENT, [], "not_found")
    before = as_they_are(person, items)
    given = []
    theirs = {item.summary: item for item in items if item.owner == recipient.id}
    for item in items:
        if theirs.get(item.summary, item) is item:
            theirs[item.summary] = await _async_give(scope, item, recipient)
            given.append(theirs[item.summary])
        else:  # It was added for several people, and they need only one.
            await async_complete(person.items, item, caller.context, end_repeat=True)
    both = list({item.id: item for item in (*items, *given)}.values())
    mention(scope, given, Deed("changed", both, before))
    titles = listed([speech.quote(scope.title(item)) for item in given])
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

"""Undo, move, or give to someone else."""

from copy import deepcopy
from dataclasses import replace

from homeassistant.util import dt as dt_util

from ..hub.errors import invalid
from ..hub.household.callers import Caller
from ..hub.household.person import Person
from ..hub.household.scope import Scope
from ..hub.items import records
from ..hub.items.last_action import ActionKind, LastAction
from ..hub.items.model import Item, Record
from ..hub.items.writes import amending, async_add, async_complete, async_update
from ..hub.operations import Arguments, Reply
from ..language import spoken
from ..language.messages import Text, paragraph
from . import answers
from .add import async_add_note, async_add_reminder
from .fields import read_timing, recipient_named
from .find import find, unsure
from .moving import corrected, moved

_NOTHING_RECENT = Text("reminders.nothing_recent")


async def async_undo(person: Person, caller: Caller, _arguments: Arguments) -> Reply:
    """Tick off what was just added, or put back what was just ticked or moved."""
    scope = Scope(person, caller)
    action = scope.recent.last_action
    if action is None or action.arguments is not None:
        return scope.reply(_NOTHING_RECENT, [], "not_found")
    if scope.recent.is_overtaken(action):
        return scope.reply(Text("reminders.overtaken"), [], "ambiguous")
    if not all(caller.can_see(person.hass, item.list_id) for item in action.items):
        return scope.reply(_NOTHING_RECENT, [], "not_found")
    for item in action.items:
        current = person.items.get(item.id)
        if item.id in action.before:
            await _async_restore(scope, item, current, action.before[item.id])
        elif current and not current.done:
            await async_complete(person.items, current, caller.context, end_repeat=True)
    scope.recent.forget_action()
    said = Text(
        "reminders.undone_restored" if action.before else "reminders.undone_ticked",
        titles=list(dict.fromkeys(answers.titles(scope, action.items))),
    )
    return scope.reply(said, action.items, "undone")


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
        records.undo(record, before)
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
    scope = Scope(person, caller)
    if correction := not arguments.keys() & {"text", "id"}:
        # One reminder for several people is several items with one title.
        items = _just_set(scope)
        if len({scope.title(item) for item in items}) != 1:
            return scope.reply(_NOTHING_RECENT, [], "not_found")
    elif (found := find(scope, arguments)).sure:
        items = found.items[:1]
        scope.check_may_change(items)
    else:
        return unsure(scope, arguments, found, Text("reminders.confirm_move"))
    before = person.items.snapshot(items)
    said = [
        await _async_move(scope, item, arguments, correction=correction)
        for item in items
    ]
    items = [person.items.get(item.id) or item for item in items]
    scope.recent.mention(items[:1])
    scope.record(LastAction(ActionKind.CHANGED, items, before))
    return scope.reply(said[0], items[:1], "moved")


async def _async_move(
    scope: Scope, item: Item, arguments: Arguments, *, correction: bool
) -> Text:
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
        records.set_due(record, due, repeat)
        if not (
            record.owner or record.sharers or person.settings.rings_on(item.list_id)
        ):
            # Otherwise it would ring for nobody.
            records.set_owner(
                record, None if caller.sharers else person.id, scope.sharer_ids
            )
        await async_update(person.items, item, caller.context)
    title = answers.quote(scope.title(item))
    return paragraph(
        Text("reminders.moved", due=spoken.moment(due, now), title=title),
        Text("reminders.just_this_once") if once else None,
    )


def _just_set(scope: Scope) -> list[Item]:
    """Return the open items that were just added, moved or given."""
    return [item for old in scope.recent.just_set if (item := scope.recall(old.id))]


async def async_give_item(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Answer "It's for Bob": move what was just added, or add what was asked about."""
    scope = Scope(person, caller)
    action = scope.recent.last_action
    recipient = recipient_named(person, arguments["recipient"])
    if action and action.arguments is not None:
        is_note = action.kind is ActionKind.ASKED_WHOSE_NOTE
        add = async_add_note if is_note else async_add_reminder
        return await add(person, caller, action.arguments | arguments)
    if not (items := _just_set(scope)):
        return scope.reply(_NOTHING_RECENT, [], "not_found")
    before = person.items.snapshot(items)
    given = []
    theirs = {item.summary: item for item in items if item.owner == recipient.id}
    for item in items:
        if theirs.get(item.summary, item) is item:
            theirs[item.summary] = await _async_give(scope, item, recipient)
            given.append(theirs[item.summary])
        else:  # It was added for several people, and they need only one.
            await async_complete(person.items, item, caller.context, end_repeat=True)
    both = list({item.id: item for item in (*items, *given)}.values())
    scope.recent.mention(given)
    scope.record(LastAction(ActionKind.CHANGED, both, before))
    said = Text(
        "reminders.given",
        name=recipient.settings.name,
        titles=answers.titles(scope, given),
    )
    return scope.reply(said, given, "given")


async def _async_give(scope: Scope, item: Item, recipient: Person) -> Item:
    items, context = scope.person.items, scope.caller.context
    record, theirs = items.ensure_record(item), recipient.settings.default_list
    info = items.lists.info(theirs)
    if (
        info is None
        or theirs == item.list_id
        or not scope.caller.can_see(recipient.hass, theirs)
    ):
        records.set_owner(record, recipient.id)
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

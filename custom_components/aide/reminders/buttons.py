"""Answer the buttons on a message about an item. Each is for one turn only."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from homeassistant.util import dt as dt_util

from ..hub.errors import failure, invalid
from ..hub.household.callers import Caller
from ..hub.household.person import Person
from ..hub.household.scope import Scope, is_anothers
from ..hub.items import records, turns
from ..hub.items.last_action import ActionKind, LastAction
from ..hub.items.model import Ending, Item
from ..hub.items.writes import async_append_tag, async_close, changing
from ..hub.operations import Arguments, Reply
from ..hub.settings import vocabulary
from ..language.dates import Due, from_stamp, same_due
from .alarms import hours_of
from .complete import async_do_turn
from .runtime import Reminders
from .skip import async_skip_turns, note_skip
from .snooze import async_snooze_until, in_a_while


def _pressed_item(person: Person, caller: Caller, item_id: str) -> Item | None:
    item = person.items.get(item_id)
    unknown = item is None and item_id not in person.items.records
    if unknown and (lost := person.availability.report_unreadable_lists()):
        raise failure("list_unavailable", list=", ".join(lost))
    if item and not item.done:
        _check_was_sent(person, caller, item)
        return item
    return None


def _check_was_sent(person: Person, caller: Caller, item: Item) -> None:
    """Refuse another's item: anyone can send a button's text, with any id in it."""
    if is_anothers(person, caller, item) and item.alerting.backup != person.id:
        raise invalid("not_your_entry")


@asynccontextmanager
async def _editing(
    person: Person, caller: Caller, arguments: Arguments
) -> AsyncIterator[Item | None]:
    """Yield the pressed item as its list has it now, if it is still open."""
    item = _pressed_item(person, caller, arguments["id"])
    if "turn" in arguments:
        person.feature(Reminders).note_dismissed(arguments["id"], arguments["turn"])
    async with person.items.editing([item.list_id] if item else []):
        item = item and person.items.latest(item)
        yield item if item and not item.done else None


def _open_turn(
    person: Person, item: Item, arguments: Arguments
) -> tuple[bool, Due | None]:
    """Return whether a button still applies, and to which turn."""
    hours = person.items.hours_of(item)
    if "turn" in arguments:
        turn = from_stamp(arguments["turn"])
        return bool(turn and turns.is_open(item, turn, hours)), turn
    # A trip's button names the due that it showed, if there was one.
    applies = arguments.get("occurrence") in (None, item.occurrence.get("occurrence"))
    return applies, turns.current_turn(item, dt_util.now(), hours)


async def async_done(person: Person, caller: Caller, arguments: Arguments) -> Reply:
    """End the turn as done."""
    scope = Scope(person, caller)
    async with _editing(person, caller, arguments) as item:
        applies, turn = _open_turn(person, item, arguments) if item else (False, None)
        if item and applies:
            before = person.items.snapshot([item])
            await async_do_turn(scope, item, turn)
            scope.record(
                LastAction(ActionKind.TICKED, [person.items.latest(item)], before)
            )
        elif item and turn:
            await _async_done_after_all(scope, item, turn)
    return {}


async def _async_done_after_all(scope: Scope, item: Item, due: Due) -> None:
    for turn in item.turns:
        if same_due(turn.due, due) and turn.outcome is not Ending.DONE:
            async with changing(scope.person.items, item, None) as record:
                records.correct_to_done(record, turn, dt_util.utcnow(), scope.actor)


async def async_skip(person: Person, caller: Caller, arguments: Arguments) -> Reply:
    """End the turn as skipped."""
    async with _editing(person, caller, arguments) as item:
        applies, turn = _open_turn(person, item, arguments) if item else (False, None)
        if item and item.repeat and applies and turn:
            scope, before = Scope(person, caller), person.items.snapshot([item])
            await async_skip_turns(scope, item, turn)
            note_skip(scope, [person.items.latest(item)], before)
    return {}


async def async_snooze(person: Person, caller: Caller, arguments: Arguments) -> Reply:
    """Ring each item of the message again in a while."""
    pressed = (_pressed_item(person, caller, id_) for id_ in arguments["id"].split(","))
    items = [i for i in pressed if i and _open_turn(person, i, arguments)[0]]
    if "turn" not in arguments:
        # One of several may have been done since, and be at a turn that is ahead.
        now, hours = dt_util.now(), hours_of(person)
        items = [i for i in items if not i.set_due or hours.begins(i.set_due) <= now]
    if items:
        await async_snooze_until(Scope(person, caller), items, in_a_while())
    return {}


async def async_stop_repeating(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """End a repeat, whichever turn it is at now."""
    async with _editing(person, caller, arguments) as item:
        if item:
            await async_close(person.items, item, caller.context)
    return {}


async def async_apply_tag(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Give the item the tag that was Aide's best guess."""
    async with _editing(person, caller, arguments) as item:
        if item and arguments["tag"] in vocabulary(person.hass):
            await async_append_tag(person.items, item, arguments["tag"], caller.context)
    return {}


def _in_doubt(person: Person, caller: Caller, item_id: str) -> Item | None:
    for list_id in person.items.lists.present:
        for item in person.items.in_doubt_on(list_id):
            if item.id == item_id:
                _check_was_sent(person, caller, item)
                return item
    return None


async def async_put_back(person: Person, caller: Caller, arguments: Arguments) -> Reply:
    """Add again a reminder that left its list, unless it has come back meanwhile."""
    items, item_id = person.items, arguments["id"]
    if (item := _in_doubt(person, caller, item_id)) is None:
        if items.get(item_id) is None:
            raise invalid("item_forgotten")
        return {}
    async with items.editing([item.list_id]):
        if item := _in_doubt(person, caller, item_id):
            async with changing(items, item, caller.context) as record:
                records.add_anew(record)
    return {}


async def async_let_go(person: Person, caller: Caller, arguments: Arguments) -> Reply:
    """Stop looking for a reminder that left its list."""
    if item := _in_doubt(person, caller, arguments["id"]):
        records.let_go(person.items.ensure_record(item))
        person.items.store.save_soon()
    return {}

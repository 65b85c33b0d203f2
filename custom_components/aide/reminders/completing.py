"""Complete or snooze the item that someone means."""

import asyncio
from datetime import timedelta

from homeassistant.util import dt as dt_util

from ..hub.callers import Caller
from ..hub.deeds import Deed, as_they_are, note_deed
from ..hub.done_button import pressed_item
from ..hub.errors import invalid
from ..hub.model import Due, Item, due_order
from ..hub.operations import Arguments, Reply
from ..hub.person import Person
from ..hub.scope import Scope
from ..hub.settings import everyone
from ..hub.writes import async_complete
from ..language.text import listed
from . import speech
from .alarms import hours_of
from .fields import read_timing
from .finding import find, unsure
from .mentions import mention
from .repeater import Repeater
from .ringing import moment_of, next_due

_SNOOZE = timedelta(minutes=15)


async def async_complete_item(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Tick an item off. A repeat comes round again unless it is removed."""
    scope = Scope(person, caller)
    found = find(scope, arguments)
    if not found.sure:
        return unsure(scope, arguments, found, "I did that")
    now, remove, said = dt_util.now(), arguments.get("remove", False), []
    if not remove and all(_was_just_done(scope, item) for item in found.items):
        item = found.items[0]
        said.append(
            f"That has been ticked off already: {speech.quote(scope.title(item))}."
        )
        if item.set_due:
            said.append(f"The next is {speech.when(item.set_due, now)}.")
        return scope.reply(" ".join(said), found.items, "completed")
    if remove:
        scope.check_may_change([item for item in found.items if item.repeat])
    before = as_they_are(person, found.items)
    for item in found.items:
        repeat, due = item.repeat, item.set_due
        await async_complete(person.items, item, caller.context, end_repeat=remove)
        if (
            repeat
            and not remove
            and (following := next_due(repeat, due, now, person.settings.morning))
        ):
            said.append(f"The next is {speech.when(following, now)}.")
        elif repeat:
            said.append("It will not repeat again.")
    await person.household.shared(Repeater).async_settle()
    note_deed(person, caller, Deed("ticked", found.items, before))
    titles = listed([speech.quote(scope.title(item)) for item in found.items])
    items = [person.items.get(item.id) or item for item in found.items]
    return scope.reply(
        " ".join([f"Ticked off: {titles}.", *dict.fromkeys(said)]), items, "completed"
    )


def _was_just_done(scope: Scope, item: Item) -> bool:
    """Return whether someone else has done this turn of a shared repeat."""
    person, caller = scope.person, scope.caller
    tick = person.household.shared(Repeater).last_tick(item)
    watchers = sum(item.list_id in p.lists for p in everyone(person.hass))
    if tick is None or watchers < 2:
        return False
    now, user_id = dt_util.now(), caller.context.user_id if caller.context else None
    # Nearer to the next turn than to that tick, it means the next turn.
    halfway = (tick.at.timestamp() + due_order(tick.next_due, now.tzinfo)) / 2
    return now.timestamp() < halfway and (
        bool(caller.sharers) or tick.user_id != user_id
    )


async def async_snooze_item(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Ring an item later. Its list and its series are left as they are."""
    scope, timing = Scope(person, caller), read_timing(caller, arguments)
    if timing.repeat:
        raise invalid("snooze_repeats")
    found = find(scope, arguments)
    if not found.sure:
        return unsure(scope, arguments, found, "snooze that")
    scope.check_may_change(found.items)
    until, before = timing.due or _in_a_while(), as_they_are(person, found.items)
    for item in found.items:
        await _async_snooze(person, item, until)
    mention(scope, found.items, Deed("snoozed", found.items, before))
    titles = listed([speech.quote(scope.title(item)) for item in found.items])
    said = f"I'll remind you again {speech.when(until, dt_util.now())}: {titles}."
    zone, due = dt_util.get_default_time_zone(), found.items[0].set_due
    if due and due_order(due, zone) > due_order(until, zone):
        said += f" It will also ring when it is due, {speech.when(due, dt_util.now())}."
    return scope.reply(said, found.items, "snoozed")


async def async_snooze_pressed(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Answer a ring's Snooze button."""
    for item_id in arguments["id"].split(","):
        if item := pressed_item(person, caller, arguments | {"id": item_id}):
            await _async_snooze(person, item, _in_a_while())
    return {}


async def async_stop_pressed(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Answer the button that stops a repeat, whichever occurrence it is at now."""
    item = person.items.get(arguments["id"])
    if item := pressed_item(person, caller, item.occurrence if item else arguments):
        await async_complete(person.items, item, caller.context, end_repeat=True)
    return {}


def _in_a_while() -> Due:
    return dt_util.as_local(dt_util.utcnow().replace(microsecond=0) + _SNOOZE)


async def _async_snooze(person: Person, item: Item, until: Due) -> None:
    record = person.items.record_of(item)
    now = dt_util.now()
    # "Until today" has to mean the next of today's hours that is still ahead.
    record.snooze = (
        moment_of(until, now, hours_of(person)) if until == now.date() else until
    )
    if not (record.sharers or person.settings.rings_on(item.list_id)):
        record.owner = record.owner or person.id
    person.items.reread(item.list_id)
    await asyncio.sleep(0)  # With a long list, each of these is a long step.
    await person.items.store.async_save()

"""Answer the buttons on a message about an item."""

from ..hub.errors import failure, invalid
from ..hub.household.callers import Caller
from ..hub.household.person import Person
from ..hub.household.scope import Scope, is_anothers
from ..hub.items.last_action import ActionKind, LastAction
from ..hub.items.model import Item
from ..hub.items.writes import async_append_tag, async_complete
from ..hub.operations import Arguments, Reply
from ..hub.settings import vocabulary
from .complete import async_snooze_until, in_a_while


def _pressed_item(person: Person, caller: Caller, arguments: Arguments) -> Item | None:
    """Return the open item that a button was for, unless that has moved on."""
    item = person.items.get(arguments["id"])
    if item is None and (lost := person.availability.report_unreadable_lists()):
        raise failure("list_unavailable", list=", ".join(lost))
    if item is None or item.done:
        return None
    # Anyone can send a button's text, with any id in it.
    if is_anothers(person, caller, item):
        raise invalid("not_your_entry")
    pressed = arguments.get("occurrence")
    return (
        item if pressed in (None, item.occurrence.get("occurrence", pressed)) else None
    )


async def async_done(person: Person, caller: Caller, arguments: Arguments) -> Reply:
    """Tick the item off."""
    if item := _pressed_item(person, caller, arguments):
        before = person.items.snapshot([item])
        await async_complete(person.items, item, caller.context)
        Scope(person, caller).record(LastAction(ActionKind.TICKED, [item], before))
    return {}


async def async_snooze(person: Person, caller: Caller, arguments: Arguments) -> Reply:
    """Ring each item of the message again in a while."""
    for item_id in arguments["id"].split(","):
        if item := _pressed_item(person, caller, arguments | {"id": item_id}):
            await async_snooze_until(person, item, in_a_while())
    return {}


async def async_stop_repeating(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """End a repeat, whichever occurrence it is at now."""
    item = person.items.get(arguments["id"])
    if item := _pressed_item(person, caller, item.occurrence if item else arguments):
        await async_complete(person.items, item, caller.context, end_repeat=True)
    return {}


async def async_apply_tag(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Give the item the tag that was Aide's best guess."""
    item, tag = _pressed_item(person, caller, arguments), arguments["tag"]
    if item and tag in vocabulary(person.hass):
        await async_append_tag(person.items, item, tag, caller.context)
    return {}

"""The Done button, which any message about one item can carry."""

import probatio

from .callers import Caller, Channel
from .deeds import Deed, as_they_are, note_deed
from .errors import failure, invalid
from .model import Item
from .operations import Arguments, Operation, Reply
from .ownership import is_anothers
from .person import Person
from .writes import async_complete


def pressed_item(person: Person, caller: Caller, arguments: Arguments) -> Item | None:
    """Return the open item that a button was for, unless that has moved on."""
    item = person.items.get(arguments["id"])
    if item is None and (lost := person.upkeep.report_unreadable_lists()):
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


async def _done(person: Person, caller: Caller, arguments: Arguments) -> Reply:
    if item := pressed_item(person, caller, arguments):
        before = as_they_are(person, [item])
        await async_complete(person.items, item, caller.context)
        note_deed(person, caller, Deed("ticked", [item], before))
    return {}


ITEM_BUTTON = probatio.Schema(
    {probatio.Required("id"): str, probatio.Optional("occurrence"): str}
)
OPERATIONS = (Operation("done", ITEM_BUTTON, _done, frozenset({Channel.BUTTON})),)

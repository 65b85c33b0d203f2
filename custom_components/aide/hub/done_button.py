"""The Done button, which any message about one item can carry."""

import probatio

from .callers import Caller, Channel
from .errors import failure
from .operations import Arguments, Operation, Reply
from .person import Person


async def _done(person: Person, caller: Caller, arguments: Arguments) -> Reply:
    item = person.items.get(arguments["id"])
    if item is None:
        if lost := person.upkeep.report_unreadable_lists():
            raise failure("list_unavailable", list=", ".join(lost))
    elif not item.done:
        await person.items.async_complete(item, caller.context)
    return {}


OPERATIONS = (
    Operation(
        "done",
        probatio.Schema({probatio.Required("id"): str}),
        _done,
        channels=frozenset({Channel.BUTTON}),
    ),
)

"""Add one item for each of the people whom a sentence names."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from homeassistant.exceptions import HomeAssistantError

from ..hub.callers import Caller
from ..hub.deeds import Deed, last_deed, note_deed
from ..hub.errors import as_sentence
from ..hub.operations import Arguments, Reply
from ..hub.person import Person
from ..hub.scope import Scope
from . import adding
from .mentions import mention, mentioned
from .recipients import recipient_named


async def _async_add_for_each(
    add: Callable[[Person, Caller, Arguments], Awaitable[Reply]],
    person: Person,
    caller: Caller,
    arguments: Arguments,
) -> Reply:
    """Add for the asker or `recipient`, then for those in `also_for`, as one deed."""
    note_deed(person, caller, None)  # If this fails, "undo that" means nothing older.
    others = _others(person, caller, arguments)
    reply = await add(person, caller, arguments)
    if not others:
        return reply
    scope, deed = Scope(person, caller), last_deed(person, caller)
    first = [item for id_ in mentioned(scope) if (item := scope.recall(id_))]
    said = [reply["speech"]]
    for other in others:
        name = other.settings.name
        try:
            theirs = await add(person, caller, arguments | {"recipient": name})
        except HomeAssistantError as err:
            said.append(f"I could not add it for {name}. {as_sentence(err)}")
        else:
            said.append(theirs["speech"])
            deed = _joined(deed, last_deed(person, caller))
    mention(scope, first, deed)
    return reply | {"speech": " ".join(said)}


def _others(person: Person, caller: Caller, arguments: Arguments) -> list[Person]:
    """Return those for whom the first item will not ring already."""
    if not (names := arguments.get("also_for")):
        return []
    first = arguments.get("recipient")
    served = [recipient_named(person, first)] if first else caller.sharers or [person]
    named = dict.fromkeys(recipient_named(person, name) for name in names)
    return [other for other in named if other not in served]


def _joined(earlier: Deed | None, later: Deed | None) -> Deed | None:
    if later is None or later.kind == "heard":
        return earlier
    if earlier is None or earlier.kind == "heard":
        return later
    items = earlier.items + later.items
    return replace(later, items=items, before=later.before | earlier.before)


async_add_note = partial(_async_add_for_each, adding.async_add_note)
async_add_reminder = partial(_async_add_for_each, adding.async_add_reminder)

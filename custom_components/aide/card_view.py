"""A person's day, as the card shows it."""

from homeassistant.const import ATTR_CONFIG_ENTRY_ID
from homeassistant.util import dt as dt_util

from .features import operations_for
from .hub.callers import Caller, Channel
from .hub.items import describe
from .hub.operations import Reply
from .hub.person import Person
from .hub.scope import Scope
from .reminders.reading import due_by_tonight

_DECISIONS = 20


async def async_view(person: Person, caller: Caller, *, commutes: bool) -> Reply:
    """Return what is due by tonight, the commutes and the latest decisions."""
    actions = operations_for(Channel.ACTION)
    scope, now = Scope(person, caller), dt_util.now()
    view: Reply = {
        ATTR_CONFIG_ENTRY_ID: person.id,
        "name": person.settings.name,
        "today": now.date().isoformat(),
        "reminders": [
            describe(item, scope.vocabulary) | {"title": scope.title(item)}
            for item in due_by_tonight(scope, now)
        ],
        "unreadable_lists": scope.unreadable(),
        "commutes": [],
    }
    if commutes:
        status = await actions["get_commute_status"].async_run(person, caller, {})
        view["commutes"] = status["commutes"]
    history = actions["get_history"]
    return view | await history.async_run(person, caller, {"limit": _DECISIONS})

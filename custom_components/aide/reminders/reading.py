"""Read lists and reminders out."""

from datetime import date, datetime

from homeassistant.util import dt as dt_util

from ..hub.callers import Caller
from ..hub.model import Due, Item, due_day, due_order
from ..hub.operations import Arguments, Reply
from ..hub.person import Person
from ..hub.scope import Scope
from ..language import spoken
from ..language.matching import match
from ..language.text import listed
from . import speech
from .fields import read_days
from .mentions import mention
from .ringing import due_between


async def async_list_notes(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Read a list: all of it, or just the notes of the default one."""
    scope, now = Scope(person, caller), dt_util.now()
    if "text" in arguments:
        return _look_up(scope, arguments, scope.items(arguments.get("list_name")))
    list_id = scope.find(arguments.get("list_name")).entity_id
    items, name = person.items.open_on(list_id), scope.name_of(list_id)
    dated = []
    if list_id == scope.default_list:
        dated = [item for item in items if item.due]
        items = [item for item in items if not item.due]
    if not items and not dated:
        return _reply(scope, f"There is nothing on {name}.", [])
    reminders = speech.count(len(dated), "reminder")
    if not items:
        dated.sort(key=lambda item: due_order(item.due, now.tzinfo))
        named = speech.first_few(dated, lambda item: _say(scope, item, item.due, now))
        said = f"You have no notes, but {reminders}: {named}."
        return _reply(scope, said, dated) | {"items": []}
    named = speech.first_few(items, lambda item: _say(scope, item, item.due, now))
    said = (
        f"{name} has {speech.count(len(items), 'note' if dated else 'item')}: {named}."
    )
    return _reply(scope, f"{said} You also have {reminders}." if dated else said, items)


async def async_list_reminders(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Read what is dated or tied to a place, or what falls on the days asked about."""
    scope, now = Scope(person, caller), dt_util.now()
    days, list_name = read_days(caller, arguments), arguments.get("list_name")
    everything = scope.items(list_name)
    items = [
        i
        for i in everything
        if list_name or caller.sharers or i.owner in (None, person.id)
    ]
    dues: dict[str, Due | None]
    if days:
        dues = {i.id: due for i in items if (due := due_between(i, *days, now))}
    else:
        dues = {i.id: i.due for i in items if i.due or i.place or (i.owner and i.tags)}
    found = [item for item in items if item.id in dues]
    if "text" in arguments:
        return _look_up(
            scope, arguments, found if days else everything, "You have this"
        )
    found.sort(key=lambda item: due_order(dues[item.id], now.tzinfo))

    if only := arguments.get("only"):
        return _only(scope, only, found, now)

    period = f" {_period(days, now)}" if days else ""
    if found:
        named = speech.first_few(found, lambda i: _say(scope, i, dues[i.id], now))
        said = f"You have {speech.count(len(found), 'reminder')}{period}: {named}."
    else:
        said = f"Nothing is due{period}." if days else "You have no reminders."
    notes = sum(
        item.id not in dues and item.list_id == scope.default_list for item in items
    )
    if notes and not days:
        said += f" Your list also has {speech.count(notes, 'note')} with no time."
    return _reply(scope, said + ("" if list_name else _gaps(scope)), found)


def due_by_tonight(scope: Scope, now: datetime) -> list[Item]:
    """Return what is overdue or due today, without changing what "that" means."""
    items = [
        item
        for item in scope.items(None)
        if item.owner in (None, scope.person.id)
        and item.due
        and due_day(item.due, now.tzinfo) <= now.date()
    ]
    return sorted(items, key=lambda item: due_order(item.due, now.tzinfo))


def _only(scope: Scope, which: str, items: list[Item], now: datetime) -> Reply:
    overdue = [i for i in items if due_order(i.due, now.tzinfo) < now.timestamp()]
    if which == "overdue":
        found, opening, nothing = overdue, "Overdue", "Nothing is overdue."
    else:
        found = [item for item in items[len(overdue) :] if item.due][:1]
        opening, nothing = "Your next reminder", "You have no reminders coming up."
    named = speech.first_few(found, lambda item: _say(scope, item, item.due, now))
    return _reply(
        scope, (f"{opening}: {named}." if found else nothing) + _gaps(scope), found
    )


def _look_up(
    scope: Scope, arguments: Arguments, items: list[Item], yes: str = "Yes"
) -> Reply:
    now, text = dt_util.now(), arguments["text"]
    result = match(text, [scope.title(item) for item in items])
    found = [items[position] for position in result.positions]
    named = speech.first_few(
        found, lambda i: f"{_say(scope, i, i.due, now)}, on {scope.name_of(i.list_id)}"
    )
    if result.whole:
        return _reply(scope, f"{yes}: {named}.", found)
    said = f"No, I can't find {speech.quote(text)}."
    if found:
        said += f" The nearest is {named}."
    return scope.reply(said + ("" if "list_name" in arguments else _gaps(scope)), [])


def _reply(scope: Scope, said: str, items: list[Item]) -> Reply:
    if len(items) == 1:
        mention(scope, items)
    return scope.reply(said, items)


def _say(scope: Scope, item: Item, due: Due | None, now: datetime) -> str:
    title, place = scope.title(item), scope.place_of(item)
    if due is None and place and place.casefold() not in title.casefold():
        return f"{speech.quote(title)}, at {place}"
    return speech.dated(title, due, now)


def _period(days: tuple[date, date], now: datetime) -> str:
    first, last = days
    if first == last:
        return spoken.when(first, now)
    return f"from {spoken.moment(first, now)} to {spoken.moment(last, now)}"


def _gaps(scope: Scope) -> str:
    """Own up to lists that could not be read, so "nothing" is never a guess."""
    names = scope.unreadable()
    return f" I could not read {listed(names)}." if names else ""

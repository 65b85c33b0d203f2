"""Complete or snooze the item that someone means."""

from dataclasses import dataclass, field
from datetime import timedelta

from homeassistant.util import dt as dt_util

from ..hub.callers import Caller
from ..hub.done_button import pressed_item
from ..hub.errors import invalid
from ..hub.model import Due, Item, due_order
from ..hub.operations import Arguments, Reply
from ..hub.person import Person
from ..hub.scope import Scope
from ..hub.writes import async_complete
from ..language.groceries import split_groceries
from ..language.matching import match
from ..language.text import fold, listed
from . import speech
from .alarms import hours_of
from .fields import read_timing
from .repeater import Repeater
from .ringing import moment_of, next_due
from .runtime import Reminders

_SNOOZE = timedelta(minutes=15)
_THAT = frozenset({"it", "that", "that one", "this", "this one", "that reminder"})


@dataclass(frozen=True, slots=True)
class _Found:
    """The items meant, or the candidates when that is not sure."""

    items: list[Item] = field(default_factory=list)
    sure: bool = False
    exact: bool = False


async def async_complete_item(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Tick an item off. A repeat comes round again unless it is removed."""
    scope = Scope(person, caller)
    found = _find(scope, arguments)
    if not found.sure:
        return _unsure(scope, arguments, found, "I did that")
    now, remove, said = dt_util.now(), arguments.get("remove", False), []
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
    titles = listed([speech.quote(scope.title(item)) for item in found.items])
    items = [person.items.get(item.id) or item for item in found.items]
    return scope.reply(
        " ".join([f"Ticked off: {titles}.", *dict.fromkeys(said)]), items, "completed"
    )


async def async_snooze_item(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Ring an item later. Its list and its series are left as they are."""
    scope, timing = Scope(person, caller), read_timing(caller, arguments)
    if timing.repeat:
        raise invalid("snooze_repeats")
    found = _find(scope, arguments)
    if not found.sure:
        return _unsure(scope, arguments, found, "snooze that")
    until = timing.due or _in_a_while()
    for item in found.items:
        await _async_snooze(person, item, until)
    person.feature(Reminders).mention(found.items)
    titles = listed([speech.quote(scope.title(item)) for item in found.items])
    said = f"I'll remind you again {speech.when(until, dt_util.now())}: {titles}."
    zone, due = dt_util.get_default_time_zone(), found.items[0].set_due
    if due and due_order(due, zone) > due_order(until, zone):
        said += f" It will also ring when it is due, {speech.when(due, dt_util.now())}."
    return scope.reply(said, found.items, "snoozed")


async def async_snooze_pressed(
    person: Person, _caller: Caller, arguments: Arguments
) -> Reply:
    """Answer a ring's Snooze button."""
    for item_id in arguments["id"].split(","):
        if item := pressed_item(person, arguments | {"id": item_id}):
            await _async_snooze(person, item, _in_a_while())
    return {}


async def async_stop_pressed(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Answer the button that stops a repeat, whichever occurrence it is at now."""
    item = person.items.get(arguments["id"])
    if item := pressed_item(person, item.occurrence if item else arguments):
        await async_complete(person.items, item, caller.context, end_repeat=True)
    return {}


def _in_a_while() -> Due:
    return dt_util.as_local(dt_util.utcnow().replace(microsecond=0) + _SNOOZE)


async def _async_snooze(person: Person, item: Item, until: Due) -> None:
    record, settings = person.items.record_of(item), person.settings
    now = dt_util.now()
    # "Until today" has to mean the next of today's hours that is still ahead.
    record.snooze = (
        moment_of(until, now, hours_of(person)) if until == now.date() else until
    )
    if not (item.list_id in settings.lists and settings.list_rings(item.list_id)):
        record.owner = record.owner or person.id
    person.items.reread(item.list_id)
    await person.items.store.async_save()


def _find(scope: Scope, arguments: Arguments) -> _Found:
    text, list_name = arguments.get("text"), arguments.get("list_name")
    if (text is None) == ("id" not in arguments):
        raise invalid("text_or_id")
    pool = scope.items(list_name)
    if text is None or fold(text) in _THAT:
        ids = scope.person.feature(Reminders).recent if text else [arguments["id"]]
        items = [item for item in map(scope.get, ids) if item]
        items = [item for item in items if list_name is None or item in pool]
        return _Found(items, sure=len(items) == 1)
    cautious, every = arguments.get("tentative", False), arguments.get("remove", False)
    found = _match(scope, text, pool, cautious=cautious, every_twin=every)
    if list_name is None and not found.exact:
        wider = _match(scope, text, scope.other_items(), cautious=cautious)
        if wider.exact or (wider.sure and not found.sure) or not found.items:
            found = wider
    if not found.sure and len(parts := split_groceries(text)) > 1:
        each = [_match(scope, part, pool, cautious=True) for part in parts]
        if all(part.sure for part in each):
            return _Found(
                list({p.items[0].id: p.items[0] for p in each}.values()), True
            )
    return found


def _match(
    scope: Scope,
    text: str,
    pool: list[Item],
    *,
    cautious: bool,
    every_twin: bool = False,
) -> _Found:
    items = [item for item in pool if item.tags and item.summary == text]
    sure = exact = bool(items)
    if not items:
        result = match(text, [scope.title(item) for item in pool])
        items = [pool[position] for position in result.positions]
        # "I finished dinner" is not enough to tick "book a table for Ann's dinner".
        sure = result.whole and (not cautious or result.share >= 0.5)
        exact = sure and result.share == 1
    if len({(item.list_id, fold(scope.title(item))) for item in items}) != 1:
        return _Found(items, exact=exact)
    # Nothing that could be said tells these apart: take the one due first.
    zone = dt_util.get_default_time_zone()
    items.sort(key=lambda item: due_order(item.due, zone))
    return _Found(items if every_twin and sure else items[:1], sure, exact)


def _unsure(scope: Scope, arguments: Arguments, found: _Found, follow_up: str) -> Reply:
    if found.items:
        spread = len({item.list_id for item in found.items}) > 1
        names = [
            speech.quote(scope.title(item))
            + (f" on {scope.name_of(item.list_id)}" if spread else "")
            for item in found.items
        ]
        said = f"Do you mean {speech.first_few(names, 'or')}? I've changed nothing."
        if len(found.items) == 1:
            scope.person.feature(Reminders).mention(found.items)
            said += f" If so, say '{follow_up}'."
        return scope.reply(said, found.items, "ambiguous")
    text = arguments.get("text")
    if text is None:
        said = "There is no such open item."
    elif fold(text) in _THAT:
        said = "I don't know which one you mean. Say its name."
    else:
        said = f"I can't find an open item like {speech.quote(text)}."
    if names := scope.unreadable():
        said += f" I could not read {listed(names)}."
    return scope.reply(said, [], "not_found")

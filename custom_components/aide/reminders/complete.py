"""Complete or snooze the item that someone means."""

from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util

from ..hub.errors import invalid
from ..hub.household.callers import Caller
from ..hub.household.household import HOUSEHOLD
from ..hub.household.person import Person
from ..hub.household.scope import Scope
from ..hub.items import records
from ..hub.items.last_action import ActionKind, LastAction
from ..hub.items.model import Item
from ..hub.items.writes import async_complete
from ..hub.operations import Arguments, Reply
from ..hub.settings import everyone
from ..language import spoken
from ..language.dates import Due, due_order
from ..language.messages import Text, paragraph
from . import answers
from .alarms import hours_of
from .fields import read_timing
from .find import find, unsure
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
        return unsure(scope, arguments, found, Text("reminders.confirm_done"))
    now, remove = dt_util.now(), arguments.get("remove", False)
    if not remove and all(_was_just_done(scope, item) for item in found.items):
        item = found.items[0]
        already = Text(
            "reminders.ticked_already", title=answers.quote(scope.title(item))
        )
        said = paragraph(already, _next_turn(item.set_due, now))
        return scope.reply(said, found.items, "completed")
    if remove:
        scope.check_may_change([item for item in found.items if item.repeat])
    before = person.items.snapshot(found.items)
    next_dues: list[Due | None] = []
    for item in found.items:
        repeat, due = item.repeat, item.set_due
        await async_complete(person.items, item, caller.context, end_repeat=remove)
        if repeat:
            morning = person.settings.morning
            next_dues.append(None if remove else next_due(repeat, due, now, morning))
    await person.hass.data[HOUSEHOLD].service(Repeater).async_settle()
    scope.record(LastAction(ActionKind.TICKED, found.items, before))
    said = paragraph(
        Text("reminders.ticked", titles=answers.titles(scope, found.items)),
        *(_next_turn(due, now) for due in dict.fromkeys(next_dues)),
    )
    items = [person.items.get(item.id) or item for item in found.items]
    return scope.reply(said, items, "completed")


def _next_turn(due: Due | None, now: datetime) -> Text:
    if due is None:
        return Text("reminders.repeat_ended")
    return Text("reminders.next_turn", due=spoken.moment(due, now))


def _was_just_done(scope: Scope, item: Item) -> bool:
    """Return whether someone else has done this turn of a shared repeat."""
    person, caller = scope.person, scope.caller
    tick = person.hass.data[HOUSEHOLD].service(Repeater).last_tick(item)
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
        return unsure(scope, arguments, found, Text("reminders.confirm_snooze"))
    scope.check_may_change(found.items)
    until, before = timing.due or in_a_while(), person.items.snapshot(found.items)
    for item in found.items:
        await async_snooze_until(person, item, until)
    scope.recent.mention(found.items)
    scope.record(LastAction(ActionKind.SNOOZED, found.items, before))
    now, due = dt_util.now(), found.items[0].set_due
    titles = answers.titles(scope, found.items)
    said = Text("reminders.snoozed", until=spoken.moment(until, now), titles=titles)
    if due and due_order(due, now.tzinfo) > due_order(until, now.tzinfo):
        also = Text("reminders.also_when_due", due=spoken.moment(due, now))
        said = paragraph(said, also)
    return scope.reply(said, found.items, "snoozed")


def in_a_while() -> Due:
    """Return the end of a snooze that names no time."""
    return dt_util.as_local(dt_util.utcnow().replace(microsecond=0) + _SNOOZE)


async def async_snooze_until(person: Person, item: Item, until: Due) -> None:
    """Ring an item at another time, and make sure that it rings for this person."""
    record, now = person.items.ensure_record(item), dt_util.now()
    # "Until today" has to mean the next of today's hours that is still ahead.
    today = until == now.date()
    records.snooze(record, moment_of(until, now, hours_of(person)) if today else until)
    if not (record.sharers or person.settings.rings_on(item.list_id)):
        records.set_owner(record, record.owner or person.id)
    person.items.reread(item.list_id)
    await person.items.store.async_save()

"""Ring an item again later."""

from datetime import timedelta
from itertools import islice

from homeassistant.util import dt as dt_util

from ..hub.errors import invalid
from ..hub.household.callers import Caller
from ..hub.household.person import Person
from ..hub.household.scope import Scope
from ..hub.items import records, turns
from ..hub.items.last_action import ActionKind, LastAction
from ..hub.items.model import Item
from ..hub.operations import Arguments, Reply
from ..language import spoken
from ..language.dates import Due
from ..language.messages import Text, paragraph
from . import answers
from .alarms import hours_of
from .fields import read_timing
from .find import find, unsure
from .ringing import moment_of

_SNOOZE = timedelta(minutes=15)


async def async_snooze_item(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Ring an item later. Its list and its series are left as they are."""
    scope = Scope(person, caller)
    timing = read_timing(scope, arguments)
    if timing.repeat:
        raise invalid("snooze_repeats")
    found = find(scope, arguments)
    if not found.sure:
        return unsure(scope, arguments, found)
    scope.check_may_change(found.items)
    until, now = timing.due or in_a_while(), dt_util.now()
    hours = hours_of(person)
    ends = moment_of(until, now, hours) or now
    snoozed = [i for i in found.items if i.due is None or hours.begins(i.due) < ends]
    # "Until today" has to mean the next of today's hours that is still ahead.
    await async_snooze_until(scope, snoozed, ends if until == now.date() else until)
    scope.recent.mention(found.items)
    passes = any(
        hours.begins(turn) < ends
        for item in snoozed
        if item.repeat and (open_turn := turns.current_turn(item, now, hours))
        for turn in islice(turns.later_turns(item.repeat, open_turn, hours), 1)
    )
    titles = answers.titles(scope, snoozed)
    said = paragraph(
        Text("reminders.snoozed", until=spoken.moment(until, now), titles=titles)
        if snoozed
        else None,
        Text("reminders.snooze_passes") if passes else None,
        *(
            Text(
                "reminders.not_due_yet",
                title=answers.quote(scope.title(item)),
                due=spoken.moment(item.due, now),
            )
            for item in found.items
            if item.due and item not in snoozed
        ),
    )
    return scope.reply(said, found.items, "snoozed")


def in_a_while() -> Due:
    """Return the end of a snooze that names no time."""
    return dt_util.as_local(dt_util.utcnow().replace(microsecond=0) + _SNOOZE)


async def async_snooze_until(scope: Scope, snoozed: list[Item], until: Due) -> None:
    """Put items off."""
    items = scope.person.items
    before = items.snapshot(snoozed)
    for item in snoozed:
        record = items.ensure_record(item)
        records.snooze(record, until)
        scope.make_it_ring(item, record)
        items.reread(item.list_id)
    if snoozed:
        scope.record(LastAction(ActionKind.SNOOZED, snoozed, before))
        await items.store.async_save()

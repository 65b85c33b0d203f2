"""End a turn as done, or tick an item off for good."""

from datetime import datetime

from homeassistant.util import dt as dt_util

from ..hub.household.callers import Caller
from ..hub.household.person import Person
from ..hub.household.scope import Scope
from ..hub.items import records, turns
from ..hub.items.last_action import ActionKind, LastAction
from ..hub.items.model import Ending, Item, Turn
from ..hub.items.writes import async_close, changing
from ..hub.operations import Arguments, Reply
from ..hub.settings import name_of
from ..language import spoken
from ..language.dates import Due
from ..language.messages import Text, paragraph
from . import answers
from .find import Found, find, named_turn, soonest_twin, twins, unsure


async def async_complete_item(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Do an item's current turn, or with `remove` tick it off for good."""
    scope, remove = Scope(person, caller), arguments.get("remove", False)
    found = find(scope, arguments, finished=not remove)
    if not found.sure:
        return unsure(scope, arguments, found)
    if remove:
        scope.check_may_change([item for item in found.items if item.repeat])
    at, turn = arguments.get("turn_at"), None
    if at and not remove and found.items[0].repeat:
        if (named := named_turn(scope, found, at)) is None:
            return _none_open_then(scope, found.items[0], at)
        found, turn = Found([named[0]], sure=True), named[1]
    return await _async_tick(scope, found, arguments, turn)


def _none_open_then(scope: Scope, item: Item, at: datetime) -> Reply:
    hours = scope.person.items.hours_of(item)
    for other in twins(scope, item):
        for turn in other.turns:
            near = abs(hours.begins(turn.due) - at) <= turns.NEAR
            if near and turn.outcome is Ending.DONE:
                said = _already_done(scope, other, turn)
                return scope.reply(said, [other], "already_done")
    said = Text("reminders.none_due_then", title=answers.quote(scope.title(item)))
    return scope.reply(said, [], "not_found")


async def _async_tick(
    scope: Scope, found: Found, arguments: Arguments, turn: Due | None
) -> Reply:
    items, caller, remove = scope.person.items, scope.caller, arguments.get("remove")
    ticked, already = [], []
    async with items.editing(item.list_id for item in found.items):
        meant = [items.latest(item) for item in found.items]
        before = items.snapshot(meant)
        for item in meant:
            if remove and not item.done:
                await async_close(items, item, caller.context)
            elif turn and turns.is_open(item, turn, items.hours_of(item)):
                await async_do_turn(scope, item, turn)
            elif said := await _async_report(scope, item, by_title="text" in arguments):
                already.append(said)
                continue
            ticked.append(items.latest(item))
    if not ticked:
        now_items = [items.latest(item) for item in meant]
        return scope.reply(paragraph(*already), now_items, "already_done")
    scope.record(
        LastAction(ActionKind.TICKED, ticked, {i.id: before[i.id] for i in ticked})
    )
    repeats = [
        soonest_twin(scope, item)
        for item in ticked
        if before[item.id].repeat or not item.done
    ]
    said = paragraph(
        Text("reminders.ticked", titles=answers.titles(scope, ticked)),
        *{
            item.set_due if item.repeat else None: answers.next_turn(item)
            for item in repeats
        }.values(),
        *already,
        answers.list_behind(scope, ticked),
    )
    return scope.reply(said, ticked, "completed")


async def _async_report(scope: Scope, item: Item, *, by_title: bool) -> Text | None:
    """Take "I did it". Return what to say if that turn had been done already."""
    now, hours = dt_util.now(), scope.person.items.hours_of(item)
    # To whoever takes them, morning and evening doses of one title are one series.
    same = twins(scope, item) if by_title and not item.done else []
    last = min(
        (other for other in same if other.turns),
        key=lambda other: min(abs(hours.begins(t.due) - now) for t in other.turns),
        default=item,
    )
    if item.done:
        turn = item.turns[-1] if item.turns else None
    elif due := item.set_due:
        turn = turns.ended_already(last.turns, item.repeat, due, now, hours)
    else:
        turn = None
    if turn and turn.outcome is not Ending.DONE:
        async with changing(scope.person.items, last, None) as record:
            records.correct_to_done(record, turn, now, scope.actor)
    elif turn or item.done:
        return _already_done(scope, item, turn)
    else:
        await async_do_turn(scope, item, turns.reported_turn(item, now, hours))
    return None


async def async_do_turn(scope: Scope, item: Item, turn: Due | None) -> None:
    """End one open turn as done. An item with no due is just ticked off."""
    items, context = scope.person.items, scope.caller.context
    if turn is None:
        await async_close(items, item, context)
        return
    info = items.lists.describe(item.list_id)
    done = Turn(turn, Ending.DONE, dt_util.utcnow(), scope.actor)
    async with changing(items, item, context) as record:
        drops = bool(info and info.drops_completed)
        records.complete(record, done, items.hours_of(item), list_drops=drops)


def _already_done(scope: Scope, item: Item, turn: Turn | None) -> Text:
    title = answers.quote(scope.title(item))
    if turn is None:
        return Text("reminders.no_longer_open", title=title)
    name = name_of(scope.person.hass, turn.by) if turn.by != scope.actor else None
    said = Text(
        "reminders.done_already_by" if name else "reminders.done_already",
        title=title,
        name=name,
        at=spoken.moment(turn.at, dt_util.now()),
    )
    return paragraph(
        said, None if item.done else answers.next_turn(soonest_twin(scope, item))
    )

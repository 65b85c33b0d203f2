"""End a turn as done or skipped, or snooze it."""

from datetime import date, time, timedelta
from operator import itemgetter

from homeassistant.util import dt as dt_util

from ..hub.errors import invalid
from ..hub.household.callers import Caller
from ..hub.household.person import Person
from ..hub.household.scope import Scope
from ..hub.items import records, turns
from ..hub.items.last_action import ActionKind, LastAction
from ..hub.items.model import Ending, Item, Turn
from ..hub.items.turns import INSTANT
from ..hub.items.writes import async_close, changing
from ..hub.operations import Arguments, Reply
from ..hub.settings import name_of
from ..language import spoken
from ..language.dates import Due, due_day
from ..language.messages import Text, paragraph
from . import answers
from .alarms import hours_of
from .fields import read_days, read_timing
from .find import find, twins, unsure
from .ringing import moment_of

_SNOOZE = timedelta(minutes=15)


async def async_complete_item(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Do an item's current turn, or with `remove` tick it off for good."""
    scope, items = Scope(person, caller), person.items
    remove = arguments.get("remove", False)
    found = find(scope, arguments, finished=not remove)
    if not found.sure:
        return unsure(scope, arguments, found, Text("reminders.confirm_done"))
    if remove:
        scope.check_may_change([item for item in found.items if item.repeat])
    ticked, already = [], []
    async with items.editing(item.list_id for item in found.items):
        meant = [items.latest(item) for item in found.items]
        before = items.snapshot(meant)
        for item in meant:
            if remove and not item.done:
                await async_close(items, item, caller.context)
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
        _soonest_twin(scope, item)
        for item in ticked
        if before[item.id].repeat or not item.done
    ]
    said = paragraph(
        Text("reminders.ticked", titles=answers.titles(scope, ticked)),
        *{
            item.set_due if item.repeat else None: _next_turn(item) for item in repeats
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
    last = max((i for i in same if i.turns), key=lambda i: i.turns[-1].at, default=item)
    if item.done:
        turn = item.turns[-1] if item.turns else None
    else:
        due = item.set_due
        turn = due and turns.ended_already(last.turns, item.repeat, due, now, hours)
    if turn and turn.outcome is not Ending.DONE:
        async with changing(scope.person.items, last, None) as record:
            records.correct_to_done(record, turn, now, scope.actor)
    elif turn or item.done:
        return _already_done(scope, item, turn)
    else:
        await async_do_turn(scope, item, turns.current_turn(item, now, hours))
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
        said, None if item.done else _next_turn(_soonest_twin(scope, item))
    )


def _soonest_twin(scope: Scope, item: Item) -> Item:
    """Of a title's morning and evening doses, return the one that comes next."""
    now, hours = dt_util.now(), scope.person.items.hours_of(item)
    ahead = [
        (hours.begins(other.set_due), other)
        for other in twins(scope, item)
        if item.repeat and other.repeat and other.set_due
        if hours.begins(other.set_due) > now
    ]
    return min(ahead, key=itemgetter(0))[1] if ahead else item


def _next_turn(item: Item) -> Text:
    if item.done or item.set_due is None:
        return Text("reminders.repeat_ended")
    return Text("reminders.next_turn", due=spoken.moment(item.set_due, dt_util.now()))


async def async_skip_item(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Skip a repeat's nearest turn, or all of them before a day."""
    scope, items, now = Scope(person, caller), person.items, dt_util.now()
    days = read_days(scope, {"when_day": arguments.get("until")})
    if days and days[0] < now.date():
        raise invalid("time_past", phrase=arguments["until"])
    found = find(scope, arguments)
    if not found.sure or len(found.items) > 1:
        return unsure(scope, arguments, found, None)
    scope.check_may_change(found.items)
    async with items.editing([found.items[0].list_id]):
        item = items.latest(found.items[0])
        title, hours = answers.quote(scope.title(item)), items.hours_of(item)
        if item.done:
            return answers.no_longer_open(scope, item)
        turn = (turns.current_turn if days else turns.nearest_turn)(item, now, hours)
        if item.repeat is None or turn is None:
            raise invalid("not_a_repeat", item=title)
        if days and due_day(turn, now.tzinfo) >= days[0]:
            nothing = Text("reminders.nothing_to_skip", title=title)
            return scope.reply(paragraph(nothing, _next_turn(item)), [item], "skipped")
        await async_skip_turn(scope, item, turn, days[0] if days else None)
    item = items.latest(item)
    said = (
        Text(
            "reminders.skipped_until", title=title, day=spoken.day(days[0], now.date())
        )
        if days
        else Text("reminders.skipped", title=title, due=spoken.moment(turn, now))
    )
    behind = answers.list_behind(scope, [item])
    return scope.reply(paragraph(said, _next_turn(item), behind), [item], "skipped")


async def async_skip_turn(
    scope: Scope, item: Item, turn: Due, until: date | None = None
) -> None:
    """End an open turn as skipped, and with `until` all the others before that day."""
    items = scope.person.items
    hours, before = items.hours_of(item), items.snapshot([item])
    last = hours.at(until, time.min) - INSTANT if until else hours.begins(turn)
    if (
        until
        and item.repeat
        and not any(turns.later_turns(item.repeat, turn, hours, last))
    ):
        raise invalid("skip_ends_repeat", item=scope.title(item))
    skipped = Turn(turn, Ending.SKIPPED, dt_util.utcnow(), scope.actor)
    async with changing(items, item, scope.caller.context) as record:
        records.skip(record, skipped, last, hours)
    scope.recent.mention([item])
    scope.record(LastAction(ActionKind.SKIPPED, [items.latest(item)], before))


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
        return unsure(scope, arguments, found, Text("reminders.confirm_snooze"))
    scope.check_may_change(found.items)
    until, now = timing.due or in_a_while(), dt_util.now()
    hours = hours_of(person)
    ends = moment_of(until, now, hours) or now
    snoozed = [i for i in found.items if i.due is None or hours.begins(i.due) < ends]
    # "Until today" has to mean the next of today's hours that is still ahead.
    await async_snooze_until(scope, snoozed, ends if until == now.date() else until)
    scope.recent.mention(found.items)
    titles = answers.titles(scope, snoozed)
    said = paragraph(
        Text("reminders.snoozed", until=spoken.moment(until, now), titles=titles)
        if snoozed
        else None,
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
    scope.recent.forget_action()
    if snoozed:
        scope.record(LastAction(ActionKind.SNOOZED, snoozed, before))
        await items.store.async_save()

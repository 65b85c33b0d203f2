"""End a turn as done or skipped, or snooze it."""

from datetime import date, datetime, time, timedelta
from itertools import islice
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
from ..language.dates import Due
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
    last = min(
        (other for other in same if other.turns),
        key=lambda other: min(abs(hours.begins(t.due) - now) for t in other.turns),
        default=item,
    )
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
    days = read_days(caller, {"when_day": arguments.get("until")})
    if days and days[0] < now.date():
        raise invalid("time_past", phrase=arguments["until"])
    found = find(scope, arguments)
    if not found.sure or len(found.items) > 1:
        return unsure(scope, arguments, found, None)
    scope.check_may_change(found.items)
    async with items.editing([found.items[0].list_id]):
        item = items.latest(found.items[0])
        if item.done:
            return answers.no_longer_open(scope, item)
        if item.repeat is None:
            raise invalid("not_a_repeat", item=answers.quote(scope.title(item)))
        if days:
            others = (items.latest(i) for i in found.namesakes if i.id != item.id)
            meant = [item, *(i for i in others if i.repeat and not i.done)]
            said = await _async_skip_until(scope, meant, days[0])
        else:
            meant, said = [item], await _async_skip_nearest(scope, item)
    meant = [items.latest(item) for item in meant]
    following = _next_turn(_soonest_twin(scope, meant[0]))
    said = paragraph(said, following, answers.list_behind(scope, meant))
    return scope.reply(said, meant, "skipped")


async def _async_skip_nearest(scope: Scope, item: Item) -> Text:
    now, hours = dt_util.now(), scope.person.items.hours_of(item)
    title, due = answers.quote(scope.title(item)), item.set_due or now
    ended = turns.ended_already(item.turns, item.repeat, due, now, hours)
    if ended and item.turns[-1].outcome is Ending.SKIPPED:
        when = spoken.moment(item.turns[-1].due, now)
        return Text("reminders.skipped_already", title=title, due=when)
    turn = turns.nearest_turn(item, now, hours) or due
    await async_skip_turns(scope, [(item, turn)])
    return Text("reminders.skipped", title=title, due=spoken.moment(turn, now))


async def _async_skip_until(scope: Scope, meant: list[Item], day: date) -> Text:
    now, title = dt_util.now(), answers.quote(scope.title(meant[0]))
    hours = scope.person.items.hours_of(meant[0])
    last = hours.at(day, time.min) - INSTANT
    firsts = [
        (item, turn)
        for item in meant
        if (turn := turns.current_turn(item, now, hours)) and hours.begins(turn) <= last
    ]
    if not firsts:
        return Text("reminders.nothing_to_skip", title=title)
    for item, turn in firsts:
        if item.repeat and not any(turns.later_turns(item.repeat, turn, hours, last)):
            raise invalid("skip_ends_repeat", item=title)
    await async_skip_turns(scope, firsts, last)
    return Text("reminders.skipped_until", title=title, day=spoken.day(day, now.date()))


async def async_skip_turns(
    scope: Scope, firsts: list[tuple[Item, Due]], last: datetime | None = None
) -> None:
    """End open turns as skipped, with all of their items' that begin by `last`."""
    items, meant = scope.person.items, [item for item, _ in firsts]
    before = items.snapshot(meant)
    for item, turn in firsts:
        hours = items.hours_of(item)
        skipped = Turn(turn, Ending.SKIPPED, dt_util.utcnow(), scope.actor)
        async with changing(items, item, scope.caller.context) as record:
            records.skip(record, skipped, last or hours.begins(turn), hours)
    scope.recent.mention(meant[:1])
    scope.record(LastAction(ActionKind.SKIPPED, list(map(items.latest, meant)), before))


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

"""Add a note or a reminder."""

from dataclasses import replace

from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ..catalog.carrying import says_on_leaving
from ..catalog.tags import strip_tags
from ..hub.errors import as_sentence, failure, invalid
from ..hub.household.callers import Caller, Channel
from ..hub.household.person import Person
from ..hub.household.scope import Scope
from ..hub.items import records
from ..hub.items.categories import SURE_ENOUGH, async_guess
from ..hub.items.last_action import ActionKind, LastAction
from ..hub.items.lists import ListInfo
from ..hub.items.model import Item, Record
from ..hub.items.writes import MAX_ITEMS, amending, async_add, async_update, has_room
from ..hub.operations import Arguments, Reply
from ..language.dates import due_order, stamp
from ..language.groceries import split_groceries
from ..language.messages import Text, all_of, any_of, first_few, paragraph
from ..language.text import fold
from .answers import confirm, dated
from .fields import Draft, read_draft, read_timing, recipient_named
from .ringing import next_due
from .tagging import notice
from .timing import Timing

# By the error that an action would get, what a speaker is told in its place.
_TIME_NOT_SET = {
    "time_past": Text("reminders.time_past"),
    "time_too_far": Text("reminders.time_too_far"),
    "time_impossible": Text("reminders.time_impossible"),
    "time_unclear": Text("reminders.time_unclear"),
}


async def async_add_note(person: Person, caller: Caller, arguments: Arguments) -> Reply:
    """Add an item with no time."""
    return await _async_add_for_each(Scope(person, caller), arguments, reminder=False)


async def async_add_reminder(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Add an item that rings, or say why it will not."""
    return await _async_add_for_each(Scope(person, caller), arguments, reminder=True)


async def _async_add_for_each(
    scope: Scope, arguments: Arguments, *, reminder: bool
) -> Reply:
    """Add for the asker or `recipient`, then for those in `also_for`, as one action."""
    recent = scope.recent
    recent.forget_action()  # If this fails, "undo that" must mean nothing older.
    others = _others(scope, arguments)
    reply = await _async_add(scope, arguments, reminder=reminder)
    if not others:
        return reply
    first, action, said = recent.that, recent.last_action, [reply["speech"]]
    for other in others:
        name = other.settings.name
        recent.forget_action()
        try:
            theirs = await _async_add(
                scope, arguments | {"recipient": name}, reminder=reminder
            )
        except HomeAssistantError as err:
            said.append(
                Text("reminders.not_added_for", name=name, error=as_sentence(err))
            )
        else:
            said.append(theirs["speech"])
            action = _joined(action, recent.last_action)
    recent.mention(first)
    if action:
        scope.record(action)
    return reply | {"speech": paragraph(*said)}


def _others(scope: Scope, arguments: Arguments) -> list[Person]:
    """Return those for whom the first item will not ring already."""
    if not (names := arguments.get("also_for")):
        return []
    person, first = scope.person, arguments.get("recipient")
    served = (
        [recipient_named(person, first)] if first else scope.caller.sharers or [person]
    )
    named = dict.fromkeys(recipient_named(person, name) for name in names)
    return [other for other in named if other not in served]


def _joined(earlier: LastAction | None, later: LastAction | None) -> LastAction | None:
    if earlier is None or later is None:
        return earlier or later
    items = earlier.items + later.items
    return replace(later, items=items, before=later.before | earlier.before)


def _read_time(caller: Caller, arguments: Arguments) -> tuple[Timing, Text | None]:
    """Return a reminder's time, or why the spoken one could not be used."""
    if arguments.get("doubtful"):
        raise invalid("time_doubtful")
    try:
        return read_timing(caller, arguments), None
    except HomeAssistantError as err:
        # Someone who spoke has no form to correct, so their words are kept.
        problem = _TIME_NOT_SET.get(err.translation_key or "")
        if problem is None or caller.channel is not Channel.SENTENCE:
            raise
        return Timing(), problem


async def _async_add(scope: Scope, arguments: Arguments, *, reminder: bool) -> Reply:
    timing, problem = (
        _read_time(scope.caller, arguments) if reminder else (Timing(), None)
    )
    draft = read_draft(scope, arguments, timing, find_place=reminder)
    if (info := _list_for(scope, draft, arguments)) is None:
        kind = (
            ActionKind.ASKED_WHOSE_REMINDER if reminder else ActionKind.ASKED_WHOSE_NOTE
        )
        scope.record(LastAction(kind, arguments=arguments))
        names = any_of([person.settings.name for person in scope.caller.sharers])
        raise invalid("whose_is_it", names=names)
    before = scope.person.items.snapshot(
        item
        for item in scope.person.items.open_on(info.entity_id)
        if fold(draft.title) in fold(item.summary)
    )
    drafts = _split(scope, info, draft)
    has_category = draft.link or scope.person.settings.list_category(info.entity_id)
    if arguments.get("auto_tag") and not has_category:
        added, there = await _async_put_tagged(scope, info, drafts)
    else:
        added, there = await _async_put_all(scope, info, drafts)
    if draft.recipient and not added and not any(scope.get(i.id) for i in there):
        # What else the recipient's list says about it is private.
        theirs = Text("reminders.already_theirs", name=draft.recipient.settings.name)
        return scope.reply(theirs, [], "already_there")
    scope.recent.mention(added + there)
    if added:
        amended = {item.id: before[item.id] for item in added if item.id in before}
        kind = ActionKind.CHANGED if amended else ActionKind.ADDED
        scope.record(LastAction(kind, added, amended))

    now = dt_util.now()
    known = first_few([dated(scope.title(item), item.due, now) for item in there])
    name = scope.name_of(info.entity_id)
    said = paragraph(
        confirm(scope, info, draft, added, now) if added else None,
        Text("reminders.already_there", list=name, items=known) if there else None,
        _caveat(draft, added + there, problem) if reminder else None,
    )
    return scope.reply(said, added + there, "added" if added else "already_there")


def _split(scope: Scope, info: ListInfo, draft: Draft) -> list[Draft]:
    """Make "milk and eggs" two items on a shopping list."""
    if draft.timing.due or not scope.is_shopping(info.entity_id):
        return [draft]
    parts = split_groceries(strip_tags(draft.title, scope.vocabulary))
    return [replace(draft, title=part) for part in parts] if len(parts) > 1 else [draft]


def _caveat(draft: Draft, items: list[Item], problem: Text | None) -> Text | None:
    """Say if a reminder did not get the time that was asked for, or has none."""
    if any(item.due for item in items):
        return Text("reminders.old_time_stands") if problem else None
    if problem or draft.link or draft.tags or says_on_leaving(draft.title):
        return problem
    return Text("reminders.will_not_ring")


def _list_for(scope: Scope, draft: Draft, arguments: Arguments) -> ListInfo | None:
    """Return the list named, else its owner's. None if we must ask whose it is."""
    named = arguments.get("list_name")
    if draft.recipient and named is None:
        return Scope(draft.recipient, replace(scope.caller, sharers=())).find(None)
    return None if named is None and scope.default_list is None else scope.find(named)


def _owner(scope: Scope, draft: Draft) -> str | None:
    if draft.recipient:
        return draft.recipient.id
    return None if scope.caller.sharers else scope.person.id


async def _async_put_tagged(
    scope: Scope, info: ListInfo, drafts: list[Draft]
) -> tuple[list[Item], list[Item]]:
    """Add with the tags that are sure enough, and say how each item fared."""
    guesses = await async_guess(
        scope.person.hass, scope.person.places, (d.tagged(d.title) for d in drafts)
    )
    guesses = {d.title: guesses[d.tagged(d.title)] for d in drafts}
    tagged = [
        replace(draft, tags=(guess.category,))
        if (guess := guesses[draft.title]).category
        and guess.confidence >= SURE_ENOUGH
        and not (draft.tags or _twin(scope, info, draft))
        else draft
        for draft in drafts
    ]
    added, there = await _async_put_all(scope, info, tagged)
    by_title = {fold(title): guess for title, guess in guesses.items()}
    for item in added:
        title = scope.title(item)
        guess = by_title.get(fold(title)) or guesses[drafts[0].title]
        await scope.person.outbox.async_queue(notice(item, title, guess))
    return added, there


async def _async_put_all(
    scope: Scope, info: ListInfo, drafts: list[Draft]
) -> tuple[list[Item], list[Item]]:
    """Return the items that were added or changed, and those already there."""
    added: list[Item] = []
    there: list[Item] = []
    async with scope.person.items.lock(info.entity_id):
        if not has_room(scope.person.items, info, len(drafts)):
            new = sum(_twin(scope, info, draft) is None for draft in drafts)
            if new and not has_room(scope.person.items, info, new):
                raise invalid("list_full", list=info.name, limit=f"{MAX_ITEMS:,}")
        for draft in drafts:
            twin = _twin(scope, info, draft)
            try:
                if twin is None:
                    added.append(await _async_create(scope, info, draft))
                elif _says_more(scope, draft, twin):
                    added.append(await _async_amend(scope, twin, draft))
                elif twin not in added:
                    there.append(twin)
            except HomeAssistantError as err:
                if not added:
                    raise
                done = all_of([scope.title(item) for item in added])
                raise failure(
                    "partly_added", added=done, error=as_sentence(err)
                ) from err
    return added, there


def _twin(scope: Scope, info: ListInfo, draft: Draft) -> Item | None:
    """Return the open item that this is again. Two doses at two times are two."""
    title = strip_tags(draft.title, scope.vocabulary)
    key, now = fold(title) or title, dt_util.now()
    wanted = draft.timing.due
    same = [
        item
        for item in scope.person.items.open_on(info.entity_id)
        if (fold(text := scope.title(item)) or text) == key
        and (wanted is None or item.owner in (None, _owner(scope, draft)))
        and not _would_take_over(scope, draft, item)
    ]
    for item in same:
        if wanted is None or _same_timing(item, draft.timing):
            return item
    for item in same:
        spent = item.owner and due_order(item.due, now.tzinfo) < now.timestamp()
        if item.repeat is None and (item.due is None or spent):
            return item
    return None


def _would_take_over(scope: Scope, draft: Draft, item: Item) -> bool:
    return (
        not draft.recipient
        and scope.is_anothers(item)
        and _says_more(scope, draft, item)
    )


def _same_timing(item: Item, timing: Timing) -> bool:
    """Return whether it is due then, or is that series at another occurrence."""
    if item.repeat and timing.repeat and item.repeat.rule == timing.repeat.rule:
        now = dt_util.now()
        if (following := next_due(item.repeat, None, now)) and timing.due:
            return stamp(following) == stamp(timing.due) or item.set_due == timing.due
    return item.set_due == timing.due


def _says_more(scope: Scope, draft: Draft, item: Item) -> bool:
    due, repeat = draft.timing.due, draft.timing.repeat
    return bool(
        not set(draft.tags) <= set(item.tags)
        or (draft.link and draft.link.place not in (None, item.place))
        or (
            due
            and (
                item.owner != _owner(scope, draft)
                or not _same_timing(item, draft.timing)
            )
        )
        or (repeat and repeat.rule != (item.repeat and item.repeat.rule))
    )


def _fill(scope: Scope, record: Record, draft: Draft) -> Record:
    if draft.timing.due:
        records.set_due(record, draft.timing.due, draft.timing.repeat or record.repeat)
        records.set_satellite(record, scope.caller.satellite)
    if draft.link and draft.link.place:
        records.set_place(record, draft.link.place)
    surfaces = (
        draft.link or draft.tags or draft.recipient or says_on_leaving(draft.title)
    )
    if draft.timing.due or (record.owner is None and surfaces):
        records.set_owner(record, _owner(scope, draft), scope.sharer_ids)
    if draft.recipient and record.satellite not in draft.recipient.settings.satellites:
        records.set_satellite(record, None)
    return record


async def _async_create(scope: Scope, info: ListInfo, draft: Draft) -> Item:
    record = _fill(scope, Record(info.key, None, draft.tagged(draft.title)), draft)
    return await async_add(scope.person.items, info, record, scope.caller.context)


async def _async_amend(scope: Scope, item: Item, draft: Draft) -> Item:
    items, title = scope.person.items, draft.tagged(item.summary)
    with amending(items, item) as record:
        _fill(scope, record, draft)
        renamed = title if title != item.summary else None
        await async_update(items, item, scope.caller.context, title=renamed)
    return items.get(item.id) or item

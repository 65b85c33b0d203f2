"""Add a note or a reminder."""

from copy import deepcopy
from dataclasses import replace

from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ..catalog.carrying import says_on_leaving
from ..catalog.categories import category_name
from ..catalog.tags import find_tags, strip_tags
from ..hub.callers import Caller, Channel
from ..hub.categories import SURE_ENOUGH
from ..hub.deeds import Deed, note_deed
from ..hub.errors import as_sentence, failure, invalid
from ..hub.guessing import async_guess
from ..hub.lists import ListInfo
from ..hub.model import Item, Record, due_order, stamp
from ..hub.operations import Arguments, Reply
from ..hub.person import Person
from ..hub.scope import Scope
from ..hub.writes import MAX_ITEMS, amending, async_add, async_update, has_room
from ..language.groceries import split_groceries
from ..language.text import fold, listed, one_line
from . import speech
from .confirming import confirm
from .draft import Draft
from .fields import read_timing
from .mentions import mention
from .recipients import recipient_named
from .ringing import next_due
from .tagging import notice
from .ties import Tie, find_tie, tie_for
from .timing import Timing

_WILL_NOT_RING = "It has no time and no place, so it will not ring."


async def async_add_note(person: Person, caller: Caller, arguments: Arguments) -> Reply:
    """Add an item with no time."""
    return await _async_add(Scope(person, caller), arguments, Timing(), caveat=None)


async def async_add_reminder(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Add an item that rings, or say why it will not."""
    if arguments.get("doubtful"):
        raise invalid("time_doubtful")
    caveat = _WILL_NOT_RING
    try:
        timing = read_timing(caller, arguments)
    except HomeAssistantError as err:
        # Someone who spoke has no form to correct, so their words are kept.
        unusable = ("time_past", "time_too_far", "time_impossible", "time_unclear")
        if (
            caller.channel is not Channel.SENTENCE
            or err.translation_key not in unusable
        ):
            raise
        timing, caveat = Timing(), speech.time_not_set(err.translation_key)
    return await _async_add(Scope(person, caller), arguments, timing, caveat=caveat)


async def _async_add(
    scope: Scope, arguments: Arguments, timing: Timing, *, caveat: str | None
) -> Reply:
    draft = _draft(scope, arguments, timing, find_place=caveat is not None)
    if (info := _list_for(scope, draft, arguments)) is None:
        asked = "add_reminder" if caveat else "add_note"
        note_deed(scope.person, scope.caller, Deed(asked, arguments=arguments))
        names = listed([person.settings.name for person in scope.caller.sharers], "or")
        raise invalid("whose_is_it", names=names)
    before = {
        i.id: deepcopy(i.record) or _blank(info, i)
        for i in scope.person.items.open_on(info.entity_id)
        if fold(draft.title) in fold(i.summary)
    }
    drafts = [draft]
    if timing.due is None and scope.is_shopping(info.entity_id):
        parts = split_groceries(strip_tags(draft.title, scope.vocabulary))
        if len(parts) > 1:
            drafts = [replace(draft, title=part) for part in parts]
    has_category = draft.tie or scope.person.settings.list_category(info.entity_id)
    if arguments.get("auto_tag") and not has_category:
        added, there = await _async_put_tagged(scope, info, drafts)
    else:
        added, there = await _async_put_all(scope, info, drafts)
    if draft.recipient and not added and not any(scope.get(i.id) for i in there):
        # What else their list says about it is not for this room.
        whose = draft.recipient.settings.name
        return scope.reply(f"That is on {whose}'s list.", [], "already_there")
    amended = {item.id: before[item.id] for item in added if item.id in before}
    deed = Deed("changed" if amended else "added", added, amended)
    mention(scope, added + there, deed if added else Deed("heard", there))

    now, name = dt_util.now(), scope.name_of(info.entity_id)
    said = confirm(scope, info, draft, added, now) if added else []
    if there:
        known = [speech.dated(scope.title(item), item.due, now) for item in there]
        said.append(f"Already on {name}: {speech.first_few(known)}.")
    if any(item.due for item in added + there):
        if caveat not in (None, _WILL_NOT_RING):
            said.append("I could not use the new time, so that one stands.")
    elif caveat and not (
        caveat == _WILL_NOT_RING
        and (draft.tie or draft.tags or says_on_leaving(draft.title))
    ):
        said.append(caveat)
    return scope.reply(
        " ".join(said), added + there, "added" if added else "already_there"
    )


def _list_for(scope: Scope, draft: Draft, arguments: Arguments) -> ListInfo | None:
    """Return the list named, else its owner's. None if we must ask whose it is."""
    named = arguments.get("list_name")
    if draft.recipient and named is None:
        return Scope(draft.recipient, replace(scope.caller, sharers=())).find(None)
    return None if named is None and scope.default_list is None else scope.find(named)


def _blank(info: ListInfo, item: Item) -> Record:
    return Record(info.key, item.uid, item.summary, listed_due=item.listed_due)


def _draft(
    scope: Scope, arguments: Arguments, timing: Timing, *, find_place: bool
) -> Draft:
    recipient = None
    if name := arguments.get("recipient"):
        recipient = recipient_named(scope.person, name)
        recipient = (
            None
            if recipient is scope.person and not scope.caller.sharers
            else recipient
        )
    title, tie = one_line(arguments.get("text", "")), None
    book = (recipient or scope.person).places
    if not title:
        raise invalid("text_empty")
    if name := arguments.get("place"):
        if (tie := tie_for(name, book, scope.vocabulary)) is None:
            own = () if recipient or scope.caller.sharers else book.places[:10]
            known = [*(place.name for place in own), *scope.vocabulary]
            raise invalid("place_not_found", name=name, names=listed(known, "or"))
    elif find_place and scope.caller.channel in (Channel.SENTENCE, Channel.INTENT):
        title, tie = find_tie(title, book, scope.vocabulary)
    return Draft(title, _tags(scope, arguments, title, tie), tie, timing, recipient)


def _tags(
    scope: Scope, arguments: Arguments, title: str, tie: Tie | None
) -> tuple[str, ...]:
    tags = [tag for tag in find_tags(title) if tag in scope.vocabulary]
    for text in arguments.get("tags", ()):
        if (tag := category_name(text)) is None or tag not in scope.vocabulary:
            raise invalid("tag_not_found", tag=text, tags=listed(scope.vocabulary))
        tags.append(tag)
    if tie and tie.category:
        tags.append(tie.category)
    return tuple(dict.fromkeys(tags))


def _owner(scope: Scope, draft: Draft) -> str | None:
    if draft.recipient:
        return draft.recipient.id
    return None if scope.caller.sharers else scope.person.id


async def _async_put_tagged(
    scope: Scope, info: ListInfo, drafts: list[Draft]
) -> tuple[list[Item], list[Item]]:
    """Add with the tags that are sure enough, and say how each item fared."""
    guesses = await async_guess(scope.person, (d.tagged(d.title) for d in drafts))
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
                done = listed([scope.title(item) for item in added])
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
        or (draft.tie and draft.tie.place not in (None, item.place))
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
        record.due, record.snooze = draft.timing.due, None
        record.repeat = draft.timing.repeat or record.repeat
        record.satellite = scope.caller.satellite
    if draft.tie and draft.tie.place:
        record.place = draft.tie.place
    surfaces = (
        draft.tie or draft.tags or draft.recipient or says_on_leaving(draft.title)
    )
    if draft.timing.due or (record.owner is None and surfaces):
        record.owner = _owner(scope, draft)
        record.sharers = (
            () if record.owner else tuple(p.id for p in scope.caller.sharers)
        )
    if draft.recipient and record.satellite not in draft.recipient.settings.satellites:
        record.satellite = None
    return record


def claim_if_silent(scope: Scope, item: Item, record: Record) -> None:
    """Make sure that an item which was given a time rings for whoever gave it."""
    if not (
        record.owner or record.sharers or scope.person.settings.rings_on(item.list_id)
    ):
        record.sharers = tuple(person.id for person in scope.caller.sharers)
        record.owner = None if record.sharers else scope.person.id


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

"""Change what a request names about an item, and nothing else."""

from dataclasses import replace
from datetime import datetime

from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util

from ..catalog.tags import find_tags, strip_tags
from ..hub.errors import invalid
from ..hub.household.callers import Caller
from ..hub.household.household import HOUSEHOLD
from ..hub.household.person import Person
from ..hub.household.scope import Scope
from ..hub.items import records
from ..hub.items.last_action import ActionKind, LastAction
from ..hub.items.model import Ending, Item, Record
from ..hub.items.turns import current_turn
from ..hub.items.writes import changing
from ..hub.operations import Arguments, Reply
from ..language import spoken
from ..language.messages import Text, paragraph
from ..language.text import one_line
from . import answers
from .fields import (
    FROM_COMPLETION,
    check_timed,
    is_none,
    locale_of,
    read_alerting,
    read_place,
    read_tags,
    read_timing,
    recipient_named,
    time_errors,
)
from .find import find, unsure
from .moving import moved, rescheduled
from .places import PlaceLink
from .timing import Timing

_WHICH_ITEM = frozenset({"text", "id", "list_name", "scope", "tentative"})


async def async_update_item(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Change an item, or with `scope: turn` the time of one turn of a repeat."""
    scope, items = Scope(person, caller), person.items
    found = find(scope, arguments)
    if not (named := arguments.keys() - _WHICH_ITEM):
        raise invalid("nothing_to_change")
    if not found.sure or len(found.items) > 1:
        return unsure(scope, arguments, found, None)
    scope.check_may_change(found.items)
    async with items.editing([found.items[0].list_id]):
        item = items.latest(found.items[0])
        if item.done:
            return answers.no_longer_open(scope, item)
        once = bool(item.repeat) and arguments.get("scope") == "turn"
        if once and (others := sorted(named - {"when"})):
            raise invalid("not_for_one_turn", field=others[0])
        before = items.snapshot([item])
        if once:
            remark, place = await _async_move_turn(scope, item, arguments), None
        else:
            remark, place = None, await _async_change(scope, item, arguments)
    item = items.latest(item)
    scope.recent.mention([item])
    scope.record(LastAction(ActionKind.CHANGED, [item], before))
    if before[item.id].repeat and not item.repeat:
        remark = Text("reminders.repeat_ended")
    said = answers.whole(scope, item, dt_util.now(), place or scope.place_of(item))
    return scope.reply(
        paragraph(said, remark, answers.list_behind(scope, [item])), [item], "updated"
    )


async def _async_change(scope: Scope, item: Item, arguments: Arguments) -> str | None:
    """Check every field, then change the item. Return a place's name as typed."""
    items, now = scope.person.items, dt_util.now()
    name = arguments.get("recipient")
    recipient = recipient_named(scope.person, name) if name else None
    owner = recipient or scope.person.hass.data[HOUSEHOLD].people.get(item.owner or "")
    timing = _new_timing(scope, item, arguments, now)
    check_timed(arguments, timing or Timing(item.set_due, item.repeat))
    given = read_alerting(scope, arguments, owner.id if owner else None)
    alerting = replace(item.alerting, **given)
    if recipient and alerting.backup == recipient.id:
        raise invalid("backup_is_owner", name=name)
    link = None
    if place := arguments.get("place"):
        other = None if owner is scope.person else owner
        link = PlaceLink() if is_none(place) else read_place(scope, place, other)
    summary = _new_title(scope, item, arguments, link)

    async with changing(items, item, scope.caller.context) as record:
        records.rename(record, summary)
        records.set_alerting(record, alerting)
        if timing and timing.due:
            records.reschedule(
                record, timing.due, timing.repeat, now, items.hours_of(item)
            )
        if "repeat_from" in arguments:
            wanted = arguments["repeat_from"] == FROM_COMPLETION
            records.count_from_completion(record, wanted=wanted)
        if link:
            records.set_place(record, link.place)
        if recipient:
            give(record, recipient)
        elif link and link.place and not item.owner:
            records.set_owner(record, scope.person.id)  # A place is one person's.
        elif timing or given:
            scope.make_it_ring(item, record)
    return link.as_typed if link else None


def give(record: Record, recipient: Person) -> None:
    """Make an item ring for one person, and on no speaker that is not theirs."""
    records.set_owner(record, recipient.id)
    if record.satellite not in recipient.settings.satellites:
        records.set_satellite(record, None)


def _new_timing(
    scope: Scope, item: Item, arguments: Arguments, now: datetime
) -> Timing | None:
    when, repeat = arguments.get("when"), arguments.get("repeat")
    hours = scope.person.items.hours_of(item)
    if ends := is_none(repeat):
        repeat = None
        if item.repeat and item.record:
            single = replace(
                item.record, due=current_turn(item, now, hours), repeat=None
            )
            item = replace(item, record=single)
    if not (when or repeat or ends):
        return None
    with time_errors(scope.caller, arguments):
        timing = rescheduled(item, when, repeat, now, hours, locale_of(scope))
    if timing.repeat and item.repeat:
        counted = item.repeat.from_completion
        return replace(timing, repeat=replace(timing.repeat, from_completion=counted))
    return timing


def _new_title(
    scope: Scope, item: Item, arguments: Arguments, link: PlaceLink | None
) -> str:
    """Return the title with its new words or tags. Each leaves the other alone."""
    title = one_line(arguments["summary"]) if "summary" in arguments else item.summary
    kept = [tag for tag in item.tags if tag in scope.vocabulary]
    if "tags" in arguments:
        kept, title = (
            [],
            title if "summary" in arguments else strip_tags(title, scope.vocabulary),
        )
    if not title:
        raise invalid("text_empty")
    tags = dict.fromkeys((*kept, *read_tags(scope, arguments, title, link)))
    return " ".join(
        [title, *(f"#{tag}" for tag in tags if tag not in find_tags(title))]
    )


async def _async_move_turn(scope: Scope, item: Item, arguments: Arguments) -> Text:
    """Move a repeat's current turn, and return what that means for the rest."""
    items, now, phrase = scope.person.items, dt_util.now(), arguments["when"]
    timing, hours = read_timing(scope, arguments), items.hours_of(item)
    if timing.repeat:
        raise invalid("not_for_one_turn", field="repeat")
    if timing.due is None:
        raise invalid("time_unclear", phrase=phrase)
    due = moved(current_turn(item, now, hours), timing.due, timing.named, now)
    had = item.turns
    async with changing(items, item, scope.caller.context) as record:
        records.move_turn(record, due, now, scope.actor, hours)
        records.write_due(record)
    passed = any(t.outcome is Ending.SKIPPED and t not in had for t in record.turns)
    return paragraph(
        Text("reminders.just_this_once"),
        Text("reminders.turns_passed") if passed else None,
    )


async def async_move_item(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Give an item another time. With no `text`, it is the one just added or moved."""
    scope, items = Scope(person, caller), person.items
    if correction := not arguments.keys() & {"text", "id"}:
        # One reminder for several people is several items with one title.
        meant = scope.just_set()
        if len({scope.title(item) for item in meant}) != 1:
            return scope.reply(answers.NOTHING_RECENT, [], "not_found")
    elif (found := find(scope, arguments)).sure:
        meant = found.items[:1]
        scope.check_may_change(meant)
    else:
        return unsure(scope, arguments, found, Text("reminders.confirm_move"))
    async with items.editing(item.list_id for item in meant):
        meant = [items.latest(item) for item in meant]
        if meant[0].done:
            return answers.no_longer_open(scope, meant[0])
        before = items.snapshot(meant)
        remarks = [
            await _async_move(scope, item, arguments, correction=correction)
            for item in meant
        ]
    meant = [items.latest(item) for item in meant]
    scope.recent.mention(meant[:1])
    scope.record(LastAction(ActionKind.CHANGED, meant, before))
    due, now = meant[0].set_due, dt_util.now()
    said = paragraph(
        Text(
            "reminders.moved",
            due=spoken.moment(due or now, now),
            title=answers.quote(scope.title(meant[0])),
        ),
        remarks[0],
        answers.list_behind(scope, meant),
    )
    return scope.reply(said, meant[:1], "moved")


async def _async_move(
    scope: Scope, item: Item, arguments: Arguments, *, correction: bool
) -> Text | None:
    """Correct the whole series where that can be done, or else move one turn."""
    when = {"when": arguments["when"]}
    if not item.repeat or correction or read_timing(scope, when).repeat:
        try:
            await _async_change(scope, item, when)
        except ServiceValidationError as err:
            if err.translation_key != "time_not_in_series":
                raise
        else:
            return None
    return await _async_move_turn(scope, item, when)

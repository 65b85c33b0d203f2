"""Name items in an answer, and say back what was added."""

from collections.abc import Iterable
from datetime import date, datetime

from homeassistant.util import dt as dt_util

from ..catalog.carrying import says_on_leaving
from ..catalog.categories import HOME, WORK
from ..catalog.places import HOME_ZONE
from ..const import SUBENTRY_CAR
from ..hub.household.scope import Scope
from ..hub.items.lists import ListInfo
from ..hub.items.model import Crossing, Item, Repeat
from ..hub.items.turns import Hours, current_turn
from ..hub.items.writes import is_unsent
from ..hub.messages.outbox import quiet_until
from ..hub.messages.targets import can_announce
from ..hub.operations import Reply
from ..hub.settings import name_of
from ..hub.zones import Side, side_of
from ..language import spoken
from ..language.dates import Due, due_day
from ..language.messages import Text, paragraph, verbatim
from ..language.repeat.describe import describe_repeat
from ..language.text import one_line
from .alarms import hours_of
from .fields import Draft
from .links import PlaceLink
from .ringing import moment_of

NOTHING_RECENT = Text("reminders.nothing_recent")
_TITLE_LENGTH = 300


def quote(title: str) -> str:
    """Return a title fit to stand in a sentence of ours."""
    return one_line(title, _TITLE_LENGTH).rstrip(".") or title


def titles(scope: Scope, items: Iterable[Item]) -> list[str]:
    """Return the items' titles, fit to stand in a sentence of ours."""
    return [quote(scope.title(item)) for item in items]


def dated(title: str, due: Due | None, now: datetime) -> Text:
    """Name an item with its time, if it has one."""
    if due is None:
        return verbatim(quote(title))
    past = due < now if isinstance(due, datetime) else due < now.date()
    key = "reminders.item_overdue" if past else "reminders.item_due"
    return Text(key, title=quote(title), due=spoken.moment(due, now))


def period(first: date, last: date, now: datetime) -> Text:
    """Name a day, or a run of days."""
    start, end = spoken.day(first, now.date()), spoken.day(last, now.date())
    return start if first == last else Text("reminders.period", first=start, last=end)


def unread_lists(scope: Scope) -> Text | None:
    """Own up to lists that could not be read, so that "nothing" is never a guess."""
    names = scope.unreadable()
    return Text("common.could_not_read", names=names) if names else None


def list_behind(scope: Scope, changed: list[Item]) -> Text | None:
    """Say which lists have yet to take a change that Aide has made."""
    lists = {item.list_id for item in changed if is_unsent(scope.person.items, item.id)}
    names = sorted(map(scope.name_of, lists))
    return Text("reminders.list_behind", names=names) if names else None


def next_turn(item: Item) -> Text:
    """Say when a repeat is next due, or that it has ended."""
    if item.done or item.set_due is None:
        return Text("reminders.repeat_ended")
    return Text("reminders.next_turn", due=spoken.moment(item.set_due, dt_util.now()))


def no_longer_open(scope: Scope, item: Item) -> Reply:
    """Answer about an item that turned out to be ticked or deleted in its list."""
    said = Text("reminders.no_longer_open", title=quote(scope.title(item)))
    return scope.reply(said, [], "not_found")


def how_it_rings(scope: Scope, item: Item) -> Text | None:
    """Say all that makes an item ring other than once, on time."""
    alerting = item.alerting
    backup = name_of(scope.person.hass, alerting.backup)
    warnings = [
        Text("reminders.warning_time", length=spoken.length(minutes))
        for minutes in sorted(alerting.warn_minutes, reverse=True)
    ]
    said = [
        item.repeat
        and item.repeat.from_completion
        and Text("reminders.from_completion"),
        warnings and Text("reminders.warns", times=warnings, count=len(warnings)),
        alerting.insist_minutes
        and Text("reminders.insists", wait=spoken.length(alerting.insist_minutes)),
        alerting.critical and Text("reminders.critical"),
        backup
        and Text(
            "reminders.has_backup",
            name=backup,
            wait=spoken.length(alerting.backup_minutes),
        ),
    ]
    sentences = [text for text in said if isinstance(text, Text)]
    return paragraph(*sentences) if sentences else None


def whole(scope: Scope, item: Item, now: datetime, place: str | None) -> Text:
    """Say all that there is to say of an item that was changed."""
    repeat, tags = item.repeat, [tag for tag in item.tags if tag in scope.vocabulary]
    hours = hours_of(scope.person)
    ahead = item.due and hours.begins(item.due) > now
    turn = item.due if ahead else current_turn(item, now, hours)
    owner = (
        name_of(scope.person.hass, item.owner) if item.owner != scope.actor else None
    )
    return paragraph(
        Text("reminders.updated", item=dated(scope.title(item), turn, now)),
        Text("reminders.repeats", rule=rule_of(repeat, now)) if repeat else None,
        Text("reminders.is_for", name=owner) if owner else None,
        _where(item, place) if place else None,
        Text("reminders.has_tags", tags=tags) if tags else None,
        how_it_rings(scope, item),
    )


def _where(item: Item, place: str) -> Text:
    if item.crossing:
        return Text("reminders.rings_on", edge=edge(item.crossing, place))
    return Text("reminders.is_at", place=place)


def edge(crossing: Crossing, place: str) -> Text:
    """Say which arrival or departure an item waits for."""
    if crossing.zone == HOME_ZONE:
        home = (
            "reminders.on_leaving_home"
            if crossing.leaving
            else "reminders.on_getting_home"
        )
        when = Text(home)
    else:
        key = (
            "reminders.on_leaving_zone" if crossing.leaving else "reminders.on_arriving"
        )
        when = Text(key, place=place)
    today = dt_util.now().date()
    day = due_day(crossing.not_before or today, dt_util.get_default_time_zone())
    if day <= today:
        return when
    return Text("reminders.edge_from", edge=when, day=spoken.day(day, today))


def _promise_at_edge(scope: Scope, draft: Draft, named: list[str]) -> Text | None:
    crossing, place = draft.crossing, draft.link and draft.link.place
    if not (crossing and place):
        return None
    if draft.timing.due:
        key = (
            "reminders.sooner_on_leaving"
            if crossing.leaving
            else "reminders.sooner_on_arriving"
        )
        return Text(key, place=place)
    name = draft.recipient and draft.recipient.settings.name
    key = "reminders.set_at_edge_for" if name else "reminders.set_at_edge"
    # Where another person is now is not the asker's to know.
    side = (
        None
        if name
        else side_of(scope.person.hass, scope.person.settings.person, crossing.zone)
    )
    is_there = side is Side.INSIDE and not (crossing.leaving or crossing.not_before)
    return paragraph(
        Text(key, name=name, edge=edge(crossing, place), titles=named),
        Text("reminders.there_now") if is_there else None,
        None
        if (draft.recipient or scope.person).settings.targets
        else Text("reminders.no_phone"),
    )


def rule_of(repeat: Repeat, now: datetime) -> Text:
    """Say how a series repeats."""
    # Stored, a start has only an offset, and the series follows the home's clocks.
    start = repeat.start
    local = start.astimezone(now.tzinfo) if isinstance(start, datetime) else start
    return describe_repeat(repeat.rule, local, now)


def confirm(
    scope: Scope, info: ListInfo, draft: Draft, added: list[Item], now: datetime
) -> Text:
    """Say what was added, for whom, and anything that limits it."""
    named = titles(scope, added)
    if draft.timing.due and (due := added[0].set_due):
        opening = paragraph(
            _promise(draft, due, named, now),
            _hour_of_date(due, hours_of(draft.recipient or scope.person), now),
            _where_kept(scope, info, draft, due),
            _who_hears(scope, info, draft),
            how_it_rings(scope, added[0]),
        )
    elif draft.crossing:
        return paragraph(
            _promise_at_edge(scope, draft, named), how_it_rings(scope, added[0])
        )
    elif draft.recipient:
        name = draft.recipient.settings.name
        opening = Text("reminders.added_for", name=name, titles=named)
    else:
        name = scope.name_of(info.entity_id)
        opening = Text("reminders.added", list=name, titles=named)
    return paragraph(
        opening,
        _promise_at_edge(scope, draft, named) or _where_shown(scope, draft),
        draft.link.lack if draft.link else None,
    )


def _promise(draft: Draft, due: Due, named: list[str], now: datetime) -> Text:
    name = draft.recipient and draft.recipient.settings.name
    if repeat := draft.timing.repeat:
        return Text(
            "reminders.set_repeat_for" if name else "reminders.set_repeat",
            name=name,
            rule=rule_of(repeat, now),
            titles=named,
            due=spoken.moment(due, now),
        )
    key = "reminders.set_for" if name else "reminders.set"
    return Text(key, name=name, titles=named, due=spoken.moment(due, now))


def _hour_of_date(due: Due, hours: Hours, now: datetime) -> Text | None:
    moment = None if isinstance(due, datetime) else moment_of(due, now, hours)
    if moment is None:
        return None
    if due_day(moment, now.tzinfo) != due:
        return Text("reminders.rings_next_day", moment=spoken.moment(moment, now))
    return Text("reminders.rings_at", clock=spoken.clock(moment.astimezone(now.tzinfo)))


def _where_kept(scope: Scope, info: ListInfo, draft: Draft, due: Due) -> Text | None:
    name = scope.name_of(info.entity_id)
    if (held := info.as_held(due)) != due:
        return Text(
            "reminders.list_holds_date" if held else "reminders.list_holds_no_due",
            list=Text("reminders.their_list") if draft.recipient else name,
        )
    usual = (draft.recipient or scope.person).settings.default_list
    if info.entity_id != usual and not scope.caller.sharers:
        return Text("reminders.is_on_list", list=name)
    return None


def _who_hears(scope: Scope, info: ListInfo, draft: Draft) -> Text | None:
    satellite = scope.caller.satellite
    rings_here = satellite and can_announce(scope.person.hass, satellite)
    if scope.caller.sharers and not draft.recipient:
        names = [sharer.settings.name for sharer in scope.caller.sharers]
        name = scope.name_of(info.entity_id)
        key = "reminders.is_shared" if rings_here else "reminders.is_shared_on_phones"
        if rings_here and _is_quiet_then(scope, draft):
            key = "reminders.is_shared_at_night"
        return Text(key, list=name, names=names)
    if (draft.recipient or scope.person).settings.targets or rings_here:
        return None
    return Text("reminders.no_phone")


def _is_quiet_then(scope: Scope, draft: Draft) -> bool:
    if draft.timing.due is None or draft.alerting.get("critical"):
        return False
    moment = dt_util.as_local(hours_of(scope.person).begins(draft.timing.due))
    return quiet_until(moment, *scope.person.settings.quiet_hours) is not None


def _where_shown(scope: Scope, draft: Draft) -> Text | None:
    settings = (draft.recipient or scope.person).settings
    if says_on_leaving(draft.title):
        can_tell = settings.person or settings.leaving_entity
        return paragraph(
            Text(
                "reminders.on_leaving_for"
                if draft.recipient
                else "reminders.on_leaving"
            ),
            None if can_tell else Text("reminders.leaving_needs_person"),
        )
    if draft.link and draft.link.as_typed:
        return Text("reminders.on_trip_if_theirs", place=draft.link.as_typed)
    if draft.link and (draft.link.place or draft.link.category):
        key = "reminders.on_trip_for" if draft.recipient else "reminders.on_trip"
        return paragraph(
            Text(key, direction=_direction(draft.link)),
            None if settings.subentries(SUBENTRY_CAR) else Text("reminders.no_car"),
        )
    return None


def _direction(link: PlaceLink) -> Text:
    if link.place:
        return Text("reminders.to_place", place=link.place)
    if link.category in (HOME, WORK):
        return Text(
            "reminders.to_home" if link.category == HOME else "reminders.to_work"
        )
    return Text("reminders.to_category", category=link.category)

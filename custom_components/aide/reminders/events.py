"""Set a reminder by a calendar's event, and move it when the event moves."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.event import async_call_later
from homeassistant.util import dt as dt_util

from ..catalog.tags import strip_tags
from ..const import MAX_TEXT_LENGTH
from ..hub.calendars.model import Event, instant
from ..hub.errors import failure, invalid
from ..hub.household.household import HOUSEHOLD
from ..hub.household.person import Person
from ..hub.household.scope import Scope
from ..hub.items import records
from ..hub.items.model import EventLink, Item
from ..hub.items.writes import changing
from ..hub.messages.model import Decision, Kind, Message
from ..hub.operations import Arguments
from ..hub.settings import vocabulary
from ..language import spoken
from ..language.dates import Due, same_due
from ..language.matching import match
from ..language.messages import Language, Text
from ..language.text import one_line
from .answers import quote
from .timing import Timing

_OTHER_TIMES = {"when", "when_day", "when_time", "when_relative_minutes", "repeat"}
_SEARCH_AHEAD = timedelta(days=366)
# Less than a year, so that a yearly event is not taken for its next.
_FURTHEST_MOVE = timedelta(days=180)
_FIRST_LOOK = timedelta(minutes=1)
_LOOK_EVERY = timedelta(hours=1)
# A slow calendar must not hold a ring up for long.
_SECONDS_BEFORE_RING = 10
_DAY = timedelta(days=1)


# Setting


async def async_event_timing(scope: Scope, arguments: Arguments) -> Timing | None:
    """Return the due that `event` asks for, with its link. None if it is not given."""
    if (words := arguments.get("event")) is None:
        if "event_minutes" in arguments:
            raise invalid("needs_event")
        return None
    if _OTHER_TIMES & arguments.keys():
        raise invalid("two_kinds_of_time")
    minutes, now = arguments.get("event_minutes", 0), dt_util.now()
    readings = await scope.person.calendars.async_read(
        _since(minutes, now), now + _SEARCH_AHEAD, _visible_calendars(scope)
    )
    events = [(r.source, event) for r in readings for event in r.events or ()]
    fitting = await scope.person.hass.async_add_executor_job(
        _fitting, words, {event.title for _, event in events}, scope.caller.language
    )
    coming = [
        (source, event)
        for source, event in events
        if event.title in fitting and not _is_past(_anchor(event, minutes), now)
    ]
    if not coming:
        if unread := [r.name for r in readings if r.events is None]:
            raise failure("calendar_unavailable", calendar=unread[0])
        raise invalid("event_not_found", event=words)
    source, event = min(coming, key=lambda pair: _instant(pair[1].start))
    if _is_past(due := _due(event, minutes), now):
        raise invalid("time_past", phrase=_when_it_would_ring(event, due, now))
    link = EventLink(
        scope.person.id,
        source,
        event.uid,
        event.recurrence_id,
        event.title,
        event.start,
    )
    siblings = sum(s == source and _is_of(link, other) for s, other in events)
    return Timing(due, event=replace(link, minutes=minutes, in_series=siblings > 1))


def titled(arguments: Arguments, timing: Timing) -> Arguments:
    """Return the arguments, with the event's title for a text that is missing."""
    if timing.event is None or arguments.get("text"):
        return arguments
    return arguments | {"text": one_line(timing.event.title, MAX_TEXT_LENGTH)}


def name_event(items: Iterable[Item], timing: Timing, now: datetime) -> Text | None:
    """Say which event the new items follow."""
    if (link := timing.event) is None or not any(item.event for item in items):
        return None
    start = spoken.moment(link.start, now)
    return Text("reminders.follows_event", event=quote(link.title), start=start)


def _visible_calendars(scope: Scope) -> list[str]:
    """Return the person's calendars, or those that a speaker's people share."""
    person, caller = scope.person, scope.caller
    named = Counter(id_ for p in caller.sharers for id_ in p.calendars.sources)
    return [
        id_
        for id_ in person.calendars.sources
        if (not caller.sharers or named[id_] > 1)
        and (id_ in person.calendars.feeds or caller.can_see(person.hass, id_))
    ]


def _fitting(words: str, titles: set[str], language: Language) -> set[str]:
    """Return the titles that hold all of the words, or that the words hold all of."""
    matches = ((title, match(words, [title], language)) for title in titles)
    return {title for title, found in matches if found.whole or found.share == 1}


def _when_it_would_ring(event: Event, due: Due, now: datetime) -> Text:
    return Text(
        "reminders.time_for_event",
        due=spoken.in_figures(due, now.date()),
        event=quote(event.title),
    )


def _since(minutes: int, now: datetime) -> datetime:
    return now + timedelta(minutes=min(minutes, 0))


def _anchor(event: Event, minutes: int) -> Due:
    """Return what must still be to come, for this to be the next event."""
    return event.start if minutes >= 0 else _due(event, minutes)


def _due(event: Event, minutes: int) -> Due:
    """Count back from the start, or on from the end. Whole days keep the clock time."""
    before = timedelta(minutes=minutes)
    edge = event.start if minutes >= 0 else event.end
    if before % _DAY:
        return dt_util.as_local(_instant(edge) - before)
    if minutes < 0 and not isinstance(edge, datetime):
        edge -= _DAY  # The end is the day after the last.
    return edge - before


def _instant(due: Due) -> datetime:
    return instant(due, dt_util.get_default_time_zone())


def _is_past(due: Due, now: datetime) -> bool:
    if isinstance(due, datetime):
        return due.astimezone(UTC) <= now
    return due < now.date()


# Following


def _is_of(link: EventLink, event: Event) -> bool:
    """Return whether an event is the linked one, or another of its series."""
    return event.uid == link.uid and bool(link.uid or event.title == link.title)


def _find_again(link: EventLink, events: Sequence[Event]) -> Event | None:
    """Return the very occurrence, or None where it would be a guess."""
    series = [event for event in events if _is_of(link, event)]
    for event in series:
        if link.recurrence_id and event.recurrence_id == link.recurrence_id:
            return event
    for event in series:
        if same_due(event.start, link.start):
            return event
    return series[0] if len(series) == 1 and not link.in_series else None


async def async_follow(
    hass: HomeAssistant, item: Item, seconds: float | None = _SECONDS_BEFORE_RING
) -> None:
    """Look at an item's event, if it has one. An unread calendar changes nothing."""
    link, now = item.event, dt_util.now()
    if not (link and (person := hass.data[HOUSEHOLD].people.get(link.entry_id))):
        return
    until = max(_instant(link.start), now) + _FURTHEST_MOVE
    sources = [id_ for id_ in person.calendars.sources if id_ == link.calendar]
    # A list that refuses the new time has it tried again at the next look.
    with suppress(TimeoutError, HomeAssistantError):
        async with asyncio.timeout(seconds):
            readings = await person.calendars.async_read(
                # From before the start, as a ring that is late is for an event gone by.
                min(_since(link.minutes, now), _instant(link.start)),
                until,
                sources,
            )
        if (events := readings[0].events if readings else ()) is not None:
            await _async_take(person, item, link, _find_again(link, events))


async def _async_take(
    person: Person, item: Item, link: EventLink, event: Event | None
) -> None:
    items, now = person.items, dt_util.now().replace(microsecond=0)
    due = item.set_due
    if event is None:
        seen = replace(link, missed=True)
    else:
        seen = replace(link, start=event.start, recurrence_id=event.recurrence_id)
        if not _is_past(wanted := _due(event, link.minutes), now):
            due = wanted
        elif due and not _is_past(due, now):
            due = now
    if due is None or (seen == link and same_due(due, item.set_due)):
        return
    async with items.editing([item.list_id]):
        # It may have been ticked, or given a time by hand, in the meantime.
        if (item := items.latest(item)).event != link:
            return
        async with changing(items, item, None) as record:
            records.follow_event(record, seen, due)
    if seen.missed and not link.missed:
        await _async_say_gone(person.hass, item)


async def _async_say_gone(hass: HomeAssistant, item: Item) -> None:
    # Not the event's title, as the item may ring for someone else.
    title = quote(strip_tags(item.summary, vocabulary(hass)))
    for entry_id in item.rings_for:
        if person := hass.data[HOUSEHOLD].people.get(entry_id):
            message = Message(
                Text("reminders.event_gone_title"),
                Text("reminders.event_gone", title=title),
                tag=f"aide-event-{item.id}-{entry_id[-6:]}",
                item_ids=(item.id,),
            )
            why = Text("reminders.event_gone_why")
            await person.outbox.async_queue(
                Decision(Kind.HEALTH, "event_gone", why, message, pausable=False)
            )


class EventFollower:
    """Looks now and then at those of a person's events that have a reminder to come."""

    def __init__(self, person: Person) -> None:
        """Prepare, with no timer."""
        self._person = person
        self._timer: CALLBACK_TYPE | None = None
        self._looking: asyncio.Task[None] | None = None
        self._wait = _FIRST_LOOK

    def _linked(self) -> list[Item]:
        items, now = self._person.items, dt_util.now()
        return [
            item
            for item_id, record in items.records.items()
            if record.event
            and record.event.entry_id == self._person.id
            and record.due
            and not _is_past(record.due, now)
            and (item := items.get(item_id))
            and not item.done
        ]

    @callback
    def update(self) -> None:
        """Start the timer, if there is something to follow."""
        if not (self._timer or self._looking) and self._linked():
            self._timer = async_call_later(self._person.hass, self._wait, self._look)

    @callback
    def _look(self, _now: datetime) -> None:
        self._timer, self._wait = None, _LOOK_EVERY
        self._looking = self._person.hass.async_create_background_task(
            self._async_look(), "aide events", eager_start=False
        )

    async def _async_look(self) -> None:
        try:
            for item in self._linked():
                await async_follow(self._person.hass, item, seconds=None)
        finally:
            self._looking = None
        self.update()

    async def async_stop(self) -> None:
        """Stop the timer and any look under way."""
        if self._timer:
            self._timer()
            self._timer = None
        if looking := self._looking:
            looking.cancel()
            await asyncio.wait([looking])

"""Set a reminder by a person's train, and move it when the train moves."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from homeassistant.core import callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ..hub.departures import Departure
from ..hub.errors import invalid
from ..hub.household.person import Person
from ..hub.household.scope import Scope
from ..hub.household.trains import departures_of
from ..hub.items import records
from ..hub.items.model import Item, TrainLink
from ..hub.items.writes import changing
from ..hub.operations import Arguments
from ..language import spoken
from ..language.dates import due_day
from ..language.messages import Text, any_of, paragraph
from ..language.sentences import phrasebook
from ..language.times import Named, When
from ..language.when import parse_length, parse_when
from .events import async_event_timing
from .fields import is_none, locale_of, recipient_named, time_errors
from .timing import Timing, resolve
from .train_times import due_for, moved_due, train_meant

OWN_TIME = Named.CLOCK | Named.FROM_NOW
"""What a request says if it has a time of its own, and only mentions the train."""

# From yesterday, whose train may leave after midnight, to this day next week.
_DAYS_SEARCHED = range(-1, 8)


@dataclass(frozen=True, slots=True)
class TrainWish:
    """What "20 minutes before my train home tomorrow" asks for."""

    minutes: int
    is_return: bool | None
    noun: str
    day: When | None


# Setting


def read_wish(scope: Scope, arguments: Arguments) -> TrainWish | None:
    """Return what `when`, or a sentence's clause, asks of a train, if anything."""
    when, locale = arguments.get("when"), locale_of(scope)
    phrase = when if isinstance(when, str) else arguments.get("before_train", "")
    if not phrase:
        return None
    rest, values = phrasebook(locale.language).without_clauses(phrase)
    length = parse_length(values["train_ahead"], locale) if "train" in values else None
    if length is None:
        return None
    if not isinstance(when, When):
        when = parse_when(rest, dt_util.now(), locale) if rest else None
    if when and when.named & OWN_TIME:
        return None
    minutes = length // timedelta(minutes=1)
    return TrainWish(minutes, values.get("is_return"), values["train"], when)


def train_timing(
    scope: Scope, wish: TrainWish, arguments: Arguments, owner: Person | None
) -> Timing:
    """Return the due with its link, or raise with what is missing."""
    if arguments.keys() & {"when_day", "when_time", "when_relative_minutes", "event"}:
        raise invalid("two_kinds_of_time")
    repeat, now = arguments.get("repeat"), dt_util.now()
    with time_errors(scope.caller, {"when": wish.day.phrase if wish.day else ""}):
        named = resolve({"when": wish.day}, now, locale_of(scope))
    if named.repeat or (repeat and not is_none(repeat)):
        raise invalid("train_repeats")
    person = _traveller(scope, owner)
    days = [now.date() + timedelta(days=n) for n in _DAYS_SEARCHED]
    if named.due:
        days = [due_day(named.due, now.tzinfo)]
    known = [departure for day in days for departure in departures_of(person, day)]
    if not known:
        raise invalid("train_needs_commute")
    if wish.is_return and not any(departure.is_return for departure in known):
        raise invalid("train_needs_return")
    if (train := train_meant(known, named.due, wish.is_return)) is None:
        raise invalid("train_none_left")
    if (due := due_for(train, wish.minutes)) <= now:
        leaves = spoken.moment(train.leaves or train.scheduled, now)
        raise invalid("train_too_soon", leaves=leaves)
    link = TrainLink(person.id, train.commute, train.day, train.scheduled, wish.minutes)
    return Timing(dt_util.as_local(due), train=link)


async def async_train_timing(
    scope: Scope, wish: TrainWish, arguments: Arguments
) -> Timing:
    """Time a new reminder. With no commute, the train may be in a calendar."""
    name = arguments.get("recipient")
    try:
        owner = recipient_named(scope.person, name) if name else None
        return train_timing(scope, wish, arguments, owner)
    except HomeAssistantError as err:
        if err.translation_key == "train_needs_commute" and not wish.day:
            event = {"event": wish.noun, "event_minutes": wish.minutes}
            with suppress(HomeAssistantError):
                if timing := await async_event_timing(scope, event):
                    return timing
        raise


def _traveller(scope: Scope, owner: Person | None) -> Person:
    """Return whose train "my train" is, which a shared speaker has to be told."""
    sharers, today = scope.caller.sharers, dt_util.now().date()
    if owner and owner in sharers:
        return owner
    if any(departures_of(person, today) for person in sharers):
        raise invalid("whose_is_it", names=any_of([p.settings.name for p in sharers]))
    return scope.person


def _train_of(person: Person, link: TrainLink) -> Departure | None:
    trains = departures_of(person, link.day) if link.entry_id == person.id else ()
    return next((train for train in trains if train.commute == link.commute), None)


def name_train(scope: Scope, item: Item) -> Text | None:
    """Say which train an item follows, if it is that of whoever is asking."""
    link, now = item.train, dt_util.now()
    trains = (_train_of(p, link) for p in (scope.person, *scope.caller.sharers) if link)
    if (train := next(filter(None, trains), None)) is None:
        return None
    late = train.leaves if train.leaves != train.scheduled else None
    return paragraph(
        Text(
            "reminders.follows_train",
            destination=train.destination,
            scheduled=spoken.moment(train.scheduled, now),
        ),
        Text("reminders.train_expected", leaves=spoken.moment(late, now))
        if late
        else None,
    )


# Following


class TrainFollower:
    """Moves the reminders that are set by one person's trains. It asks no provider."""

    def __init__(self, person: Person) -> None:
        """Prepare, with nothing under way."""
        self._person = person
        self._tasks: set[asyncio.Task[None]] = set()

    @callback
    def update(self) -> None:
        """Take in the trains as they are now."""
        items = self._person.items
        for item_id, record in items.records.items():
            if record.train and (item := items.get(item_id)) and self._move_of(item):
                task = self._person.hass.async_create_task(
                    self._async_move(item), "aide train", eager_start=False
                )
                self._tasks.add(task)
                task.add_done_callback(self._tasks.discard)

    async def async_stop(self) -> None:
        """Wait for the moves that are under way."""
        if self._tasks:
            await asyncio.wait(self._tasks)

    def _move_of(self, item: Item) -> tuple[TrainLink, datetime] | None:
        link, due = item.train, item.set_due
        if not (link and isinstance(due, datetime)):
            return None
        now = dt_util.utcnow().replace(microsecond=0)
        train = _train_of(self._person, link)
        if train and (moved := moved_due(link, due, train, now)):
            return replace(link, scheduled=train.scheduled), dt_util.as_local(moved)
        return None

    async def _async_move(self, item: Item) -> None:
        items = self._person.items
        # A list that refuses the new time has it tried again at the next look.
        with suppress(HomeAssistantError):
            async with items.editing([item.list_id]):
                # It may have rung, or been given a time by hand, in the meantime.
                if move := self._move_of(item := items.latest(item)):
                    async with changing(items, item, None) as record:
                        records.follow_train(record, *move)

"""Choose the commute that a question or a report is about."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from enum import StrEnum

from homeassistant.util import dt as dt_util

from ..hub.errors import invalid
from ..hub.household.person import Person
from ..hub.operations import Arguments
from ..language import spoken
from ..language.locale import Locale
from ..language.messages import all_of
from ..language.text import words
from . import journey, train_times
from .checkpoint import TravellerReport
from .commute import Commute
from .coordinator import CommuteCoordinator
from .runtime import Rail

_EARLY = timedelta(hours=1)
_THERE = (journey.Stage.ARRIVED, journey.Stage.SERVICE_ARRIVED)
_MOST_DAYS_AHEAD = 90


class Direction(StrEnum):
    """Which of a day's journeys is meant."""

    OUT = "out"
    HOME = "home"


def commutes(
    person: Person, arguments: Arguments, locale: Locale
) -> list[CommuteCoordinator]:
    """Return the commutes meant: the one in progress first, then today's next."""
    found = everyone = list(person.feature(Rail).coordinators.values())
    if everyone and (name := arguments.get("commute")) is not None:
        found = [
            each
            for each in everyone
            if name == each.commute.id or words(name) == words(each.commute.name)
        ] or [
            each
            for each in everyone
            if train_times.names_commute(name, each.commute.name, locale)
        ]
        if not found:
            names = all_of([each.commute.name for each in everyone])
            raise invalid("commute_not_found", name=name, names=names)
    elif everyone and (direction := arguments.get("direction")):
        routes = [each.commute for each in everyone]
        found = [e for e in everyone if _direction(e.commute, routes) == direction]
        if not found and direction == Direction.HOME:
            raise invalid("no_commute_home")
    now = dt_util.utcnow()
    return sorted(found or everyone, key=lambda each: _urgency(each, now))


def _direction(commute: Commute, everyone: Sequence[Commute]) -> Direction:
    """Go by the link between two commutes, else by their order, else by the clock."""
    if any(other.id == commute.return_of for other in everyone):
        return Direction.HOME
    if any(other.return_of == commute.id for other in everyone):
        return Direction.OUT
    opposite = (o.departure for o in everyone if o.origin.id == commute.destination.id)
    later = commute.departure > min(opposite, default=time(12))
    return Direction.HOME if later else Direction.OUT


def _urgency(coordinator: CommuteCoordinator, now: datetime) -> tuple[int, float]:
    commute, checkpoint = coordinator.commute, coordinator.checkpoint_copy
    distance = abs((checkpoint.train.scheduled - now).total_seconds())
    # A commute that was called off is not done, so that a report can take that back.
    stage = journey.stage(commute, checkpoint, now)
    done = stage in _THERE or now >= journey.cutoff(commute, checkpoint)
    if not (commute.runs_on(checkpoint.day) or checkpoint.word):
        return 5 if done else 3, distance
    if done:
        return 4, distance
    if not journey.is_open(commute, checkpoint, now):
        return 2, distance
    return 0 if checkpoint.word is TravellerReport.ABOARD else 1, distance


def returns_of(person: Person, out: CommuteCoordinator) -> list[CommuteCoordinator]:
    """Return the commutes that follow this one."""
    everyone = person.feature(Rail).coordinators.values()
    return [each for each in everyone if each.commute.return_of == out.commute.id]


def bound_for(
    meant: Sequence[CommuteCoordinator], station: str
) -> list[CommuteCoordinator]:
    """Return the commutes that have a train to a station, such as "Paddington"."""
    said = set(words(station))
    return [
        e
        for e in meant
        if any(said <= set(words(leg.destination.name)) for leg in e.commute.legs)
    ]


def on_day(meant: Sequence[CommuteCoordinator], day: date) -> list[CommuteCoordinator]:
    """Return commutes as another day has them: its own first, then by the clock."""
    return sorted(
        meant, key=lambda e: (not e.commute.runs_on(day), e.commute.departure)
    )


def next_journey(
    meant: Sequence[CommuteCoordinator],
) -> tuple[CommuteCoordinator, date] | None:
    """Return the first journey of the days to come, leaving the calendars aside."""
    for ahead in range(1, _MOST_DAYS_AHEAD):
        day = meant[0].checkpoint_copy.day + timedelta(ahead)
        for each in on_day(meant, day):
            if journey.may_travel_on(day, each.commute, each.checkpoint_copy):
                return each, day
    return None


def other_days(
    first: CommuteCoordinator, arguments: Arguments, locale: Locale
) -> list[date]:
    """Return the days in `date`. With none, the journey of the moment is meant."""
    if (said := arguments.get("date")) is None:
        return []
    now = dt_util.now(first.commute.zone)
    today, current = now.date(), first.checkpoint_copy.day
    if not (days := train_times.days_named(said, now, locale)):
        raise invalid("not_a_travel_day", phrase=said)
    if days == [current] or (days == [today] and current > today):
        return []
    if days[0] < today:
        raise invalid("travel_day_past", day=spoken.day(days[0], today))
    if (days[-1] - today).days > _MOST_DAYS_AHEAD:
        raise invalid("travel_day_too_far", phrase=said, limit=_MOST_DAYS_AHEAD)
    return days


def for_train(
    meant: Sequence[CommuteCoordinator], leaves: datetime
) -> tuple[CommuteCoordinator, date]:
    """Return the commute and the day whose usual train is nearest to a named one."""
    now = dt_util.utcnow()

    def fit(pair: tuple[CommuteCoordinator, date]) -> tuple[bool, timedelta]:
        (commute, checkpoint), day = (pair[0].commute, pair[0].checkpoint_copy), pair[1]
        # Nobody takes a train on a journey that they are known to have made.
        made = (
            day == checkpoint.day
            and leaves > now
            and checkpoint.word in (TravellerReport.ABOARD, TravellerReport.ARRIVED)
            and journey.is_over(commute, checkpoint, now)
        )
        return made, max(commute.leaves_on(day) - leaves, leaves - commute.last_on(day))

    def days(each: CommuteCoordinator) -> list[date]:
        current = each.checkpoint_copy.day
        return [current, max(current, leaves.astimezone(each.commute.zone).date())]

    return min(((each, day) for each in meant for day in days(each)), key=fit)


def last_begun(meant: Sequence[CommuteCoordinator]) -> CommuteCoordinator:
    """Return the journey that was arrived from or missed: never one still to come."""
    now = dt_util.utcnow()
    for each in meant:
        checkpoint = each.checkpoint_copy
        if (
            checkpoint.word is TravellerReport.ABOARD
            or journey.opens(each.commute, checkpoint) <= now
        ):
            return each
    raise invalid("no_journey_begun")


def check_not_still_outward(coordinators: Sequence[CommuteCoordinator]) -> None:
    """Refuse to board the evening's train for someone still on their way out."""
    now, (meant, *others) = dt_util.utcnow(), coordinators
    if now < journey.opens(meant.commute, meant.checkpoint_copy) - _EARLY and any(
        other.checkpoint_copy.word is not TravellerReport.ARRIVED
        and other.checkpoint_copy.day == meant.checkpoint_copy.day
        and journey.opens(other.commute, other.checkpoint_copy) <= now
        for other in others
    ):
        raise invalid("which_train")


def for_next_train(meant: Sequence[CommuteCoordinator]) -> CommuteCoordinator:
    """Return the commute whose next train is wanted.

    That the usual train has arrived does not mean that the traveller was on it.
    """
    now = dt_util.utcnow()
    for each in meant:
        commute, checkpoint = each.commute, each.checkpoint_copy
        if checkpoint.word not in (
            TravellerReport.ABOARD,
            TravellerReport.ARRIVED,
        ) and (
            journey.opens(commute, checkpoint)
            <= now
            < journey.cutoff(commute, checkpoint)
        ):
            return each
    return meant[0]

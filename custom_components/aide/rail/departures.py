"""Say when a commute's train leaves on a day, for whatever is timed by it."""

from datetime import date, datetime

from ..hub.departures import Departure
from . import journey
from .checkpoint import Checkpoint, Train, TravellerReport
from .commute import Commute
from .commuting_day import Gate
from .model import facts_of


def departure_on(
    day: date,
    commute: Commute,
    checkpoint: Checkpoint,
    outward: Checkpoint | None,
    now: datetime,
) -> Departure:
    """Return the train that is followed, or on any other day the usual one."""
    if current := checkpoint.day == day:
        train, word, verdict = checkpoint.train, checkpoint.word, checkpoint.verdict
    else:
        train, verdict = Train(commute.leaves_on(day)), None
        word = ((outward.settled if outward else {}) | checkpoint.settled).get(day)
    stays = verdict and not verdict.watch and verdict.gate is not Gate.CALENDAR_FAILED
    travels = (
        word is TravellerReport.COMMUTING
        if word
        else commute.runs_on(day) and not stays
    )
    service = train.service
    gone = facts_of(service, now).gone if service else train.scheduled < now
    return Departure(
        commute=commute.id,
        day=day,
        destination=commute.destination.name,
        is_return=outward is not None,
        scheduled=service.scheduled if service else train.scheduled,
        # A day that is over must not fall back to the timetable.
        leaves=_leaves(train) if day >= checkpoint.day else None,
        to_catch=travels and not gone,
        in_window=current and journey.uses_departure_window(commute, checkpoint),
    )


def _leaves(train: Train) -> datetime | None:
    if (service := train.service) is None:
        return None if train.observed_at else train.scheduled
    if service.broken:
        return None
    # A train that has only a timetable may have had a forecast a moment ago.
    return service.departure.expected if service.live else None

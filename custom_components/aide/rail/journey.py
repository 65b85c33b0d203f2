"""Where a day's journey stands, and when to poll next."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum

from .checkpoint import Checkpoint, Train, TravellerReport
from .commute import Commute
from .commuting_day import DayVerdict, Gate
from .model import Condition, Facts, Service, facts_of

_DAY = timedelta(days=1)
_UNKNOWN_JOURNEY_MINUTES = 60
# A report of the arrival takes a few minutes to reach a board, if it ever does.
_ARRIVAL_REPORT = timedelta(minutes=4)
_RARELY = timedelta(minutes=20)


class Stage(StrEnum):
    """How far the journey is known to have come."""

    PLANNED = "planned"
    ABOARD = "aboard"
    SERVICE_ARRIVED = "service_arrived"
    ARRIVED = "arrived"
    CANCELLED = "cancelled"
    UNRESOLVED = "unresolved"


def for_now(commute: Commute, known: Checkpoint | None, now: datetime) -> Checkpoint:
    """Return the checkpoint of the journey that `now` belongs to."""
    before = known
    if known and known.revision != commute.revision:
        # An edit makes what was seen stale, but not what the traveller has settled.
        kept = Checkpoint(known.day, commute.revision, known.trains)
        kept.settled, kept.settled_trains = known.settled, known.settled_trains
        before, known = kept, None
    today = now.astimezone(commute.zone).date()

    def on(day: date) -> Checkpoint:
        return known if known and known.day == day else _fresh(commute, day, before)

    if now < cutoff(commute, last_night := on(today - _DAY)) and (
        commute.runs_on(last_night.day) or last_night.word
    ):
        return last_night
    soon = now >= commute.leaves_on(today + _DAY) - commute.lead
    return on(today + _DAY if soon else today)


def _fresh(commute: Commute, day: date, before: Checkpoint | None) -> Checkpoint:
    checkpoint = Checkpoint(day, commute.revision, [Train(commute.leaves_on(day))])
    if before:
        checkpoint.journey_minutes = before.journey_minutes
        checkpoint.days_not_listed = before.days_not_listed
        checkpoint.nearest = before.nearest
        checkpoint.said_timetable_only = before.said_timetable_only
        checkpoint.route = before.route
        checkpoint.notices = [n for n in before.notices if max(n.days) >= day]
        checkpoint.settled = {d: r for d, r in before.settled.items() if d >= day}
        checkpoint.word = checkpoint.settled.get(day)
        trains = {d: at for d, at in before.settled_trains.items() if d >= day}
        checkpoint.settled_trains = trains
        if day in trains:
            checkpoint.trains, checkpoint.picked = [Train(trains[day])], True
    return checkpoint


def settle(
    checkpoint: Checkpoint, day: date, report: TravellerReport, leaves: datetime | None
) -> None:
    """Keep the traveller's word for a day, in place of any earlier one."""
    checkpoint.settled[day] = report
    if leaves:
        checkpoint.settled_trains[day] = leaves
    elif report is TravellerReport.NOT_TRAVELLING:
        checkpoint.settled_trains.pop(day, None)
    under_way = checkpoint.word in (TravellerReport.ABOARD, TravellerReport.ARRIVED)
    if day == checkpoint.day and not under_way:
        checkpoint.word, checkpoint.inherited = report, False
        if leaves and leaves != checkpoint.train.scheduled:
            checkpoint.trains, checkpoint.picked = [Train(leaves)], True
            checkpoint.told = checkpoint.told.for_another_train()


def keep_settled(checkpoint: Checkpoint) -> None:
    """Let the word on the day replace an earlier one, which an edit would revive."""
    day, word = checkpoint.day, checkpoint.word
    if day in checkpoint.settled and word is not None:
        staying = word is TravellerReport.NOT_TRAVELLING
        checkpoint.settled[day] = word if staying else TravellerReport.COMMUTING
    if day in checkpoint.settled_trains:
        checkpoint.settled_trains[day] = checkpoint.train.scheduled


def may_travel_on(day: date, commute: Commute, checkpoint: Checkpoint) -> bool:
    """Return whether a day to come has a journey, leaving the calendars aside."""
    if (word := checkpoint.settled.get(day)) is not None:
        return word is not TravellerReport.NOT_TRAVELLING
    return commute.runs_on(day)


def scheduled_arrival(checkpoint: Checkpoint) -> datetime | None:
    """Return the timetabled arrival, if the provider has given it today."""
    service = checkpoint.trains[-1].service
    return service.arrival.scheduled if service and service.arrival else None


def likely_arrival(checkpoint: Checkpoint) -> datetime:
    """Return an arrival to plan our own work by. It is never shown."""
    length = timedelta(minutes=checkpoint.journey_minutes or _UNKNOWN_JOURNEY_MINUTES)
    return scheduled_arrival(checkpoint) or checkpoint.train.scheduled + length


def cutoff(commute: Commute, checkpoint: Checkpoint) -> datetime:
    """Return when the watch gives up."""
    end, train = likely_arrival(checkpoint).astimezone(UTC), checkpoint.train
    onward = train.change.onward if train.change else None
    if onward and onward.arrival and onward.arrival.scheduled:
        end = max(end, onward.arrival.scheduled.astimezone(UTC))
    if uses_departure_window(commute, checkpoint):
        end += max(commute.last_on(checkpoint.day) - train.scheduled, timedelta())
    return end + commute.late


def uses_departure_window(commute: Commute, checkpoint: Checkpoint) -> bool:
    """Return whether any train in a window will still do."""
    day = checkpoint.day
    return not checkpoint.picked and commute.last_on(day) > commute.leaves_on(day)


def facts_for(
    service: Service, commute: Commute, checkpoint: Checkpoint, now: datetime
) -> Facts:
    """Read a train as it bears on this traveller."""
    facts, deadline = facts_of(service, now), commute.deadline_on(checkpoint.day)
    if checkpoint.word is TravellerReport.ABOARD and facts.final_delay is not None:
        facts = replace(facts, delay=facts.final_delay)
    if deadline and facts.arrives and facts.delay:
        facts = replace(facts, too_late=facts.arrives > deadline)
    return facts


def opens(commute: Commute, checkpoint: Checkpoint) -> datetime:
    """Return when the watch begins."""
    if uses_departure_window(commute, checkpoint):
        return commute.leaves_on(checkpoint.day) - commute.lead
    return checkpoint.train.scheduled.astimezone(UTC) - commute.lead


def stage(commute: Commute, checkpoint: Checkpoint, now: datetime) -> Stage:
    """Return the stage, which moves only on evidence."""
    if checkpoint.word is TravellerReport.ARRIVED:
        return Stage.ARRIVED
    services = [train.service for train in checkpoint.trains if train.service]
    if any(facts_of(service, now).condition.broken for service in services):
        return Stage.CANCELLED
    last = checkpoint.trains[-1].service
    if last and last.arrival and last.arrival.happened:
        return Stage.SERVICE_ARRIVED
    if checkpoint.train.observed_at and now >= cutoff(commute, checkpoint):
        return Stage.UNRESOLVED if is_wanted(checkpoint) else Stage.PLANNED
    return Stage.ABOARD if checkpoint.word is TravellerReport.ABOARD else Stage.PLANNED


def is_wanted(checkpoint: Checkpoint) -> bool:
    """Return whether the traveller, or failing that the gate, wants it watched."""
    if checkpoint.word is not None:
        return checkpoint.word is not TravellerReport.NOT_TRAVELLING
    return checkpoint.verdict is not None and checkpoint.verdict.watch


def travels_on(
    day: date, commute: Commute, checkpoint: Checkpoint, early: DayVerdict | None
) -> bool:
    """Return whether travel is certain. `early` was read before the watch opened."""
    verdict = early
    if checkpoint.day == day:
        if checkpoint.word is not None:
            return checkpoint.word is not TravellerReport.NOT_TRAVELLING
        if checkpoint.verdict and checkpoint.verdict.gate is not Gate.CALENDAR_FAILED:
            verdict = checkpoint.verdict
    elif day in checkpoint.settled:
        return may_travel_on(day, commute, checkpoint)
    if verdict is None or not commute.runs_on(day):
        return False
    # A day whose markers disagree is watched, but is not known to be a travel day.
    return verdict.watch and not (verdict.gate is Gate.AMBIGUOUS and verdict.evidence)


def is_over(commute: Commute, checkpoint: Checkpoint, now: datetime) -> bool:
    """Return whether nothing more will be polled or sent today."""
    return (
        now >= cutoff(commute, checkpoint)
        or checkpoint.word is TravellerReport.NOT_TRAVELLING
        or stage(commute, checkpoint, now) in (Stage.ARRIVED, Stage.SERVICE_ARRIVED)
    )


def is_open(commute: Commute, checkpoint: Checkpoint, now: datetime) -> bool:
    """Return whether these are the hours of the watch, on a day that may need one."""
    begun = checkpoint.word is TravellerReport.ABOARD or now >= opens(
        commute, checkpoint
    )
    possible = checkpoint.word is not None or commute.runs_on(checkpoint.day)
    return begun and possible and not is_over(commute, checkpoint, now)


def next_poll(commute: Commute, checkpoint: Checkpoint, now: datetime) -> datetime:
    """Return when there is next something to do."""
    if is_open(commute, checkpoint, now):
        pause = (
            max(_RARELY, commute.poll)
            if _winding_down(checkpoint, now)
            or _window_passed(commute, checkpoint, now)
            else commute.poll
        )
        return min(now + pause, cutoff(commute, checkpoint))
    tomorrow = now.astimezone(commute.zone).date() + _DAY
    moments = (
        opens(commute, checkpoint),
        cutoff(commute, checkpoint),
        commute.leaves_on(checkpoint.day + _DAY) - commute.lead,
        datetime.combine(tomorrow, time.min, commute.zone).astimezone(UTC),
    )
    return min(moment for moment in moments if moment > now)


def _window_passed(commute: Commute, checkpoint: Checkpoint, now: datetime) -> bool:
    """Return whether the last train of a window has left with nothing to say."""
    service = checkpoint.train.service
    return (
        uses_departure_window(commute, checkpoint)
        and now > commute.last_on(checkpoint.day)
        and not checkpoint.told.warned(commute.threshold)
        and service is not None
        and facts_of(service, now).gone
    )


def _winding_down(checkpoint: Checkpoint, now: datetime) -> bool:
    """Return whether the expected arrival has gone by with no report of it."""
    service, advice = (
        checkpoint.trains[-1].service,
        checkpoint.told.fallback or checkpoint.told.advice,
    )
    facts = facts_of(service, now) if service else None
    if facts and facts.condition is Condition.RUNNING and facts.no_estimate:
        return False
    if advice and advice.be_there_by > now:
        return False
    late = timedelta(minutes=facts.delay or 0 if facts else 0)
    return now > likely_arrival(checkpoint) + late + _ARRIVAL_REPORT

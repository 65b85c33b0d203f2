"""Decide whether what is known now is worth a message, against the last alert."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum

from .alternatives import Option, option_for, recommend
from .checkpoint import NotifiedState
from .model import Change, Condition, Facts, Service, minutes
from .notices.threats import Threat, is_severe

# An advised train can still be cancelled as its time comes, or just after.
ADVICE_LINGERS = timedelta(minutes=5)
# On the train there is nothing left to decide, so only a much longer delay is news.
_STEP_ABOARD = 15
_SEVERE_NOTICE, _LESSER_NOTICE = "line_notice", "line_warning"


class Cause(StrEnum):
    """Why an alert is sent."""

    CANCELLED = "cancelled"
    SKIPS_STOP = "skips_stop"
    NOT_LISTED = "not_listed"
    BUS = "bus"
    RUNNING_AGAIN = "running_again"
    RETIMED = "timetable_changed"
    DELAYED = "delayed"
    NO_ESTIMATE = "no_estimate"
    RECOVERED = "recovered"
    LOST_ALTERNATIVE = "lost_alternative"
    BETTER_ALTERNATIVE = "better_alternative"
    INCIDENT = "incident"
    CONNECTION_LOST = "connection_lost"
    CONNECTION_BACK = "connection_back"
    TOO_LATE = "too_late"


@dataclass(frozen=True, slots=True)
class Situation:
    """What one poll found, and the advice that follows from it."""

    now: datetime
    threshold: int
    facts: Facts
    service: Service | None
    usual_arrival: datetime
    aboard: bool = False
    options: Sequence[Option] | None = ()
    """None when the other trains could not be checked."""
    others: Sequence[Service] = ()
    notice: Threat | None = None
    notice_known: bool = False
    """It was passed on ahead of this journey."""
    deadline: datetime | None = None
    window: bool = False
    """Any train in a window of departures will do; `service` is the one followed."""
    window_has_good_train: bool = False
    """Also true once the window has passed with no warning sent."""

    @property
    def change(self) -> Change | None:
        """Return the connection, if the journey has one."""
        return self.service.change if self.service else None

    @property
    def onward_bus(self) -> Service | None:
        """Return the bus that runs in place of the second train, if one does."""
        onward = self.change.onward if self.change else None
        return onward if onward and onward.bus and not onward.live else None

    @property
    def advice(self) -> Option | None:
        """Return the train to take instead, if any."""
        if not self.can_switch:
            return None
        return recommend(self.options or (), self.facts, self.threshold)

    @property
    def fallback(self) -> Option | None:
        """Return the next train, when ours will not run and the advice is earlier."""
        advice, service = self.advice, self.service
        if (
            not (advice and service and self.facts.condition.broken)
            or advice.scheduled > service.scheduled
        ):
            return None
        later = (o for o in self.options or () if o.scheduled > service.scheduled)
        return next(later, None)

    @property
    def can_switch(self) -> bool:
        """Return whether the traveller may still be able to choose a train."""
        if self.facts.condition is Condition.CANCELLED:
            return True  # Even someone who had boarded is back on the platform.
        running = self.facts.condition in (Condition.RUNNING, Condition.BUS)
        return not self.aboard and not (running and self.facts.gone)

    @property
    def troubled(self) -> bool:
        """Return whether the train itself is affected enough to speak of."""
        return (
            self.facts.condition is not Condition.RUNNING
            or self.facts.no_estimate
            or self.facts.too_late
            or (self.facts.delay or 0) >= self.threshold
        )

    @property
    def incidents(self) -> dict[str, str]:
        """Return the notices that threaten the train, by their name in `once`."""
        found = {}
        if self.notice:
            found[_LESSER_NOTICE] = self.notice.text
        if self.notice and self.notice.severe:
            found[_SEVERE_NOTICE] = self.notice.text
        if self.service and self.service.incidents:
            found["train_alert"] = self.service.incidents[0]
        return found

    @property
    def severe(self) -> bool:
        """Return whether a notice leaves no train to count on."""
        own = self.service.incidents[:1] if self.service else ()
        return bool(self.notice and self.notice.severe) or any(map(is_severe, own))

    @property
    def under_way(self) -> bool:
        """Return whether the train has left, or the traveller waits on board."""
        due = self.service is not None and self.service.scheduled <= self.now
        return self.facts.gone or (self.aboard and due)

    def news_in_notices(self, told: NotifiedState) -> list[str]:
        """Return the notices that the traveller has not been given."""
        known = self.notice.text if self.notice and self.notice_known else None
        new = (text for name, text in self.incidents.items() if name not in told.once)
        return [text for text in dict.fromkeys(new) if text != known]


def decide(told: NotifiedState, seen: Situation) -> tuple[Cause | None, NotifiedState]:
    """Return why to speak, if at all, and what the traveller believes afterwards."""
    rules = _RULES
    if seen.window_has_good_train and seen.facts.gone:
        rules = ()
    elif seen.window_has_good_train:
        rules = (_alternative,) if seen.troubled else _GOOD_NEWS_OR_INCIDENT
    cause = next((found for rule in rules if (found := rule(told, seen))), None)
    service, facts = seen.service, seen.facts
    arrival = service.arrival.scheduled if service and service.arrival else None
    if cause is None:
        return None, replace(told, arrival=told.arrival or arrival)
    once = [o for o in told.once if (o, cause) != (Cause.NO_ESTIMATE, Cause.RECOVERED)]
    said = [*seen.incidents, *([Cause.NO_ESTIMATE] if facts.no_estimate else ())]
    said += [Cause.TOO_LATE] if facts.too_late else []
    said += [cause] if cause is Cause.CONNECTION_BACK else []
    said += [Cause.BUS] if seen.onward_bus and not facts.condition.broken else []
    onward, stranded = told.onward, told.stranded
    if (change := seen.change) and change.checked and not facts.condition.broken:
        onward = change.onward.scheduled if change.onward else None
        stranded = change.onward is None
    waiting = facts.no_estimate and facts.condition is Condition.RUNNING
    return cause, NotifiedState(
        alerts=told.alerts + 1,
        condition=facts.condition,
        delay=max(told.delay, facts.delay or 0) if waiting else facts.delay or 0,
        leaves=facts.leaves,
        no_estimate=waiting,
        departure=service.scheduled if service else told.departure,
        arrival=arrival or told.arrival,
        advice=seen.advice,
        fallback=seen.fallback,
        once=tuple(dict.fromkeys((*once, *map(str, said)))),
        onward=onward,
        stranded=stranded,
        final_delay=(
            told.final_delay if facts.final_delay is None else facts.final_delay
        ),
    )


def _condition(told: NotifiedState, seen: Situation) -> Cause | None:
    before, facts = told.condition, seen.facts
    if facts.condition is before or (before.broken and facts.condition.broken):
        return None
    if facts.condition is not Condition.RUNNING:
        return Cause(facts.condition.value)
    if not facts.live or (facts.gone and not seen.aboard):
        return None
    # A reinstated train is no news while the advised train is still the better one.
    same_advice = told.advice and seen.advice and told.advice.id == seen.advice.id
    return None if same_advice else Cause.RUNNING_AGAIN


def _connection(told: NotifiedState, seen: Situation) -> Cause | None:
    change = seen.change
    if not (change and change.checked and _known_to_run(told, seen)):
        return None
    onward, usual = change.onward, change.usual
    if onward is None:
        return None if told.stranded else Cause.CONNECTION_LOST
    believed = told.onward or (usual.scheduled if usual else onward.scheduled)
    if onward.scheduled == believed and not told.stranded:
        return None
    if usual and onward.id == usual.id:
        # A tight connection is lost and regained often, so regaining it is said once.
        news = change.sure and Cause.CONNECTION_BACK not in told.once
        return Cause.CONNECTION_BACK if news and onward.leaves > seen.now else None
    # If an earlier second train works, so does the one in the last alert.
    worse = told.stranded or told.onward is None or onward.scheduled > believed
    return Cause.CONNECTION_LOST if worse else None


def _onward_bus(told: NotifiedState, seen: Situation) -> Cause | None:
    new = seen.onward_bus and Cause.BUS not in told.once
    return Cause.BUS if new and _known_to_run(told, seen) else None


def _deadline(told: NotifiedState, seen: Situation) -> Cause | None:
    new = seen.facts.too_late and Cause.TOO_LATE not in told.once
    return Cause.TOO_LATE if new and _known_to_run(told, seen) else None


def _timetable(told: NotifiedState, seen: Situation) -> Cause | None:
    service = seen.service
    if service is None or not _known_to_run(told, seen):
        return None
    if (
        told.departure
        and not seen.facts.gone
        and minutes(service.scheduled, told.departure)
    ):
        return Cause.RETIMED
    arrival = service.arrival.scheduled if service.arrival else None
    if arrival and told.arrival and minutes(arrival, told.arrival) >= seen.threshold:
        return Cause.RETIMED
    return None


def _delay(told: NotifiedState, seen: Situation) -> Cause | None:
    facts, step = seen.facts, seen.threshold
    if not _known_to_run(told, seen):
        return None
    resigned = seen.under_way and told.delay >= step
    if facts.no_estimate and Cause.NO_ESTIMATE not in told.once and not resigned:
        return Cause.NO_ESTIMATE
    if facts.delay is None:
        return None
    further = max(step, _STEP_ABOARD) if resigned else step
    if facts.delay >= (told.delay + further if told.delay >= step else step):
        return Cause.DELAYED
    # A known delay at the origin must not hide a growing one at the destination.
    later = (facts.final_delay or 0) >= told.final_delay + (
        further if told.final_delay >= step else step
    )
    return Cause.DELAYED if later else None


def _recovery(told: NotifiedState, seen: Situation) -> Cause | None:
    facts, step, advice = seen.facts, seen.threshold, told.advice
    if not _known_to_run(told, seen) or facts.gone or facts.no_estimate:
        return None
    if facts.leaves is None or facts.delay is None:
        return None
    # A train that leaves sooner than the last alert said could be missed.
    sooner = told.leaves is not None and minutes(told.leaves, facts.leaves) >= step
    # After "no estimate", a return to the delay last reported is no news.
    settled = told.no_estimate and (
        facts.delay < step or told.delay - facts.delay >= step
    )
    better_than_advised = (
        advice is not None
        and advice.be_there_by > seen.now
        and (
            advice.lateness - facts.delay >= step
            or (facts.delay < step <= told.delay - facts.delay)
        )
    )
    same_advice = advice and seen.advice and advice.id == seen.advice.id
    recovered = (sooner or settled or better_than_advised) and not (
        same_advice and seen.troubled
    )
    return Cause.RECOVERED if recovered else None


def _alternative(told: NotifiedState, seen: Situation) -> Cause | None:
    old, new = told.advice, seen.advice
    warned = told.condition is not Condition.RUNNING or told.no_estimate or told.delay
    if seen.options is None or not seen.can_switch or not warned:
        return None
    if old is None:
        return Cause.BETTER_ALTERNATIVE if new and seen.troubled else None
    if lost_advice(told, seen):
        return Cause.LOST_ALTERNATIVE
    # Once the advised train has left, the traveller may be on it.
    waiting = old.be_there_by > seen.now
    better = (
        new
        and new.id != old.id
        and (
            old.lateness - new.lateness >= seen.threshold or old.too_late > new.too_late
        )
    )
    return Cause.BETTER_ALTERNATIVE if waiting and better else None


def lost_advice(told: NotifiedState, seen: Situation) -> tuple[Option, Service] | None:
    """Return a train that was advised and no longer does as promised."""
    for old in (told.advice, told.fallback):
        service = next((s for s in seen.others if old and s.id == old.id), None)
        if (
            old is None
            or service is None
            or old.be_there_by + ADVICE_LINGERS <= seen.now
        ):
            continue
        still = option_for(service, seen.usual_arrival, seen.now, seen.deadline)
        if still and still.too_late > old.too_late and old.be_there_by > seen.now:
            return old, service
        if still is None or (
            old.be_there_by > seen.now
            and max(
                still.lateness - old.lateness,
                minutes(old.be_there_by, still.be_there_by),
            )
            >= seen.threshold
        ):
            return old, service
    return None


def _incident(told: NotifiedState, seen: Situation) -> Cause | None:
    if not seen.news_in_notices(told):
        return None
    if seen.facts.condition is not Condition.RUNNING:
        # The train was given up, but the notice may rule out the advised one too.
        waiting = told.advice is not None and told.advice.be_there_by > seen.now
        return (
            Cause.INCIDENT if seen.severe and (waiting or not seen.facts.gone) else None
        )
    resigned = seen.under_way and told.delay >= seen.threshold
    return None if resigned and not seen.severe else Cause.INCIDENT


def _known_to_run(told: NotifiedState, seen: Situation) -> bool:
    """Return whether the train runs, and the traveller has not been told otherwise."""
    return seen.facts.condition is told.condition is Condition.RUNNING


_RULES: tuple[Callable[[NotifiedState, Situation], Cause | None], ...] = (
    _condition,
    _connection,
    _onward_bus,
    _timetable,
    _delay,
    _deadline,
    _recovery,
    _alternative,
    _incident,
)
_GOOD_NEWS_OR_INCIDENT = (_condition, _recovery, _incident)

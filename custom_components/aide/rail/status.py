"""A commute as the action, the entities and voice report it."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from . import journey
from .alternatives import Option, at_station_by
from .checkpoint import Checkpoint, Word
from .commute import Commute
from .facts import Condition, Facts
from .gate import Gate
from .model import Change


class Status(StrEnum):
    """How the train being followed is doing."""

    ON_TIME = "on_time"
    DELAYED = "delayed"
    CANCELLED = "cancelled"
    NO_LIVE_DATA = "no_live_data"
    NOT_WATCHING = "not_watching"


_NOTHING_KNOWN = Facts(Condition.RUNNING)
_TOO_OLD = timedelta(minutes=10)


@dataclass(frozen=True, slots=True)
class Report:
    """Everything that is said about a commute at one moment."""

    commute: Commute
    now: datetime
    gate: Gate | None
    word: Word | None
    stage: journey.Stage
    status: Status
    facts: Facts
    scheduled_departure: datetime
    scheduled_arrival: datetime | None
    alternatives: tuple[Option, ...]
    observed_at: datetime | None
    starts_at: datetime | None
    """When the watch will begin, if that is still to come today."""
    change: Change | None = None
    paused: bool = False


def report(
    commute: Commute, checkpoint: Checkpoint, now: datetime, *, paused: bool
) -> Report:
    """Describe a commute. What the last look could not confirm is not repeated."""
    train, stage = checkpoint.train, journey.stage(commute, checkpoint, now)
    watching = (
        not paused
        and journey.is_wanted(checkpoint)
        and journey.is_open(commute, checkpoint, now)
    )
    interval = journey.next_look(commute, checkpoint, now) - now
    fresh = (
        train.observed_at is not None
        and not train.misses
        and now - train.observed_at <= max(interval, commute.poll) + _TOO_OLD
    )
    facts, change = _NOTHING_KNOWN, None
    if train.service and (
        (watching and fresh) or stage is journey.Stage.SERVICE_ARRIVED
    ):
        facts = journey.facts_for(train.service, commute, checkpoint, now)
        change = train.change
        if facts.final_delay is not None:
            facts = replace(facts, delay=facts.final_delay)
    elif watching and fresh:
        facts = Facts(Condition.NOT_LISTED)
    opens = journey.opens(commute, checkpoint)
    reachable = at_station_by(commute, train.scheduled, now)
    expected = journey.is_wanted(checkpoint) or (
        commute.runs_on(checkpoint.day) and checkpoint.word is None
    )
    return Report(
        commute,
        now,
        checkpoint.verdict.gate if checkpoint.verdict else None,
        checkpoint.word,
        stage,
        _status(facts, change) if watching else Status.NOT_WATCHING,
        facts,
        train.scheduled,
        journey.scheduled_arrival(checkpoint),
        tuple(
            o
            for o in checkpoint.alternatives
            if watching and fresh and o.be_there_by >= reachable
        ),
        train.observed_at if train.service or not train.misses else None,
        opens if expected and now < opens and not paused else None,
        change,
        paused,
    )


def _status(facts: Facts, change: Change | None) -> Status:
    if facts.condition.broken:
        return Status.CANCELLED
    if change and not change.onward and change.usual and change.usual.broken:
        return Status.CANCELLED
    # A first train on time says nothing of the arrival.
    blind = change and not (facts.arrives or facts.delay or facts.no_estimate)
    if blind or not facts.live:
        return Status.NO_LIVE_DATA
    return Status.DELAYED if facts.delay or facts.no_estimate else Status.ON_TIME


def describe(found: Report, source: str, credit: str) -> dict[str, Any]:
    """Return a commute as the action's response gives it."""

    def iso(moment: datetime | None) -> str | None:
        return moment.astimezone(found.commute.zone).isoformat() if moment else None

    def connection(change: Change | None) -> dict[str, Any]:
        checked = change if change and change.checked else None
        onward = checked.onward if checked else None
        usual = (checked.usual or onward) if checked else None
        return {
            "station": found.commute.legs[0].destination.name,
            "scheduled_departure": iso(onward.scheduled) if onward else None,
            "expected_departure": iso(onward.departure.expected) if onward else None,
            "usual_departure": iso(usual.scheduled) if usual else None,
            "none_listed": checked is not None and onward is None,
        }

    return {
        "name": found.commute.name,
        "gate": found.gate.value if found.gate else None,
        "stage": found.stage.value,
        "status": found.status.value,
        "scheduled_departure": iso(found.scheduled_departure),
        "expected_departure": iso(found.facts.leaves),
        "scheduled_arrival": iso(found.scheduled_arrival),
        "expected_arrival": iso(found.facts.arrives),
        "delay_minutes": found.facts.delay,
        "connection": connection(found.change) if found.commute.via else None,
        "alternatives": [
            {
                "scheduled_departure": iso(option.scheduled),
                "expected_departure": iso(option.leaves),
                "scheduled_arrival": iso(option.scheduled_arrival),
                "expected_arrival": iso(option.arrives),
            }
            for option in found.alternatives
        ],
        "source": source,
        "credit": credit,
        "observed_at": iso(found.observed_at),
    }

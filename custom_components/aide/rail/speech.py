"""Say how a commute stands, with times in words."""

from datetime import datetime
import re

from ..language import spoken
from ..language.text import one_line
from . import change_wording
from .alternatives import leave_by, recommend
from .checkpoint import Word
from .commute import Commute
from .facts import Condition
from .gate import Gate
from .journey import Stage
from .status import Report, Status

_PART_OF_DAY = re.compile(r" (in the \w+|at night)$")


def clock(commute: Commute, moment: datetime) -> str:
    """Say a time as a traveller would: "eight twelve"."""
    return _PART_OF_DAY.sub("", spoken.clock(moment.astimezone(commute.zone)))


def called(commute: Commute, departure: datetime) -> str:
    """Name a train by its time, which for "the eight" takes an "o'clock"."""
    local, said = departure.astimezone(commute.zone), clock(commute, departure)
    return f"{said} o'clock" if local.minute == 0 and local.hour % 12 else said


def train(found: Report) -> str:
    """Name the train being followed."""
    time = called(found.commute, found.scheduled_departure)
    return f"the {time} to {one_line(found.commute.destination.name)}"


def status(found: Report) -> str:
    """Answer "how's my train"."""
    if found.status is Status.NOT_WATCHING:
        return _not_watching(found)
    commute, facts = found.commute, found.facts
    name = "T" + train(found)[1:]
    if facts.condition is Condition.NOT_LISTED:
        said = f"{name} is not listed today."
    elif facts.condition is Condition.BUS:
        said = f"{name} is a bus today, with no live data."
    elif found.status is Status.NO_LIVE_DATA:
        said = f"I have no live data for {train(found)}, so check it yourself."
        last = " When I last saw it, it was cancelled."
        return said + last if found.stage is Stage.CANCELLED else said
    elif facts.condition is Condition.SKIPS_STOP:
        there = f"at {one_line(commute.via.name)}" if commute.via else "there"
        said = f"{name} will not stop {there} today."
    elif facts.condition is Condition.CANCELLED:
        said = f"{name} is cancelled."
    else:
        said = f"{name} {_running(found)}"
    option = recommend(found.alternatives, facts, commute.threshold)
    late = option.too_late if option else facts.too_late
    if late and commute.arrive_by and (facts.too_late or facts.condition.broken):
        by = datetime.combine(found.now.date(), commute.arrive_by, commute.zone)
        said += f" You will not be there by {clock(commute, by)}."
    if option:
        said += f" Take the {called(commute, option.scheduled)}"
        if moment := leave_by(commute, option, found.now):
            return f"{said}, and leave by {clock(commute, moment)}."
        return f"{said}, if you can be there by {clock(commute, option.be_there_by)}."
    return said


def _running(found: Report) -> str:
    commute, facts = found.commute, found.facts
    if facts.delay:
        unit = "minute" if facts.delay == 1 else "minutes"
        verb = "gets you in" if facts.final_delay else "is"
        said = f"{verb} {spoken.number(facts.delay)} {unit} late."
        if facts.leaves and not facts.gone:
            said += f" It leaves at {clock(commute, facts.leaves)}."
    elif facts.no_estimate:
        said = f"{change_wording.unsettled(found.change)}."
    else:
        said = "is on time."
    if commute.via and (change := found.change) and change.checked:
        station = one_line(commute.via.name)
        if change.onward is None:
            said += f" No train that you can catch from {station} is listed."
        elif change.sure and change.onward.leaves >= found.now:
            second = called(commute, change.onward.scheduled)
            said += f" Change at {station} for the {second}."
    if facts.arrives is None:
        return f"{said} Its arrival is unknown."
    return f"{said} It is expected to arrive at {clock(commute, facts.arrives)}."


def _not_watching(found: Report) -> str:
    if found.paused:
        return f"I'm not watching {train(found)}: alerts are paused."
    if found.starts_at:
        start = clock(found.commute, found.starts_at)
        return f"I have no news of {train(found)} yet. I start watching it at {start}."
    why: str | None
    if found.stage is Stage.SERVICE_ARRIVED:
        why = "it has arrived"
    elif found.word is not None:
        why = {
            Word.ARRIVED: "you have arrived",
            Word.NOT_TRAVELLING: "you said that you are not travelling",
        }.get(found.word)
    elif found.stage is not Stage.PLANNED:
        why = None
    else:
        why = {
            Gate.HOME: "your calendar has you at home today",
            Gate.LEAVE: "your calendar has you on leave today",
            Gate.CALENDAR_FAILED: "I could not read your calendar",
            Gate.AMBIGUOUS: "today is not marked as an office day",
        }.get(found.gate or Gate.OFFICE, "this is not one of its days or hours")
    return f"I'm not watching {train(found)}: {why or 'its time has gone by'}."

"""Answer about a commute, and take reports of a journey."""

from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util
import probatio

from ..const import SUBENTRY_COMMUTE
from ..hub.errors import invalid
from ..hub.household.callers import Caller, Channel
from ..hub.household.person import Person
from ..hub.operations import (
    SPOKEN,
    Arguments,
    Operation,
    ParsedCommand,
    Reply,
    Sentences,
    ToolGuide,
    text,
)
from ..language.messages import Text, all_of
from ..language.sentences import Reading, Utterance
from ..language.text import words
from . import answers, boarding, journey, train_times
from .checkpoint import Checkpoint, TravellerReport
from .coordinator import CommuteCoordinator
from .model import Condition, facts_of
from .runtime import Rail
from .status import describe

_EARLY = timedelta(hours=1)
_THERE = (journey.Stage.ARRIVED, journey.Stage.SERVICE_ARRIVED)


def _coordinators(person: Person, name: str | None) -> list[CommuteCoordinator]:
    """Return the commutes meant: the one in progress first, then today's next."""
    coordinators = list(person.feature(Rail).coordinators.values())
    if name is not None:
        found = [
            each
            for each in coordinators
            if name == each.commute.id or words(name) == words(each.commute.name)
        ] or [
            each
            for each in coordinators
            if train_times.names_commute(name, each.commute.name)
        ]
        if coordinators and not found:
            names = all_of([coordinator.commute.name for coordinator in coordinators])
            raise invalid("commute_not_found", name=name, names=names)
        coordinators = found
    return sorted(
        coordinators, key=lambda coordinator: _urgency(coordinator, dt_util.utcnow())
    )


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


async def _async_get_status(
    person: Person, _caller: Caller, arguments: Arguments
) -> Reply:
    """Say how each commute stands."""
    coordinators = _coordinators(person, arguments.get("commute"))
    snapshots = [
        (coordinator.snapshot(), coordinator.provider) for coordinator in coordinators
    ]
    return {
        "speech": answers.status(snapshots[0][0])
        if snapshots
        else Text("rail.answer_no_commute"),
        "commutes": [
            describe(snapshot, by.name, by.credit) for snapshot, by in snapshots
        ],
    }


async def _async_confirm(person: Person, caller: Caller, arguments: Arguments) -> Reply:
    """Record the traveller's report on today's journey."""
    report = TravellerReport(arguments["report"])
    coordinator, leaves = _reported_commute_and_train(person, caller, arguments, report)
    async with coordinator.lock:
        checkpoint, board = coordinator.open_checkpoint(), None
        if arguments.get("day", str(checkpoint.day)) != str(checkpoint.day):
            raise invalid("journey_over")
        in_window = journey.uses_departure_window(coordinator.commute, checkpoint)
        if in_window and report is TravellerReport.ABOARD and leaves is None:
            leaves = await boarding.async_nearest(coordinator)
        if leaves is not None and leaves != checkpoint.train.scheduled:
            board = await boarding.async_switch(coordinator, checkpoint, leaves)
        elif report in (TravellerReport.COMMUTING, TravellerReport.ABOARD):
            _check_still_possible(coordinator, checkpoint, report)
        if board or (report, checkpoint.word) != (
            TravellerReport.COMMUTING,
            TravellerReport.ABOARD,
        ):
            checkpoint.word = report
        checkpoint.picked |= leaves is not None
        checkpoint.note_for_return(report)
        await person.feature(Rail).async_save()
        await coordinator.async_step(board)
    backs = [
        each
        for each in _coordinators(person, None)
        if each.commute.return_of == coordinator.commute.id
    ]
    for back in backs if report is not TravellerReport.ARRIVED else ():
        await back.async_refresh()
    snapshot = coordinator.snapshot()
    coordinator.async_set_updated_data(snapshot)
    return_too = any(back.checkpoint_copy.word is report for back in backs)
    return {"speech": answers.confirmation(report, snapshot, return_too=return_too)}


def _reported_commute_and_train(
    person: Person, caller: Caller, arguments: Arguments, report: TravellerReport
) -> tuple[CommuteCoordinator, datetime | None]:
    """Return the commute that a report is about, and the train if it names one."""
    if not (coordinators := _coordinators(person, arguments.get("commute"))):
        raise invalid("no_commute")
    if report is TravellerReport.ARRIVED and "commute" not in arguments:
        return _last_begun(coordinators), None
    if report not in (TravellerReport.COMMUTING, TravellerReport.ABOARD) or not (
        said := arguments.get("departure")
    ):
        if report is TravellerReport.ABOARD and "commute" not in arguments:
            _check_not_still_outward(coordinators)
        return coordinators[0], None
    exact = caller.channel in (Channel.ACTION, Channel.BUTTON)
    leaves = train_times.nearest_train_time(
        said, dt_util.now(coordinators[0].commute.zone), exact=exact
    )
    if leaves is None:
        raise invalid("not_a_train_time", phrase=said)
    return min(
        coordinators, key=lambda coordinator: _how_far(coordinator, leaves)
    ), leaves


def _check_not_still_outward(coordinators: list[CommuteCoordinator]) -> None:
    """Refuse to board the evening's train for someone still on their way out."""
    now, (meant, *others) = dt_util.utcnow(), coordinators
    if now < journey.opens(meant.commute, meant.checkpoint_copy) - _EARLY and any(
        other.checkpoint_copy.word is not TravellerReport.ARRIVED
        and other.checkpoint_copy.day == meant.checkpoint_copy.day
        and journey.opens(other.commute, other.checkpoint_copy) <= now
        for other in others
    ):
        raise invalid("which_train")


def _how_far(coordinator: CommuteCoordinator, leaves: datetime) -> timedelta:
    commute, day = coordinator.commute, coordinator.checkpoint_copy.day
    return max(commute.leaves_on(day) - leaves, leaves - commute.last_on(day))


def _last_begun(coordinators: list[CommuteCoordinator]) -> CommuteCoordinator:
    """Return the journey that "I've arrived" ends, which is never one still to come."""
    now = dt_util.utcnow()
    begun = [
        coordinator
        for coordinator in coordinators
        if coordinator.checkpoint_copy.word is TravellerReport.ABOARD
        or journey.opens(coordinator.commute, coordinator.checkpoint_copy) <= now
    ]
    if not begun:
        raise invalid("no_journey_begun")
    return begun[0]


def _check_still_possible(
    coordinator: CommuteCoordinator, checkpoint: Checkpoint, report: TravellerReport
) -> None:
    now, service = dt_util.utcnow(), checkpoint.train.service
    gone = now >= journey.cutoff(coordinator.commute, checkpoint)
    # That we recommended another train does not mean that they took it.
    cancelled = service and facts_of(service, now).condition is Condition.CANCELLED
    if gone or (cancelled and report is TravellerReport.ABOARD):
        raise invalid("which_train")


def _commands(reading: Reading, said: Utterance) -> list[ParsedCommand]:
    """Turn what a pattern read into a question or a report."""
    departure = reading.values.get("departure")
    if departure and not train_times.nearest_train_time(
        departure, said.now, exact=False
    ):
        return []  # "I'm on the sofa"
    arguments = {"report": reading.values.get("report"), "departure": departure}
    return [ParsedCommand(reading.action, arguments)]


_COMMUTE = probatio.Optional(
    "commute", description="Its name, only if the user gave one."
)
_REPORT = probatio.In([report.value for report in TravellerReport])

OPERATIONS = (
    Operation(
        "get_commute_status",
        probatio.Schema({probatio.Optional("commute"): text}),
        _async_get_status,
        SPOKEN,
        tool=ToolGuide(
            "Say how the user's train is running.",
            probatio.Schema({_COMMUTE: str}),
            read_only=True,
        ),
        needs=SUBENTRY_COMMUTE,
    ),
    Operation(
        "confirm_journey",
        probatio.Schema(
            {
                probatio.Required("report"): _REPORT,
                probatio.Optional("departure"): text,
                probatio.Optional("commute"): text,
                probatio.Optional("day"): text,
            }
        ),
        _async_confirm,
        SPOKEN | {Channel.BUTTON},
        tool=ToolGuide(
            "Record what the user says of today's train journey. Never infer it.",
            probatio.Schema(
                {
                    probatio.Required("report"): _REPORT,
                    probatio.Optional(
                        "departure",
                        description="The time of the train that they name, as said.",
                    ): str,
                    _COMMUTE: str,
                }
            ),
        ),
        needs=SUBENTRY_COMMUTE,
        internal=frozenset({"day"}),
    ),
)

SENTENCES = Sentences("rail", _commands, needs=SUBENTRY_COMMUTE)

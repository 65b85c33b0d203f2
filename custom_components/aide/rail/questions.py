"""Answer the everyday questions about a train."""

from collections.abc import Awaitable, Callable
from datetime import date
from enum import StrEnum

from homeassistant.util import dt as dt_util

from ..hub.errors import failure, invalid
from ..hub.household.callers import Caller, Channel
from ..hub.household.person import Person
from ..hub.operations import Arguments, Reply
from ..language.messages import Text, paragraph
from . import answers, answers_ahead, looks, next_train, train_times, which
from .checkpoint import TravellerReport
from .coordinator import CommuteCoordinator
from .status import CommuteSnapshot, Status

_MOST_DAYS = 7


class Question(StrEnum):
    """What can be asked."""

    STATUS = "status"
    NEXT = "next"
    PLATFORM = "platform"
    LEAVE = "leave"


async def async_ask(person: Person, caller: Caller, arguments: Arguments) -> Reply:
    """Answer a question, asking the provider if the watch does not know."""
    locale, question = caller.locale(person.hass), Question(arguments["question"])
    if not (meant := which.commutes(person, arguments, locale)):
        raise invalid("no_commute")
    if (station := arguments.get("station")) and not (
        meant := which.bound_for(meant, station)
    ):
        # Not the user's train, so another agent may know.
        return {
            "speech": Text("rail.answer_not_yours", station=station),
            "result": "not_found",
        }
    if said := arguments.get("departure"):
        return {"speech": await _async_named(person, caller, meant, said, arguments)}
    if days := which.other_days(meant[0], arguments, locale):
        # Of a week, the days that have a journey.
        days = [day for day in days if meant[0].commute.runs_on(day)] or days
        if len(days) > _MOST_DAYS:
            raise invalid("not_a_travel_day", phrase=arguments["date"])
        parts = [
            await _async_ahead(which.on_day(meant, d)[0], d, question) for d in days
        ]
        return {"speech": paragraph(*parts)}
    done = question is Question.LEAVE and meant[0].snapshot().over
    if done and (coming := which.next_journey(meant)):
        return {"speech": await _async_ahead(*coming, question)}
    coordinator = which.for_next_train(meant) if question is Question.NEXT else meant[0]
    return {"speech": await _ANSWERS[question](coordinator)}


async def _async_named(
    person: Person,
    caller: Caller,
    meant: list[CommuteCoordinator],
    said: str,
    arguments: Arguments,
) -> Text:
    """Answer about one of today's trains, without following it."""
    locale, now = caller.locale(person.hass), dt_util.now(meant[0].commute.zone)
    if which.other_days(meant[0], arguments, locale):
        raise invalid("named_train_is_for_today")
    exact = caller.channel is Channel.ACTION
    leaves = train_times.nearest_train_time(said, now, locale, exact=exact)
    if leaves is None:
        raise invalid("not_a_train_time", phrase=said)
    coordinator, _ = which.for_train(meant, leaves)
    looks.refuse_if_paused(coordinator)
    if (snapshot := await looks.async_snapshot(coordinator, leaves)) is None:
        time = answers.departure(coordinator.commute, leaves)
        cause = Text("rail.fault_not_on_board_yet")
        raise failure("train_not_checked", time=time, error=cause)
    if arguments["question"] == Question.PLATFORM:
        return answers.platform(snapshot, None)
    if arguments["question"] == Question.LEAVE:
        return answers.leave(snapshot)
    return answers.status(snapshot)


async def _async_known(coordinator: CommuteCoordinator) -> CommuteSnapshot:
    """Return what the watch knows, or else what one look finds."""
    snapshot = coordinator.snapshot()
    if snapshot.status is not Status.NOT_WATCHING or snapshot.paused or snapshot.over:
        return snapshot
    return await looks.async_snapshot(coordinator) or snapshot


async def _async_status(coordinator: CommuteCoordinator) -> Text:
    return answers.status(await _async_known(coordinator))


async def _async_next(coordinator: CommuteCoordinator) -> Text:
    commute, now = coordinator.commute, dt_util.utcnow()
    board = await looks.async_departures(coordinator, commute.legs[0], now)
    trains = next_train.to_come(board.services, now)
    ready = next_train.ready_at(commute, coordinator.checkpoint_copy, now)
    reachable = next_train.after(trains, None, ready, now)
    return paragraph(
        answers.next_trains(commute, trains, reachable, now),
        answers.notices(coordinator.snapshot()),
    )


async def _async_platform(coordinator: CommuteCoordinator) -> Text:
    looks.refuse_if_paused(coordinator)
    snapshot = await _async_known(coordinator)
    if snapshot.report is not TravellerReport.ABOARD and (
        snapshot.over or snapshot.facts.gone
    ):
        return await _async_next(coordinator)
    advised = None
    if advice := snapshot.advice:
        board = await looks.async_train(coordinator, advice.scheduled, advice.id)
        advised = board.followed if board else None
    return answers.platform(snapshot, advised)


async def _async_leave(coordinator: CommuteCoordinator) -> Text:
    snapshot = await _async_known(coordinator)
    if snapshot.over or snapshot.report is TravellerReport.ABOARD:
        return answers.status(snapshot)
    if snapshot.facts.gone and not snapshot.advice:
        return paragraph(answers.gone(snapshot), await _async_next(coordinator))
    return answers.leave(snapshot)


async def _async_ahead(
    coordinator: CommuteCoordinator, day: date, question: Question
) -> Text:
    commute, checkpoint = coordinator.commute, coordinator.checkpoint_copy
    word = checkpoint.word if day == checkpoint.day else checkpoint.settled.get(day)
    leaves = checkpoint.settled_trains.get(day, commute.leaves_on(day))
    asks_calendars = word is None and commute.runs_on(day)
    outlook = answers_ahead.Outlook(
        commute=commute,
        day=day,
        now=dt_util.utcnow(),
        leaves=leaves,
        word=word,
        verdict=await coordinator.async_verdict_on(day) if asks_calendars else None,
        paused=coordinator.paused,
        board=None
        if coordinator.paused
        else await looks.async_train(coordinator, leaves),
        source=coordinator.provider.name,
        notices=coordinator.notices_on(day),
    )
    return answers_ahead.outlook(
        outlook,
        leave=question is Question.LEAVE,
        platform=question is Question.PLATFORM,
    )


_ANSWERS: dict[Question, Callable[[CommuteCoordinator], Awaitable[Text]]] = {
    Question.STATUS: _async_status,
    Question.NEXT: _async_next,
    Question.PLATFORM: _async_platform,
    Question.LEAVE: _async_leave,
}

"""Take what a traveller says of today's journey, or of days to come."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta

from homeassistant.util import dt as dt_util

from ..hub.errors import invalid
from ..hub.household.callers import Caller, Channel
from ..hub.household.person import Person
from ..hub.operations import Arguments, Reply
from ..language.locale import Locale
from ..language.messages import Text, paragraph
from . import answers, answers_ahead, boarding, journey, train_times, which
from .checkpoint import Checkpoint, TravellerReport
from .coordinator import CommuteCoordinator
from .model import Board, Condition, facts_of
from .runtime import Rail
from .train_times import Tense

MISSED = "missed"
"""A report that is never stored: it comes to taking the next train."""

_JUST_MISSED = timedelta(hours=2)
_TAKING = (TravellerReport.COMMUTING, TravellerReport.ABOARD)
_PLANS = (TravellerReport.COMMUTING, TravellerReport.NOT_TRAVELLING)


async def async_confirm(person: Person, caller: Caller, arguments: Arguments) -> Reply:
    """Record the traveller's report."""
    locale, missed = caller.locale(person.hass), arguments["report"] == MISSED
    report = (
        TravellerReport.COMMUTING if missed else TravellerReport(arguments["report"])
    )
    if not (meant := which.commutes(person, arguments, locale)):
        raise invalid("no_commute")
    said = arguments.get("departure") if report in _TAKING else None
    exact = caller.channel in (Channel.ACTION, Channel.BUTTON)
    now = dt_util.now(meant[0].commute.zone)
    if said and (named_day := train_times.day_in(said, now, locale)):
        arguments = {"date": str(named_day)} | arguments
    if days := which.other_days(meant[0], arguments, locale):
        if missed or report not in _PLANS:
            raise invalid("report_is_for_today")
        if said is None:
            return await _async_settle(
                person, _for_days(meant, report, days), report, days
            )
        coordinator, trains = _trains_on(meant, days, said, locale, exact=exact)
        return await _async_settle(person, [coordinator], report, days, trains)
    wants_next = said is not None and train_times.names_next(said, locale)
    if said is None or wants_next:
        coordinator, leaves = _unnamed(meant, arguments, wants_next=wants_next), None
    else:
        leaves = _named_time(said, now, locale, arguments, exact=exact)
        coordinator, day = which.for_train(meant, leaves)
        if day != coordinator.checkpoint_copy.day and arguments["report"] in _PLANS:
            if "date" in arguments:
                raise invalid("time_past", phrase=said)
            return await _async_settle(person, [coordinator], report, [day], [leaves])
    return await _async_today(
        person, coordinator, report, arguments, leaves, take_next=missed or wants_next
    )


def _named_time(
    said: str, now: datetime, locale: Locale, arguments: Arguments, *, exact: bool
) -> datetime:
    tense = _tense(arguments)
    leaves = train_times.nearest_train_time(said, now, locale, exact=exact, tense=tense)
    if leaves is None:
        raise invalid("not_a_train_time", phrase=said)
    if arguments["report"] == MISSED and now - leaves > _JUST_MISSED:
        raise invalid("which_train")
    return leaves


def _tense(arguments: Arguments) -> Tense:
    if arguments.get("past") or arguments["report"] == MISSED:
        return Tense.PAST
    planned = arguments["report"] == TravellerReport.COMMUTING
    return Tense.FUTURE if planned else Tense.PRESENT


def _unnamed(
    meant: list[CommuteCoordinator], arguments: Arguments, *, wants_next: bool
) -> CommuteCoordinator:
    """Return the commute of a report that gives no train's time."""
    report = arguments["report"]
    if report == MISSED:
        coordinator = which.last_begun(meant)
        if coordinator.checkpoint_copy.word is TravellerReport.ARRIVED:
            raise invalid("which_train")
        return coordinator
    if wants_next and report == TravellerReport.ABOARD:
        raise invalid("which_train")
    if wants_next:
        return which.for_next_train(meant)
    if "commute" not in arguments:
        if report == TravellerReport.ARRIVED:
            return which.last_begun(meant)
        if report == TravellerReport.ABOARD:
            which.check_not_still_outward(meant)
    return meant[0]


async def _async_today(
    person: Person,
    coordinator: CommuteCoordinator,
    report: TravellerReport,
    arguments: Arguments,
    leaves: datetime | None,
    *,
    take_next: bool,
) -> Reply:
    second = None
    async with coordinator.lock:
        checkpoint, board = coordinator.open_checkpoint(), None
        if arguments.get("day", str(checkpoint.day)) != str(checkpoint.day):
            raise invalid("journey_over")
        before = checkpoint.train
        if take_next and boarding.is_changing(
            checkpoint, said="connection" in arguments
        ):
            second = await boarding.async_next_second(coordinator, checkpoint, leaves)
            report, leaves = TravellerReport.ABOARD, None
        elif take_next:
            board = await boarding.async_next(coordinator, checkpoint, leaves)
        else:
            leaves, board = await _async_named(coordinator, checkpoint, report, leaves)
        switched = checkpoint.train is not before
        if switched or (report, checkpoint.word) != _TAKING:
            checkpoint.word = report
        checkpoint.picked |= switched or leaves is not None
        checkpoint.note_for_return(report)
        journey.keep_settled(checkpoint)
        await person.feature(Rail).async_save()
        await coordinator.async_step(board)
    backs = which.returns_of(person, coordinator)
    for back in backs if report is not TravellerReport.ARRIVED else ():
        async with back.lock:
            journey.keep_settled(back.open_checkpoint())
        await back.async_refresh()
    snapshot = coordinator.snapshot()
    coordinator.async_set_updated_data(snapshot)
    if second:
        return {"speech": answers.next_second(snapshot, second)}
    if take_next:
        return {
            "speech": answers.following(snapshot, board.followed if board else None)
        }
    if switched and board is None:
        return {"speech": answers.unchecked(snapshot, coordinator.provider.name)}
    return_too = any(back.checkpoint_copy.word is report for back in backs)
    return {"speech": answers.confirmation(report, snapshot, return_too=return_too)}


async def _async_named(
    coordinator: CommuteCoordinator,
    checkpoint: Checkpoint,
    report: TravellerReport,
    leaves: datetime | None,
) -> tuple[datetime | None, Board | None]:
    """Follow the train that a report means. Return its time, and any new board."""
    in_window = journey.uses_departure_window(coordinator.commute, checkpoint)
    if in_window and report is TravellerReport.ABOARD and leaves is None:
        leaves = await boarding.async_nearest(coordinator)
    if leaves is not None and leaves != checkpoint.train.scheduled:
        return leaves, await boarding.async_switch(
            coordinator, checkpoint, leaves, report
        )
    if report in _TAKING:
        _check_still_possible(coordinator, checkpoint, report)
    return leaves, None


def _check_still_possible(
    coordinator: CommuteCoordinator, checkpoint: Checkpoint, report: TravellerReport
) -> None:
    now, service = dt_util.utcnow(), checkpoint.train.service
    gone = now >= journey.cutoff(coordinator.commute, checkpoint)
    # That we recommended another train does not mean that they took it.
    cancelled = service and facts_of(service, now).condition is Condition.CANCELLED
    if gone or (cancelled and report is TravellerReport.ABOARD):
        raise invalid("which_train")


def _for_days(
    meant: Sequence[CommuteCoordinator], report: TravellerReport, days: Sequence[date]
) -> list[CommuteCoordinator]:
    """Return the commutes that a word about whole days settles, but no returns."""
    ids = {each.commute.id for each in meant}
    outward = [each for each in meant if each.commute.return_of not in ids]
    first, *others = which.on_day(outward or meant, days[0])
    if report is TravellerReport.NOT_TRAVELLING:
        return [first, *others]
    return [first, *(e for e in others if any(map(e.commute.runs_on, days)))]


def _trains_on(
    meant: Sequence[CommuteCoordinator],
    days: Sequence[date],
    said: str,
    locale: Locale,
    *,
    exact: bool,
) -> tuple[CommuteCoordinator, list[datetime]]:
    """Return the commute that a train of other days is nearest to, and each day's."""
    zone = meant[0].commute.zone
    if not (
        times := train_times.readings(said, dt_util.now(zone), locale, exact=exact)
    ):
        raise invalid("not_a_train_time", phrase=said)
    coordinator, at = min(
        ((each, at) for each in meant for at in times),
        key=lambda pair: abs(
            datetime.combine(days[0], pair[1], zone)
            - pair[0].commute.leaves_on(days[0])
        ),
    )
    return coordinator, [datetime.combine(d, at, zone).astimezone(UTC) for d in days]


async def _async_settle(
    person: Person,
    meant: Sequence[CommuteCoordinator],
    report: TravellerReport,
    days: Sequence[date],
    trains: Sequence[datetime] = (),
) -> Reply:
    """Settle days to come, for these commutes and their returns."""
    commute = meant[0].commute
    named = dict(zip(days, trains, strict=False))
    if len(days) > 2:
        # "Next week" does not mean its weekend.
        days = [d for d in days if any(e.commute.runs_on(d) for e in meant)] or days
    backs = [back for each in meant for back in which.returns_of(person, each)]
    for each in (*meant, *backs):
        async with each.lock:
            checkpoint = each.open_checkpoint()
            for day in days:
                leaves = named.get(day) if each in meant else None
                journey.settle(checkpoint, day, report, leaves)
        if checkpoint.day in days:
            await each.async_refresh()
    await person.feature(Rail).async_save()
    today = dt_util.now(commute.zone).date()
    speech = answers_ahead.settled(
        commute, report, days, today, named.get(days[0]), return_too=bool(backs)
    )
    going = report is TravellerReport.COMMUTING
    notices = dict.fromkeys(n for d in days if going for n in meant[0].notices_on(d))
    return {
        "speech": paragraph(
            speech,
            answers.read_out([*notices]),
            Text("rail.answer_paused") if going and meant[0].paused else None,
        )
    }

"""Check the train that a traveller says they are on, and follow it."""

from dataclasses import replace
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util

from ..hub.errors import failure, invalid
from ..language.messages import Text
from . import answers, looks, next_train
from .checkpoint import Checkpoint, Train, TravellerReport
from .commute import Commute
from .coordinator import CommuteCoordinator
from .model import Board, Leg, Service, facts_of, minutes
from .providers import ProviderError

_JUST_LEFT, _BOARDING = timedelta(minutes=45), timedelta(minutes=10)


async def async_switch(
    coordinator: CommuteCoordinator,
    checkpoint: Checkpoint,
    leaves: datetime,
    report: TravellerReport,
) -> Board | None:
    """Follow another train. Return its board, if it is a first train that is on one."""
    commute, now = coordinator.commute, dt_util.utcnow()
    if _is_second(checkpoint, leaves, now):
        board = await _async_find(coordinator, commute.legs[1], leaves)
        _follow_second(checkpoint, _verified(commute, commute.legs[1], leaves, board))
        return None
    board = await _async_find(coordinator, commute.legs[0], leaves)
    unseen = board.followed is None and not board.complete
    if unseen and report is TravellerReport.COMMUTING and leaves > now:
        # The watch's first look will find it, or say that it is not listed.
        _start_again(checkpoint, Train(leaves))
        return None
    _follow(
        commute, checkpoint, _verified(commute, commute.legs[0], leaves, board), now
    )
    return board


async def async_next(
    coordinator: CommuteCoordinator, checkpoint: Checkpoint, missed: datetime | None
) -> Board:
    """Follow the first train to catch after a missed one. Return its board."""
    commute, now = coordinator.commute, dt_util.utcnow()
    missed = missed or next_train.given_up(commute, checkpoint, now)
    start = max(now, missed or now)
    board = await looks.async_departures(coordinator, commute.legs[0], start)
    ready = next_train.ready_at(commute, checkpoint, now)
    if (service := next_train.after(board.services, missed, ready, now)) is None:
        raise invalid("no_next_train", station=commute.origin.name)
    known = checkpoint.train.service
    if not (checkpoint.picked and known and known.id == service.id):
        _follow(commute, checkpoint, service, now)
        # The answer gives its delay, so a push need not.
        facts = facts_of(service, now)
        checkpoint.told = replace(
            checkpoint.told, delay=facts.delay or 0, leaves=facts.leaves
        )
    return replace(board, followed=service)


def is_changing(checkpoint: Checkpoint, *, said: bool) -> bool:
    """Return whether a missed train is the second. `said` if the traveller says so."""
    change, now = checkpoint.train.change, dt_util.utcnow()
    if change is None or change.first.broken or change.first.leaves > now:
        return False
    call = change.first.arrival
    reaches = (call.expected or call.scheduled) if call else None
    aboard = checkpoint.word is TravellerReport.ABOARD
    return said or (aboard and reaches is not None and reaches <= now)


async def async_next_second(
    coordinator: CommuteCoordinator, checkpoint: Checkpoint, missed: datetime | None
) -> Service:
    """Follow the second train that comes after a missed one."""
    leg, now = coordinator.commute.legs[1], dt_util.utcnow()
    change = checkpoint.train.change
    if missed is None and change and (planned := change.onward or change.usual):
        missed = planned.scheduled
    call = change.first.arrival if change else None
    ready = max(now, (call.expected or call.scheduled or now) if call else now)
    board = await looks.async_departures(coordinator, leg, ready)
    if (service := next_train.after(board.services, missed, ready, now)) is None:
        raise invalid("no_next_train", station=leg.origin.name)
    _follow_second(checkpoint, service)
    return service


def _follow_second(checkpoint: Checkpoint, second: Service) -> None:
    train, leaves = checkpoint.train, second.scheduled
    train.second = second.id
    if train.service and train.change:
        train.service = replace(
            train.service, change=replace(train.change, onward=second)
        )
    # The traveller chose this later train, so count its lateness as known.
    usual = train.change.usual if train.change else None
    late = max(0, minutes(leaves, usual.scheduled)) if usual else 0
    checkpoint.told = replace(
        checkpoint.told, onward=leaves, stranded=False, delay=late, final_delay=late
    )


def _start_again(checkpoint: Checkpoint, train: Train) -> None:
    checkpoint.trains, checkpoint.alternatives = [train], []
    checkpoint.told = checkpoint.told.for_another_train()


def _follow(
    commute: Commute, checkpoint: Checkpoint, service: Service, now: datetime
) -> None:
    told, leaves = checkpoint.told, service.scheduled
    # With a change, the final arrival is not known until the next poll.
    known = replace(service, arrival=None) if commute.via else service
    _start_again(checkpoint, Train(leaves, known))
    if (advice := told.advice) and advice.scheduled == leaves:
        # The alert that advised this train gave its times, so do not repeat them.
        checkpoint.told = replace(checkpoint.told, onward=advice.onward)
        if advice.leaves == service.departure.expected:
            delay = facts_of(service, now).delay or 0
            checkpoint.told = replace(
                checkpoint.told, delay=delay, leaves=advice.leaves
            )


async def async_nearest(coordinator: CommuteCoordinator) -> datetime:
    """Return the train that "I'm on the train" means in a departure window."""
    now = dt_util.utcnow()
    looks.refuse_if_paused(coordinator)
    try:
        board = await coordinator.provider.async_trains(
            coordinator.commute.legs[0], now - _JUST_LEFT, now + _BOARDING, now
        )
    except ProviderError as err:
        raise invalid("which_train") from err
    running = [
        s for s in board.services if not s.broken and s.leaves <= now + _BOARDING
    ]
    if not running:
        raise invalid("which_train")
    # Trains wait only briefly, so one that has left is likelier than one to come.
    return min(
        running, key=lambda s: max(now - s.leaves, 3 * (s.leaves - now))
    ).scheduled


def _is_second(checkpoint: Checkpoint, leaves: datetime, now: datetime) -> bool:
    change = checkpoint.train.change
    if change is None or change.first.broken or change.first.leaves > now:
        return False
    reaches = change.first.arrival.scheduled if change.first.arrival else None
    if checkpoint.word is TravellerReport.ABOARD and reaches and leaves >= reaches:
        return True
    return any(s and s.scheduled == leaves for s in (change.usual, change.onward))


async def _async_find(
    coordinator: CommuteCoordinator, leg: Leg, leaves: datetime
) -> Board:
    looks.refuse_if_paused(coordinator)
    try:
        return await coordinator.provider.async_follow(
            leg, leaves, None, dt_util.utcnow()
        )
    except ProviderError as err:
        time = answers.departure(coordinator.commute, leaves)
        raise failure("train_not_checked", time=time, error=err.cause) from err


def _verified(commute: Commute, leg: Leg, leaves: datetime, board: Board) -> Service:
    """Return a train that exists and serves a leg, or raise."""
    time = answers.departure(commute, leaves)
    if board.followed is None and not board.complete:
        cause = Text("rail.fault_not_on_board_yet")
        raise failure("train_not_checked", time=time, error=cause)
    if board.followed is None or board.followed.arrival is None:
        raise invalid("train_not_found", time=time, destination=leg.destination.name)
    if board.followed.departure.cancelled:
        raise invalid("train_cancelled", time=time)
    return board.followed

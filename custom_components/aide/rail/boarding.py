"""Check the train that a traveller says they are on, and follow it."""

from dataclasses import replace
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util

from ..hub.errors import failure, invalid
from ..language.messages import Text
from . import answers
from .checkpoint import Checkpoint, NotifiedState, Train, TravellerReport
from .coordinator import CommuteCoordinator
from .model import Board, Leg, Service, facts_of, minutes
from .providers import ProviderError

_JUST_LEFT, _BOARDING = timedelta(minutes=45), timedelta(minutes=10)


async def async_switch(
    coordinator: CommuteCoordinator, checkpoint: Checkpoint, leaves: datetime
) -> Board | None:
    """Follow another train. Return its board, if it is a first train."""
    commute, told, now = coordinator.commute, checkpoint.told, dt_util.utcnow()
    if _is_second(checkpoint, leaves, now):
        _, second = await _async_check(coordinator, commute.legs[1], leaves)
        train = checkpoint.train
        train.second = second.id
        if train.service and train.change:
            change = replace(train.change, onward=second)
            train.service = replace(train.service, change=change)
        # The traveller chose this later train, so count its lateness as known.
        usual = train.change.usual if train.change else None
        late = max(0, minutes(leaves, usual.scheduled)) if usual else 0
        checkpoint.told = replace(
            told, onward=leaves, stranded=False, delay=late, final_delay=late
        )
        return None
    board, service = await _async_check(coordinator, commute.legs[0], leaves)
    # With a change, the final arrival is not known until the next poll.
    known = replace(service, arrival=None) if commute.via else service
    checkpoint.trains = [Train(leaves, known)]
    checkpoint.told = NotifiedState(
        told.alerts, once=tuple(o for o in told.once if o != "no_estimate")
    )
    if (advice := told.advice) and advice.scheduled == leaves:
        # The alert that advised this train gave its times, so do not repeat them.
        checkpoint.told = replace(checkpoint.told, onward=advice.onward)
        if advice.leaves == service.departure.expected:
            delay = facts_of(service, now).delay or 0
            checkpoint.told = replace(
                checkpoint.told, delay=delay, leaves=advice.leaves
            )
    return board


async def async_nearest(coordinator: CommuteCoordinator) -> datetime:
    """Return the train that "I'm on the train" means in a departure window."""
    now = dt_util.utcnow()
    _refuse_if_paused(coordinator)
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


def _refuse_if_paused(coordinator: CommuteCoordinator) -> None:
    if coordinator.paused:
        raise invalid("rail_paused")


async def _async_check(
    coordinator: CommuteCoordinator, leg: Leg, leaves: datetime
) -> tuple[Board, Service]:
    """Return a train that exists and serves a leg, or raise."""
    time = answers.departure(coordinator.commute, leaves)
    _refuse_if_paused(coordinator)
    try:
        board = await coordinator.provider.async_follow(
            leg, leaves, None, dt_util.utcnow()
        )
    except ProviderError as err:
        raise failure("train_not_checked", time=time, error=err.cause) from err
    if board.followed is None and not board.complete:
        cause = Text("rail.fault_not_on_board_yet")
        raise failure("train_not_checked", time=time, error=cause)
    if board.followed is None or board.followed.arrival is None:
        raise invalid("train_not_found", time=time, destination=leg.destination.name)
    if board.followed.departure.cancelled:
        raise invalid("train_cancelled", time=time)
    return board, board.followed

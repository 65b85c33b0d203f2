"""Check the train that a traveller says they are on, and follow it."""

from dataclasses import replace
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util

from ..hub.errors import failure, invalid
from . import speech
from .checkpoint import Checkpoint, Told, Train, Word
from .facts import facts_of, minutes
from .model import Board, Leg, Service
from .providers import ProviderError
from .watch import Watch

_JUST_LEFT, _BOARDING = timedelta(minutes=45), timedelta(minutes=10)


async def async_switch(
    watch: Watch, checkpoint: Checkpoint, leaves: datetime
) -> Board | None:
    """Follow another train. Return its board, if it is a first train."""
    commute, told, now = watch.commute, checkpoint.told, dt_util.utcnow()
    if _is_second(checkpoint, leaves, now):
        _, second = await _async_check(watch, commute.legs[1], leaves)
        train = checkpoint.train
        train.second = second.id
        if train.service and train.change:
            change = replace(train.change, onward=second)
            train.service = replace(train.service, change=change)
        # That a later train gets in later is no news to someone who chose it.
        usual = train.change.usual if train.change else None
        late = max(0, minutes(leaves, usual.scheduled)) if usual else 0
        checkpoint.told = replace(
            told, onward=leaves, stranded=False, delay=late, final_delay=late
        )
        return None
    board, service = await _async_check(watch, commute.legs[0], leaves)
    # With a change, its arrival is not the journey's until the next look joins it.
    known = replace(service, arrival=None) if commute.via else service
    checkpoint.trains = [Train(leaves, known)]
    checkpoint.told = Told(
        told.alerts, once=tuple(o for o in told.once if o != "no_estimate")
    )
    if (advice := told.advice) and advice.scheduled == leaves:
        # They were given this train's times with the advice.
        checkpoint.told = replace(checkpoint.told, onward=advice.onward)
        if advice.leaves == service.departure.expected:
            delay = facts_of(service, now).delay or 0
            checkpoint.told = replace(
                checkpoint.told, delay=delay, leaves=advice.leaves
            )
    return board


async def async_nearest(watch: Watch) -> datetime:
    """Return the train that "I'm on the train" means when any would have done."""
    now = dt_util.utcnow()
    _refuse_if_paused(watch)
    try:
        board = await watch.provider.async_trains(
            watch.commute.legs[0], now - _JUST_LEFT, now + _BOARDING, now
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
    if checkpoint.word is Word.ABOARD and reaches and leaves >= reaches:
        return True
    return any(s and s.scheduled == leaves for s in (change.usual, change.onward))


def _refuse_if_paused(watch: Watch) -> None:
    if watch.paused:
        raise invalid("rail_paused")


async def _async_check(
    watch: Watch, leg: Leg, leaves: datetime
) -> tuple[Board, Service]:
    """Return a train that exists and serves a leg, or raise."""
    time = speech.called(watch.commute, leaves)
    _refuse_if_paused(watch)
    try:
        board = await watch.provider.async_follow(leg, leaves, None, dt_util.utcnow())
    except ProviderError as err:
        raise failure("train_not_checked", time=time, error=err) from err
    if board.followed is None and not board.complete:
        raise failure("train_not_checked", time=time, error="it is not on a board yet")
    if board.followed is None or board.followed.arrival is None:
        raise invalid("train_not_found", time=time, destination=leg.destination.name)
    if board.followed.departure.cancelled:
        raise invalid("train_cancelled", time=time)
    return board, board.followed

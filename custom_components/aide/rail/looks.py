"""Ask the provider for the sake of an answer. Nothing is stored or sent."""

from copy import deepcopy
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util

from ..hub.errors import failure, invalid
from .coordinator import CommuteCoordinator
from .evaluate import PollEvaluator
from .fetch import BoardFetcher
from .model import Board, Leg
from .providers import ProviderError
from .status import CommuteSnapshot, snapshot_of

# As much as one of Darwin's boards can show.
_AHEAD = timedelta(minutes=100)
_BOARDS = 2


def refuse_if_paused(coordinator: CommuteCoordinator) -> None:
    """Make no request for someone who has paused Aide."""
    if coordinator.paused:
        raise invalid("rail_paused")


async def async_departures(
    coordinator: CommuteCoordinator, leg: Leg, start: datetime
) -> Board:
    """Return the trains from a time on, looking further on a line that has few."""
    refuse_if_paused(coordinator)
    now, board = dt_util.utcnow(), Board((), None)
    for _ in range(_BOARDS):
        try:
            more = await coordinator.provider.async_trains(
                leg, start, start + _AHEAD, now
            )
        except ProviderError as err:
            raise failure("trains_not_checked", error=err.cause) from err
        services = {s.id: s for s in (*board.services, *more.services)}
        board = Board(tuple(services.values()), more.generated_at, notices=more.notices)
        if sum(not s.broken and s.leaves > now for s in board.services) > 1:
            break
        start += _AHEAD
    return board


async def async_train(
    coordinator: CommuteCoordinator, leaves: datetime, id_: str | None = None
) -> Board | None:
    """Return what the provider has of one first train, or None if it gave no answer."""
    try:
        return await coordinator.provider.async_follow(
            coordinator.commute.legs[0], leaves, id_, dt_util.utcnow()
        )
    except ProviderError:
        return None


async def async_snapshot(coordinator: CommuteCoordinator) -> CommuteSnapshot | None:
    """Describe today's train, watched or not. None if it cannot be seen yet."""
    commute, now = coordinator.commute, dt_util.utcnow()
    # A copy, so that the watch still has its own first look and its own alerts.
    scratch = deepcopy(coordinator.checkpoint_copy)
    evaluator = PollEvaluator(commute, scratch, coordinator.provider.name, now)
    try:
        seen = await BoardFetcher(coordinator.provider, evaluator).async_fetch(None)
    except ProviderError:
        scratch.train.misses += 1
    else:
        if seen is None:
            return None
        scratch.alternatives = list(seen.options or ())
    return snapshot_of(commute, scratch, now, paused=False, asked=True)

"""Ask the provider for the sake of an answer. Nothing is stored or sent."""

from copy import deepcopy
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ..hub.errors import failure, invalid
from ..hub.rates import Rate, Throttle
from ..language.messages import Text
from .checkpoint import NotifiedState, Train, TravellerReport
from .coordinator import CommuteCoordinator
from .evaluate import PollEvaluator
from .fetch import BoardFetcher
from .model import Board, Leg
from .providers import ProviderError
from .status import CommuteSnapshot, snapshot_of

# As much as one of Darwin's boards can show.
_AHEAD = timedelta(minutes=100)
_BOARDS = 2
# Transitous allows a home 20 requests a minute, and the watch needs some of them.
_RATE = Rate(12, timedelta(seconds=15))
_THROTTLES: HassKey[dict[str, Throttle]] = HassKey("aide_rail_looks")


class _Rationed:
    """A provider's boards, within the share that all of a home's questions have."""

    def __init__(self, coordinator: CommuteCoordinator) -> None:
        self._provider = coordinator.provider
        throttles = coordinator.hass.data.setdefault(_THROTTLES, {})
        self._throttle = throttles.setdefault(self._provider.name, Throttle(_RATE))

    async def async_trains(
        self, leg: Leg, start: datetime, end: datetime, now: datetime
    ) -> Board:
        self._take(now)
        return await self._provider.async_trains(leg, start, end, now)

    async def async_follow(
        self, leg: Leg, scheduled: datetime, service_id: str | None, now: datetime
    ) -> Board:
        self._take(now)
        return await self._provider.async_follow(leg, scheduled, service_id, now)

    def _take(self, now: datetime) -> None:
        if not self._throttle.take(now):
            raise ProviderError(Text("rail.fault_asked_too_often"))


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
            more = await _Rationed(coordinator).async_trains(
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
        return await _Rationed(coordinator).async_follow(
            coordinator.commute.legs[0], leaves, id_, dt_util.utcnow()
        )
    except ProviderError:
        return None


async def async_snapshot(
    coordinator: CommuteCoordinator, named: datetime | None = None
) -> CommuteSnapshot | None:
    """Describe today's train or a named one, watched or not. None if not yet seen."""
    commute, now = coordinator.commute, dt_util.utcnow()
    # A copy, so that the watch still has its own first look and its own alerts.
    scratch = deepcopy(coordinator.checkpoint_copy)
    if named:
        scratch.trains, scratch.told = [Train(named)], NotifiedState()
        scratch.picked, scratch.word = True, TravellerReport.COMMUTING
    evaluator = PollEvaluator(commute, scratch, coordinator.provider.name, now)
    try:
        seen = await BoardFetcher(_Rationed(coordinator), evaluator).async_fetch(None)
    except ProviderError:
        scratch.train.misses += 1
    else:
        if seen is None:
            return None
        scratch.alternatives = list(seen.options or ())
    return snapshot_of(commute, scratch, now, paused=False, asked=True)

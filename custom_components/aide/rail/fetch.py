"""Fetch the boards of one poll: our train, the second leg, and the other trains."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from ..language.messages import Text
from . import alternatives, journey
from .connection import join
from .evaluate import PollEvaluator
from .model import Board, Service, facts_of
from .policy import ADVICE_LINGERS, Situation
from .providers import ProviderError
from .providers.base import Boards

# As much as one of Darwin's boards can show.
_ONWARD = timedelta(minutes=100)
_ENOUGH_ONWARD = timedelta(minutes=30)


class BoardFetcher:
    """Asks a provider for no more than one poll needs."""

    def __init__(self, provider: Boards, evaluator: PollEvaluator) -> None:
        """Start with no second trains known."""
        self._provider, self._evaluator = provider, evaluator
        self._commute, self._now = evaluator.commute, evaluator.now
        self._train = evaluator.checkpoint.train
        self._seconds: dict[str, Service] | None = None
        self._notices: tuple[str, ...] = ()
        self._asked: list[datetime] = []

    async def async_fetch(self, board: Board | None) -> Situation | None:
        """Return the situation, None if our train is on no board, or raise."""
        evaluator, has_good_train = self._evaluator, False
        in_window = journey.uses_departure_window(self._commute, evaluator.checkpoint)
        if in_window and board is None:
            board, has_good_train = await self._async_window()
        if board is None:
            board = await self._async_first()
            if self._commute.via and board.followed:
                board = await self._async_with_second_leg(board)
        elif self._commute.via and board.followed and not board.followed.change:
            board = await self._async_with_second_leg(board)
        if (seen := evaluator.record(board)) is None:
            return None
        if in_window:
            # Once the window has gone by, the train that was taken is not known.
            passed = seen.facts.gone and not evaluator.checkpoint.told.warned(
                seen.threshold
            )
            seen = replace(
                seen, window=True, window_has_good_train=has_good_train or passed
            )
        return await self._async_others(seen) if evaluator.needs_others(seen) else seen

    async def _async_first(self) -> Board:
        train = self._train
        change = train.change
        if change and change.first.arrival and change.first.arrival.happened:
            return Board((), None, change.first)
        return await self._provider.async_follow(
            self._commute.legs[0],
            train.scheduled,
            train.service.id if train.service else None,
            self._now,
        )

    async def _async_window(self) -> tuple[Board | None, bool]:
        commute, checkpoint, now = self._commute, self._evaluator.checkpoint, self._now
        last = commute.last_on(checkpoint.day)
        if now > last:
            return None, False
        start = max(commute.leaves_on(checkpoint.day), now - ADVICE_LINGERS)
        board = await self._provider.async_trains(commute.legs[0], start, last, now)
        services: Sequence[Service] = board.services
        if commute.via:
            await self._async_connections(services)
            services = [self._join(service) for service in services]
        chosen, has_good_train = self._evaluator.choose_in_window(services)
        if chosen is None:
            return None, has_good_train
        self._evaluator.move_to(chosen)
        notices = (*board.notices, *self._notices)
        return replace(board, followed=chosen, notices=notices), has_good_train

    async def _async_with_second_leg(self, board: Board) -> Board:
        """Put the whole journey in the place of its first train."""
        first = self._evaluator.our_train(board)
        if first is None:
            return board
        dated = board.generated_at
        try:
            if (reaches := first.arrival) and reaches.scheduled:
                onward = await self._async_seconds(reaches.scheduled)
                dated = dated or onward.generated_at
                await self._async_connections([first])
                await self._async_find_lost_second_trains()
        except ProviderError:
            # Trouble with the first train is news whatever the second is doing.
            facts = facts_of(first, self._now)
            late = facts.no_estimate or (facts.delay or 0) >= self._commute.threshold
            if not (first.broken or (late and not facts.gone)):
                raise
            self._seconds = None
        seconds = None if self._seconds is None else self._seconds.values()
        return replace(
            board,
            followed=join(first, seconds, self._commute, self._now, self._train),
            generated_at=dated,
            notices=(*board.notices, *self._notices),
        )

    async def _async_seconds(self, start: datetime) -> Board:
        board = await self._provider.async_trains(
            self._commute.legs[1], start, start + _ONWARD, self._now
        )
        self._asked.append(start)
        self._notices = board.notices
        if board.complete or board.services:
            self._seconds = (self._seconds or {}) | {s.id: s for s in board.services}
        return board

    async def _async_connections(self, firsts: Sequence[Service]) -> None:
        """Fetch the second trains that these might meet, unless that is done."""
        calls = [s.arrival for s in firsts if s.arrival and not s.broken]
        for at in sorted(t for c in calls for t in (c.scheduled, c.expected) if t):
            if not any(s <= at <= s + _ONWARD - _ENOUGH_ONWARD for s in self._asked):
                await self._async_seconds(at)

    async def _async_find_lost_second_trains(self) -> None:
        """Look for the second trains that we knew of, if the board has lost them."""
        if (change := self._train.change) is None:
            return
        seconds = self._seconds = self._seconds or {}
        for known in (change.onward, change.usual):
            if known is None or known.id in seconds:
                continue
            if known.broken or (known != change.onward and known.leaves < self._now):
                seconds[known.id] = known
                continue
            board = await self._provider.async_follow(
                self._commute.legs[1], known.scheduled, known.id, self._now
            )
            if board.followed:
                seconds[board.followed.id] = board.followed
            elif not (
                board.complete and self._train.misses and self._now <= known.leaves
            ):
                # A train seen earlier is dropped only when two polls have missed it.
                raise ProviderError(Text("rail.fault_second_train_missing"))

    def _join(self, first: Service) -> Service:
        seconds = None if self._seconds is None else self._seconds.values()
        return join(first, seconds, self._commute, self._now)

    async def _async_others(self, seen: Situation) -> Situation:
        commute, now, leaves = self._commute, self._now, self._train.scheduled
        start = max(now - ADVICE_LINGERS, leaves - alternatives.EARLIEST)
        end = max(now, leaves) + alternatives.LATEST
        board: Board | None
        try:
            board = await self._provider.async_trains(commute.legs[0], start, end, now)
        except ProviderError:
            board = None
        if commute.via is None:
            return self._evaluator.with_others(seen, board)
        firsts = (*seen.others, *(board.services if board else ()))
        try:
            await self._async_connections([s for s in firsts if s.leaves >= start])
        except ProviderError:
            self._seconds = None
        if self._seconds is None:
            return replace(seen, options=None)
        seen = replace(seen, others=[self._join(s) for s in firsts])
        if board:
            board = replace(board, services=tuple(map(self._join, board.services)))
        return self._evaluator.with_others(seen, board)

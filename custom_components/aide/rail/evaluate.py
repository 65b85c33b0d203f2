"""Record one poll's boards in the checkpoint, and decide whether to alert."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import partial

from ..hub.messages.model import Decision
from ..language.messages import Text
from . import alert_text, journey, message
from .alternatives import at_station_by, rank, usable
from .checkpoint import Checkpoint, Notice, TravellerReport
from .commute import Commute
from .model import Board, Condition, Facts, Service, facts_of, minutes
from .notices.bearing import Warnings, route_after, warnings_in
from .policy import ADVICE_LINGERS, Cause, Situation, decide

# One failed request is a blip; two in a row are lost coverage.
_MISSES_BEFORE_WARNING = 2
# Live data often begins only shortly before a train leaves.
_LIVE_DATA_DUE = timedelta(minutes=15)


@dataclass(slots=True)
class PollEvaluator:
    """Evaluates one poll of one commute, and updates its checkpoint."""

    commute: Commute
    checkpoint: Checkpoint
    source: str
    now: datetime
    other_way: Commute | None = None
    passed_on: Sequence[Notice] = ()
    warnings: Warnings = field(default_factory=Warnings)

    def failed(self, why: Text) -> Decision:
        """Note that the provider gave nothing usable."""
        train = self.checkpoint.train
        train.misses += 1
        train.observed_at = train.observed_at or self.now
        self.checkpoint.alternatives = []
        return self._no_live_data(why, due=train.misses >= _MISSES_BEFORE_WARNING)

    def record(self, board: Board) -> Situation | None:
        """Note what a board says of our train. None if it says nothing."""
        checkpoint, service = self.checkpoint, self.our_train(board)
        train = checkpoint.train
        self.read_notices(board)
        if service is None and not self._is_unlisted(board):
            return None
        checkpoint.told = replace(
            checkpoint.told, departure=checkpoint.told.departure or train.scheduled
        )
        train.service, train.misses = service, 0
        train.observed_at = board.generated_at or self.now
        train.dated = board.generated_at is not None
        if service:
            train.scheduled, checkpoint.days_not_listed = service.scheduled, 0
            if arrival := journey.scheduled_arrival(checkpoint):
                checkpoint.journey_minutes = minutes(arrival, service.scheduled)
            if service.broken and arrival and not checkpoint.cancelled:
                checkpoint.cancelled = service.scheduled, arrival
            elif checkpoint.cancelled == (service.scheduled, arrival) and not (
                service.broken or service.bus
            ):
                checkpoint.cancelled = None  # It runs after all, so it was not lost.
        threat = self.warnings.now
        return Situation(
            now=self.now,
            threshold=self.commute.threshold,
            facts=journey.facts_for(service, self.commute, checkpoint, self.now)
            if service
            else Facts(Condition.NOT_LISTED),
            service=service,
            usual_arrival=journey.likely_arrival(checkpoint),
            aboard=checkpoint.word is TravellerReport.ABOARD,
            others=board.services,
            notice=threat,
            notice_known=any(threat and n.text == threat.text for n in self.passed_on),
            deadline=self.commute.deadline_on(checkpoint.day),
        )

    def read_notices(self, board: Board) -> None:
        """Note what a board's notices mean, for today and for the days to come."""
        commute, checkpoint = self.commute, self.checkpoint
        checkpoint.route = route_after(board, commute, checkpoint.route)
        self.warnings = warnings_in(
            board.notices, commute, self.other_way, checkpoint, self.now
        )
        checkpoint.notices = list(self.warnings.notices)

    def choose_in_window(
        self, services: Sequence[Service]
    ) -> tuple[Service | None, bool]:
        """Return the train of a departure window to follow, and whether any is good.

        Follow the next good train. With none, follow the window's last train, so that
        every alert is about the same one.
        """
        commute, checkpoint, now = self.commute, self.checkpoint, self.now
        first, last = commute.leaves_on(checkpoint.day), commute.last_on(checkpoint.day)
        reachable = at_station_by(commute, last, now)
        inside = [s for s in services if first <= s.scheduled <= last]
        to_come = [s for s in inside if not facts_of(s, now).gone]
        good = [s for s in to_come if s.leaves >= reachable and self._is_good(s)]
        known = checkpoint.train.service
        if checkpoint.told.warned(commute.threshold):
            # Stay with the train in the last alert, which later news is compared with.
            same = next((s for s in inside if known and s.id == known.id), None)
            return same, bool(good)
        if good:
            return min(good, key=lambda s: (bool(s.incidents), not s.live)), True
        latest = max(to_come, key=lambda s: (s.scheduled, not s.broken), default=None)
        return latest, False

    def _is_good(self, service: Service) -> bool:
        facts = journey.facts_for(service, self.commute, self.checkpoint, self.now)
        return (
            facts.condition is Condition.RUNNING
            and not (facts.no_estimate or facts.too_late)
            and (facts.delay or 0) < self.commute.threshold
            and (service.change is None or service.change.onward is not None)
        )

    def move_to(self, service: Service) -> None:
        """Follow another train of a window, without reporting a new timetable."""
        checkpoint, known = self.checkpoint, self.checkpoint.train.service
        if known is None or known.id != service.id:
            checkpoint.train.service = service
            checkpoint.told = replace(
                checkpoint.told, departure=None, arrival=None, onward=None
            )
            checkpoint.train.scheduled = service.scheduled

    def our_train(self, board: Board) -> Service | None:
        """Return our train on a board."""
        found, known = board.followed, self.checkpoint.train.service
        if found is None:
            # A cancelled train that drops off the board is still cancelled.
            return (
                known if known and facts_of(known, self.now).condition.broken else None
            )
        if found.change or (known and known.id == found.id):
            return found
        # Of two that leave together: the one of the usual length, else the faster.
        learnt = None if self.commute.via else self.checkpoint.journey_minutes
        usual = self.commute.journey_minutes or learnt or 0
        lengths = {
            service: abs(minutes(service.arrival.scheduled, service.scheduled) - usual)
            for service in (found, *board.services)
            if service.scheduled == found.scheduled
            and service.arrival
            and service.arrival.scheduled
        }
        return min(lengths, key=lengths.__getitem__) if found in lengths else found

    def _is_unlisted(self, board: Board) -> bool:
        """Return whether our train's absence from a board means anything."""
        train = self.checkpoint.train
        if self.checkpoint.told.condition is Condition.NOT_LISTED:
            return True
        # A train seen earlier counts as unlisted only when two polls have missed it.
        sure = train.service is None or train.misses > 0
        return board.complete and sure and self.now <= train.scheduled

    def needs_others(self, seen: Situation) -> bool:
        """Return whether the other trains are worth a request."""
        advice = self.checkpoint.told.fallback or self.checkpoint.told.advice
        pending = advice is not None and advice.be_there_by + ADVICE_LINGERS > self.now
        return seen.can_switch and (seen.troubled or pending)

    def with_others(self, seen: Situation, board: Board | None) -> Situation:
        """Add the other trains. Those on our own train's board are a fallback."""
        others = {s.id: s for s in (*seen.others, *(board.services if board else ()))}
        usual = self.checkpoint.train.scheduled, seen.usual_arrival
        opens = self.commute.leaves_on(self.checkpoint.day) if seen.window else None
        find = partial(usable, limits=(opens, seen.deadline))
        options = find(others.values(), seen.service, usual, self.commute, self.now)
        advised = self.checkpoint.told.advice
        if (
            advised
            and advised.id in others
            and all(o.id != advised.id for o in options)
        ):
            # The traveller may already be on the way, so ignore the access time.
            nearby = replace(self.commute, access=None)
            options += find([others[advised.id]], seen.service, usual, nearby, self.now)
            options.sort(key=rank)
        checked = options or (board and (board.complete or board.services))
        return replace(
            seen, others=[*others.values()], options=options if checked else None
        )

    def conclude(self, seen: Situation) -> Decision | None:
        """Return the alert, or the reason for none."""
        commute, checkpoint = self.commute, self.checkpoint
        checkpoint.alternatives = list(seen.options or ())
        if journey.is_over(commute, checkpoint, self.now):
            return None
        before = checkpoint.told
        cause, checkpoint.told = decide(before, seen)
        if seen.facts.live:
            checkpoint.said_timetable_only = False
        if cause is None:
            return self._silence(seen)
        if (
            cause is Cause.NOT_LISTED
            and not (seen.window or seen.notice)
            and checkpoint.train.scheduled == commute.leaves_on(checkpoint.day)
        ):
            checkpoint.days_not_listed += 1
            near = alert_text.nearest(checkpoint.train.scheduled, seen.others)
            checkpoint.nearest = commute.clock(near[0]) if near else None
        return message.alert(cause, commute, checkpoint, before, seen, self.source)

    def _silence(self, seen: Situation) -> Decision:
        commute, checkpoint, facts = self.commute, self.checkpoint, seen.facts
        if facts.condition is Condition.RUNNING and not facts.live:
            sets_out = checkpoint.train.scheduled - (commute.access or timedelta())
            # Some lines never have live data, which is no news on the second day.
            due = (
                self.now >= sets_out - _LIVE_DATA_DUE
                and not checkpoint.said_timetable_only
            )
            decision = self._no_live_data(
                Text("rail.only_timetable", source=self.source), due=due
            )
            checkpoint.said_timetable_only |= decision.message is not None
            return decision
        if seen.window_has_good_train and not facts.gone:
            reason, why = "window_open", Text("rail.silent_window_open")
        elif seen.window_has_good_train:
            reason, why = "window_passed", Text("rail.silent_window_passed")
        elif seen.troubled or checkpoint.told.delay:
            reason, why = "unchanged", Text("rail.silent_unchanged")
        elif facts.delay:
            reason = "small_delay"
            why = Text("rail.silent_small_delay", count=commute.threshold)
        else:
            reason, why = "on_time", Text("rail.silent_on_time")
        return message.silence(commute, checkpoint, reason, why)

    def _no_live_data(self, why: Text, *, due: bool) -> Decision:
        commute, checkpoint = self.commute, self.checkpoint
        told, service = checkpoint.told, checkpoint.train.service
        late = (
            timedelta(minutes=facts_of(service, self.now).delay or 0)
            if service
            else timedelta()
        )
        pointless = self.now > journey.likely_arrival(checkpoint) + late or (
            told.condition is not Condition.RUNNING
            and self.now > checkpoint.train.scheduled
        )
        if not due or pointless or message.NO_LIVE_DATA in told.once:
            return message.silence(commute, checkpoint, message.NO_LIVE_DATA, why)
        checkpoint.told = replace(
            told, alerts=told.alerts + 1, once=(*told.once, message.NO_LIVE_DATA)
        )
        return message.coverage_warning(commute, checkpoint, why, self.source, self.now)

"""Choose the train to follow when any in a window of departures will do."""

from collections.abc import Sequence
from datetime import datetime

from . import journey
from .alternatives import at_station_by
from .checkpoint import Checkpoint
from .commute import Commute
from .facts import Condition, facts_of
from .model import Service


def choose(
    services: Sequence[Service], commute: Commute, checkpoint: Checkpoint, now: datetime
) -> tuple[Service | None, bool]:
    """Return the train that stands for the window, and whether any will do.

    That is the next that will do, else the last, which stays the same all evening.
    """
    first, last = commute.leaves_on(checkpoint.day), commute.last_on(checkpoint.day)
    reachable = at_station_by(commute, last, now)
    inside = [s for s in services if first <= s.scheduled <= last]
    left = [s for s in inside if not facts_of(s, now).gone]
    good = [
        s for s in left if s.leaves >= reachable and _does(s, commute, checkpoint, now)
    ]
    known = checkpoint.train.service
    if checkpoint.told.warned(commute.threshold):
        # What comes next is news against the train that they were told of.
        return next((s for s in inside if known and s.id == known.id), None), bool(good)
    if good:
        return min(good, key=lambda s: (bool(s.incidents), not s.live)), True
    return max(left, key=lambda s: (s.scheduled, not s.broken), default=None), False


def _does(
    service: Service, commute: Commute, checkpoint: Checkpoint, now: datetime
) -> bool:
    facts = journey.facts_for(service, commute, checkpoint, now)
    return (
        facts.condition is Condition.RUNNING
        and not (facts.no_estimate or facts.too_late)
        and (facts.delay or 0) < commute.threshold
        and (service.change is None or service.change.onward is not None)
    )

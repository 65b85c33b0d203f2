"""Join a first train to a second, so that a journey reads as one service."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from .checkpoint import Train
from .commute import Commute
from .model import Call, Change, Service, delay_of, minutes


def join(
    first: Service,
    seconds: Iterable[Service] | None,
    commute: Commute,
    now: datetime,
    followed: Train | None = None,
) -> Service:
    """Return the whole journey. `seconds` is None if they could not be checked."""
    before = followed.change if followed else None
    reaches = first.arrival
    if seconds is None or not (reaches and reaches.scheduled):
        usual, onward = (before.usual, before.onward) if before else (None, None)
        change = Change(first, usual, onward, checked=False)
        return replace(first, arrival=_arrival(change), change=change)
    listed = sorted(
        (s for s in seconds if s.arrival and s.arrival.scheduled),
        key=lambda s: (s.scheduled, s.bus, _timetabled_arrival(s)),
    )
    planned = reaches.scheduled + commute.change
    usual = next((s for s in listed if s.scheduled >= planned), None)
    expected = reaches.expected if first.live else None
    ready = expected + commute.change if expected else planned
    onward = _onward(listed, usual, ready, commute, now, followed)
    if expected is None and before and before.onward:
        # With no forecast for the first train's arrival, keep the same second train.
        held = before.onward.id
        onward = next((s for s in listed if s.id == held and not s.broken), onward)
    change = Change(first, usual, onward, sure=expected is not None)
    if followed and onward and onward.id == followed.second:
        change = replace(change, sure=True)
    return replace(
        first,
        arrival=_arrival(change),
        change=change,
        incidents=(*first.incidents, *(onward.incidents if onward else ())),
        last_report=onward.last_report if onward and change.sure else first.last_report,
    )


def _onward(
    listed: Sequence[Service],
    usual: Service | None,
    ready: datetime,
    commute: Commute,
    now: datetime,
    followed: Train | None,
) -> Service | None:
    """Return the second train to take, keeping to the plan while it works."""
    running = [s for s in listed if not s.broken]
    if named := next(
        (s for s in running if followed and s.id == followed.second), None
    ):
        return named
    working = [s for s in running if s.departure.no_estimate or s.leaves >= ready]
    before = followed.change if followed else None
    held = before.onward if before else usual
    kept = next((s for s in working if held and s.id == held.id), None)
    if kept and (kept.departure.no_estimate or kept.leaves < now):
        return kept
    # A train that left before the last poll can no longer be caught.
    since = followed.observed_at if followed and before else None
    fresh = [
        s
        for s in working
        if not s.departure.no_estimate and (since is None or s.leaves >= since)
    ]
    best = min(fresh, key=_likely_arrival, default=None)
    if not (kept and best):
        return kept or best
    gain = minutes(_likely_arrival(kept), _likely_arrival(best))
    return best if gain >= commute.threshold or (best is usual and gain > 0) else kept


def _timetabled_arrival(service: Service) -> datetime:
    return (service.arrival and service.arrival.scheduled) or service.scheduled


def _likely_arrival(service: Service) -> datetime:
    """Return an arrival to rank by. It is never shown."""
    late = timedelta(minutes=delay_of(service.departure) or 0)
    expected = service.arrival.expected if service.arrival else None
    return expected or _timetabled_arrival(service) + late


def _arrival(change: Change) -> Call:
    """Return the final arrival, against the usual second train's timetable."""
    first, onward = change.first, change.onward
    usual = change.usual or onward
    scheduled = usual.arrival.scheduled if usual and usual.arrival else None
    if first.broken:
        return Call(scheduled, cancelled=True)
    waiting = first.no_estimate
    if not (onward and onward.arrival):
        return Call(scheduled, no_estimate=waiting or change.checked)
    if not change.sure:
        return Call(scheduled, no_estimate=waiting)
    return replace(onward.arrival, scheduled=scheduled, no_estimate=onward.no_estimate)

"""Decide when being in a place's zone is a visit."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from .trips import SAME_TRIP

DWELL = timedelta(minutes=1)
# How long a trip's message stands for the arrival when no car says more.
LONGEST_TRIP = timedelta(hours=3)


@dataclass(frozen=True, slots=True)
class Visit:
    """A stay in one place's zone."""

    entered: datetime
    left: datetime | None = None
    handled: bool = False


def advance(
    visits: Mapping[str, Visit],
    inside: Collection[str],
    now: datetime,
    *,
    first: bool = False,
) -> tuple[dict[str, Visit], list[str]]:
    """Return the visits as they stand now, and the places just arrived at.

    `first` marks a position found at start-up or set-up, which is no arrival.
    """
    current: dict[str, Visit] = {}
    for key, visit in visits.items():
        if visit.left is None and key in inside:
            # The clock may have been put back.
            current[key] = replace(visit, entered=min(visit.entered, now))
        elif visit.handled and abs(now - (left := visit.left or now)) <= SAME_TRIP:
            current[key] = replace(visit, left=None if key in inside else left)
    arrived = []
    for key in inside:
        visit = current.setdefault(key, Visit(now, handled=first))
        if not visit.handled and now - visit.entered >= DWELL:
            current[key] = replace(visit, handled=True)
            # A minute that ended long ago, while Aide was down, is old news.
            if now - visit.entered <= SAME_TRIP:
                arrived.append(key)
    return current, arrived


def next_check(visits: Mapping[str, Visit]) -> datetime | None:
    """Return when the next stay will have lasted long enough."""
    return min(
        (visit.entered + DWELL for visit in visits.values() if not visit.handled),
        default=None,
    )

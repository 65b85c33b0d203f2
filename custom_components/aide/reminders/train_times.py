"""Decide which train a reminder is for, and when it moves with that train."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from ..hub.departures import Departure
from ..hub.items.model import TrainLink
from ..language.dates import Due

# Ringing a little early does no harm, so a forecast that wobbles settles at its best.
_WORTH_WAITING = timedelta(minutes=5)


def train_meant(
    departures: Iterable[Departure], named: Due | None, is_return: bool | None
) -> Departure | None:
    """Return the next train to catch, or that nearest to a part of the day."""
    fitting = [d for d in departures if d.to_catch and is_return in (None, d.is_return)]
    if isinstance(named, datetime):
        return min(fitting, key=lambda d: abs(d.scheduled - named), default=None)
    return min(fitting, key=lambda d: d.scheduled, default=None)


def due_for(departure: Departure, minutes: int) -> datetime:
    """Count back from the forecast, or with none from the timetable."""
    leaves = departure.leaves or departure.scheduled
    return leaves.astimezone(UTC) - timedelta(minutes=minutes)


def moved_due(
    link: TrainLink, due: datetime, departure: Departure, now: datetime
) -> datetime | None:
    """Return the new due of a reminder that is yet to ring, or None to keep it."""
    same_train = departure.scheduled == link.scheduled
    if due <= now or (same_train and departure.leaves is None):
        return None
    wanted = due_for(departure, link.minutes)
    if same_train:
        stays = due <= wanted < due + _WORTH_WAITING
    else:
        # The watch moves on through a window, and would put the ring off to its end.
        stays = departure.in_window and wanted >= due
    return None if stays else max(wanted, now)

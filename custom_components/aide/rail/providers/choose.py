"""Pick trains from those that a provider listed."""

from collections.abc import Iterable
from datetime import UTC, datetime

from ..model import Board, Service

OUT_OF_SIGHT = Board((), None, complete=False)


def serving(services: Iterable[Service]) -> tuple[Service, ...]:
    """Return those that are or were meant to serve the leg, in timetable order."""
    unique: dict[tuple[str, datetime], Service] = {}
    for service in (it for it in services if it.arrival is not None):
        key = service.id, service.scheduled
        # A train that is listed twice, once as cancelled, is running.
        unique[key] = min(service, unique.get(key, service), key=_rank)
    return tuple(sorted(unique.values(), key=lambda service: service.scheduled))


def between(
    services: Iterable[Service], start: datetime, end: datetime
) -> tuple[Service, ...]:
    """Return those timetabled in a period, and earlier ones still there by then."""
    return tuple(
        service
        for service in serving(services)
        if service.scheduled <= end
        and (service.scheduled >= start or _still_there(service, start))
    )


def find(
    services: Iterable[Service], scheduled: datetime, service_id: str | None
) -> Service | None:
    """Return the train with an id, else the one that serves the leg at a time."""
    listed = list(services)
    if pinned := [service for service in listed if service.id == service_id]:
        # A circular train can leave the origin twice.
        return min(pinned, key=lambda it: (abs(it.scheduled - scheduled), _rank(it)))
    timed = [s for s in serving(listed) if _minute(s.scheduled) == _minute(scheduled)]
    return min(timed, key=_rank, default=None)


def _still_there(service: Service, start: datetime) -> bool:
    call = service.departure
    if call.cancelled or call.happened:
        return False
    return call.no_estimate or (call.expected is not None and call.expected >= start)


def _rank(service: Service) -> tuple[bool, bool]:
    # A bus must not hide the cancellation of the train that it replaces.
    stops = service.arrival is not None and not service.arrival.cancelled
    return service.bus, service.departure.cancelled or not stops


def _minute(moment: datetime) -> datetime:
    # In its own zone, a time in the repeated hour equals nothing in another.
    return moment.astimezone(UTC).replace(second=0, microsecond=0)

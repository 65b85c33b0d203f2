"""Which trains are still to come, and which of them follows a missed one."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from . import journey
from .alternatives import at_station_by
from .checkpoint import Checkpoint
from .commute import Commute
from .model import Service, facts_of

# For this long after their train, a traveller is taken to be at the station.
_JUST_MISSED = timedelta(minutes=15)
_TOO_CLOSE = timedelta(minutes=5)


def to_come(services: Iterable[Service], now: datetime) -> list[Service]:
    """Return those that run and have a time to leave, in the order of leaving."""
    return sorted(
        (
            service
            for service in services
            if not (service.broken or service.departure.no_estimate)
            and not facts_of(service, now).gone
        ),
        key=lambda service: (service.leaves, service.bus),
    )


def ready_at(commute: Commute, checkpoint: Checkpoint, now: datetime) -> datetime:
    """Return how soon the traveller can be on the platform."""
    train = checkpoint.train
    leaves = train.service.leaves if train.service else train.scheduled
    if now > leaves + _JUST_MISSED:
        leaves = now + (commute.access or timedelta())
    return at_station_by(commute, leaves, now)


def given_up(
    commute: Commute, checkpoint: Checkpoint, now: datetime
) -> datetime | None:
    """Return the time of the train that "the next one" comes after, if there is one."""
    train = checkpoint.train
    # A window has already moved on to its next train.
    if journey.uses_departure_window(commute, checkpoint) or now < journey.opens(
        commute, checkpoint
    ):
        return None
    # "I missed it" and then "I'm getting the next one" are about one train.
    if checkpoint.picked and train.scheduled - now > _TOO_CLOSE:
        return train.scheduled - timedelta(seconds=1)
    return train.scheduled


def after(
    services: Iterable[Service], missed: datetime | None, ready: datetime, now: datetime
) -> Service | None:
    """Return the first train that can be caught, after one that was not."""
    for service in to_come(services, now):
        # An earlier train that is running late will do, once ours is in the past.
        later = (
            not missed or service.scheduled > missed or service.scheduled < missed < now
        )
        if later and service.leaves >= ready:
            return service
    return None

"""Read a departure board."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from ....language.messages import Text
from ...model import Leg, Service
from ..base import UNREADABLE, ProviderError
from ..fields import ShapeError, distinct, extras, items, label, plain, record, text
from .clock import LONDON
from .service import read_service

_OLDEST = timedelta(minutes=10)
_FURTHEST_AHEAD = timedelta(hours=1)
# The server caps the rows without saying so. This is the lowest cap reported.
_FULL = 9
_KINDS = ("train", "bus", "ferry")


@dataclass(frozen=True, slots=True)
class Listing:
    """Every readable row of a board, whether or not it serves the leg."""

    services: tuple[Service, ...]
    generated_at: datetime
    notices: tuple[str, ...]
    intact: bool
    origin_name: str | None
    destination_name: str | None

    def reaches(self, moment: datetime) -> bool:
        """Say whether no row up to a time can have been lost or cut off."""
        if len(self.services) < _FULL:
            return self.intact
        # A bus has a list of its own, so a late one says nothing about the trains.
        trains = [it for it in self.services if not it.bus] or self.services
        return self.intact and max(it.scheduled for it in trains) > moment


def read_board(
    data: object, leg: Leg, now: datetime, near: datetime, *, filtered: bool
) -> Listing:
    """Return a board whose trains leave around `near`."""
    try:
        board = record(data)
        generated = datetime.fromisoformat(text(board.get("generatedAt")) or "")
        generated = generated.replace(tzinfo=generated.tzinfo or LONDON).astimezone(UTC)
        rows = [(k, row) for k in _KINDS for row in items(board.get(f"{k}Services"))]
    except ValueError, OverflowError:
        raise ProviderError(UNREADABLE) from None
    if now - generated > _OLDEST:
        raise ProviderError(Text("rail.fault_stale"))
    if generated - now > _FURTHEST_AHEAD:
        raise ProviderError(Text("rail.fault_future"))
    if board.get("areServicesAvailable") is False:
        raise ProviderError(Text("rail.fault_board_withheld"))

    services = []
    for kind, row in rows:
        try:
            service = read_service(record(row), leg, near, kind=kind, filtered=filtered)
        except ShapeError:
            continue
        services.append(service)
    messages = extras(board.get("nrccMessages"))
    return Listing(
        tuple(services),
        generated,
        distinct(plain(it.get("Value") or it.get("value")) for it in messages),
        intact=len(services) == len(rows),
        origin_name=label(board.get("locationName")),
        destination_name=label(board.get("filterLocationName")),
    )

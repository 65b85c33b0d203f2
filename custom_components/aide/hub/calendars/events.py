"""Which events count, and in what order."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, tzinfo
import re

from .model import Event

# Outlook leaves a cancelled meeting confirmed, and says so only in its title.
_CALLED_OFF = re.compile(
    r"\s*(cancell?ed|abgesagt|annul[ée]e?|annullat[ao]|cancelad[ao]|geannuleerd)\s*:",
    re.IGNORECASE,
)


def is_cancelled(title: str, status: str | None) -> bool:
    """Return whether an event has been called off."""
    return (status or "").lower() == "cancelled" or bool(_CALLED_OFF.match(title))


def instant(moment: date | datetime, zone: tzinfo) -> datetime:
    """Return a time, or the midnight that starts a day, in UTC."""
    if not isinstance(moment, datetime):
        moment = datetime.combine(moment, time.min, zone)
    return moment.astimezone(UTC)


def within(
    events: Iterable[Event], start: datetime, end: datetime, zone: tzinfo
) -> tuple[Event, ...]:
    """Return the events that overlap a range, earliest first and once each."""
    found = {}
    for event in events:
        begins, ends = instant(event.start, zone), instant(event.end, zone)
        # The second test is for an event with no length, at the very start.
        if begins < end and (ends > start or begins >= start):
            # Events in the hour that comes twice are equal, but for their instants.
            found[begins, ends, event] = (begins, ends, event.title)
    return tuple(key[2] for key in sorted(found, key=found.__getitem__))

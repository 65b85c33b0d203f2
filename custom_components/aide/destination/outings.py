"""Decide which calendar events are trips, and when two trips are one outing."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
import re

from ..hub.calendars.model import Event
from ..language.text import fold, one_line
from ..language.word_lists import for_each_language, pattern

LEAD = timedelta(minutes=30)
# A shorter gap between two events at one place is spent there.
_SAME_STAY = timedelta(hours=1)
# A car that sets off this long after the start is still going to the event.
_RUNNING_LATE = timedelta(hours=1)
# Nobody stays through an event of several days.
_LONGEST_STAY = timedelta(hours=12)
_WHOLE_DAY = timedelta(hours=23)
_MAX_LENGTH = 255
_MAX_PLACES = 5
_LINK = re.compile(r"\S+://\S*|\b[\w-]+(?:\.[a-z]{2,})+(?:/\S*)?(?![\w'])")
_ONLINE = for_each_language(
    "online_events",
    lambda words, _: (
        pattern(words["anywhere"], r"\b{}\b"),
        pattern(words["as_location"], r"^{}\b|\b{}$"),
    ),
).values()


@dataclass(frozen=True, slots=True)
class Stay:
    """When an event has the person at its place."""

    start: datetime
    end: datetime


@dataclass(frozen=True, slots=True)
class Outing:
    """What the last trip's message about a place stood for."""

    sent: datetime
    items: tuple[str, ...]
    """The ids of all that matched, whether or not there was room to name them."""
    stay: Stay | None = None
    """None if the trip was no event's."""


def stays(events: Iterable[Event], now: datetime) -> Iterator[tuple[Stay, list[str]]]:
    """Yield each event that is still to be travelled to, with its places' names."""
    for event in events:
        start, end = event.start, event.end
        if not isinstance(start, datetime) or not isinstance(end, datetime):
            continue
        # Some calendars give an all-day event as midnight to midnight.
        all_day = start.time() == time.min and end - start >= _WHOLE_DAY
        if start > now and not all_day and (names := _place_names(event)):
            start = start.astimezone(UTC)
            yield Stay(start, min(end.astimezone(UTC), start + _LONGEST_STAY)), names


def _place_names(event: Event) -> list[str]:
    title = fold(event.title[:_MAX_LENGTH])
    if not event.location or any(online.search(title) for online, _ in _ONLINE):
        return []
    names = []
    # Outlook lists a meeting's link and its rooms with semicolons.
    for part in event.location.split(";")[:_MAX_PLACES]:
        text = ", ".join(part.strip()[:_MAX_LENGTH].splitlines())
        name = one_line(_LINK.sub("", text)).strip(" ,")
        if fold(name) and not any(
            online.search(fold(text)) or location.search(fold(name))
            for online, location in _ONLINE
        ):
            names.append(name)
    return names


def outing_to(
    outings: Mapping[str, Outing], place_key: str, items: Collection[str]
) -> str | None:
    """Return the key of the latest outing there whose message had all these items."""
    # A calendar says "Tesco" where the car says "Tesco Extra".
    words = place_key.split()[:2]
    alike = [
        key
        for key, outing in outings.items()
        if all(a == b for a, b in zip(words, key.split(), strict=False))
        and set(outing.items).issuperset(items)
    ]
    return max(alike, key=lambda key: outings[key].sent, default=None)


def is_drive_to(stay: Stay, now: datetime) -> bool:
    """Return whether a route that is set now leads to this event."""
    return now <= stay.start + _RUNNING_LATE


def joined(earlier: Stay, later: Stay) -> Stay | None:
    """Return the one stay that two events at a place make, if they make one."""
    if later.start - earlier.end > _SAME_STAY:
        return None
    return Stay(later.start, max(earlier.end, later.end))

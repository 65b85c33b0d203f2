"""Word a trip's message, or its silence."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from ..catalog.categories import emoji
from ..catalog.places import Place
from ..catalog.tags import strip_tags
from ..hub.calendars.model import Event
from ..hub.model import Button, Decision, Due, Item, Kind, Message, due_day
from ..language.text import one_line
from .selection import Selection, Viewer

EXPIRY = timedelta(minutes=15)
TOPIC = "trip"
_LINE_LENGTH = 100


@dataclass(frozen=True, slots=True)
class Trip:
    """A journey to a place, or an arrival there."""

    place: Place
    arrived: bool = False
    event: Event | None = None
    credit: str | None = None


def silence(reason: str, explanation: str, *, new_trip: bool = False) -> Decision:
    """Return the decision to say nothing. A new trip still outdates the last one."""
    topic = TOPIC if new_trip else None
    return Decision(Kind.DESTINATION, reason, one_line(explanation, 500), topic=topic)


def decide(
    trip: Trip,
    selection: Selection,
    viewer: Viewer,
    list_names: Mapping[str, str],
    now: datetime,
) -> Decision:
    """Turn a selection into what is sent."""
    name = one_line(trip.place.name, _LINE_LENGTH)
    heading = f"At {name}" if trip.arrived else f"Heading to {name}"
    categories = ", ".join(trip.place.categories)
    if selection.category is None:
        if selection.held:
            why = f"what is for {categories} was shown lately or is due in 2 to 7 days"
            return silence("not_due", f"{heading}: {why}.", new_trip=True)
        why = f"no open item is for {categories}"
        return silence("nothing_to_show", f"{heading}: {why}.", new_trip=True)

    shown = selection.shown
    lines = [_line(i, viewer, now, guess=i.id in selection.guessed) for i in shown]
    lines += [
        f"• {one_line(list_names[list_id], _LINE_LENGTH)}: {len(items)} items"
        for list_id, items in selection.folded.items()
    ]
    count = len(shown) + sum(map(len, selection.folded.values()))
    alone = len(shown) == count == 1 and not selection.more
    only_guesses = count == len(selection.guessed.intersection(i.id for i in shown))
    if selection.more:
        lines.append(f"+{selection.more} more")
    if trip.event and isinstance(start := trip.event.start, datetime):
        title = one_line(trip.event.title, _LINE_LENGTH)
        lines.insert(0, f"📅 {title} at {start.astimezone(now.tzinfo):%H:%M}")
    if trip.credit:
        lines.append(trip.credit)
    # A folded list can be read only by opening it.
    opens = next(iter(selection.folded), None) or shown[0].list_id
    label = selection.category + "?" * only_guesses
    return Decision(
        Kind.DESTINATION,
        "arrival" if trip.arrived else "trip",
        f"{heading}, which is for {categories}.",
        Message(
            f"{emoji(selection.category)} {heading} [{label}]",
            "\n".join(lines),
            tag=f"aide-trip-{viewer.entry_id}",
            urgent=True,
            expires=now + EXPIRY,
            url=f"/todo?entity_id={opens}",
            buttons=(Button("Done", "done", shown[0].occurrence),) if alone else (),
            item_ids=tuple(item.id for item in shown),
        ),
        topic=TOPIC,
        notes={
            "place": [] if trip.arrived else [trip.place.key],
            "fire": [selection.category, str(count)],
            "guessed": [item.id for item in shown if item.id in selection.guessed],
            "passed_over": [item.id for item in selection.passed_over],
        },
    )


def _line(item: Item, viewer: Viewer, now: datetime, *, guess: bool) -> str:
    title = one_line(strip_tags(item.summary, viewer.vocabulary), _LINE_LENGTH)
    title += "?" * guess
    return f"• {title} ({_when(item.due, now)})" if item.due else f"• {title}"


def _when(due: Due, now: datetime) -> str:
    day = due_day(due, now.tzinfo)
    days = (day - now.date()).days
    if days < 0:
        return "overdue"
    if days > 1:
        year = f" {day.year}" if days > 300 else ""
        return f"due {day.day} {day:%b}{year}"
    clock = f" {due.astimezone(now.tzinfo):%H:%M}" if isinstance(due, datetime) else ""
    return ("tomorrow" if days else "today") + clock

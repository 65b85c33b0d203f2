"""Word a trip's message, or its silence."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from ..catalog.categories import emoji
from ..catalog.places import Place
from ..catalog.tags import strip_tags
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
    lines = [_line(item, viewer, now) for item in shown]
    lines += [
        f"• {one_line(list_names[list_id], _LINE_LENGTH)}: {len(items)} items"
        for list_id, items in selection.folded.items()
    ]
    if selection.passed_over:
        lines.append(f"+{len(selection.passed_over)} more")
    # A folded list can be read only by opening it.
    opens = next(iter(selection.folded), None) or shown[0].list_id
    alone = bool(shown) and len(lines) == 1
    return Decision(
        Kind.DESTINATION,
        "arrival" if trip.arrived else "trip",
        f"{heading}, which is for {categories}.",
        Message(
            f"{emoji(selection.category)} {heading} [{selection.category}]",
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
            "passed_over": [item.id for item in selection.passed_over],
        },
    )


def _line(item: Item, viewer: Viewer, now: datetime) -> str:
    title = one_line(strip_tags(item.summary, viewer.vocabulary), _LINE_LENGTH)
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

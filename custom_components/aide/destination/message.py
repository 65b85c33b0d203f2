"""Make a trip's push from the selected items, or explain why there is none."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from ..catalog.categories import emoji
from ..catalog.places import Place
from ..catalog.tags import strip_tags
from ..hub.calendars.model import Event
from ..hub.items.model import Item
from ..hub.messages.model import Button, Decision, Kind, Message
from ..language.dates import Due, due_day
from ..language.messages import Text, lines, verbatim
from ..language.text import one_line
from .selection import Selection, Viewer

EXPIRY = timedelta(minutes=15)
TOPIC = "trip"
_LINE_LENGTH = 100
_DAYS_WITHOUT_YEAR = 300
_LABEL_LENGTH = 20
# Android shows no more.
_MAX_BUTTONS = 3


@dataclass(frozen=True, slots=True)
class Trip:
    """A journey to a place, or an arrival there."""

    place: Place
    arrived: bool = False
    event: Event | None = None
    credit: str | None = None


def silence(reason: str, explanation: Text, *, new_trip: bool = False) -> Decision:
    """Return the decision to say nothing. A new trip ends the last one's retries."""
    topic = TOPIC if new_trip else None
    return Decision(Kind.DESTINATION, reason, explanation, topic=topic)


def decide(
    trip: Trip,
    selection: Selection,
    viewer: Viewer,
    list_names: Mapping[str, str],
    now: datetime,
) -> Decision:
    """Turn a selection into what is sent."""
    if selection.category is None:
        return _nothing_to_show(trip, selection)

    shown = selection.shown
    count = len(shown) + sum(map(len, selection.folded.values()))
    guessed = [item.id for item in shown if item.id in selection.guessed]
    alone = len(shown) == count == 1 and not selection.more
    # A folded list can be read only by opening it.
    list_to_open = next(iter(selection.folded), None) or shown[0].list_id
    title = Text(
        "trips.arrival_title" if trip.arrived else "trips.trip_title",
        emoji=emoji(selection.category),
        place=one_line(trip.place.name, _LINE_LENGTH),
        category=_mark_guess(selection.category, guess=len(guessed) == count),
    )
    done = (done_button(shown[0]),) if alone else ()
    buttons = (*done, *_not_here_buttons(trip.place, selection))
    return Decision(
        kind=Kind.DESTINATION,
        reason="arrival" if trip.arrived else "trip",
        explanation=_explain(trip, "trips.trip_sent", "trips.arrival_sent"),
        message=Message(
            title=title,
            body=lines(*_body(trip, selection, viewer, list_names, now)),
            tag=f"aide-trip-{viewer.entry_id}",
            urgent=True,
            expires=now + EXPIRY,
            url=f"/todo?entity_id={list_to_open}",
            buttons=buttons[:_MAX_BUTTONS],
            item_ids=tuple(item.id for item in shown),
        ),
        topic=TOPIC,
        notes={
            "place": [] if trip.arrived else [trip.place.key],
            "fire": [selection.category, str(count)],
            "guessed": guessed,
            "passed_over": [item.id for item in selection.passed_over],
        },
    )


def done_button(item: Item) -> Button:
    """Return the button that ticks an item off."""
    return Button(Text("common.done_button"), "done", item.occurrence)


def _not_here_buttons(place: Place, selection: Selection) -> Iterator[Button]:
    """Yield a button for all the guesses and, if there are several, one for each."""

    def button(label: Text, *items: Item) -> Button:
        ids, categories = ",".join(i.id for i in items), ",".join(place.categories)
        return Button(label, "not_here", {"ids": ids, "categories": categories})

    guesses = [item for item in selection.shown if item.id in selection.guessed]
    if guesses:
        yield button(Text("trips.not_here_button"), *guesses)
    for item in guesses if len(guesses) > 1 else ():
        title = one_line(item.summary, _LABEL_LENGTH)
        yield button(Text("trips.not_this_button", title=title), item)


def _nothing_to_show(trip: Trip, selection: Selection) -> Decision:
    if selection.held:
        why = _explain(trip, "trips.trip_not_due", "trips.arrival_not_due")
        return silence("not_due", why, new_trip=True)
    why = _explain(trip, "trips.trip_nothing_to_show", "trips.arrival_nothing_to_show")
    return silence("nothing_to_show", why, new_trip=True)


def _explain(trip: Trip, trip_key: str, arrival_key: str) -> Text:
    return Text(
        arrival_key if trip.arrived else trip_key,
        place=one_line(trip.place.name, _LINE_LENGTH),
        categories=trip.place.categories,
    )


def _body(
    trip: Trip,
    selection: Selection,
    viewer: Viewer,
    list_names: Mapping[str, str],
    now: datetime,
) -> Iterator[Text]:
    if trip.event and isinstance(start := trip.event.start, datetime):
        title = one_line(trip.event.title, _LINE_LENGTH)
        yield Text("trips.event", title=title, start=start.astimezone(now.tzinfo))
    for item in selection.shown:
        yield _item_line(item, viewer, now, guess=item.id in selection.guessed)
    for list_id, items in selection.folded.items():
        name = one_line(list_names[list_id], _LINE_LENGTH)
        yield Text("trips.folded_list", name=name, count=len(items))
    if selection.more:
        yield Text("common.more_lines", count=selection.more)
    if trip.credit:
        yield verbatim(trip.credit)


def _item_line(item: Item, viewer: Viewer, now: datetime, *, guess: bool) -> Text:
    summary = one_line(strip_tags(item.summary, viewer.vocabulary), _LINE_LENGTH)
    title = _mark_guess(summary, guess=guess)
    if item.due:
        return Text("trips.item_with_due", title=title, due=_due(item.due, now))
    return Text("common.bullet", text=title)


def _mark_guess(name: str, *, guess: bool) -> Text | str:
    return Text("trips.guessed", name=name) if guess else name


def _due(due: Due, now: datetime) -> Text:
    day = due_day(due, now.tzinfo)
    days = (day - now.date()).days
    if days < 0:
        return Text("trips.overdue")
    if days > 1:
        month = Text("time.short_month", number=day.month)
        if days > _DAYS_WITHOUT_YEAR:
            return Text("trips.due_in_year", day=day.day, month=month, year=day.year)
        return Text("trips.due_on", day=day.day, month=month)
    named = Text("time.tomorrow" if days else "time.today")
    if isinstance(due, datetime):
        return Text("time.day_and_figures", day=named, clock=due.astimezone(now.tzinfo))
    return named

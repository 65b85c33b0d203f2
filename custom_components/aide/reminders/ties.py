"""Keep items with their places as those are renamed, changed and deleted."""

from collections import defaultdict

from ..catalog.places import Place
from ..catalog.tags import strip_tags
from ..hub.household.person import Person
from ..hub.items import records
from ..hub.items.model import Item, Record
from ..hub.messages.model import Decision, Kind, Message
from ..hub.settings import everyone, vocabulary
from ..language.messages import Text, lines
from ..language.text import one_line

_MOST_NAMED = 10
_LINE_LENGTH = 100


def follow_places(person: Person, list_id: str) -> None:
    """Give each item its place's id and present name, and tell of a deleted one."""
    orphans: defaultdict[str, list[Item]] = defaultdict(list)
    for item in person.items.all_on(list_id):
        record = item.record
        if not (record and (record.place or record.crossing)):
            continue
        if person.id not in item.rings_for:
            continue
        before = record.place, record.place_id, record.crossing
        if place := _place_of(person, record):
            _follow(record, place)
        elif record.place_id and not _is_anyones(person, record.place_id):
            # The name stays, for a chain of that name or a place that is added again.
            records.follow_place(record, record.place, None)
            if record.place and not (item.done or item.crossing):
                orphans[record.place].append(item)
        elif record.crossing and not record.place:
            zone = person.hass.states.get(record.crossing.zone)
            records.follow_place(record, zone.name if zone else None, None)
        if before != (record.place, record.place_id, record.crossing):
            person.items.store.save_soon()
    for name, items in orphans.items():
        tell_untied(person, name, items, zone=False)


def _place_of(person: Person, record: Record) -> Place | None:
    if record.place_id:
        return person.places.by_id.get(record.place_id)
    # A new item has only the name, as has all that release 0.1.0 stored.
    place = person.places.named(record.place or "")
    if place and record.crossing and place.zone != record.crossing.zone:
        return None
    return place if place and place.id else None


def _follow(record: Record, place: Place) -> None:
    records.follow_place(record, place.name, place.id)
    if record.crossing and place.zone and place.zone != record.crossing.zone:
        records.set_crossing(record, record.crossing.afresh(place.zone))


def _is_anyones(person: Person, place_id: str) -> bool:
    return any(place_id in other.entry.subentries for other in everyone(person.hass))


def tell_untied(person: Person, place: str, items: list[Item], *, zone: bool) -> None:
    """Say that items have lost the place, or the zone, that they were waiting for."""
    known = vocabulary(person.hass)
    rows = [
        Text("common.bullet", text=one_line(strip_tags(i.summary, known), _LINE_LENGTH))
        for i in items[:_MOST_NAMED]
    ]
    if more := len(items) - len(rows):
        rows.append(Text("common.more_lines", count=more))
    if not zone:
        why = Text("reminders.place_deleted", place=place)
    elif person.settings.person:
        why = Text("reminders.zone_deleted", place=place)
    else:
        why = Text("reminders.lacks_person", name=person.settings.name)
    message = Message(
        Text("reminders.place_gone_title"),
        lines(why, *rows),
        tag=f"aide-place-gone-{items[0].id}",
        url=f"/todo?entity_id={items[0].list_id}",
    )
    decision = Decision(Kind.HEALTH, "place_gone", why, message, pausable=False)
    person.hass.async_create_task(person.outbox.async_queue(decision), "aide place")

"""Every change to a record. No other module assigns to one, and the caller saves."""

from copy import deepcopy
from dataclasses import fields
from datetime import datetime

from ...language.dates import Due
from .model import Exposure, Item, Record, Repeat


def snapshot(item: Item, list_key: str) -> Record:
    """Return a copy of an item's record, or the blank one that it would be given."""
    return deepcopy(item.record) or Record(
        list_key, item.uid, item.summary, listed_due=item.listed_due
    )


# What a person asks for


def set_due(record: Record, due: Due, repeat: Repeat | None) -> None:
    """Give the item another due, which ends any snooze."""
    record.due, record.snooze, record.repeat = due, None, repeat


def snooze(record: Record, until: Due | None) -> None:
    """Ring later, leaving the due as it is."""
    record.snooze = until


def end_repeat(record: Record) -> None:
    """Let the item come round no more."""
    record.repeat = None


def set_owner(record: Record, owner: str | None, sharers: tuple[str, ...] = ()) -> None:
    """Say whom the item rings for: one person, or all who share a speaker."""
    record.owner, record.sharers = owner, () if owner else sharers


def set_place(record: Record, place: str) -> None:
    """Show the item at one of its owner's places."""
    record.place = place


def set_satellite(record: Record, satellite: str | None) -> None:
    """Say which speaker announces the item."""
    record.satellite = satellite


def undo(record: Record, before: Record) -> None:
    """Put back when the item rings, and for whom."""
    record.due = before.due or (before.listed_due if record.due else None)
    record.repeat, record.snooze = before.repeat, before.snooze
    record.owner, record.sharers = before.owner, before.sharers


def roll_back(record: Record, before: Record) -> None:
    """Drop a change that the list refused. A uid found meanwhile is still right."""
    for field in fields(record):
        if field.name != "uid":
            setattr(record, field.name, getattr(before, field.name))


def forget_person(record: Record, entry_id: str) -> None:
    """Drop what the record says about a person who was removed."""
    record.seen.pop(entry_id, None)
    if record.owner == entry_id:
        record.owner = record.place = record.satellite = None
    if entry_id in record.sharers:
        record.sharers = tuple(other for other in record.sharers if other != entry_id)
        record.satellite = record.satellite if record.sharers else None


# What a trip showed


def mark_shown(record: Record, entry_id: str, time: datetime) -> None:
    """Note that a person was shown the item."""
    record.seen[entry_id] = Exposure(shown_at=time)


def mark_passed_over(record: Record, entry_id: str) -> None:
    """Note that a person's message had no room for the item."""
    record.seen.setdefault(entry_id, Exposure()).passed_over += 1


# What the list shows


def await_listing(record: Record) -> None:
    """Forget the list's item, as a new one is about to be added."""
    record.uid = record.listed_due = record.closed_at = None


def mark_accepted(record: Record, now: datetime) -> None:
    """Note that the list took the new item, and has yet to show it."""
    record.added_at = now


def bind(record: Record, uid: str) -> None:
    """Follow the list's item with this uid."""
    record.uid, record.added_at = uid, None


def mark_open(record: Record, summary: str) -> None:
    """Note that the list shows the item as open, under this title."""
    record.summary, record.closed_at = summary, None


def mark_closed(record: Record, now: datetime) -> None:
    """Note when the item was first found completed or gone."""
    record.closed_at = record.closed_at or now


def note_listed_due(record: Record, due: Due | None) -> None:
    """Note the due that the list shows."""
    record.listed_due = due


def take_edit(record: Record, due: Due | None) -> None:
    """Let a due that was changed in the list's own app move the item."""
    old = record.due
    record.due, record.snooze = old and due, None
    if record.repeat and due is None:
        record.repeat = None
    elif record.repeat:
        record.repeat.moved_from = record.repeat.moved_from or old


# A repeat coming round


def advance(record: Record, following: Due | None) -> None:
    """Move a repeat that was ticked to its next occurrence, or end it."""
    if record.repeat is None or following is None:
        record.repeat = None
        return
    record.due, record.snooze = following, None
    record.repeat.moved_from, record.repeat.reopening = None, True


def mark_reopened(repeat: Repeat) -> None:
    """Note that the list shows the next occurrence."""
    repeat.reopening = False


def mark_restored(repeat: Repeat) -> None:
    """Note that the item vanished from its list, and is being added again."""
    repeat.restored = True

"""Whose an item is. Lists are open to every user; what Aide adds to them is not."""

from .callers import Caller
from .model import Item
from .person import Person
from .settings import everyone


def is_anothers(person: Person, caller: Caller, item: Item) -> bool:
    """Return whether an item rings or shows only for others, and this is no admin."""
    if caller.trusted or item.list_id in person.settings.lists:
        return False
    if item.record and (owners := {item.owner, *item.record.sharers} - {None}):
        return person.id not in owners
    return item.due is not None and any(
        other.rings_on(item.list_id) for other in everyone(person.hass)
    )

"""Which categories an item is known to be for."""

from collections.abc import Collection, Mapping

from .model import Item
from .person import Person

SURE_ENOUGH = 0.7
"""The confidence from which a guess counts."""


def categories_of(
    person: Person,
    item: Item,
    known: Collection[str],
    by_list: Mapping[str, str | None],
) -> list[str]:
    """Return what an item is for by its tags, place or list, with no guessing."""
    if tags := [tag for tag in item.tags if tag in known]:
        return tags
    if item.place:
        place = person.places.named(item.place)
        return list(place.categories) if place else []
    category = by_list.get(item.list_id)
    return [category] if category else []

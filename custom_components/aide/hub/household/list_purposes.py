"""Work out what a person's lists are for: a category, or one place."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from ...catalog.place_names import place_of_list
from ..items.categories import categories_of
from ..items.model import Item
from .person import Person


@dataclass(frozen=True, slots=True)
class ListPurposes:
    """What an item is for just by being on its list."""

    person: Person
    categories: dict[str, str | None]
    places: dict[str, str]
    """By list, the place or chain that it is named after."""

    def has_one(self, list_id: str) -> bool:
        """Return whether a list says where its items belong."""
        return bool(self.categories.get(list_id)) or list_id in self.places

    def categories_of(self, item: Item, known: Collection[str]) -> list[str]:
        """Return what an item is for by its tags, place or list."""
        return categories_of(self.person.places, item, known, self.categories)

    def is_untagged(self, item: Item, known: Collection[str]) -> bool:
        """Return whether only a guess could say where an item belongs."""
        return not (
            item.place or self.has_one(item.list_id) or self.categories_of(item, known)
        )


def list_purposes(person: Person, lists: Iterable[str]) -> ListPurposes:
    """Return the purposes as they are now. `async_load_names` must have run."""
    hass, settings = person.hass, person.settings
    categories: dict[str, str | None] = {}
    places: dict[str, str] = {}
    for list_id in set(lists):
        state = hass.states.get(list_id)
        place = state and place_of_list(state.name, person.places, hass.config.country)
        if place:
            places[list_id] = place
        # A shop's own shopping list is not for every grocer, unless someone says so.
        categories[list_id] = settings.list_category(list_id, infer=not place)
    return ListPurposes(person, categories, places)

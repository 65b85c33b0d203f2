"""Which category an item belongs to, when its title may not say."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from ..catalog import classifier
from ..catalog.classifier import Guess
from ..catalog.mentions import named_place
from ..catalog.tags import find_tags
from .model import Item
from .person import Person
from .settings import vocabulary

SURE_ENOUGH = 0.7
_NAMED_PLACE = 0.9


@lru_cache(maxsize=4096)
def _classify(title: str, categories: tuple[str, ...]) -> Guess:
    return classifier.classify(title, categories)


async def async_guess(person: Person, titles: Iterable[str]) -> dict[str, Guess]:
    """Return each title's tag, else its named place's category, else a guess."""
    categories, book, wanted = vocabulary(person.hass), person.places, set(titles)

    def guess(title: str) -> Guess:
        if tag := next((t for t in find_tags(title) if t in categories), None):
            return Guess(tag, 1.0)
        own = _classify(title, categories)
        if (place := named_place(title, book)) is None:
            return own
        fits = own.category if own.category in place.categories else None
        first = next((c for c in place.categories if c in categories), None)
        return Guess(fits or first, _NAMED_PLACE) if first else own

    def guess_all() -> dict[str, Guess]:
        classifier.load()
        return {title: guess(title) for title in wanted}

    return await person.hass.async_add_executor_job(guess_all) if wanted else {}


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

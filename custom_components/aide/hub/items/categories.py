"""Which categories an item is for: known from its tags and place, or guessed."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from homeassistant.core import HomeAssistant

from ...catalog import businesses, classifier
from ...catalog.place_mentions import named_place, shop_named
from ...catalog.places import Place, PlaceBook
from ...catalog.tags import find_tags
from ..settings import vocabulary
from .model import Item

SURE_ENOUGH = 0.7
"""The confidence from which a guess counts."""


def categories_of(
    book: PlaceBook,
    item: Item,
    known: Collection[str],
    by_list: Mapping[str, str | None],
) -> list[str]:
    """Return what an item is for by its tags, place or list, with no guessing."""
    if tags := [tag for tag in item.tags if tag in known]:
        return tags
    if item.place:
        place = book.named(item.place)
        return list(place.categories) if place else []
    category = by_list.get(item.list_id)
    return [category] if category else []


_NAMED_PLACE = 0.9


@dataclass(frozen=True, slots=True)
class Guess:
    """An item's likely category."""

    category: str | None
    confidence: float
    names_a_place: bool = False
    """It is for one place, and a tag would show it at all of that kind."""


@lru_cache(maxsize=4096)
def _classify(title: str, categories: tuple[str, ...]) -> classifier.Guess:
    return classifier.classify(title, categories)


def _chain_named(title: str, country: str | None) -> Place | None:
    """Return the chain that a title is done at, or that is the whole title."""
    shop = shop_named(title)
    if shop is None and not (title[:1].isupper() and len(title.split()) <= 2):
        return None
    businesses.load()
    place = businesses.recognise(shop or title, country)
    if place is None or place.source != "chain":
        return None
    return place if shop or place.is_called(title) else None


async def async_guess(
    hass: HomeAssistant, book: PlaceBook, titles: Iterable[str]
) -> dict[str, Guess]:
    """Return each title's tag, else its named place's category, else a guess."""
    categories, wanted = vocabulary(hass), set(titles)
    country = hass.config.country

    def guess(title: str) -> Guess:
        if tag := next((t for t in find_tags(title) if t in categories), None):
            return Guess(tag, 1.0)
        own, place = _classify(title, categories), named_place(title, book)
        place = place or _chain_named(title, country)
        if place is None:
            return Guess(own.category, own.confidence)
        fits = own.category if own.category in place.categories else None
        first = next((c for c in place.categories if c in categories), None)
        return Guess(fits or first, _NAMED_PLACE if first else 0.0, names_a_place=True)

    def guess_all() -> dict[str, Guess]:
        classifier.load()
        return {title: guess(title) for title in wanted}

    return await hass.async_add_executor_job(guess_all) if wanted else {}

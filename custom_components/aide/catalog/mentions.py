"""Find a place that an item or an event names."""

from ..language.text import fold, without_possessives, words
from .places import Place, PlaceBook, is_everyday_word


def names_place(title: str, place: Place) -> bool:
    """Return whether a title names a place: "at Target", but not "hit the target"."""
    names = [place.name, *place.aliases]
    texts = {f" {fold(title)} ", f" {fold(without_possessives(title))} "}
    for name in names:
        folded = fold(name)
        if not folded or not any(f" {folded} " in text for text in texts):
            continue
        if is_everyday_word(name):
            leads: tuple[str, ...] = ("at",)
        elif len(words(name)) > 1 or name in title[1:] or fold(title) == folded:
            return True
        else:
            leads = ("at", "from", "in", "to", "at the", "from the", "to the")
        if any(f" {lead} {folded} " in text for lead in leads for text in texts):
            return True
    return False


def named_place(title: str, book: PlaceBook) -> Place | None:
    """Return the person's own place that a title names."""
    place = book.find(title)
    return (
        place
        if place and place.source == "place" and names_place(title, place)
        else None
    )


def is_at(text: str, place: Place) -> bool:
    """Return whether an event's location or title is this place."""
    found = PlaceBook([place]).find(text)
    return found is not None and found.key == place.key

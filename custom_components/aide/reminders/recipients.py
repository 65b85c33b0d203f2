"""Find the person whom a reminder is for."""

from ..hub.errors import invalid
from ..hub.person import Person
from ..language.text import fold, listed, words


def recipient_named(asker: Person, name: str) -> Person:
    """Return the one with this name, or this first name."""
    people = asker.household.people.values()
    found = [p for p in people if fold(p.settings.name) == fold(name)] or [
        p for p in people if words(p.settings.name)[:1] == words(name)
    ]
    if len(found) != 1:
        names = listed([person.settings.name for person in found or people], "or")
        raise invalid("recipient_not_found", name=name, names=names)
    return found[0]

"""The titles of the person's own items, as they are ticked off."""

from collections.abc import Callable

from homeassistant.core import CALLBACK_TYPE, callback

from ...hub.person import Person
from ...hub.settings import everyone
from ..ledger import Category
from .base import Source


def _listen(person: Person, record: Callable[[str], None]) -> CALLBACK_TYPE:
    def own() -> set[str]:
        default = person.settings.default_list
        # On a list that others use too, an item with no owner may be anyone's.
        shared = sum(default in other.lists for other in everyone(person.hass)) > 1
        items = person.items.open_for(person.id, [] if shared else [default])
        return {item.id for item in items if item.owner in (None, person.id)}

    was_open = own()

    @callback
    def changed(_list_id: str) -> None:
        nonlocal was_open
        before, was_open = was_open, own()
        for item in map(person.items.get, before - was_open):
            if item and item.done:
                record(item.summary)

    return person.items.listen(changed)


SOURCE = Source("completed_items", Category.OUTCOME, "to-do list", _listen)

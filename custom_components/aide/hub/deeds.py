"""What was just done, for a second thought to refer to. It lasts only minutes."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util

from .callers import Caller
from .household import Household, Shared
from .model import Due, Item, Record
from .operations import Arguments
from .person import Person

_JUST_NOW = timedelta(minutes=10)


@dataclass(frozen=True, slots=True)
class Deed:
    """One request's effect, or the request itself while we ask whose it is."""

    kind: str
    """`added`, `changed`, `snoozed`, `ticked`, `heard`, or the operation asked."""
    items: list[Item] = field(default_factory=list)
    before: dict[str, Record] = field(default_factory=dict)
    """By item id, the records as they were."""
    arguments: Arguments | None = None
    others: dict[str, Due | None] = field(default_factory=dict)
    """When the person's other open items were due at the time."""


class Deeds(Shared):
    """The last deed of each person, and of each shared speaker."""

    def __init__(self, household: Household) -> None:
        """Start with nothing done."""
        super().__init__(household)
        self._last: dict[str, tuple[datetime, Deed]] = {}

    async def async_start(self) -> None:
        """Have nothing to refer to."""
        self._last.clear()

    async def async_stop(self) -> None:
        """Forget."""
        self._last.clear()

    def note(self, speaker: str, deed: Deed | None) -> None:
        """Make this what a follow-up means."""
        if deed is None:
            self._last.pop(speaker, None)
        else:
            self._last[speaker] = dt_util.utcnow(), deed

    def last(self, speaker: str) -> Deed | None:
        """Return what was just done, if anything was."""
        last = self._last.get(speaker)
        return last[1] if last and dt_util.utcnow() - last[0] < _JUST_NOW else None


def _speaker(person: Person, caller: Caller) -> str:
    return caller.satellite if caller.sharers and caller.satellite else person.id


def note_deed(person: Person, caller: Caller, deed: Deed | None) -> None:
    """Remember what this caller has just done."""
    if deed:
        own = {item.id for item in deed.items}
        items = person.items.open_for(person.id, person.settings.lists)
        deed = replace(deed, others={i.id: i.due for i in items if i.id not in own})
    person.household.shared(Deeds).note(_speaker(person, caller), deed)


def last_deed(person: Person, caller: Caller) -> Deed | None:
    """Return what this caller has just done."""
    return person.household.shared(Deeds).last(_speaker(person, caller))


def is_overtaken(person: Person, deed: Deed) -> bool:
    """Return whether another item has changed since, so that "that" may mean it."""
    return any(
        (item := person.items.get(item_id)) is None or item.done or item.due != due
        for item_id, due in deed.others.items()
    )


def as_they_are(person: Person, items: list[Item]) -> dict[str, Record]:
    """Return copies of the items' records, to put back on "undo that"."""
    return {item.id: deepcopy(person.items.record_of(item)) for item in items}

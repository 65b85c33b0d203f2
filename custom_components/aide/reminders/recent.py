"""What was just done, for a second thought to refer to. It lasts only minutes."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util

from ..hub.callers import Caller
from ..hub.household import Household, Shared
from ..hub.model import Item, Record
from ..hub.operations import Arguments
from ..hub.person import Person

_JUST_NOW = timedelta(minutes=10)


@dataclass(frozen=True, slots=True)
class Deed:
    """One request's effect, or the request itself while we ask whose it is."""

    kind: str
    """`added`, `changed`, `ticked`, `heard` or, while asking, the operation."""
    items: list[Item] = field(default_factory=list)
    before: dict[str, Record] = field(default_factory=dict)
    """By item id, the records as they were."""
    arguments: Arguments | None = None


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
    person.household.shared(Deeds).note(_speaker(person, caller), deed)


def last_deed(person: Person, caller: Caller) -> Deed | None:
    """Return what this caller has just done."""
    return person.household.shared(Deeds).last(_speaker(person, caller))

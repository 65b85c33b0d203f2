"""An item, and what Aide records about it."""

from dataclasses import dataclass, field
from datetime import datetime

from ...language.dates import Due, stamp


@dataclass(slots=True)
class Exposure:
    """What one person has seen of one item on their trips."""

    shown_at: datetime | None = None
    passed_over: int = 0
    """Trips in a row on which there was no room for it."""


@dataclass(slots=True)
class Repeat:
    """A series of ours. A provider's own repeats are left to the provider."""

    rule: str
    start: Due
    moved_from: Due | None = None
    """The occurrence that was edited to another time, and so must not come too."""
    reopening: bool = False
    """The next occurrence is chosen, and the list has yet to show it."""
    restored: bool = False
    """The item vanished and was added again, though it may have been deleted."""


@dataclass(slots=True)
class Record:
    """What a list cannot hold about one of its items."""

    list_key: str
    uid: str | None
    """None until the list shows an item that we added."""
    summary: str
    owner: str | None = None
    """The config entry for which Aide dated it or tied it to a place."""
    sharers: tuple[str, ...] = ()
    """With no owner, the entries that share the speaker that took it."""
    due: Due | None = None
    """What was asked for, which may be more exact than the list can hold."""
    listed_due: Due | None = None
    """What the list last showed, so that an edit can be told from a slow echo."""
    snooze: Due | None = None
    repeat: Repeat | None = None
    place: str | None = None
    satellite: str | None = None
    seen: dict[str, Exposure] = field(default_factory=dict)
    """By config entry id."""
    added_at: datetime | None = None
    """When the list accepted it, for as long as it does not show it."""
    closed_at: datetime | None = None
    """When the item was first found completed or gone."""


@dataclass(slots=True)
class Item:
    """A to-do item, under an id that outlives renames."""

    id: str
    list_id: str
    uid: str | None
    summary: str
    tags: tuple[str, ...]
    listed_due: Due | None
    done: bool
    record: Record | None

    @property
    def set_due(self) -> Due | None:
        """Return when it was set for, whatever has been snoozed since."""
        return (self.record and self.record.due) or self.listed_due

    @property
    def due(self) -> Due | None:
        """Return when it is due."""
        if (record := self.record) is None:
            return self.listed_due
        return record.snooze or record.due or self.listed_due

    @property
    def repeat(self) -> Repeat | None:
        """Return its series, if it is one of ours."""
        return self.record.repeat if self.record else None

    @property
    def owner(self) -> str | None:
        """Return the config entry that it belongs to, if any."""
        return self.record.owner if self.record else None

    @property
    def place(self) -> str | None:
        """Return the name of the place that it is tied to."""
        return self.record.place if self.record else None

    @property
    def occurrence(self) -> dict[str, str]:
        """Name the item for a button, which must not act on a later occurrence."""
        due = self.set_due if self.repeat else None
        return {"id": self.id} | ({"occurrence": stamp(due)} if due else {})

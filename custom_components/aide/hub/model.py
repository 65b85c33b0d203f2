"""The values that pass between the hub and the features' rules."""

from dataclasses import dataclass, field
from datetime import date, datetime, time, tzinfo
from enum import StrEnum

type Due = date | datetime


def due_day(due: Due, zone: tzinfo | None) -> date:
    """Return the local calendar day of a due date or time."""
    return due.astimezone(zone).date() if isinstance(due, datetime) else due


def due_order(due: Due | None, zone: tzinfo | None) -> float:
    """Return a sort key: a date counts as the end of its day, and no due as last."""
    if due is None:
        return float("inf")
    if not isinstance(due, datetime):
        due = datetime.combine(due, time.max, zone)
    return due.timestamp()


def stamp(due: Due) -> str:
    """Return a text that is equal for equal dues, whatever their zone."""
    return f"{due.timestamp():.0f}" if isinstance(due, datetime) else due.isoformat()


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


class Kind(StrEnum):
    """What a decision is about."""

    DESTINATION = "destination"
    REMINDER = "reminder"
    RAIL = "rail"
    HEALTH = "health"
    TAGGING = "tagging"
    CONTEXT = "daily_context"
    """Never put on the bus, or into a notice that every user sees."""


class Outcome(StrEnum):
    """What became of a message at one target."""

    HANDED_OVER = "handed_over"
    FAILED = "failed"
    UNCERTAIN = "uncertain"


@dataclass(frozen=True, slots=True)
class Button:
    """A notification button, which runs an operation."""

    label: str
    operation: str
    arguments: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Message:
    """Something to tell a person."""

    title: str
    body: str
    tag: str
    """A later message with this tag replaces it on the phone."""
    urgent: bool = False
    expires: datetime | None = None
    url: str | None = None
    buttons: tuple[Button, ...] = ()
    item_ids: tuple[str, ...] = ()
    speech: dict[str, str] = field(default_factory=dict)
    """What to announce, by voice satellite."""


@dataclass(frozen=True, slots=True)
class Decision:
    """What to send, or nothing, and why."""

    kind: Kind
    reason: str
    """A stable word for automations."""
    explanation: str
    """The same for people, with the particulars."""
    message: Message | None = None
    key: str | None = None
    """Two decisions with one key are one message."""
    pausable: bool = True
    """False for what is about a reminder, whatever its kind."""
    topic: str | None = None
    """A later decision on this topic ends the retries of this one."""
    notes: dict[str, list[str]] = field(default_factory=dict)
    """What the feature will need once a target has taken the message."""

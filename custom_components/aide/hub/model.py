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


@dataclass(slots=True)
class Exposure:
    """What one person has seen of one item on their trips."""

    shown_at: datetime | None = None
    passed_over: int = 0
    """Trips in a row on which there was no room for it."""


@dataclass(slots=True)
class Record:
    """What a list cannot hold about one of its items."""

    list_key: str
    uid: str
    summary: str
    seen: dict[str, Exposure] = field(default_factory=dict)
    """By config entry id."""
    closed_at: datetime | None = None
    """When the item was first found completed or gone."""


@dataclass(slots=True)
class Item:
    """A to-do item, under an id that outlives renames."""

    id: str
    list_id: str
    uid: str
    summary: str
    tags: tuple[str, ...]
    due: Due | None
    done: bool
    record: Record | None


class Kind(StrEnum):
    """What a decision is about."""

    DESTINATION = "destination"
    REMINDER = "reminder"
    RAIL = "rail"
    HEALTH = "health"
    TAGGING = "tagging"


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
    topic: str | None = None
    """A later decision on this topic ends the retries of this one."""
    notes: dict[str, list[str]] = field(default_factory=dict)
    """What the feature will need once a target has taken the message."""

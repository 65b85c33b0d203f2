"""A decision, and the message that it may carry.

A rule makes one whose words are `Text`. The journal keeps it with the words as they
were sent, which are `str`.
"""

from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import Any, cast

from ...language.messages import Language, Text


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
class Button[Words = Text]:
    """A notification button, which runs an operation."""

    label: Words
    operation: str
    arguments: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Message[Words = Text]:
    """Something to tell a person."""

    title: Words
    body: Words
    tag: str
    """A later message with this tag replaces it on the phone."""
    urgent: bool = False
    critical: bool = False
    """It sounds on a muted phone, and on a speaker in quiet hours."""
    expires: datetime | None = None
    url: str | None = None
    buttons: tuple[Button[Words], ...] = ()
    item_ids: tuple[str, ...] = ()
    speech: dict[str, Words] = field(default_factory=dict)
    """What to announce, by voice satellite."""


@dataclass(frozen=True, slots=True)
class Decision[Words = Text]:
    """What to send, or nothing, and why."""

    kind: Kind
    reason: str
    """A stable word for automations."""
    explanation: Words
    """The same for people, with the particulars."""
    message: Message[Words] | None = None
    key: str | None = None
    """Two decisions with one key are one message."""
    pausable: bool = True
    """False for what is about a reminder, whatever its kind."""
    topic: str | None = None
    """A later decision on this topic ends the retries of this one."""
    notes: dict[str, list[str]] = field(default_factory=dict)
    """What the feature will need once a target has taken the message."""


def worded(decision: Decision, language: Language) -> Decision[str]:
    """Return a decision with all its words in one language."""
    say, message = language.render, decision.message
    words: dict[str, Any] = {"explanation": say(decision.explanation)}
    if message:
        parts: dict[str, Any] = {
            "title": say(message.title),
            "body": say(message.body),
            "buttons": tuple(
                Button(say(button.label), button.operation, button.arguments)
                for button in message.buttons
            ),
            "speech": {where: say(text) for where, text in message.speech.items()},
        }
        words["message"] = replace(message, **parts)
    return cast("Decision[str]", replace(decision, **words))

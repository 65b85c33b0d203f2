"""Put a message into the form that the companion apps read."""

import re
from typing import Any
from urllib.parse import parse_qsl, urlencode

from ...const import DOMAIN
from .model import Button, Kind, Message

_CHANNELS = {
    Kind.DESTINATION: "Aide trips",
    Kind.REMINDER: "Aide reminders",
    Kind.RAIL: "Aide trains",
    Kind.HEALTH: "Aide health",
    Kind.TAGGING: "Aide tagging",
    Kind.CONTEXT: "Aide daily context",
}
_BUTTON = re.compile(rf"{DOMAIN}:(\w+):(\w+):(.*)")
# No button of ours is longer, since a whole push holds only this many bytes.
_LONGEST_ACTION = 4096
_HTML = re.compile(r"<(?=[A-Za-z/!])|&(?=#?\w+;)")


def push_data(entry_id: str, kind: Kind, message: Message[str]) -> dict[str, Any]:
    """Return the `data` of a notify action."""
    data: dict[str, Any] = {
        "tag": message.tag,
        "channel": _CHANNELS[kind],
        "actions": [
            {"action": _action(entry_id, button), "title": button.label}
            for button in message.buttons
        ],
    }
    if message.url:
        data |= {"url": message.url, "clickAction": message.url}
    if message.urgent:
        data |= {
            "priority": "high",
            "ttl": 0,
            # Android Auto shows only what is marked for it and of high importance.
            "car_ui": True,
            "importance": "high",
            "push": {"interruption-level": "time-sensitive"},
        }
    return data


def _action(entry_id: str, button: Button[str]) -> str:
    return f"{DOMAIN}:{entry_id}:{button.operation}:{urlencode(button.arguments)}"


def read_button(action: object) -> tuple[str, str, dict[str, str]] | None:
    """Return the entry id, operation and arguments, if the button is ours."""
    if not isinstance(action, str) or len(action) > _LONGEST_ACTION:
        return None
    if not (match := _BUTTON.fullmatch(action)):
        return None
    return match[1], match[2], dict(parse_qsl(match[3]))


def escape_for_android(text: str) -> str:
    """Escape just what the Android app would draw as HTML."""
    return _HTML.sub(lambda match: "&lt;" if match[0] == "<" else "&amp;", text)

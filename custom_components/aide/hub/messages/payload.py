"""Put a message into the form that the companion apps read."""

from datetime import datetime
from math import ceil
import re
from typing import Any
from urllib.parse import parse_qsl, urlencode

from ...const import DOMAIN
from .model import Button, Kind, Message

# Android lowers a channel's importance for good, so each has only one.
_CHANNELS = {
    Kind.REMINDER: "Aide reminders",
    Kind.HEALTH: "Aide health",
    Kind.TAGGING: "Aide tagging",
    Kind.CONTEXT: "Aide daily context",
}
_URGENT_CHANNELS = {
    Kind.DESTINATION: "Aide trips",
    Kind.REMINDER: "Aide urgent reminders",
    Kind.RAIL: "Aide trains",
}
_BUTTON = re.compile(rf"{DOMAIN}:(\w+):(\w+):(.*)")
# No button of ours is longer, since a whole push holds only this many bytes.
_LONGEST_ACTION = 4096
_HTML = re.compile(r"<(?=[A-Za-z/!])|&(?=#?\w+;)")


def push_data(
    entry_id: str, kind: Kind, message: Message[str], now: datetime
) -> dict[str, Any]:
    """Return the `data` of a notify action."""
    data: dict[str, Any] = {
        "tag": message.tag,
        "channel": _CHANNELS.get(kind, "Aide notes"),
        "actions": [
            {"action": _action(entry_id, button), "title": button.label}
            for button in message.buttons
        ],
    }
    if message.url:
        data |= {"url": message.url, "clickAction": message.url}
    if message.urgent:
        data |= {
            "channel": _URGENT_CHANNELS.get(kind, "Aide warnings"),
            "priority": "high",
            "ttl": 0,
            # Android Auto shows only what is marked for it and of high importance.
            "car_ui": True,
            "importance": "high",
            "push": {"interruption-level": "time-sensitive"},
        }
    if message.critical:
        sound = {"name": "default", "critical": 1, "volume": 1.0}
        data |= {
            "channel": "alarm_stream",  # Android's app knows it by this very name.
            "push": {"interruption-level": "critical", "sound": sound},
        }
    if message.expires:
        seconds = max(1, ceil((message.expires - now).total_seconds()))
        # The relay counts milliseconds, and the app seconds.
        data |= {"ttl": seconds * 1000, "timeout": seconds}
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

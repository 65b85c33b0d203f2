"""What the person says to Assist. The only file that leans on chat logs."""

from collections.abc import Callable
from typing import Any

from homeassistant.components.conversation.chat_log import (
    async_subscribe_chat_logs,
    current_chat_log,
)
from homeassistant.core import CALLBACK_TYPE, callback
from homeassistant.helpers.chat_session import current_session

from ...hub.callers import is_speaker
from ...hub.person import Person
from ..ledger import Category
from .base import Source


def _listen(person: Person, record: Callable[[str], None]) -> CALLBACK_TYPE:
    @callback
    def logged(_conversation_id: str, event_type: str, data: dict[str, Any]) -> None:
        # A person's words open a turn. An AI task's prompt also has the user's
        # role, but is added once its log is already the current one.
        if event_type not in ("created", "content_added") or current_chat_log.get():
            return
        contents = (
            data["chat_log"]["content"]
            if event_type == "created"
            else [data["content"]]
        )
        # Home Assistant 2026.10 does not say whose session it is.
        user_id = getattr(current_session.get(), "user_id", None)
        if is_speaker(person, user_id if isinstance(user_id, str) else None, None):
            for content in contents:
                if content["role"] == "user":
                    record(content["content"])

    return async_subscribe_chat_logs(person.hass, logged)


SOURCE = Source("conversations", Category.INTERACTION, "Assist", _listen)

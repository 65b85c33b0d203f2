"""Hand a message to one notify action, notify entity or voice satellite."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
import logging
from typing import Any

from aiohttp import ClientPayloadError, ServerDisconnectedError
from homeassistant.components.notify import NotifyEntityFeature
from homeassistant.const import ATTR_SUPPORTED_FEATURES, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.util import slugify

from ...language.text import escape_markdown
from .model import Message, Outcome
from .payload import escape_for_android

_LOGGER = logging.getLogger(__name__)

# Longer than the ten seconds that core gives a phone's relay.
SEND_TIMEOUT = 15
_ANNOUNCE_TIMEOUT = 60
_SEND_MESSAGE = "send_message"
# After these the other end may well have the message.
_NO_ANSWER = (TimeoutError, ServerDisconnectedError, ClientPayloadError)


def is_action(hass: HomeAssistant, target: str) -> bool:
    """Return whether the target is a notify action that is registered now."""
    domain, _, name = target.partition(".")
    return (
        domain == "notify"
        and name != _SEND_MESSAGE
        and hass.services.has_service(domain, name)
    )


def is_ready(hass: HomeAssistant, target: str) -> bool:
    """Return whether the target is there to be called."""
    state = hass.states.get(target)
    return is_action(hass, target) or (
        state is not None and state.state != STATE_UNAVAILABLE
    )


def distinct(
    hass: HomeAssistant, targets: Iterable[str], user_id: str | None
) -> list[str]:
    """Keep one target for each phone: its action, which can carry buttons."""
    chosen = list(targets)
    phones = registered_phones(hass)
    for phone in phones:
        if phone.action not in chosen:
            continue
        namesakes = {other.user_id for other in phones if other.action == phone.action}
        if len(namesakes) == 1:
            chosen = [target for target in chosen if target not in phone.entity_ids]
        elif phone.user_id == user_id:
            # Two people's phones with one name share an action, which reaches only
            # one of them. The entity is sure to be this person's.
            chosen = [target for target in chosen if target != phone.action]
            chosen += [id_ for id_ in phone.entity_ids if id_.startswith("notify.")]
    return list(dict.fromkeys(chosen))


async def async_send(
    hass: HomeAssistant, target: str, message: Message[str], data: dict[str, Any]
) -> Outcome:
    """Send, and say as much as can be known about the result."""
    # Core lets a call to a missing or unavailable entity succeed.
    if not is_ready(hass, target):
        return Outcome.FAILED
    domain = target.partition(".")[0]
    if speech := message.speech.get(target):
        action, fields = "announce", {"entity_id": target, "message": speech}
    else:
        action, fields = _call(hass, target, message, data)
    try:
        async with asyncio.timeout(_ANNOUNCE_TIMEOUT if speech else SEND_TIMEOUT):
            await hass.services.async_call(domain, action, fields, blocking=True)
    except Exception as err:  # noqa: BLE001 - platforms raise their libraries' errors
        # The error's text may quote the message or a token.
        _LOGGER.debug("%s raised %s", target, type(err).__name__)
        return Outcome.UNCERTAIN if _went_unanswered(err) else Outcome.FAILED
    return Outcome.HANDED_OVER


async def async_clear(hass: HomeAssistant, action: str, tag: str) -> None:
    """Ask a phone to drop a notification. If it cannot, that one just stays."""
    fields = {"message": "clear_notification", "data": {"tag": tag}}
    with suppress(HomeAssistantError, TimeoutError):
        async with asyncio.timeout(SEND_TIMEOUT):
            await hass.services.async_call(
                "notify", action.removeprefix("notify."), fields, blocking=True
            )


def _call(
    hass: HomeAssistant, target: str, message: Message[str], data: dict[str, Any]
) -> tuple[str, dict[str, Any]]:
    title, body = message.title, message.body
    if any(p.android and p.is_target(target) for p in registered_phones(hass)):
        title, body = escape_for_android(title), escape_for_android(body)
    elif target == "notify.persistent_notification":
        body = escape_markdown(body)
    if is_action(hass, target):
        fields = {"title": title, "message": body, "data": data}
        return target.removeprefix("notify."), fields
    state = hass.states.get(target)
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) if state else 0
    if features & NotifyEntityFeature.TITLE:
        return _SEND_MESSAGE, {"entity_id": target, "title": title, "message": body}
    return _SEND_MESSAGE, {"entity_id": target, "message": f"{title}\n{body}"}


def _went_unanswered(error: BaseException | None) -> bool:
    while error is not None:
        if isinstance(error, _NO_ANSWER):
            return True
        error = error.__cause__
    return False


@dataclass(frozen=True, slots=True)
class Phone:
    """A phone, which core offers both as an action and as an entity."""

    id: str
    action: str
    entity_ids: frozenset[str]
    user_id: str | None
    android: bool

    def is_target(self, target: str) -> bool:
        """Return whether a notify target reaches this phone."""
        return target == self.action or target in self.entity_ids


def registered_phones(hass: HomeAssistant) -> list[Phone]:
    """Return every companion app."""
    registry = er.async_get(hass)
    return [
        Phone(
            entry.entry_id,
            "notify." + slugify(f"mobile_app_{entry.data.get('device_name')}"),
            frozenset(
                row.entity_id
                for row in er.async_entries_for_config_entry(registry, entry.entry_id)
            ),
            entry.data.get("user_id"),
            entry.data.get("os_name") == "Android",
        )
        for entry in hass.config_entries.async_entries("mobile_app")
    ]

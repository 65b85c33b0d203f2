"""Hand a message to one notify action, notify entity or voice satellite."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
import logging
from typing import Any

from aiohttp import ClientPayloadError, ServerDisconnectedError
from homeassistant.components.notify import NotifyEntityFeature
from homeassistant.components.notify.legacy import NOTIFY_SERVICES
from homeassistant.const import (
    ATTR_ENTITY_ID,
    ATTR_SUPPORTED_FEATURES,
    STATE_UNAVAILABLE,
)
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
# AssistSatelliteEntityFeature.ANNOUNCE, whose module needs the whole voice pipeline.
_ANNOUNCE = 1
_DEEPEST_GROUP = 5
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


def can_announce(hass: HomeAssistant, satellite: str) -> bool:
    """Return False for a satellite that is known to lack the feature."""
    state = hass.states.get(satellite)
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES) if state else None
    return features is None or bool(features & _ANNOUNCE)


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
    if speech := message.speech.get(target):
        fields = {"entity_id": target, "message": speech}
        return await _async_call(hass, target, "announce", fields, _ANNOUNCE_TIMEOUT)
    calls = _calls(hass, target, message, data)
    outcomes = await asyncio.gather(
        *(_async_call(hass, target, *call, SEND_TIMEOUT) for call in calls)
    )
    # Trying a group again would repeat the message to the members that have it.
    taken = (Outcome.HANDED_OVER, Outcome.UNCERTAIN)
    return next((outcome for outcome in taken if outcome in outcomes), Outcome.FAILED)


async def _async_call(
    hass: HomeAssistant, target: str, action: str, fields: dict[str, Any], seconds: int
) -> Outcome:
    try:
        async with asyncio.timeout(seconds):
            domain = target.partition(".")[0]
            await hass.services.async_call(domain, action, fields, blocking=True)
    except Exception as err:  # noqa: BLE001 - platforms raise their libraries' errors
        # The error's text may quote the message or a token.
        _LOGGER.debug("%s raised %s", target, type(err).__name__)
        return Outcome.UNCERTAIN if _went_unanswered(err) else Outcome.FAILED
    return Outcome.HANDED_OVER


async def async_clear(hass: HomeAssistant, action: str, tag: str) -> None:
    """Ask a phone to drop a notification. If it cannot, that one just stays."""
    fields = {"message": "clear_notification", "data": {"tag": tag, "priority": "high"}}
    with suppress(HomeAssistantError, TimeoutError):
        async with asyncio.timeout(SEND_TIMEOUT):
            await hass.services.async_call(
                "notify", action.removeprefix("notify."), fields, blocking=True
            )


def _calls(
    hass: HomeAssistant, target: str, message: Message[str], data: dict[str, Any]
) -> list[tuple[str, dict[str, Any]]]:
    """Call a group once, or each member if they need the text escaped differently."""
    members = _members(hass, target, {}, _DEEPEST_GROUP)
    texts = {member: _escaped(hass, member, message) for member in members}
    if len(set(texts.values())) == 1:
        return [_call(hass, target, *texts.popitem()[1], data)]
    return [
        _call(hass, member, *texts[member], defaults.get("data", {}) | data, defaults)
        for member, defaults in members.items()
        if is_ready(hass, member)
    ]


def _members(
    hass: HomeAssistant, target: str, defaults: dict[str, Any], depth: int
) -> dict[str, dict[str, Any]]:
    """Return what a target reaches, each with the fields that its group adds."""
    inside: list[tuple[str, dict[str, Any]]] = []
    if is_action(hass, target):
        # Core has no public way to ask what a group in YAML holds.
        actions = hass.services.async_services_for_domain("notify")
        handler = actions[target.removeprefix("notify.")].job.target
        service = getattr(handler, "__self__", None)
        if service in hass.data.get(NOTIFY_SERVICES, {}).get("group", ()):
            rows = getattr(service, "entities", ())
            inside = [(f"notify.{row['action']}", row.get("data", {})) for row in rows]
    elif state := hass.states.get(target):
        inside = [(id_, {}) for id_ in state.attributes.get(ATTR_ENTITY_ID, ())]
    found: dict[str, dict[str, Any]] = {}
    for member, more in inside if depth else ():
        found |= _members(hass, member, more | defaults, depth - 1)
    return found or {target: defaults}


def _escaped(
    hass: HomeAssistant, target: str, message: Message[str]
) -> tuple[str, str]:
    title, body = message.title, message.body
    if any(p.android and p.is_target(target) for p in registered_phones(hass)):
        return escape_for_android(title), escape_for_android(body)
    if target == "notify.persistent_notification":
        return title, escape_markdown(body)
    return title, body


def _call(
    hass: HomeAssistant,
    target: str,
    title: str,
    body: str,
    data: dict[str, Any],
    defaults: dict[str, Any] | None = None,
) -> tuple[str, dict[str, Any]]:
    if is_action(hass, target):
        fields = (defaults or {}) | {"title": title, "message": body, "data": data}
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

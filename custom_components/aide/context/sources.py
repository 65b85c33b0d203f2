"""The sources that a person can turn on. The only file that leans on chat logs."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from homeassistant.components.conversation.chat_log import (
    async_subscribe_chat_logs,
    current_chat_log,
)
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.chat_session import current_session
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.util import dt as dt_util

from ..hub.household.callers import is_speaker
from ..hub.household.person import Person
from ..hub.items.index import LIST_CHANGED
from ..hub.items.model import Ending, Turn
from ..hub.settings import everyone
from .block import plain
from .ledger import Category

# A phone reports only when it moves, so its locality must outlast a night at home.
_LOCALITY_LASTS = timedelta(hours=12)


@dataclass(frozen=True, slots=True)
class Source:
    """Something that gives texts of one category."""

    option: str
    """The switch in the daily context's form. It starts off."""
    category: Category
    channel: str
    listen: Callable[[Person, Callable[[str], None]], CALLBACK_TYPE]


def _listen_to_assist(person: Person, record: Callable[[str], None]) -> CALLBACK_TYPE:
    """Record what the person says to Assist."""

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


def _listen_to_lists(person: Person, record: Callable[[str], None]) -> CALLBACK_TYPE:
    """Record the titles of the person's own items as they are ticked off."""

    def own() -> dict[str, tuple[Turn, ...]]:
        default = person.settings.default_list
        # On a list that others use too, an item with no owner may be anyone's.
        shared = sum(default in other.lists for other in everyone(person.hass)) > 1
        items = person.items.open_for(person.id, [] if shared else [default])
        return {
            item.id: item.turns for item in items if item.owner in (None, person.id)
        }

    was_open = own()

    @callback
    def changed(_list_id: str) -> None:
        nonlocal was_open
        before, was_open = was_open, own()
        for item_id, turns in before.items():
            if was_open.get(item_id) == turns or not (
                item := person.items.get(item_id)
            ):
                continue
            # A repeat stays open, and has one more turn done.
            new = [turn for turn in item.turns if turn not in turns]
            if item.done or any(turn.outcome is Ending.DONE for turn in new):
                record(item.summary)

    return async_dispatcher_connect(person.hass, LIST_CHANGED, changed)


SOURCES = (
    Source(
        option="conversations",
        category=Category.INTERACTION,
        channel="Assist",
        listen=_listen_to_assist,
    ),
    Source(
        option="completed_items",
        category=Category.OUTCOME,
        channel="to-do list",
        listen=_listen_to_lists,
    ),
)


def locality(
    hass: HomeAssistant, entity_id: str | None, booted_at: datetime | None
) -> str | None:
    """Return a geocoded sensor's locality. Its state is an address, and is not read."""
    state = hass.states.get(entity_id) if entity_id else None
    if state is None or dt_util.utcnow() - state.last_reported > _LOCALITY_LASTS:
        return None
    if booted_at and state.last_reported <= booted_at:
        return None  # A state restored at start-up may be of any age.
    town = state.attributes.get("Locality") or state.attributes.get("locality")
    if not isinstance(town, str) or town.casefold() in ("n/a", "unknown", "null"):
        return None
    return plain(town, 4) or None

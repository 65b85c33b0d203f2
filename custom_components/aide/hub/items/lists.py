"""To-do entities. The only file that reaches into the to-do component."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any

from homeassistant.components.todo import (
    TodoItem,
    TodoListEntity,
    TodoListEntityFeature,
)
from homeassistant.components.todo.const import DATA_COMPONENT
from homeassistant.const import ATTR_ENTITY_ID, EVENT_STATE_CHANGED, STATE_UNAVAILABLE
from homeassistant.core import (
    CALLBACK_TYPE,
    Context,
    Event,
    EventStateChangedData,
    HomeAssistant,
    callback,
)
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.entity_component import async_update_entity
from homeassistant.util import dt as dt_util

from ...language.dates import Due, due_day
from ..errors import failure

_WRITE_TIMEOUT = 20
_REFRESH_TIMEOUT = 10
_PUSHING_PROVIDERS = frozenset({"local_todo", "shopping_list"})


@dataclass(frozen=True, slots=True)
class ListInfo:
    """A list that can be read now."""

    entity_id: str
    key: str
    """The registry id, which a changed entity id leaves alone."""
    name: str
    provider: str
    features: TodoListEntityFeature

    @property
    def polled(self) -> bool:
        """Return whether what we see of the list may be out of date."""
        return self.provider not in _PUSHING_PROVIDERS

    def as_held(self, due: Due | None) -> Due | None:
        """Return as much of a due as the list can hold."""
        holds_time = TodoListEntityFeature.SET_DUE_DATETIME_ON_ITEM in self.features
        if due is None or (holds_time and isinstance(due, datetime)):
            return due
        if TodoListEntityFeature.SET_DUE_DATE_ON_ITEM in self.features:
            return due_day(due, dt_util.get_default_time_zone())
        return None


class Lists:
    """Every to-do list, followed through reloads and late starts."""

    def __init__(self, hass: HomeAssistant, on_change: Callable[[str], None]) -> None:
        """Call `on_change` with a list's entity id when it changes, comes or goes."""
        self._hass = hass
        self._on_change = on_change
        self.refreshing: list[str] = []
        self._followed: dict[str, tuple[TodoListEntity, CALLBACK_TYPE]] = {}
        self._stop_listening: CALLBACK_TYPE | None = None

    @callback
    def start(self) -> None:
        """Follow the lists there are and those to come."""
        self._stop_listening = self._hass.bus.async_listen(
            EVENT_STATE_CHANGED, self._state_changed, _is_list
        )
        for entity_id in self._hass.states.async_entity_ids("todo"):
            self._follow(entity_id)

    @callback
    def stop(self) -> None:
        """Drop every subscription."""
        if self._stop_listening:
            self._stop_listening()
            self._stop_listening = None
        while self._followed:
            self._followed.popitem()[1][1]()

    def info(self, entity_id: str) -> ListInfo | None:
        """Describe a list, or return None while it cannot be read."""
        if entity_id not in self._followed:
            return None
        entity = self._followed[entity_id][0]
        state = self._hass.states.get(entity_id)
        return ListInfo(
            entity_id,
            entity.registry_entry.id if entity.registry_entry else entity_id,
            state.name if state else entity_id,
            entity.platform.platform_name,
            TodoListEntityFeature(entity.supported_features or 0),
        )

    def all(self) -> list[ListInfo]:
        """Describe every list that can be read."""
        return [info for id_ in self._followed if (info := self.info(id_))]

    async def async_refresh(self, entity_id: str) -> None:
        """Ask a polled list for its latest items, and wait a short while for them."""
        if (info := self.info(entity_id)) and info.polled:
            self.refreshing.append(entity_id)
            update = self._hass.async_create_background_task(
                async_update_entity(self._hass, entity_id), "aide list refresh"
            )
            try:
                await asyncio.wait([update], timeout=_REFRESH_TIMEOUT)
            finally:
                self.refreshing.remove(entity_id)

    def read(self, entity_id: str) -> list[TodoItem] | None:
        """Return a list's items, or None while it cannot be read."""
        followed = self._followed.get(entity_id)
        return followed[0].todo_items if followed else None

    async def async_write(
        self, action: str, entity_id: str, data: dict[str, Any], context: Context | None
    ) -> None:
        """Run a to-do action. Core would let one on a missing list pass silently."""
        if (info := self.info(entity_id)) is None:
            raise failure("list_unavailable", list=entity_id)
        try:
            async with asyncio.timeout(_WRITE_TIMEOUT):
                await self._hass.services.async_call(
                    "todo",
                    action,
                    {ATTR_ENTITY_ID: entity_id, **data},
                    blocking=True,
                    context=context,
                )
        except TimeoutError as err:
            raise failure("list_timed_out", list=info.name) from err
        except Exception as err:  # Providers let their libraries' errors through.
            # Those are not written for people, and can quote an address with a key.
            worded = isinstance(err, HomeAssistantError) and str(err)
            cause = worded or type(err).__name__
            raise failure("list_refused", list=info.name, error=cause) from err

    @callback
    def _state_changed(self, event: Event[EventStateChangedData]) -> None:
        self._follow(event.data["entity_id"])

    def _follow(self, entity_id: str) -> None:
        """Subscribe to the entity object that is behind this id now."""
        state = self._hass.states.get(entity_id)
        entity = self._hass.data[DATA_COMPONENT].get_entity(entity_id)
        if state is None or state.state == STATE_UNAVAILABLE:
            entity = None
        followed = self._followed.get(entity_id)
        if entity is (followed[0] if followed else None):
            return
        if followed:
            self._followed.pop(entity_id)[1]()
        if entity is not None:
            stop = entity.async_subscribe_updates(partial(self._updated, entity_id))
            self._followed[entity_id] = (entity, stop)
        self._on_change(entity_id)

    @callback
    def _updated(self, entity_id: str, _items: list[TodoItem] | None) -> None:
        self._on_change(entity_id)


@callback
def _is_list(data: EventStateChangedData) -> bool:
    return data["entity_id"].startswith("todo.")

"""A to-do list that behaves like a cloud provider's: polled, limited, fallible."""

from dataclasses import replace
from itertools import count

from homeassistant.components.todo import (
    TodoItemStatus,
    TodoListEntity,
    TodoListEntityFeature as Feature,
)
from homeassistant.exceptions import HomeAssistantError
from pytest_homeassistant_custom_component.common import MockEntityPlatform

PLAIN = Feature.CREATE_TODO_ITEM | Feature.UPDATE_TODO_ITEM | Feature.DELETE_TODO_ITEM
DATES = PLAIN | Feature.SET_DUE_DATE_ON_ITEM
TIMES = DATES | Feature.SET_DUE_DATETIME_ON_ITEM


class CloudList(TodoListEntity):
    """`server` is the truth; Home Assistant sees it only when it polls."""

    _attr_should_poll = False

    def __init__(self, name, features, *, drops_completed=False, shows_late=False):
        self._attr_name = self._attr_unique_id = name
        self._attr_supported_features = features
        self._attr_todo_items = []
        self.server = {}
        self.refuses = False
        self._drops_completed, self._shows_late = drops_completed, shows_late
        self._uids = map(str, count(1))

    @classmethod
    async def add(cls, home, provider, name, features, **habits):
        entity = cls(name, features, **habits)
        platform = MockEntityPlatform(home.hass, domain="todo", platform_name=provider)
        await platform.async_add_entities([entity])
        await home.settle()
        return entity

    def edit(self, **changes):
        """Change the newest item in the provider's own app."""
        uid = next(reversed(self.server))
        item = replace(self.server.pop(uid), **changes)
        self.server[item.uid] = item

    async def poll(self):
        await self.async_update_ha_state(force_refresh=True)
        await self.hass.async_block_till_done(wait_background_tasks=True)

    async def async_update(self):
        self._attr_todo_items = [
            item
            for item in self.server.values()
            if not (self._drops_completed and item.status == TodoItemStatus.COMPLETED)
        ]

    async def async_create_todo_item(self, item):
        await self.async_update_todo_item(replace(item, uid=next(self._uids)))

    async def async_update_todo_item(self, item):
        if self.refuses:
            raise HomeAssistantError("quota exceeded")
        self.server[item.uid] = item
        if not self._shows_late:
            await self.async_update_ha_state(force_refresh=True)

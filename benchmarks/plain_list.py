"""A to-do list that costs almost nothing, so that the memory in use is Aide's."""

from dataclasses import replace

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.todo import (
    TodoItem,
    TodoItemStatus,
    TodoListEntity,
    TodoListEntityFeature,
)
from homeassistant.components.todo.const import DATA_COMPONENT
from homeassistant.core import HomeAssistant

from .long_lists import Rows


class PlainList(TodoListEntity):
    """Keeps its items in memory."""

    _attr_name = "Errands"
    _attr_should_poll = False
    _attr_supported_features = (
        TodoListEntityFeature.CREATE_TODO_ITEM
        | TodoListEntityFeature.UPDATE_TODO_ITEM
        | TodoListEntityFeature.SET_DUE_DATE_ON_ITEM
        | TodoListEntityFeature.SET_DUE_DATETIME_ON_ITEM
    )

    def __init__(self, rows: Rows) -> None:
        self._attr_todo_items = self._items = [
            TodoItem(summary, str(number), TodoItemStatus.NEEDS_ACTION, due)
            for number, (summary, due) in enumerate(rows)
        ]

    async def async_add_to(self, hass: HomeAssistant) -> None:
        """Become an entity that Assist can see."""
        await hass.data[DATA_COMPONENT].async_add_entities([self])
        async_expose_entity(hass, "conversation", self.entity_id, True)

    async def async_create_todo_item(self, item: TodoItem) -> None:
        """Add an item."""
        self._items.append(replace(item, uid=str(len(self._items))))
        self.async_write_ha_state()

    async def async_update_todo_item(self, item: TodoItem) -> None:
        """Change an item."""
        self._items[int(str(item.uid))] = item
        self.async_write_ha_state()

"""The list's entity."""

from datetime import timedelta
import logging

from homeassistant.components.todo import TodoItem, TodoItemStatus, TodoListEntity
from homeassistant.helpers.update_coordinator import (
    CoordinatorEntity,
    DataUpdateCoordinator,
)
from homeassistant.util.json import load_json_array


async def async_setup_platform(hass, _config, add_entities, _discovery_info=None):
    path = hass.config.path("polled_list.json")
    coordinator = DataUpdateCoordinator(
        hass,
        logging.getLogger(__name__),
        config_entry=None,
        name="Polled",
        update_interval=timedelta(minutes=30),
        update_method=lambda: hass.async_add_executor_job(load_json_array, path),
    )
    await coordinator.async_refresh()
    add_entities([PolledList(coordinator)])


class PolledList(CoordinatorEntity, TodoListEntity):
    _attr_name = "Polled"

    @property
    def todo_items(self):
        return [
            TodoItem(title, uid=title, status=TodoItemStatus.NEEDS_ACTION)
            for title in self.coordinator.data
        ]

"""A stand-in for each cloud provider's list, on core's own coordinator."""

import asyncio
from dataclasses import dataclass, replace
from datetime import timedelta
from importlib import import_module
from itertools import count
import logging
from typing import Any

from homeassistant.components.todo import (
    TodoItem,
    TodoItemStatus,
    TodoListEntity,
    TodoListEntityFeature as Feature,
)
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.update_coordinator import (
    CoordinatorEntity,
    DataUpdateCoordinator,
    UpdateFailed,
)

_LOGGER = logging.getLogger(__name__)
_LOGGER.disabled = True

_PLAIN = Feature.CREATE_TODO_ITEM | Feature.UPDATE_TODO_ITEM | Feature.DELETE_TODO_ITEM
_NOTES = _PLAIN | Feature.SET_DESCRIPTION_ON_ITEM
_DATES = _NOTES | Feature.SET_DUE_DATE_ON_ITEM
_TIMES = _DATES | Feature.SET_DUE_DATETIME_ON_ITEM


@dataclass(frozen=True)
class Habits:
    """How a provider behaves, as core's source has it."""

    features: Feature
    poll_minutes: float
    drops_completed: bool = False
    page: int | None = None
    shows_late: bool = False
    """A write returns before the refresh that follows it."""
    renames_change_uid: bool = False
    rewords: bool = False


PROVIDERS = {
    "bring": Habits(_NOTES, 1.5, renames_change_uid=True),
    "caldav": Habits(_TIMES, 15, shows_late=True),
    "google_tasks": Habits(_DATES, 30, page=100),
    "icloud": Habits(_TIMES, 5, drops_completed=True, page=200),
    "mealie": Habits(_PLAIN, 5, rewords=True),
    "todoist": Habits(_TIMES, 1, drops_completed=True),
}


class StandIn(CoordinatorEntity[DataUpdateCoordinator[list[TodoItem]]], TodoListEntity):
    """`server` is what the provider's own app shows. Core sees it when it polls."""

    def __init__(self, hass: HomeAssistant, provider: str, name: str) -> None:
        self.habits = PROVIDERS[provider]
        super().__init__(
            DataUpdateCoordinator(
                hass,
                _LOGGER,
                config_entry=None,
                name=name,
                update_method=self._fetch,
                update_interval=timedelta(minutes=self.habits.poll_minutes),
            )
        )
        self._attr_name = self._attr_unique_id = name
        self._attr_supported_features = self.habits.features
        self.server: dict[str, TodoItem] = {}
        self.down = False
        self.empty_answers = 0
        self.time_out: str | None = None
        """Whether the next write times out "before" or "after" it has landed."""
        self.gate: asyncio.Event | None = None
        """The next write waits for this."""
        self.held = asyncio.Event()
        """Set once a write is waiting."""
        self._uids = map(str, count(1))

    @classmethod
    async def add(cls, hass: HomeAssistant, provider: str, name: str) -> StandIn:
        """Put an empty list into a home."""
        entity = cls(hass, provider, name)
        await entity.coordinator.async_refresh()
        # By name, because the environment that checks types does not have it.
        helpers = import_module("pytest_homeassistant_custom_component.common")
        platform = helpers.MockEntityPlatform(
            hass, domain="todo", platform_name=provider
        )
        await platform.async_add_entities([entity])
        await hass.async_block_till_done(wait_background_tasks=True)
        return entity

    def create(self, summary: str, **fields: Any) -> None:
        """Add an item in the provider's own app."""
        uid = next(self._uids)
        item = TodoItem(summary, uid, TodoItemStatus.NEEDS_ACTION)
        self.server[uid] = replace(item, **fields)

    def edit(self, uid: str, **changes: Any) -> None:
        """Change an item in the provider's own app."""
        old = self.server[uid]
        self.server[uid] = new = replace(old, **changes)
        if self.habits.renames_change_uid and new.summary != old.summary:
            self.renumber(uid)

    def renumber(self, uid: str) -> None:
        """Give an item another uid."""
        new = next(self._uids)
        self.server[new] = replace(self.server.pop(uid), uid=new)

    async def poll(self) -> None:
        """Let core look now."""
        await self.coordinator.async_refresh()
        await self.hass.async_block_till_done(wait_background_tasks=True)

    async def _fetch(self) -> list[TodoItem]:
        if self.down:
            raise UpdateFailed("no route")
        if self.empty_answers:
            self.empty_answers -= 1
            return []
        rows = [
            row
            for row in reversed(self.server.values())
            if row.status == TodoItemStatus.NEEDS_ACTION
            or not self.habits.drops_completed
        ]
        return rows[: self.habits.page]

    @property
    def todo_items(self) -> list[TodoItem]:
        """Return what the last good poll gave."""
        return self.coordinator.data

    async def async_create_todo_item(self, item: TodoItem) -> None:
        """Add an item."""
        await self._before_write()
        self.create(self._worded(item), due=item.due, description=item.description)
        await self._after_write()

    async def async_update_todo_item(self, item: TodoItem) -> None:
        """Write the whole item, as core does."""
        await self._before_write()
        if item.uid not in self.server:
            raise HomeAssistantError("not found")
        self.edit(
            item.uid,
            summary=self._worded(item),
            status=item.status,
            due=item.due,
            description=item.description,
        )
        await self._after_write()

    async def async_delete_todo_items(self, uids: list[str]) -> None:
        """Delete items."""
        for uid in uids:
            self.server.pop(uid, None)
        await self.coordinator.async_refresh()

    def _worded(self, item: TodoItem) -> str:
        summary = item.summary or ""
        return summary.replace("some ", "") if self.habits.rewords else summary

    async def _before_write(self) -> None:
        gate, self.gate = self.gate, None
        if gate:
            self.held.set()
            await gate.wait()
        if self.down:
            raise HomeAssistantError("no route")
        if self.time_out == "before":
            self.time_out = None
            raise TimeoutError

    async def _after_write(self) -> None:
        if self.time_out:
            self.time_out = None
            raise TimeoutError
        if self.habits.shows_late:
            refresh = self.coordinator.async_refresh()
            self.hass.async_create_task(refresh, eager_start=False)
        else:
            await self.coordinator.async_refresh()

"""A list as its own app shows it, and the ways in which it can go wrong."""

from abc import ABC, abstractmethod
import asyncio
from contextlib import suppress
from datetime import datetime
from typing import Any

from homeassistant.components.todo import TodoListEntityFeature as Feature
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er

from tests.frozen_home import FrozenHome
from tests.stand_ins import StandIn

from .oracle import codes

_FILLER = "a newer task"


class App(ABC):
    """What the family can do to a list without Aide."""

    holds_times = holds_descriptions = True
    renames_change_uid = drops_completed = can_be_slow = blind = False
    troubles: tuple[str, ...] = ()

    def __init__(self, home: FrozenHome, entity_id: str) -> None:
        self._home, self.entity_id = home, entity_id

    @abstractmethod
    async def open_rows(self) -> list[tuple[str, str | None]]:
        """Return each open item's title and description."""

    @abstractmethod
    async def create(self, title: str, due: datetime | None) -> None:
        """Add an item."""

    @abstractmethod
    async def edit(self, code: str, **changes: Any) -> None:
        """Change an open item."""

    @abstractmethod
    async def delete(self, code: str) -> None:
        """Delete an open item."""

    @abstractmethod
    async def remove(self) -> None:
        """Take the list out of the home."""

    async def clear_completed(self) -> None:
        """Delete what is ticked."""
        await self.clear_from_home()

    async def clear_from_home(self) -> None:
        """Delete what Home Assistant shows as ticked, as an automation would."""
        target = {"entity_id": self.entity_id}
        with suppress(HomeAssistantError):
            await self._home.hass.services.async_call(
                "todo", "remove_completed_items", target, blocking=True
            )

    def reworded(self, title: str) -> str:
        """Return what the provider makes of a title."""
        return title

    def slow_down(self, _trouble: str | None) -> asyncio.Event | None:
        """Make the next write time out, or wait for the event that is returned."""
        return None

    async def poll(self) -> None:
        """Let Home Assistant look now."""
        await self._home.settle()

    async def go_wrong(self, kind: str) -> None:
        """Start one of `troubles`."""
        raise ValueError(kind)

    async def mend(self) -> None:
        """End the troubles."""
        self.blind = False


class LocalApp(App):
    """A real Local To-do list, used from the dashboard."""

    @classmethod
    async def add(cls, home: FrozenHome, _provider: str, name: str) -> App:
        """Create the list."""
        return cls(home, await home.add_list(name))

    async def _open(self) -> list[dict[str, Any]]:
        fields = {"entity_id": self.entity_id, "status": "needs_action"}
        response = await self._home.ask("todo.get_items", **fields)
        return list(response[self.entity_id]["items"])

    async def _do(self, action: str, code: str, **fields: Any) -> None:
        uid = next(r["uid"] for r in await self._open() if code in codes(r["summary"]))
        await self._home.do(action, entity_id=self.entity_id, item=uid, **fields)

    async def open_rows(self) -> list[tuple[str, str | None]]:
        return [(r["summary"], r.get("description")) for r in await self._open()]

    async def create(self, title: str, due: datetime | None) -> None:
        fields = {"item": title} | ({"due_datetime": due} if due else {})
        await self._home.do("todo.add_item", entity_id=self.entity_id, **fields)

    async def edit(self, code: str, **changes: Any) -> None:
        fields = {"rename" if k == "summary" else k: v for k, v in changes.items()}
        await self._do("todo.update_item", code, **fields)

    async def delete(self, code: str) -> None:
        await self._do("todo.remove_item", code)

    async def remove(self) -> None:
        hass = self._home.hass
        if (
            row := er.async_get(hass).async_get(self.entity_id)
        ) and row.config_entry_id:
            await hass.config_entries.async_remove(row.config_entry_id)


class CloudApp(App):
    """A stand-in's server."""

    can_be_slow = True

    def __init__(self, home: FrozenHome, cloud: StandIn) -> None:
        super().__init__(home, cloud.entity_id)
        self._cloud, habits = cloud, cloud.habits
        self.holds_times = Feature.SET_DUE_DATETIME_ON_ITEM in habits.features
        self.holds_descriptions = Feature.SET_DESCRIPTION_ON_ITEM in habits.features
        self.renames_change_uid = habits.renames_change_uid
        self.drops_completed = habits.drops_completed
        self.troubles = ("outage", "empty answer", "new uids")
        self.troubles += ("full page",) if habits.page == 100 else ()

    @classmethod
    async def add(cls, home: FrozenHome, provider: str, name: str) -> App:
        """Create the list."""
        return cls(home, await StandIn.add(home.hass, provider, name))

    def _uids(self, status: str) -> list[str]:
        rows = self._cloud.server.values()
        return [str(r.uid) for r in rows if r.status == status and r.summary != _FILLER]

    def _uid(self, code: str) -> str:
        titles = {u: self._cloud.server[u].summary for u in self._uids("needs_action")}
        return next(uid for uid, title in titles.items() if code in codes(title or ""))

    async def open_rows(self) -> list[tuple[str, str | None]]:
        rows = (self._cloud.server[uid] for uid in self._uids("needs_action"))
        return [(row.summary or "", row.description) for row in rows]

    async def create(self, title: str, due: datetime | None) -> None:
        self._cloud.create(title, due=due)

    async def edit(self, code: str, **changes: Any) -> None:
        self._cloud.edit(self._uid(code), **changes)

    async def delete(self, code: str) -> None:
        del self._cloud.server[self._uid(code)]

    async def clear_completed(self) -> None:
        for uid in self._uids("completed"):
            del self._cloud.server[uid]

    async def remove(self) -> None:
        await self._cloud.platform.async_reset()
        er.async_get(self._home.hass).async_remove(self.entity_id)

    def reworded(self, title: str) -> str:
        return title.replace("some ", "") if self._cloud.habits.rewords else title

    def slow_down(self, trouble: str | None) -> asyncio.Event | None:
        self._cloud.gate = asyncio.Event() if trouble == "reload" else None
        self._cloud.time_out = None if trouble == "reload" else trouble
        return self._cloud.gate

    async def poll(self) -> None:
        await self._cloud.poll()

    async def go_wrong(self, kind: str) -> None:
        cloud = self._cloud
        if kind == "outage":
            cloud.down = self.blind = True
            return
        await cloud.poll()
        if kind == "empty answer":
            cloud.empty_answers = 1
        elif kind == "new uids":
            for uid in list(cloud.server):
                cloud.renumber(uid)
        else:
            self.blind = True
            for _ in range(100):
                cloud.create(_FILLER)
        await cloud.poll()

    async def mend(self) -> None:
        await super().mend()
        rows = self._cloud.server.items()
        self._cloud.server = {uid: row for uid, row in rows if row.summary != _FILLER}
        self._cloud.down = False

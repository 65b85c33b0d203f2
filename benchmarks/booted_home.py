"""A real Home Assistant, booted in this process so that its CPU time can be read."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from datetime import date
import logging
from logging.handlers import BufferingHandler
from pathlib import Path
import shutil
from types import MappingProxyType

from homeassistant import bootstrap, runner
from homeassistant.components.http.config import async_get_and_load_store
from homeassistant.config_entries import (
    ConfigEntry,
    ConfigEntryDisabler,
    ConfigEntryState,
    ConfigSubentryData,
)
from homeassistant.core import HomeAssistant, ServiceCall, callback
from homeassistant.util import slugify

from demo.liveha.process import Process, free_port

from .frozen_home import FrozenHome, Json

PHONE = "notify.mobile_app_phone"


class BootedHome(FrozenHome):
    """What a benchmark does to the home. Its phone is an action that keeps a list."""

    def __init__(self, hass: HomeAssistant) -> None:
        super().__init__(hass)
        self.pushes: list[Json] = []
        domain, name = PHONE.split(".")
        hass.services.async_register(domain, name, self._push)

    @callback
    def _push(self, call: ServiceCall) -> None:
        self.pushes.append(dict(call.data))

    async def next_push(self) -> Json:
        """Wait until the phone has a message, and take it."""
        async with asyncio.timeout(30):
            while not self.pushes:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        return self.pushes.pop(0)

    async def settle(self) -> None:
        """Wait for all but the background tasks, some of which never end here."""
        await self.hass.async_block_till_done()

    async def start_entry(
        self, domain: str, data: Json, subentries: Iterable[ConfigSubentryData] = ()
    ) -> ConfigEntry:
        """Set an entry up as a boot does, with no flow."""
        entry = ConfigEntry(
            data=data,
            discovery_keys=MappingProxyType({}),
            domain=domain,
            minor_version=1,
            options={},
            source="user",
            subentries_data=subentries,
            title=data.get("name", domain),
            unique_id=None,
            version=1,
        )
        await self.hass.config_entries.async_add(entry)
        await self.settle()
        if entry.state is not ConfigEntryState.LOADED:
            raise RuntimeError(f"{domain} did not start: {entry.reason}")
        return entry

    async def start_aide(
        self, list_id: str, subentries: Iterable[ConfigSubentryData] = ()
    ) -> ConfigEntry:
        """Set up one person, with the phone."""
        data = {"name": "Sam", "default_list": list_id, "notify": [PHONE]}
        return await self.start_entry("aide", data, subentries)

    async def switch(self, entry: ConfigEntry, *, on: bool) -> None:
        """Enable or disable an entry."""
        by = None if on else ConfigEntryDisabler.USER
        await self.hass.config_entries.async_set_disabled_by(entry.entry_id, by)
        await self.settle()

    async def remove_entries(self) -> None:
        """Remove Aide's entries and the lists."""
        entries = self.hass.config_entries
        for domain in ("aide", "local_todo"):
            for entry in entries.async_entries(domain):
                await entries.async_remove(entry.entry_id)

    async def add_full_list(
        self, name: str, items: Iterable[tuple[str, date | None]]
    ) -> str:
        """Create a Local To-do list from a file: adding one by one takes minutes."""
        lines = ["BEGIN:VCALENDAR", "PRODID:-//Aide//benchmark//EN", "VERSION:2.0"]
        for number, (summary, due) in enumerate(items):
            lines += ["BEGIN:VTODO", f"UID:{number}", "DTSTAMP:20260101T000000Z"]
            lines += [f"SUMMARY:{summary}", "STATUS:NEEDS-ACTION"]
            if due:
                lines.append(f"DUE;VALUE=DATE:{due:%Y%m%d}")
            lines.append("END:VTODO")
        path = Path(self.hass.config.path(f".storage/local_todo.{slugify(name)}.ics"))
        await asyncio.to_thread(path.write_text, "\n".join([*lines, "END:VCALENDAR"]))
        return await self.add_list(name)


def subentry(kind: str, title: str, **data: object) -> ConfigSubentryData:
    """Return a subentry as it is stored."""
    return {"subentry_type": kind, "title": title, "data": data, "unique_id": None}


def place(name: str, *categories: str) -> ConfigSubentryData:
    """Return a place as it is stored."""
    return subentry("place", name, name=name, categories=list(categories))


def commute(home: BootedHome) -> ConfigSubentryData:
    """Return a commute that runs on no day."""
    return subentry(
        "commute",
        "To work",
        provider="transitous",
        stations=[{"id": "a", "name": "Reading"}, {"id": "b", "name": "Oxford"}],
        departure="07:45",
        days=[],
        url=f"http://127.0.0.1:{home.hass.http.server_port}",
    )


def daily_context() -> ConfigSubentryData:
    """Return a daily context that is written to a file."""
    return subentry(
        "daily_context",
        "Daily context",
        path="aide/sam/USER.md",
        time="06:00:00",
        word_budget=300,
        deliver="local",
    )


@asynccontextmanager
async def booted_home(extra_yaml: str = "") -> AsyncIterator[BootedHome]:
    """Boot the configuration of the live tests, without Aide."""
    folder = Process(free_port(), "Europe/London", extra_yaml, {}).config_dir
    logging.disable(logging.ERROR)  # A boot complains of ffmpeg and the like.
    try:
        config = runner.RuntimeConfig(config_dir=str(folder), skip_pip=True)
        if (hass := await bootstrap.async_setup_hass(config)) is None:
            raise RuntimeError("Home Assistant did not boot")
        try:
            await hass.async_start()
            await hass.async_block_till_done()
            # Unconfirmed, the port is given up after five minutes, with a restart.
            await (await async_get_and_load_store(hass)).async_promote_pending()
            logging.disable(logging.NOTSET)
            # Its notice about any custom integration.
            logging.getLogger("homeassistant.loader").setLevel(logging.ERROR)
            errors = BufferingHandler(capacity=1000)
            errors.setLevel(logging.ERROR)
            logging.getLogger("custom_components.aide").addHandler(errors)
            yield BootedHome(hass)
            if errors.buffer:
                raise RuntimeError("Aide logged an error, so may have done too little")
        finally:
            await hass.async_stop(force=True)
    finally:
        await asyncio.to_thread(shutil.rmtree, folder, ignore_errors=True)

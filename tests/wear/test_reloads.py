"""Reloads leave nothing behind."""

import asyncio
import gc

from homeassistant.components.todo.const import DATA_COMPONENT
from homeassistant.helpers.dispatcher import DATA_DISPATCHER
from homeassistant.util.async_ import get_scheduled_timer_handles

from tests.faults.conftest import EVERYTHING

from .conftest import is_ours


async def census(home):
    await home.wait(seconds=1)
    hass = home.hass
    gc.collect()
    timers = get_scheduled_timer_handles(hass.loop)
    return {
        "listeners": sum(hass.bus.async_listeners().values()),
        "signals": sum(map(len, hass.data[DATA_DISPATCHER].values())),
        "subscriptions": sum(
            len(todo._update_listeners or ())  # noqa: SLF001 - core has no public count
            for todo in hass.data[DATA_COMPONENT].entities
        ),
        "tasks": len(asyncio.all_tasks()),
        "timers": sum(not timer.cancelled() for timer in timers),
        "objects": sum(map(is_ours, gc.get_objects())),
    }


async def test_reloads(home, busy, full):
    entries = home.hass.config_entries

    async def reload(times):
        for _ in range(times):
            # Together, so that what the household shares stops and starts too.
            ours = entries.async_entries("aide")
            for entry in ours:
                assert await entries.async_unload(entry.entry_id)
            for entry in ours:
                assert await entries.async_setup(entry.entry_id)
            await home.settle()
        return await census(home)

    before = await reload(2)
    after = await reload(100 if full else 5)
    print(f"Before: {before}\nAfter:  {after}")
    assert after == before
    assert busy.news() == {}
    assert await busy.exercise() == EVERYTHING

"""Code that is imported at its first use."""

import asyncio
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path
import re
import threading

from pytest_homeassistant_custom_component.common import async_fire_time_changed_exact

from custom_components import aide
from tests.home import CAR

NAMED = re.compile(r'Deferred\(\s*"([\w.]+)",\s*"(\w+)"')


def test_every_name_that_is_deferred_exists():
    source = "".join(f.read_text() for f in Path(aide.__file__).parent.rglob("*.py"))
    named = NAMED.findall(source)
    assert len(named) == source.count("Deferred(")
    for module, name in named:
        assert callable(getattr(import_module(f"{aide.__name__}.{module}"), name))


@asynccontextmanager
async def slow_imports(home):
    """Keep core's one import thread busy, as another integration's start does."""
    free = threading.Event()
    home.hass.import_executor.submit(free.wait)
    try:
        yield
        await turns_of_the_loop()
    finally:
        free.set()
    await home.settle()


async def turns_of_the_loop():
    for _ in range(50):
        await asyncio.sleep(0)


def start(home, action, **data):
    return asyncio.ensure_future(
        home.hass.services.async_call(
            "aide", action, data, blocking=True, return_response=True
        )
    )


async def test_a_request_does_not_overtake_one_that_waits_for_its_code(home, ann):
    await ann.add_items("Milk")
    await ann.call("list_notes")
    async with slow_imports(home):
        snoozed = start(home, "snooze_item", text="milk")
        read = start(home, "list_reminders")
    assert (await snoozed)["result"] == "snoozed"
    assert [item["summary"] for item in (await read)["items"]] == ["Milk"]


async def test_a_trip_that_waits_for_its_code_is_sent_once(home, ann, errands):
    await ann.add_car()
    async with slow_imports(home):
        home.hass.states.async_set(CAR, "QFC")
        home.clock.tick(4)
        async_fire_time_changed_exact(home.hass)
        await turns_of_the_loop()
        assert ann.phone.pushes == []
        reload = asyncio.ensure_future(
            home.hass.config_entries.async_reload(ann.entry.entry_id)
        )
    assert await reload
    await home.wait(minutes=1)
    assert [push["message"] for push in ann.phone.pushes] == ["• Get ginger"]


async def test_a_request_follows_a_reload_during_its_import(home, ann, errands):
    await home.add_person("Bob")  # The last person to leave would wait for the import.
    async with slow_imports(home):
        trip = start(
            home, "heading_to", destination="QFC", config_entry_id=ann.entry.entry_id
        )
        await turns_of_the_loop()
        assert await home.hass.config_entries.async_reload(ann.entry.entry_id)
    assert "Get ginger" in (await trip)["message"]
    assert len(ann.phone.pushes) == 1
    assert (await ann.history())[0]["sent"]


async def test_a_press_waits_for_an_entry_that_unloads_during_its_import(home, ann):
    await home.add_person("Bob")
    await ann.add_items("Pills", due="2027-01-13 14:01:00")
    await home.wait(minutes=1)
    async with slow_imports(home):
        snooze = ann.phone.pushes[-1]["data"]["actions"][1]["action"]
        home.hass.bus.async_fire("mobile_app_notification_action", {"action": snooze})
        await turns_of_the_loop()
        assert await home.hass.config_entries.async_unload(ann.entry.entry_id)
    await ann.load()
    await home.wait(minutes=15)
    assert ann.phone.titles == ["⏰ Reminder"] * 2

"""What is around Aide, the same when a home is recorded and when it is opened."""

from contextlib import asynccontextmanager
from dataclasses import asdict
from types import SimpleNamespace
from unittest.mock import patch

from aiohttp import ClientSession
import attr
from homeassistant.components.todo import TodoItem, TodoItemStatus
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_mock_service

from demo.railsim import RailSim, sample_railway
from tests.home import CAR, ETA, ROUTE
from tests.hub.calendars.ics import Publisher, calendar, event
from tests.providers import TIMES, CloudList

RAIL = "https://rail.example"
FEED = "https://calendar.example/work.ics"
KITCHEN = "assist_satellite.kitchen"
STATES = {
    CAR: "unknown",
    ETA: "unknown",
    ROUTE: "unknown",
    KITCHEN: "idle",
    "ai_task.model": "unknown",
    "binary_sensor.ann_drives": "on",
    "binary_sensor.car_door": "off",
    "calendar.holidays": "off",
    "device_tracker.car": "home",
    "sensor.east": "unknown",
    "sensor.north": "unknown",
    "sensor.town": "Reading",
    "sensor.van": "unknown",
}


@asynccontextmanager
async def surroundings(home):
    """Two logins with phones, three lists, a speaker, cars, a feed and a railway."""
    hass, around = home.hass, SimpleNamespace(users={}, phones={}, lists={})
    for entity_id, state in STATES.items():
        hass.states.async_set(entity_id, state)
    assert await async_setup_component(hass, "todo", {})
    home.add_zone("Shop", 51.6, -0.2)
    async_mock_service(hass, "assist_satellite", "announce")
    for name in ("Ann", "Bob"):
        user = around.users[name] = await home.add_user(name)
        around.phones[name] = await home.add_phone(f"{name} phone", user.id)
    for name in ("Ann", "Bob", "Family"):
        around.lists[name] = await _add_list(home, name)
    meeting = event("Budget review", "20270114T100000Z", "20270114T110000Z")
    Publisher(home, FEED, calendar(event("Office", "20270114", "20270115"), meeting))
    async with (
        RailSim(sample_railway(dt_util.utcnow)) as around.sim,
        ClientSession() as session,
    ):
        # The simulator's port changes, and a recorded address must not.
        def request(method, url, **more):
            return session.request(
                method, url.replace(RAIL, around.sim.url("darwin")), **more
            )

        target = "custom_components.aide.rail.runtime.async_get_clientsession"
        with patch(target, return_value=SimpleNamespace(request=request)):
            yield around


async def _add_list(home, name):
    """Add a list under a fixed registry id, which Aide's records hold."""
    registry = er.async_get(home.hass)
    row = registry.async_get_or_create("todo", "cloud", name, suggested_object_id=name)
    del registry.entities[row.entity_id]
    registry.entities[row.entity_id] = attr.evolve(row, id=f"list-{name.lower()}")
    await home.settle()
    return await CloudList.add(home, "cloud", name, TIMES)


def describe(home, around):
    """Return what has changed in the surroundings."""
    states = map(home.hass.states.get, STATES)
    return {
        "time": dt_util.now().isoformat(),
        "states": {s.entity_id: [s.state, dict(s.attributes)] for s in states},
        "lists": {
            name: [asdict(item) for item in todo.server.values()]
            for name, todo in around.lists.items()
        },
    }


async def restore(home, around, described):
    for entity_id, (state, attributes) in described["states"].items():
        home.hass.states.async_set(entity_id, state, attributes)
    for name, items in described["lists"].items():
        for item in items:
            due = item["due"] and (
                dt_util.parse_date(item["due"]) or dt_util.parse_datetime(item["due"])
            )
            status = TodoItemStatus(item["status"])
            todo = TodoItem(item["summary"], item["uid"], status, due)
            around.lists[name].server[todo.uid] = todo
        await around.lists[name].poll()

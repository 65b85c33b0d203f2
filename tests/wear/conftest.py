"""A household that uses everything, and a measure of what Aide holds for it."""

from collections import deque
import gc
import sys

import pytest

from tests.faults.conftest import hass_config_dir, hass_storage, morning  # noqa: F401
from tests.rail.conftest import commuter, provider, ride  # noqa: F401

FEED = "https://calendar.example/work.ics"
ICS = """BEGIN:VCALENDAR
VERSION:2.0
BEGIN:VEVENT
UID:1
SUMMARY:Stand-up
DTSTART:20270104T100000Z
DTEND:20270104T101500Z
RRULE:FREQ=DAILY
END:VEVENT
END:VCALENDAR
"""


@pytest.fixture
async def busy(home, ann, morning):  # noqa: F811
    home.network.get(FEED, text=ICS)
    await ann.add("feed", name="Work feed", url=FEED, entity=True)
    await ann.add_place("Wickes", "hardware", zone=home.add_zone("Wickes", 51.6, -0.2))
    await ann.call("add_reminder", text="Pills", when="9 pm", repeat="every day")
    await home.add_person("Bob", lists=[ann.list])
    return morning


def is_ours(thing):
    return str(type(thing).__module__).startswith("custom_components.aide")


def bytes_held():
    """Add up our objects, and the containers and values that they lead to."""
    gc.collect()
    waiting, seen, size = [it for it in gc.get_objects() if is_ours(it)], set(), 0
    while waiting:
        if id(thing := waiting.pop()) in seen:
            continue
        seen.add(id(thing))
        size += sys.getsizeof(thing)
        if isinstance(thing, dict):
            waiting += thing
        if is_ours(thing) or isinstance(thing, dict | list | set | tuple | deque):
            waiting += gc.get_referents(thing)
    return size

"""What each release stored still opens, whole. See docs/development.md."""

import json
from pathlib import Path
import re
from unittest.mock import patch

from homeassistant.config_entries import ConfigEntryState
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.aide import const
from custom_components.aide.context.sources import SOURCES
from custom_components.aide.hub.serialise import encode
from custom_components.aide.hub.storage import RecordStore, store_version
from tests.home import Resident

from .recordings import (
    HERE,
    KINDS,
    RECORDINGS,
    concern,
    declared_fields,
    opened,
    read,
    recorded_fields,
    store_files,
)
from .surroundings import restore, surroundings

every_release = pytest.mark.parametrize("folder", RECORDINGS, ids=lambda f: f.name)


@every_release
def test_reading_and_writing_again_loses_nothing(folder):
    for path in store_files(folder):
        data, record = opened(read(path))
        assert encode(record) == data, path.name


def test_every_field_is_in_a_recording_of_this_format():
    assert declared_fields() - recorded_fields(HERE / f"v{store_version()}") == set()


async def test_every_store_file_is_known_here(home):
    made, real = {}, RecordStore.__init__

    def spy(store, hass, name, kind):
        made[concern(name)] = kind
        real(store, hass, name, kind)

    with patch.object(RecordStore, "__init__", spy):
        await home.add_person("Ann")
    assert made == KINDS
    sources = [p.read_text("utf-8") for p in Path(const.__file__).parent.rglob("*.py")]
    assert sum(source.count("RecordStore(") for source in sources) == len(KINDS)
    assert sum("helpers.storage" in source for source in sources) == 1


def test_every_setting_and_kind_of_subentry_is_in_a_recording():
    text = "".join(
        (f / "home/config_entries.json").read_text("utf-8") for f in RECORDINGS
    )
    names = vars(const)
    keys = {value for name, value in names.items() if name.startswith("CONF_")}
    kinds = {value for name, value in names.items() if name.startswith("SUBENTRY_")}
    keys |= {source.option for source in SOURCES}
    assert keys - set(re.findall(r'"(\w+)":', text)) == set()
    assert kinds - set(re.findall(r'"subentry_type": "(\w+)"', text)) == set()


def test_no_recording_names_the_machine_that_made_it():
    for path in HERE.glob("v*/**/*.json"):
        assert not re.search(
            r'127\.0\.0\.1|"/(?!config/|todo\?)', path.read_text("utf-8")
        )


def entry_from(stored):
    same = ("data", "entry_id", "minor_version", "options", "title", "version")
    return MockConfigEntry(
        domain="aide",
        subentries_data=stored["subentries"],
        **{key: stored[key] for key in same},
    )


@pytest.fixture
async def upgraded(home, folder, socket_enabled):
    """The recorded home, started under this release a minute after it stopped."""
    described = read(folder / "home/surroundings.json")
    await home.wait_until(described["time"])
    await home.wait(minutes=1)
    async with surroundings(home) as around:
        await restore(home, around, described)
        around.sim.railway.train("08:15").delay(15)
        for path in store_files(folder / "home"):
            text = path.read_text("utf-8").replace(
                "/config", home.hass.config.config_dir
            )
            home.storage[path.stem] = json.loads(text)
        people = []
        for stored in read(folder / "home/config_entries.json"):
            entry, name = entry_from(stored), stored["title"]
            entry.add_to_hass(home.hass)
            people.append(
                Resident(home, entry, around.users[name], around.phones[name])
            )
        await people[0].load()
        assert {person.entry.state for person in people} == {ConfigEntryState.LOADED}
        yield people


@every_release
async def test_the_morning_carries_on(home, upgraded):
    ann, bob = upgraded

    def said():
        return [push["message"] for push in ann.phone.pushes]

    sent = [entry["title"] for entry in await ann.history() if entry["sent"]]
    assert "🚆 08:15 to London Paddington is 15 min late" in sent
    assert said() == ["• Feed the cat"]
    await ann.restart()

    # The train's delay and the day's context were told, and are not told again.
    for time in ("07:30", "07:40", "07:50"):
        await home.wait_until(f"2027-01-14 {time}")
    assert said() == ["• Feed the cat", "• Tablets", "• Call the bank"]
    (out, _back) = (await ann.call("get_commute_status"))["commutes"]
    assert (out["name"], out["gate"], out["delay_minutes"]) == ("To work", "office", 15)

    (tablets,) = (await ann.call("complete_item", text="Tablets"))["items"]
    assert tablets["due"] == "2027-01-15T07:40:00+00:00"

    trip = await ann.call("heading_to", destination="Quality Food", dry_run=True)
    reasons = {item["summary"]: item["reason"] for item in trip["items"]}
    assert (reasons["Ginger"], reasons["Milk #grocery"]) == ("place", "cooldown")
    assert (await ann.call("get_destination_summary"))["fires_7d"] == 3

    for action in ("get_daily_context", "refresh_daily_context"):
        block = (await ann.call(action))["block"]
        for line in ("stressed", "Lisbon", "Budget review", "Dinner with Sam"):
            assert line in block

    assert home.hass.states.get("switch.aide_bob_pause").state == "on"
    assert (bob.phone.pushes, home.repairs) == ([], [])
    await home.wait_until("2027-01-18 00:00")
    assert home.hass.states.get("switch.aide_bob_pause").state == "off"

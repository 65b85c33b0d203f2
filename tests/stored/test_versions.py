"""Stored data from a later release is left alone, and from an earlier is upgraded."""

from unittest.mock import patch

from homeassistant.config_entries import ConfigEntryState
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.aide.hub import storage


@pytest.fixture
async def newer(home, ann):
    """Bob's entry, in a shape that this release does not know."""
    entry = MockConfigEntry(
        domain="aide",
        title="Bob",
        version=storage.ENTRY_VERSION + 1,
        data={"who": {"called": "Bob"}, "todo": [ann.list]},
        options={"categories": [{"name": "garden"}]},
    )
    entry.add_to_hass(home.hass)
    before = entry.as_dict()
    assert not await home.hass.config_entries.async_setup(entry.entry_id)
    assert entry.state is ConfigEntryState.MIGRATION_ERROR
    yield entry
    assert entry.as_dict() == before


async def test_a_newer_entry_is_not_rewritten_and_stops_nobody_else(home, ann, newer):
    await ann.restart()
    await ann.add_place("The nursery", "plants")
    assert "I'll remind you" in await ann.say("Remind me to call mum in 5 minutes")
    er.async_get(home.hass).async_update_entity(ann.list, new_entity_id="todo.mine")
    await home.settle()
    await home.wait(minutes=5)
    assert (len(ann.phone.pushes), home.repairs) == (1, [])


async def test_what_may_be_for_a_newer_entry_goes_to_nobody_else(home, newer):
    for named in ({}, {"config_entry_id": newer.entry_id}):
        with pytest.raises(ServiceValidationError, match="Bob") as refusal:
            await home.call("add_note", text="Milk", **named)
        assert refusal.value.translation_key == "entry_not_loaded"


async def test_a_newer_entry_has_no_forms(home, newer):
    assert (newer.supports_options, newer.supported_subentry_types) == (False, {})
    assert (await newer.start_reconfigure_flow(home.hass))["reason"] == "too_new"


async def test_a_newer_minor_version_loads_and_keeps_what_it_added(home, ann):
    await ann.unload()
    options = {**ann.entry.options, "added_later": 1}
    home.hass.config_entries.async_update_entry(
        ann.entry, options=options, minor_version=9
    )
    await ann.load()
    await ann.options("quiet_hours", {})
    assert (ann.entry.minor_version, ann.entry.options["added_later"]) == (9, 1)


async def test_an_older_store_file_goes_through_each_step_once(home, ann):
    await ann.call("pause")
    await ann.unload()
    key, seen = f"aide.{ann.entry.entry_id}.pause", []
    data = home.storage[key]["data"]
    data["to"] = data.pop("until")

    def rename(old, new):
        def step(concern, data):
            if concern != "pause":
                return data
            seen.append(new)
            return {new if name == old else name: v for name, v in data.items()}

        return step

    steps = [*storage.STORE_STEPS, rename("to", "end"), rename("end", "until")]
    with patch.object(storage, "STORE_STEPS", steps):
        await ann.load()
        await ann.restart()
        assert home.storage[key]["version"] == storage.store_version()
    assert seen == ["end", "until"]
    assert home.hass.states.get("switch.aide_ann_pause").state == "on"
    assert home.repairs == []

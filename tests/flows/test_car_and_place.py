"""The forms for cars and places."""

from homeassistant.helpers import device_registry as dr, entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from tests.home import CAR, suggested

pytestmark = pytest.mark.usefixtures("errands")


def add_tesla(hass, integration):
    entry = MockConfigEntry(domain=integration)
    entry.add_to_hass(hass)
    device = dr.async_get(hass).async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={(integration, "1")}, name="Blitz"
    )

    def add(domain, key, **options):
        row = er.async_get(hass).async_get_or_create(
            domain,
            integration,
            key,
            device_id=device.id,
            translation_key=key,
            **options,
        )
        return row.entity_id

    return {
        "destination": add(
            "sensor",
            "drive_state_active_route_destination",
            disabled_by=er.RegistryEntryDisabler.INTEGRATION,
        ),
        "route": add("device_tracker", "route"),
        "eta": add("sensor", "drive_state_active_route_minutes_to_arrival"),
    }


@pytest.mark.parametrize(
    ("integration", "enable"),
    [("tesla_fleet", True), ("teslemetry", False), ("tessie", True)],
)
async def test_a_tesla_is_found_and_enabled_on_request(home, ann, integration, enable):
    entities = add_tesla(home.hass, integration)
    form = await ann.subentry_flow("car")
    assert (suggested(form), form["last_step"]) == (entities, False)
    result = await ann.subentry_flow("car", entities, {"enable": enable})
    assert (result["title"], result["data"]) == ("Blitz", entities)
    row = er.async_get(home.hass).async_get(entities["destination"])
    assert row.disabled is not enable
    form = await ann.subentry_flow("car")
    assert (suggested(form), form["last_step"]) == ({}, True)


async def test_a_missing_attribute_is_queried_once(home, ann):
    home.hass.states.async_set(CAR, "12:00", {"Destination": None})
    car = {"destination": CAR, "attribute": "destination"}
    form = await ann.subentry_flow("car", car)
    assert form["errors"] == {"attribute": "attribute_not_found"}
    assert form["description_placeholders"]["value"] == "Destination"
    assert (await ann.subentry_flow("car", car, car))["type"] == "create_entry"


@pytest.mark.parametrize(
    ("kind", "fields", "errors"),
    [
        ("car", {"destination": "sensor.gone"}, {"destination": "entity_not_found"}),
        ("car", {"destination": CAR}, {"destination": "car_already_added"}),
        ("place", {"name": "qfc", "categories": ["home"]}, {"name": "name_taken"}),
        ("place", {"name": "X", "categories": []}, {"categories": "no_category"}),
        (
            "place",
            {"name": "X", "categories": ["?"]},
            {"categories": "invalid_category"},
        ),
        (
            "place",
            {"name": "X", "categories": ["gym"], "zone": "zone.gone"},
            {"zone": "entity_not_found"},
        ),
    ],
)
async def test_bad_answers_change_nothing(ann, kind, fields, errors):
    await ann.add_car()
    assert (await ann.subentry_flow(kind, fields))["errors"] == errors
    assert len(ann.entry.subentries) == 3
    assert "gym" not in ann.entry.options["categories"]


async def test_edits_take_effect_at_once(home, ann):
    await ann.add_car()
    home.hass.states.async_set("sensor.other", "unknown")
    assert suggested(await ann.subentry_flow("place", edit="QFC"))["name"] == "QFC"
    place = {"name": "QFC", "categories": ["daycare"], "aliases": ["1 Main St"]}
    await ann.subentry_flow("place", place, edit="QFC")
    await ann.subentry_flow(
        "car", {"destination": "sensor.other"}, edit="car destination"
    )
    home.hass.states.async_set("sensor.other", "1 Main St, Woodinville")
    await home.drive("Bright Horizons")
    assert ann.phone.titles == ["🧸 Heading to QFC [daycare]"]

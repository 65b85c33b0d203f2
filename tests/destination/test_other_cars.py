"""TeslaMate, the custom Tesla integration, and cars that give only coordinates."""

from homeassistant.helpers import entity_registry as er
import pytest

from tests.home import suggested

pytestmark = pytest.mark.usefixtures("errands")

QFC = "🛒 Heading to QFC [grocery]"
PAIR = {"latitude": "sensor.north", "longitude": "sensor.east"}


def register(home, domain, platform, unique_id):
    row = er.async_get(home.hass).async_get_or_create(domain, platform, unique_id)
    home.hass.states.async_set(row.entity_id, "unavailable")
    return row.entity_id


async def show(home, states, **attributes):
    for entity_id, state in states.items():
        home.hass.states.async_set(entity_id, state, attributes)
    await home.settle()
    await home.wait(seconds=4)


async def test_teslamate(home, ann):
    register(home, "sensor", "mqtt", "boat_1_active_route_destination")
    for node in ("teslamate_1", "teslamate_barn_2"):
        register(home, "device_tracker", "mqtt", f"{node}_location")
        car = {
            field: register(home, domain, "mqtt", f"{node}_active_route_{name}")
            for field, domain, name in (
                ("destination", "sensor", "destination"),
                ("route", "device_tracker", "location"),
                ("eta", "sensor", "minutes_to_arrival"),
            )
        }
        assert suggested(await ann.subentry_flow("car")) == car
        await ann.add("car", car)
    # With no route, its entities are unavailable.
    for _ in range(2):
        await show(home, {car["destination"]: "QFC", car["eta"]: "12.5"})
        await show(home, dict.fromkeys(car.values(), "unavailable"))
        await home.wait(hours=2)
    assert ann.phone.titles == [QFC, QFC]


async def test_the_custom_integration(home, ann):
    vin = "5yjsa11111111111"
    arrival = register(home, "sensor", "tesla_custom", f"{vin}_arrival_time")
    register(home, "device_tracker", "tesla_custom", f"{vin}_location_tracker")
    route = f"{vin}_destination_location_tracker"
    car = {
        "destination": arrival,
        "attribute": "Destination",
        "eta": arrival,
        "route": register(home, "device_tracker", "tesla_custom", route),
    }
    assert suggested(await ann.subentry_flow("car")) == car
    await ann.add("car", car)
    await show(home, {arrival: "unknown"}, Destination=None)
    for minute in (20, 22):
        await show(home, {arrival: f"2027-01-13T14:{minute}:00Z"}, Destination="QFC")
    assert ann.phone.titles == [QFC]


async def test_coordinates_alone(home, ann):
    async def head_to(*position):
        await show(home, dict(zip(PAIR.values(), position, strict=True)))

    await ann.add_place("Wickes", "hardware", zone=home.add_zone("Wickes", 51.6, -0.2))
    await ann.add_items("Screws #hardware")
    await head_to("51.6", "-0.2")
    await ann.add("car", PAIR)
    await head_to("52.0", "-1.0")
    await home.wait(hours=1)
    await head_to("51.6", "-0.2")
    await head_to("51.6001", "-0.2")
    await ann.restart()
    await head_to("0", "0")
    assert await ann.reasons() == ["already_set", "unknown_place", "trip"]
    assert ann.phone.titles == ["🔧 Heading to Wickes [hardware]"]
    form = await ann.subentry_flow("car", PAIR)
    assert form["errors"] == {"latitude": "car_already_added"}
    home.hass.states.async_remove("sensor.east")
    assert (await ann.call("get_destination_summary"))["delivery"] == "critical"


@pytest.mark.parametrize(
    ("fields", "errors"),
    [
        ({}, {"destination": "destination_needed"}),
        (PAIR | {"attribute": "name"}, {"destination": "destination_needed"}),
        ({"longitude": "sensor.east"}, {"latitude": "half_a_position"}),
        (PAIR | {"longitude": "sensor.north"}, {"longitude": "half_a_position"}),
        (PAIR | {"latitude": "person.ann"}, {"latitude": "not_a_coordinate"}),
        (
            {"latitude": "sensor.east", "longitude": "sensor.north"},
            {"latitude": "not_a_coordinate"},
        ),
    ],
)
async def test_bad_coordinates(home, ann, fields, errors):
    await show(home, {"sensor.north": "unknown", "sensor.east": "-122.1"})
    assert (await ann.subentry_flow("car", fields))["errors"] == errors

"""Which changes of a car's entities are trips."""

from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.aide.diagnostics import async_get_config_entry_diagnostics
from tests.home import CAR, ETA, ROUTE

pytestmark = pytest.mark.usefixtures("errands")

QFC = "🛒 Heading to QFC [grocery]"
DAYCARE = "🧸 Heading to Bright Horizons [daycare]"
CHARGER = "Supercharger Narbonne, France"


async def play(home, *steps):
    """A string is a destination, a number is minutes, a dict is several entities."""
    for step in steps:
        if isinstance(step, int):
            await home.wait(minutes=step)
        else:
            await home.drive(**(step if isinstance(step, dict) else {"name": step}))


async def test_a_destination_sends_what_is_needed_there(home, ann):
    await ann.add_car()
    await home.drive("QFC Woodinville")

    (push,) = ann.phone.pushes
    assert (push["title"], push["message"]) == (QFC, "• Get ginger")
    assert push["data"]["car_ui"] is True
    assert push["data"]["url"] == f"/todo?entity_id={ann.list}"
    assert push["data"]["clickAction"] == push["data"]["url"]
    expiry = [push["data"][key] for key in ("priority", "ttl", "timeout")]
    assert expiry == ["high", 900_000, 900]
    assert push["data"]["push"] == {"interruption-level": "time-sensitive"}
    (alert,) = home.alerts
    assert (alert.data["kind"], alert.data["title"]) == ("destination", QFC)
    assert alert.data["config_entry_id"] == ann.entry.entry_id
    assert len(alert.data["item_ids"]) == 1


@pytest.mark.parametrize(
    ("steps", "titles"),
    [
        pytest.param(
            ["QFC", "Bright Horizons", "QFC"], [QFC, DAYCARE, QFC], id="direct"
        ),
        pytest.param(["QFC", "QFC Woodinville"], [QFC], id="name refined"),
        pytest.param(["QFC", "unavailable", 24, "QFC"], [QFC], id="failed poll"),
        pytest.param(
            ["QFC", 90, "unknown", 24, "QFC"], [QFC], id="counted from the end"
        ),
        pytest.param(["QFC", "unknown", 26, "QFC"], [QFC, QFC], id="later trip"),
        pytest.param(["QFC", "unavailable", 26, "QFC"], [QFC, QFC], id="no eta to ask"),
        pytest.param(
            ["QFC", "unknown", 20, "unavailable", 6, "QFC"], [QFC, QFC], id="first end"
        ),
        pytest.param(["QFC", 600, {"name": "QFC", "speed": 0}], [QFC], id="1 outlives"),
        pytest.param(["QFC", "nil"], [QFC], id="2 nil"),
        pytest.param(["unknown", "not_home"], [], id="5 zone tracker"),
        pytest.param(["unknown", 10, "unknown"], [], id="9 never seen"),
        pytest.param([CHARGER, 30, "QFC"], [QFC], id="11 charger first"),
        pytest.param(["QFC", CHARGER, 50, "QFC"], [QFC], id="11 charger on the way"),
        pytest.param(
            ["QFC", CHARGER, 90, "unknown", 45, "QFC"], [QFC], id="11 while charging"
        ),
        pytest.param(
            ["QFC", CHARGER, "unknown", 180, "QFC"], [QFC, QFC], id="11 much later"
        ),
        pytest.param(
            ["QFC", "unknown", 60, CHARGER, "QFC"], [QFC, QFC], id="11 not on the way"
        ),
        pytest.param(["QFC", "not_home"], [QFC], id="12 tracker after upgrade"),
    ],
)
async def test_sequences_of_names(home, ann, steps, titles):
    await ann.add_car()
    await play(home, *steps)
    assert ann.phone.titles == titles


def route(name, eta):
    return {"name": name, "eta": eta}


@pytest.mark.parametrize(
    ("steps", "count"),
    [
        pytest.param(
            [route("QFC", 10), 2, {"eta": "unavailable"}, 40, {"eta": 10}],
            2,
            id="4 a returning eta is the trip",
        ),
        pytest.param(
            [route("QFC", 10), {"eta": "unavailable"}, 5, {"eta": 10}],
            1,
            id="4 too soon",
        ),
        pytest.param(["unavailable", route("QFC", 0)], 1, id="6 late after a reload"),
        pytest.param(["QFC", 10, {"eta": 5}], 1, id="7 name before eta"),
        pytest.param(
            [route("QFC", 5), 40, {"eta": 0}, 1, {"eta": 0}, 1, {"eta": 1}],
            1,
            id="10 eta follows the clock",
        ),
        pytest.param([{"eta": 30}, 30, {"eta": 30}], 0, id="10 eta with no route"),
        pytest.param([route("QFC", 90), 60, {"eta": 35}], 1, id="long drive"),
        pytest.param(
            [route("QFC", 5), "unavailable", 300, "QFC"], 1, id="left over after sleep"
        ),
        pytest.param(
            [route("QFC", 5), "unavailable", 300, route("QFC", 8)], 2, id="driven again"
        ),
        pytest.param(
            [
                route("QFC", 5),
                "unavailable",
                300,
                "QFC",
                "unavailable",
                route("QFC", 8),
            ],
            2,
            id="a left-over name does not hide the next trip",
        ),
        pytest.param(
            [route("QFC", "12"), {"eta": "0"}, 40, {"eta": "9.5"}], 2, id="minutes left"
        ),
    ],
)
async def test_sequences_with_an_arrival_time(home, ann, steps, count):
    await ann.add_car(eta=ETA)
    await play(home, *steps)
    assert ann.phone.titles == [QFC] * count


@pytest.mark.parametrize("nothing", ["unknown", "None", "nil", "not_home", ""])
async def test_no_destination_is_never_looked_up(home, ann, nothing):
    await ann.add_place("Nil None Unknown", "grocery", aliases=[nothing])
    await ann.add_car()
    await home.drive(nothing)
    assert await ann.history() == []


async def test_3_a_stuck_source_shows_in_diagnostics(home, ann):
    async def last_seen():
        found = await async_get_config_entry_diagnostics(home.hass, ann.entry)
        (car,) = found["features"]["Trips"]["cars"].values()
        return car["last_destination_at"]

    await ann.add_car()
    await home.drive("unavailable")
    assert await last_seen() is None
    await home.drive("QFC")
    assert await last_seen() is not None


@pytest.mark.parametrize("spelling", ["Home", "home"])
async def test_8_both_spellings_mean_home(home, ann, spelling):
    await ann.add_items("Feed the cat #home")
    await ann.add_car()
    await home.drive(spelling)
    assert ann.phone.titles == ["🏠 Heading to Home [home]"]


async def test_a_value_found_at_set_up_or_start_up_is_no_trip(home, ann):
    home.hass.states.async_set(CAR, "QFC")
    await ann.add_car()
    await ann.unload()
    await home.drive("Bright Horizons")
    await ann.load()
    await home.wait(minutes=1)
    assert ann.phone.pushes == []
    assert await ann.reasons() == ["already_set", "already_set"]


async def test_a_restart_in_mid_trip_repeats_nothing(home, ann):
    await ann.add_car()
    await home.drive("QFC")
    await ann.unload()
    home.hass.states.async_remove(CAR)
    await ann.load()
    await home.drive("QFC")
    assert ann.phone.titles == [QFC]


async def test_a_value_restored_by_a_late_integration_is_no_trip(home, ann):
    er.async_get(home.hass).async_get_or_create(
        "sensor", "tessie", "1", suggested_object_id="car_destination"
    )
    await ann.add("car", destination=CAR)
    await play(home, 10, "QFC", "Bright Horizons")
    assert ann.phone.titles == [DAYCARE]


async def test_a_reload_while_the_car_settles_loses_nothing(home, ann):
    await ann.add_car()
    home.hass.states.async_set(CAR, "QFC")
    await home.settle()
    await ann.restart()
    await home.wait(seconds=5)
    assert ann.phone.titles == [QFC]


async def test_a_new_place_does_not_interrupt_a_trip(home, ann):
    await ann.add_car()
    home.hass.states.async_set(CAR, "QFC")
    await ann.add_place("Gym", "gym")
    await home.wait(seconds=5)
    assert ann.phone.titles == [QFC]


async def test_the_name_can_be_an_attribute(home, ann):
    home.hass.states.async_set(CAR, "12:00", {"Destination": None})
    await ann.add_car(attribute="Destination")
    await home.drive("12:10", Destination="QFC")
    await home.drive("12:11", Destination="QFC")
    assert ann.phone.titles == [QFC]


async def test_coordinates_resolve_an_address_but_never_beat_a_name(home, ann):
    await ann.add_place("Clinic", "medical", zone=home.add_zone("Clinic", 51.6, -0.2))
    await ann.add_items("Ask about the rash #medical", "Feed the cat #home")
    await ann.add_car(route=ROUTE)
    await home.drive("1 High Street", at=(51.6, -0.2))
    await home.drive("QFC")
    await home.drive("Zuhause", at=(51.5, -0.12))
    await home.drive("unknown", at=(51.6, -0.2))
    assert ann.phone.titles == [
        "🏥 Heading to Clinic [medical]",
        QFC,
        "🏠 Heading to Home [home]",
    ]


async def test_coordinates_alone_need_an_arrival_ahead(home, ann):
    await ann.add_items("Feed the cat #home")
    await ann.add_car(route=ROUTE, eta=ETA)
    await home.drive(at=(51.5, -0.12))
    assert ann.phone.pushes == []
    await home.drive(eta=20)
    assert ann.phone.titles == ["🏠 Heading to Home [home]"]


async def test_another_branch_under_a_name_that_never_cleared(home, ann):
    await ann.add_car(route=ROUTE)
    await play(home, {"name": "QFC", "at": (47.7, -122.1)}, 120, {"at": (47.6, -122.3)})
    assert ann.phone.titles == [QFC, QFC]


async def test_a_person_who_is_not_driving_hears_nothing(home, ann):
    home.hass.states.async_set("binary_sensor.ann_drives", "off")
    await ann.add_car(driver="binary_sensor.ann_drives")
    await home.drive("QFC")
    assert await ann.reasons() == ["not_driving"]


async def test_a_removed_car_is_no_longer_watched(home, ann):
    await ann.add_car()
    home.hass.config_entries.async_remove_subentry(
        ann.entry, ann.subentry("car destination")
    )
    await home.drive("QFC")
    assert await ann.history() == []


async def test_every_silence_has_its_reason(home, ann):
    await ann.add_car()
    await play(home, "QFC", "unknown", "QFC", CHARGER, {"name": CHARGER, "x": 1})
    await play(home, "Elsewhere", "Work")
    assert await ann.reasons() == [
        "trip",
        "same_trip",
        "charger",
        "unknown_place",
        "nothing_to_show",
    ]
    latest, *_, first = await ann.history(kind="destination")
    assert (latest["sent"], latest["title"]) == (False, None)
    assert latest["explanation"] == "Heading to Work: no open item is for work."
    assert first["outcomes"] == {ann.phone.action: "handed_over"}
    assert len(await ann.history(limit=2)) == 2
    assert await ann.history(kind="rail") == []


async def test_naming_or_renaming_a_place_starts_no_trip(home, ann):
    home.hass.states.async_set(CAR, "Costco Kirkland")
    await ann.add_car(eta=ETA)
    await ann.add_place("Costco", "grocery")
    await play(home, 300, {"eta": "unavailable"}, "QFC")
    renamed = {"name": "Food", "categories": ["grocery"], "aliases": ["QFC"]}
    await ann.subentry_flow("place", renamed, edit="QFC")
    await home.drive(eta=9)
    assert ann.phone.titles == [QFC]


async def test_coordinates_that_lag_or_drop_out(home, ann):
    await ann.add_items("Feed the cat #home")
    await ann.add_car(route=ROUTE)
    await play(home, "1 Our Street", {"at": (51.5, -0.12)})
    home.hass.states.async_set(ROUTE, "unavailable")
    await play(home, {}, {"at": (51.5, -0.12)}, "unknown", 600)
    await play(home, "The Home Depot", {"name": "The Home Depot", "x": 1})
    assert ann.phone.titles == ["🏠 Heading to Home [home]"]


async def test_a_late_integration_that_is_idle_hides_no_trip(home, ann):
    er.async_get(home.hass).async_get_or_create(
        "sensor", "teslemetry", "1", suggested_object_id="car_destination"
    )
    await ann.add("car", destination=CAR)
    await play(home, "unavailable", 600, "QFC")
    assert ann.phone.titles == [QFC]


async def test_another_branch_by_name(home, ann):
    await ann.add_car()
    await play(home, "QFC Woodinville", 2000, "QFC Bothell")
    assert ann.phone.titles == [QFC, QFC]


async def test_a_driver_who_gets_in_after_the_route_is_set(home, ann):
    home.hass.states.async_set("binary_sensor.ann_drives", "off")
    await ann.add_car(driver="binary_sensor.ann_drives")
    await play(home, "QFC", 5)
    for state in ("on", "off", "on"):
        home.hass.states.async_set("binary_sensor.ann_drives", state)
        await home.drive()
    assert ann.phone.titles == [QFC]


async def test_a_trip_waits_for_a_list_that_is_reloading(home, ann):
    await ann.add_car()
    await home.hass.config_entries.async_unload(home.entry_of(ann.list))
    await home.drive("QFC")
    await home.hass.config_entries.async_setup(home.entry_of(ann.list))
    await home.settle()
    assert await ann.reasons() == ["list_unavailable", "trip"]

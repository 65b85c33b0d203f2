"""Messages on arrival."""

import pytest

pytestmark = pytest.mark.usefixtures("errands")

SHOP = {"latitude": 51.6, "longitude": -0.2}
AWAY = {"latitude": 51.7, "longitude": -0.3}
AT = "🔧 At Wickes [hardware]"


@pytest.fixture
async def move(home, ann):
    await ann.add_place("Wickes", "hardware", zone=home.add_zone("Wickes", 51.6, -0.2))
    await ann.add_items("Screws #hardware", "Feed the cat #home")

    async def move(where, *, seconds, state="not_home"):
        home.hass.states.async_set("person.ann", state, where)
        await home.settle()
        await home.wait(seconds=seconds)

    await move(AWAY, seconds=3600)
    return move


@pytest.mark.parametrize(
    ("where", "state"),
    [(SHOP, "not_home"), ({"in_zones": ["zone.wickes"]}, "Mall"), ({}, "Wickes")],
)
async def test_a_minute_in_the_zone_is_a_visit(home, ann, move, where, state):
    await move(where, seconds=59, state=state)
    assert ann.phone.pushes == []
    await home.wait(seconds=2)
    assert ann.phone.titles == [AT]


async def test_driving_past_is_none(ann, move):
    await move(SHOP, seconds=30)
    await move(AWAY, seconds=120)
    assert ann.phone.pushes == []


@pytest.mark.parametrize(("away", "visits"), [(24, 1), (26, 2)])
async def test_a_wandering_fix_is_one_visit(ann, move, away, visits):
    await move(SHOP, seconds=61)
    await move(AWAY, seconds=away * 60)
    await move(SHOP, seconds=61)
    assert ann.phone.titles == [AT] * visits


async def test_the_trip_there_covers_one_arrival(home, ann, move):
    await ann.add_car()
    await home.drive("Wickes")
    await home.wait(minutes=50)
    await move(SHOP, seconds=61)
    assert await ann.reasons() == ["trip", "trip_already_sent"]
    await move(AWAY, seconds=3600)
    await move(SHOP, seconds=61)
    assert ann.phone.titles[1:] == [AT]


async def test_an_abandoned_trip_covers_nothing(home, ann, move):
    await ann.add_car()
    await home.drive("Wickes")
    await home.drive("unknown")
    await home.wait(minutes=40)
    await move(SHOP, seconds=61)
    assert ann.phone.titles[1:] == [AT]


async def test_home_is_silent_until_turned_on(ann, move):
    await move({}, state="home", seconds=61)
    assert await ann.reasons() == ["arrival_off"]
    await ann.options("trips", {"arrive_at": ["home"]})
    await move(AWAY, seconds=3600)
    await move({}, state="home", seconds=61)
    assert ann.phone.titles == ["🏠 At Home [home]"]


async def test_a_reload_neither_loses_nor_repeats_a_visit(home, ann, move):
    await move(SHOP, seconds=30)
    await ann.restart()
    await home.wait(seconds=31)
    await ann.restart()
    await home.wait(minutes=5)
    assert ann.phone.titles == [AT]


@pytest.mark.parametrize(("then", "messages"), [("Wickes", 1), ("Elsewhere", 2)])
async def test_a_trip_covers_while_the_car_shows_it(home, ann, move, then, messages):
    await ann.add_car()
    await home.drive("Wickes")
    await home.drive(then)
    await home.wait(minutes=190 if then == "Wickes" else 40)
    await move(SHOP, seconds=61)
    assert len(ann.phone.pushes) == messages


async def rename(ann):
    fields = {"name": "Timber yard", "categories": ["hardware"], "zone": "zone.wickes"}
    await ann.subentry_flow("place", fields, edit="Wickes")


async def test_a_rename_on_the_way_does_not_repeat_the_trip(ann, move):
    await ann.call("heading_to", destination="Wickes")
    await rename(ann)
    await move(SHOP, seconds=61)
    assert ann.phone.titles == ["🔧 Heading to Wickes [hardware]"]


async def test_a_rename_on_arriving_does_not_lose_the_visit(home, ann, move):
    await move(SHOP, seconds=30)
    await rename(ann)
    await home.wait(seconds=31)
    assert ann.phone.titles == ["🔧 At Timber yard [hardware]"]

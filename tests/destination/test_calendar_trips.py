"""Events as trips."""

import pytest

from tests.hub.calendars.ics import URL, Publisher, calendar, event

QFC = "🛒 Heading to QFC [grocery]"


def at(start, end, location="QFC", title="Errand", *lines):
    times = (f"20270113T{clock}00Z" for clock in (start, end))
    return event(title, *times, f"LOCATION:{location}", *lines)


@pytest.fixture
async def publish(home, ann, errands):
    server = Publisher(home, URL, calendar())
    await ann.add("feed", name="Diary", url=URL)
    await ann.options("trips", {"calendar_trips": True})

    async def publish(*events):
        server.body = calendar(*events)
        await home.wait(minutes=10)

    publish.server = server
    return publish


async def until(home, *clocks):
    for clock in clocks:
        await home.wait_until(f"2027-01-13 {clock}")


async def test_a_calendar_entity_and_the_option(home, ann, errands):
    diary = await home.add_integration("local_calendar", calendar_name="Diary")
    await ann.reconfigure(calendars=[diary])
    for hour in (15, 18):
        details = {
            "entity_id": diary,
            "summary": "Flu jab",
            "location": "Tesco\n1 High Street",
            "start_date_time": f"2027-01-13 {hour}:02",
            "end_date_time": f"2027-01-13 {hour}:30",
        }
        await home.hass.services.async_call("calendar", "create_event", details, True)
    await until(home, "14:32", "14:40", "15:05")
    await ann.options("trips", {"calendar_trips": True})
    await until(home, "17:31")
    assert ann.phone.pushes == []
    await until(home, "17:32")
    assert ann.phone.lines == ["📅 Flu jab at 18:02", "• Get ginger"]
    await ann.restart()
    await until(home, "17:40", "18:05")
    assert await ann.reasons() == ["trip"]


@pytest.mark.parametrize(
    "entry",
    [
        event("Shop", "20270114", "20270115", "LOCATION:QFC"),
        event("Shop", "20270114T000000Z", "20270115T000000Z", "LOCATION:QFC"),
        at("1500", "1600", "QFC", "Shop", "STATUS:CANCELLED"),
        at("1500", "1600", "Room 4"),
        at("1500", "1600", "https://qfc.example/meet"),
        at("1500", "1600", "www.qfc.com"),
        at("1500", "1600", "QFC (online)"),
        at("1500", "1600", "QFC https://us02.zoom.us/j/1"),
        at("1500", "1600", "QFC", "Phone appointment"),
        at("1400", "1600"),
    ],
    ids=range(10),
)
async def test_what_is_no_trip(home, ann, publish, entry):
    await publish(entry)
    await until(home, "14:30", "14:45", "23:30", "23:45")
    assert await ann.reasons() == []


@pytest.mark.parametrize(
    "location", [r"Microsoft Teams Meeting\; QFC", "QFC https://maps.example/x"]
)
async def test_a_place_beside_a_link(ann, publish, location):
    await publish(at("1430", "1500", location, "Collect online order"))
    assert ann.phone.titles == [QFC]


async def test_moved_and_cancelled(home, ann, publish):
    await publish(at("1500", "1530"), at("1500", "1530", "Bright Horizons"))
    await publish(at("1600", "1630"))
    await until(home, "14:30", "15:29")
    assert ann.phone.pushes == []
    await until(home, "15:30")
    await publish(at("1615", "1645"))
    await until(home, "15:45")
    assert await ann.reasons() == ["trip", "trip_already_sent"]


async def test_events_at_one_place(home, ann, publish):
    times = ("1500", "1600"), ("1500", "1600"), ("1600", "1700"), ("1730", "1800")
    await publish(*(at(*pair) for pair in times), at("2000", "2030"))
    await until(home, "14:30", "15:30")
    await ann.restart()
    await until(home, "17:00")
    assert ann.phone.titles == [QFC]
    await until(home, "19:30")
    assert ann.phone.titles == [QFC, QFC]


async def test_two_places_at_once_both_stay_on_the_phone(ann, publish):
    await publish(at("1430", "1500"), at("1435", "1500", "Bright Horizons"))
    assert len({push["data"]["tag"] for push in ann.phone.pushes}) == 2


@pytest.mark.parametrize(("back", "titles"), [("14:50", [QFC]), ("15:01", [])])
async def test_down_at_the_moment(home, ann, publish, back, titles):
    await publish(at("1500", "1600"))
    await ann.unload()
    await until(home, back)
    await ann.load()
    assert ann.phone.titles == titles


async def test_a_calendar_that_fails_is_asked_again(home, ann, publish):
    await publish(at("1500", "1600"))
    publish.server.status = 500
    await until(home, "14:30")
    assert ann.phone.pushes == []
    publish.server.status = 200
    await until(home, "14:45")
    assert ann.phone.titles == [QFC]


async def test_paused_or_there_already(home, ann, publish):
    await ann.add_items("Feed the cat #home")
    await ann.call("pause")
    await publish(at("1430", "1500"))
    switch = {"entity_id": "switch.aide_ann_pause"}
    await home.hass.services.async_call("switch", "turn_off", switch, blocking=True)
    await publish(at("1445", "1500", "Home"))
    assert await ann.reasons() == ["paused", "already_there"]


async def test_the_car_does_not_repeat_it(home, ann, publish):
    await ann.add_car()
    await publish(at("1430", "1500", "Tesco"))
    await ann.restart()
    await home.drive("Bright Horizons")
    await home.drive("Tesco Extra")
    assert await ann.reasons() == ["trip", "trip", "trip_already_sent"]
    await home.drive("unknown")
    await until(home, "17:00")
    await home.drive("Tesco Extra")
    assert len(ann.phone.pushes) == 3


async def test_the_car_tells_of_an_item_added_since(home, ann, publish):
    await ann.add_car()
    await publish(at("1430", "1500"))
    await ann.add_items("Tea #grocery")
    await home.drive("QFC")
    assert "• Tea" in ann.phone.lines


async def test_it_does_not_repeat_the_car(home, ann, publish):
    await ann.add_car()
    await home.drive("QFC")
    await publish(at("1430", "1500"))
    assert await ann.reasons() == ["trip", "trip_already_sent"]


async def test_the_arrival_does_not_repeat_it(home, ann, publish):
    await ann.add_place("Wickes", "hardware", zone=home.add_zone("Wickes", 51.6, -0.2))
    await ann.add_items("Screws #hardware")
    await publish(at("1430", "1500", "Wickes"))
    home.hass.states.async_set("person.ann", "Wickes")
    await home.settle()
    await home.wait(minutes=2)
    assert ann.phone.titles == ["🔧 Heading to Wickes [hardware]"]
    assert "trip_already_sent" in await ann.reasons()


async def test_a_location_is_never_looked_up(home, ann, publish):
    home.network.get("https://photon.example/api", json={"features": []})
    await ann.options("lookup", {"provider": "photon", "url": "https://photon.example"})
    await publish(at("1430", "1500", "Zorbo"))
    assert [url for _, url, *_ in home.network.mock_calls if "Zorbo" in str(url)] == []


@pytest.mark.parametrize(
    ("place", "location"),
    [
        ("Wickes", r"Wickes\, 1 High Street\, Watford"),
        ("Home Depot", r"The Home Depot\, 1 Main St\, Renton"),
        ("Riverside Pharmacy", r"Riverside Pharmacy\, 1 High Street"),
    ],
)
async def test_an_item_tied_to_a_place_that_is_not_set_up(
    ann, publish, place, location
):
    await ann.call("add_note", text="Caulk", place=place)
    await publish(at("1430", "1500", location))
    assert "• Caulk" in ann.phone.lines

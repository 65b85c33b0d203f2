"""The forms for a commute, and its key."""

from homeassistant.helpers import entity_registry as er
import pytest

from tests.home import suggested

TITLE = "Reading to London Paddington"


@pytest.mark.parametrize("provider", ["darwin", "transitous"])
async def test_stations_are_searched_and_trains_offered(commuter):
    route = commuter.route | {"destination": "London"}
    form = await commuter.person.subentry_flow("commute", route)
    assert form["step_id"] == "stations"
    route["destination"] = "London Pad"
    flow = commuter.person.subentry_flow
    form = await flow("commute", route)
    if form["step_id"] == "stations":
        form = await flow("commute", route, {})
    offered = form["data_schema"].schema["departure"].config["options"]
    assert {"value": "06:15", "label": "06:15 → 07:00"} in offered


@pytest.mark.parametrize(
    ("changes", "errors"),
    [
        ({"api_key": " "}, {"api_key": "key_needed"}),
        ({"api_key": "wrong"}, {"api_key": "invalid_auth"}),
        ({"url": "ftp://x"}, {"url": "invalid_url"}),
        ({"origin": "Zzyzx Qqq"}, {"origin": "station_not_found"}),
        ({"origin": "QQQ"}, {"origin": "station_not_found"}),
        ({"origin": "pad"}, {"destination": "same_station"}),
    ],
)
async def test_a_bad_route(commuter, changes, errors):
    form = await commuter.person.subentry_flow("commute", commuter.route | changes)
    assert form["errors"] == errors


@pytest.mark.parametrize(
    ("train", "errors"),
    [
        ({"departure": "25:00"}, {"departure": "invalid_time"}),
        ({"days": []}, {"days": "no_days"}),
        ({"access_minutes": -1}, {"access_minutes": "access_minutes_out_of_range"}),
    ],
)
async def test_a_bad_train(commuter, train, errors):
    train = {"departure": "08:15"} | train
    form = await commuter.person.subentry_flow("commute", commuter.route, train)
    assert form["errors"] == errors


async def test_an_outage_is_reported_once_and_can_be_passed(commuter):
    commuter.sim.faults.status(503)
    flow, route = commuter.person.subentry_flow, commuter.route
    assert (await flow("commute", route))["errors"] == {"base": "cannot_connect"}
    assert (await flow("commute", route, route, {"departure": "8:15"}))[
        "title"
    ] == TITLE


async def test_an_edit_keeps_the_days_alerts(ride):
    ride.train().delay(10)
    await ride.until("07:20")
    flow = ride.person.subentry_flow
    route = suggested(await flow("commute", edit=TITLE))
    assert suggested(await flow("commute", route, edit=TITLE))["departure"] == "08:15"
    await flow(
        "commute", route, {"departure": "08:15", "access_minutes": 5}, edit=TITLE
    )
    await ride.until("07:30")
    assert len(ride.alerts) == 1


async def test_googles_working_location_is_offered(home, commuter):
    row = er.async_get(home.hass).async_get_or_create(
        "calendar",
        "google",
        "1",
        translation_key="working_location",
        disabled_by=er.RegistryEntryDisabler.INTEGRATION,
    )
    await commuter.set_up(working_location=True)
    assert not er.async_get(home.hass).async_get(row.entity_id).disabled
    assert commuter.person.entry.data["calendars"] == [commuter.calendar, row.entity_id]


async def test_a_rejected_key_starts_reauthentication(home, ride, caplog):
    ride.sim.key = "the-new-key"
    await ride.until("07:20")
    flows = home.hass.config_entries.flow
    (flow,) = flows.async_progress()
    form = await home.submit(flows, flow, [{"api_key": "still-wrong"}])
    assert form["errors"] == {"base": "invalid_auth"}
    result = await home.submit(flows, flow, [{"api_key": "the-new-key"}])
    assert result["reason"] == "reauth_successful"
    assert (await ride.status())["status"] == "on_time"
    assert "sample-key" not in "".join(
        r.getMessage() for r in caplog.records if "custom_components" in r.name
    )

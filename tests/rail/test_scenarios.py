"""The sixteen acceptance scenarios, through the config entry and HTTP."""

from homeassistant.exceptions import ServiceValidationError
import pytest

both = pytest.mark.parametrize("provider", ["darwin", "transitous"])
USUAL = "08:15 to London Paddington"

BLOCK = """BEGIN:VCALENDAR
VERSION:2.0
PRODID:test
BEGIN:VEVENT
UID:1
SUMMARY:{title}
DTSTART:20270114T073000Z
DTEND:20270114T{end}00Z
X-MICROSOFT-CDO-BUSYSTATUS:OOF
END:VEVENT
END:VCALENDAR
"""


@both
async def test_01_a_home_day_makes_no_request_and_sends_nothing(ride):
    await ride.mark("Home")
    ride.train().cancel()
    await ride.until("08:00")
    assert (await ride.status())["gate"] == "home"
    await ride.until("10:30")
    assert (ride.sim.requests, ride.alerts) == ([], [])
    assert await ride.person.reasons() == ["home"]


@pytest.mark.parametrize(
    ("end", "marked", "gate"),
    [
        ("0900", "Office", "office"),
        ("1800", None, "leave"),
        ("1800", "Office", "ambiguous"),
    ],
)
async def test_02_a_commute_block_is_not_leave(ride, end, marked, gate):
    url = "https://calendar.example/secret.ics"
    ride.home.network.get(url, text=BLOCK.format(title="Commute", end=end))
    await ride.person.add("feed", name="Outlook", url=url)
    if marked:
        await ride.mark(marked)
    await ride.until("07:20")
    assert (await ride.status())["gate"] == gate
    assert bool(ride.sim.requests) is (gate != "leave")


async def test_03_a_failed_calendar_is_no_office_day_and_warns_once(home, ride):
    await home.hass.config_entries.async_unload(home.entry_of(ride.calendar))
    await ride.until("07:30")
    await ride.person.restart()
    await ride.until("07:40")
    assert ride.alerts == [f"{USUAL} is not being watched"]
    assert ((await ride.status())["gate"], ride.sim.requests) == ("calendar_failed", [])
    await ride.person.press("I'm commuting")
    assert (await ride.status())["status"] == "on_time"


async def test_04_a_train_missing_from_the_filtered_board_is_not_cancelled(ride):
    ride.train().hide()
    await ride.until("07:30")
    assert any("filterCrs" not in request.query for request in ride.sim.requests)
    assert ((await ride.status())["status"], ride.alerts) == ("on_time", [])


async def test_05_a_missing_arrival_is_unknown(ride):
    ride.train().delay(10)
    ride.train().drop_forecast()
    await ride.until("07:16")
    status = await ride.status()
    assert status["expected_departure"] == "2027-01-14T08:25:00+00:00"
    assert (status["status"], status["expected_arrival"]) == ("delayed", None)
    assert ride.phone.lines[0] == (
        "It now leaves Reading at 08:25. Its arrival at London Paddington is unknown."
    )


@both
@pytest.mark.parametrize(
    ("access", "how"),
    [
        ({}, ", if you can be there by 08:00."),
        ({"access_minutes": 12}, ": leave by 07:48."),
    ],
)
async def test_06_an_earlier_train_comes_with_its_condition(commuter, access, how):
    await commuter.set_up(**access)
    commuter.train().delay(10)
    await commuter.until("07:16")
    assert (
        commuter.phone.lines[1]
        == f"Take the 08:00 (platform 4), arriving at 08:45{how}"
    )


@both
async def test_07_one_delay_is_one_alert(ride):
    for minutes, time in ((10, "07:20"), (9, "07:24"), (11, "07:28"), (10, "07:32")):
        ride.train().delay(minutes)
        await ride.until(time)
    await ride.person.restart()
    assert ride.alerts == [f"{USUAL} is 10 min late"]
    ride.train().delay(15)
    await ride.until("07:36")
    ride.train("08:00").cancel()
    await ride.until("07:44")
    assert ride.alerts[1:] == [f"{USUAL} is 15 min late", f"{USUAL}: change of plan"]
    assert ride.phone.lines[:2] == [
        "The 08:00 is now cancelled. Your train is 15 min late.",
        "Take the 07:45 (platform 4), arriving at 08:30, if you can be there by 07:45.",
    ]


@pytest.mark.parametrize(
    ("provider", "fault"),
    [
        ("darwin", "html"),
        ("darwin", "stale"),
        ("darwin", "half"),
        ("transitous", "html"),
    ],
)
async def test_08_an_unreadable_source_is_never_on_time(ride, fault):
    await ride.until("07:20")
    getattr(ride.sim.faults, fault)()
    await ride.until("07:50")
    status = await ride.status()
    assert (status["status"], status["expected_departure"]) == ("no_live_data", None)
    assert ride.alerts == [f"No live data for the {USUAL}"]


@both
async def test_09_a_cancellation_on_the_first_check_alerts_at_once(ride):
    ride.train().cancel("A train fault")
    await ride.until("07:15")
    assert ride.alerts == [f"{USUAL} is cancelled"]
    status = await ride.status()
    assert (status["status"], status["stage"]) == ("cancelled", "cancelled")
    assert status["expected_arrival"] is None
    assert (
        status["alternatives"][0]["expected_departure"] == "2027-01-14T08:00:00+00:00"
    )


@both
@pytest.mark.parametrize(("late", "alerts"), [(0, 2), (25, 1)])
async def test_10_a_recovery_speaks_only_if_it_changes_the_advice(ride, late, alerts):
    ride.train().cancel()
    await ride.until("07:20")
    ride.train().reinstate()
    ride.train().delay(late)
    await ride.until("07:40")
    expected = [f"{USUAL} is cancelled", f"{USUAL} is running after all"]
    assert ride.alerts == expected[:alerts]
    assert (await ride.status())["stage"] == "planned"


async def test_11_a_cadence_that_is_too_fast_is_refused_with_the_limit(commuter):
    train = {"departure": "08:15", "timing": {"poll_minutes": 0.5}}
    form = await commuter.person.subentry_flow("commute", commuter.route, train)
    assert form["errors"] == {"timing": "poll_minutes_out_of_range"}
    assert form["description_placeholders"]["value"] == "1 to 30"
    assert not commuter.person.entry.subentries


async def test_12_a_colleague_has_none_of_anothers_settings_or_history(home, ride):
    ride.train().cancel()
    bob = await home.add_person("Bob")
    await ride.until("07:20")
    assert (await home.call("get_commute_status", user=bob.user))["commutes"] == []
    assert (await bob.history(), bob.phone.pushes) == ([], [])
    with pytest.raises(ServiceValidationError, match="someone else"):
        await ride.person.call("get_commute_status", user=bob.user)


@both
async def test_13_a_slip_at_the_normal_arrival_time_is_reported(ride):
    await ride.until("08:59")
    ride.train().stop().late = 20
    await ride.until("09:05")
    assert ride.alerts == [f"{USUAL} is 20 min late"]
    assert ride.phone.lines[0] == "Expected at London Paddington at 09:20."
    assert (await ride.status())["stage"] == "planned"


@both
async def test_14_another_train_is_verified_then_followed(ride):
    ride.train().cancel()
    await ride.until("08:05")
    with pytest.raises(ServiceValidationError, match="time of the train"):
        await ride.report("aboard")
    with pytest.raises(ServiceValidationError, match="can't find"):
        await ride.report("aboard", departure="08:07")
    assert (await ride.status())["stage"] == "cancelled"

    await ride.person.press("I'm on the 08:00")
    status = await ride.status()
    assert (status["stage"], status["scheduled_departure"][11:16]) == (
        "aboard",
        "08:00",
    )
    ride.train("08:00").stop().late = 12
    await ride.until("08:10")
    assert ride.alerts[1:] == ["08:00 to London Paddington is 12 min late"]


async def test_15_a_delay_on_the_way_is_no_forecast(ride):
    await ride.until("08:17")
    for code in ("TWY", "MAI", "SLO"):
        ride.train().stop(code).late = 8
    ride.train().drop_forecast()
    await ride.until("08:35")
    assert ride.phone.lines[0] == (
        "It was 8 min late at Twyford. Its arrival at London Paddington is unknown."
    )
    assert (await ride.status())["expected_arrival"] is None


@pytest.mark.parametrize("stage", ["service_arrived", "arrived"])
async def test_16_arrival_ends_the_day_silently(ride, stage):
    await ride.until("08:55")
    if stage == "arrived":
        await ride.report("arrived")
        ride.train().stop().late = 30
    await ride.until("09:04")
    requests = len(ride.sim.requests)
    await ride.until("10:30")
    assert (len(ride.sim.requests), ride.alerts) == (requests, [])
    assert (await ride.status())["stage"] == stage

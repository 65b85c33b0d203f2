"""Warnings ahead, causes on the day, and the evening's check."""

from datetime import date, datetime, timedelta

import pytest

from demo.railsim.railway import LONDON

USUAL = "08:15 to London Paddington"
ROUTE = "Reading to London Paddington"
STRIKE = (
    "Industrial action: there will be no Great Western Railway services on "
    "Tuesday 19 and Thursday 21 January."
)
POINTER = " More details can be found in <a href='x'>Latest Travel News</a>."
both = pytest.mark.parametrize("provider", ["darwin", "transitous"])


def on(day, time="08:15"):
    return datetime.fromisoformat(f"2027-01-{day} {time}").replace(tzinfo=LONDON)


def transcript(ride):
    return [
        [push["title"], *push["message"].splitlines()] for push in ride.phone.pushes
    ]


async def look_through(ride, day, time="07:24"):
    await ride.until(time, date(2027, 1, day))


async def test_a_strike_week(ride):
    railway = ride.sim.railway
    for day in (19, 21):
        for train, _ in railway.departures("RDG", on(day), on(day, "12:00")):
            train.withdraw()
    await look_through(ride, 14)
    railway.notice("RDG", STRIKE + POINTER)
    for day in (15, 18, 19, 20, 21, 22):
        await look_through(ride, day)
        await ride.person.restart()
        await look_through(ride, day, "07:30")

    on_the_day = [
        f"🚆 {USUAL} is not listed today",
        f"No train near that time is listed either. {STRIKE}",
        "No other direct train that you can reach is listed yet.",
        "National Rail, as of 07:15.",
    ]
    assert transcript(ride) == [
        [
            f"⚠️ {ROUTE} may be disrupted Tuesday and Thursday",
            STRIKE,
            "National Rail, checked at 07:15.",
        ],
        on_the_day,
        on_the_day,
    ]
    link = "https://www.nationalrail.co.uk/live-trains/departures/RDG/PAD/"
    assert {push["data"]["url"] for push in ride.phone.pushes} == {link}


@pytest.mark.parametrize(
    "notice",
    [
        "No trains between Reading and Slough on Saturday.",
        "No South Western Railway services tomorrow, because of a strike.",
        "Tomorrow's strike has been called off.",
        "No trains between Reading and Slough after 22:00 tomorrow.",
    ],
)
async def test_a_notice_for_no_commute_of_ours_is_silent(ride, notice):
    ride.sim.railway.notice("RDG", notice)
    await ride.until("07:20")
    assert ride.alerts == []


async def test_a_day_at_home_needs_no_warning(ride):
    await ride.home.hass.services.async_call(
        "calendar",
        "create_event",
        {
            "entity_id": ride.calendar,
            "summary": "WFH",
            "start_date": "2027-01-15",
            "end_date": "2027-01-16",
        },
        blocking=True,
    )
    ride.sim.railway.notice("RDG", "No trains between Reading and Slough tomorrow.")
    await ride.until("07:20")
    assert ride.alerts == []


@both
async def test_the_way_home_is_warned_of_once(commuter):
    await commuter.set_up(return_departure="18:00")
    for code in ("RDG", "PAD"):
        commuter.sim.railway.notice(
            code,
            "Trains between Slough and Reading may be cancelled after 17:00 today.",
        )
    await commuter.until("07:20")
    assert len(commuter.sim.requests) == 3
    await commuter.home.wait_until("2027-01-14 17:00")
    await commuter.until("17:06")
    assert commuter.alerts == [f"{ROUTE} may be disrupted later today"]


async def test_a_worse_notice_is_news_and_is_not_played_down(ride):
    notices = ride.sim.railway.notices
    for time, text in (
        ("07:20", "Trains at Slough may be delayed by up to 20 minutes."),
        ("07:24", "Trains at Slough may be delayed by up to 25 minutes."),
        ("07:28", "All lines are closed at Slough. Do not travel."),
    ):
        notices["RDG"] = [text]
        await ride.until(time)
    assert [lines[2] for lines in transcript(ride)] == [
        "Your train is not yet affected. Aide is watching it.",
        (
            "Your train is still shown as running, but do not count on it. "
            "Aide is watching it."
        ),
    ]


async def test_a_cancellation_gives_the_notice_that_explains_it(ride):
    notice = "Trains can no longer run between Reading and Slough."
    ride.sim.railway.notice("RDG", notice)
    await ride.until("07:20")
    ride.train().cancel()
    await ride.until("07:30")
    assert ride.alerts == [f"{USUAL} may be disrupted", f"{USUAL} is cancelled"]
    assert ride.phone.lines[0].endswith(notice)
    assert "the 08:00 (platform 4)" in ride.phone.lines[1]


async def evening(ride, day=14):
    await ride.home.wait_until(f"2027-01-{day} 19:59")
    ride.sim.requests.clear()
    await ride.until("20:03")
    await ride.person.restart()
    await ride.until("20:06")


@both
async def test_a_quiet_evening_costs_one_request(commuter):
    await commuter.set_up(evening_check="20:00:00")
    await evening(commuter)
    assert (len(commuter.sim.requests), commuter.alerts) == (1, [])
    assert "evening_check" in await commuter.person.reasons()
    await evening(commuter, 15)
    assert commuter.sim.requests == []


@both
async def test_the_evening_passes_on_a_notice(commuter):
    await commuter.set_up(evening_check="20:00")
    await commuter.home.wait_until("2027-01-14 19:00")
    commuter.sim.railway.notice("RDG", "No trains from Reading to Slough tomorrow.")
    await evening(commuter)
    assert commuter.alerts == [f"{ROUTE} may be disrupted tomorrow"]


@pytest.mark.parametrize("provider", ["transitous"])
async def test_the_evening_sees_a_cancellation_where_it_can(commuter):
    await commuter.set_up(evening_check="20:00")
    commuter.train(on(14) + timedelta(days=1)).cancel()
    await evening(commuter)
    assert commuter.alerts == [f"Tomorrow's {USUAL} is cancelled"]


async def test_questions_give_what_the_notices_say(ride):
    today = "Severe disruption between Slough and London Paddington. Do not travel."
    tomorrow = "No trains between Reading and Slough tomorrow."
    ride.sim.railway.notices["RDG"] = [today, tomorrow]
    await ride.until("07:20")
    assert (await ride.status())["notices"] == [today]
    assert today in await ride.person.say("how's my train")
    assert tomorrow in await ride.person.say("is my train running tomorrow")


async def test_the_same_words_on_another_day_are_news(ride):
    ride.sim.railway.notice("RDG", "No trains between Reading and Slough today.")
    for day in (14, 18):
        await look_through(ride, day, "07:18")
    assert ride.alerts == [f"{USUAL} may be disrupted"] * 2


async def test_a_worse_notice_for_a_day_to_come_is_news(ride):
    for time, text in (
        ("07:18", "Trains at Slough may be delayed by up to 20 minutes tomorrow."),
        ("07:22", "No trains between Reading and Slough tomorrow."),
        ("07:26", "All lines are closed at Slough tomorrow."),
    ):
        ride.sim.railway.notices["RDG"] = [text]
        await ride.until(time)
    assert ride.alerts == [f"{ROUTE} may be disrupted tomorrow"] * 2
    assert ride.phone.lines[0].startswith("No trains")


async def test_the_way_home_sees_a_notice_for_the_morning(commuter):
    await commuter.set_up(return_departure="18:00")
    await commuter.home.wait_until("2027-01-14 16:59")
    notice = "No trains between Reading and Slough before 10:00 tomorrow."
    commuter.sim.railway.notice("PAD", notice)
    await commuter.until("17:04")
    (alert,) = commuter.alerts
    assert alert.endswith("may be disrupted tomorrow")
    assert notice in await commuter.person.say("is my train running tomorrow")


@pytest.mark.parametrize("provider", ["transitous"])
async def test_the_evening_checks_the_train_that_was_named(commuter):
    await commuter.set_up(evening_check="20:00")
    await commuter.report("commuting", date="tomorrow", departure="09:30")
    commuter.train(on(15, "09:30")).cancel()
    await evening(commuter)
    assert commuter.alerts == ["Tomorrow's 09:30 to London Paddington is cancelled"]


async def test_a_train_named_for_several_days_repeats_no_notice(ride):
    ride.sim.railway.notice("RDG", "All lines are closed at Slough.")
    await ride.until("07:40")
    await ride.report("commuting", date="today and tomorrow", departure="08:30")
    await ride.until("07:44")
    assert ride.alerts == [f"{USUAL} may be disrupted"]


async def test_a_warning_of_no_data_does_not_stand_for_a_notice(ride):
    await ride.home.wait_until("2027-01-14 08:18")
    ride.train().withdraw()
    ride.sim.railway.notice("RDG", "No trains between Reading and Slough today.")
    await ride.until("08:24")
    assert "no_live_data" in await ride.person.reasons()
    ride.train().reinstate()
    await ride.until("08:28")
    assert ride.alerts[1:] == [f"{USUAL} may be disrupted"]

"""The everyday questions, and what is said of other days."""

from datetime import date

from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import llm
import pytest

from custom_components.aide.rail.checkpoint import Notice
from custom_components.aide.rail.runtime import Rail

OUT = "Reading to London Paddington"


async def statuses(commuter):
    reply = await commuter.person.call("get_commute_status")
    return {each["name"]: each for each in reply["commutes"]}


async def test_a_morning_of_questions(home, commuter):
    await commuter.set_up(access_minutes=12, return_departure="17:30")
    say = commuter.person.say
    commuter.train().delay(10)
    assert "leave by seven forty-eight" in await say("when do I need to leave")
    assert "is the six" in await say("when's the next train to Paddington")
    assert "none goes to Leeds" in await say("when's the next train to Leeds")
    assert "leaves from platform" in await say("what platform")
    assert "start watching it at four thirty" in await say("how's my train home")
    assert commuter.alerts == []
    await home.wait_until("2027-01-14 08:26")
    commuter.train("08:30").cancel()
    assert "is the eight forty-five" in await say("when's the next train")
    assert "following the eight forty-five" in await say("I missed my train")
    assert "following the eight forty-five" in await say("I'm getting the next one")
    out = (await statuses(commuter))[OUT]
    assert (out["stage"], out["leave_by"][11:16]) == ("planned", "08:33")
    assert out["platform"]
    assert out["link"].endswith("/RDG/PAD/")
    await home.wait_until("2027-01-14 09:35")
    assert "nine thirty to London" in await say("I took the 9:30")
    assert (await statuses(commuter))[OUT]["stage"] == "aboard"


@pytest.mark.parametrize(("time", "alerts"), [("21:15", 0), ("21:17", 1)])
async def test_a_train_named_early_is_checked_later(home, commuter, time, alerts):
    await commuter.set_up(return_departure="17:30")
    await home.wait_until("2027-01-14 12:00")
    assert "not checked it" in await commuter.person.say(f"I'm taking the {time}")
    await home.wait_until("2027-01-14 20:20")
    assert commuter.alerts == [f"{time} to Reading is not listed today"] * alerts


async def test_a_missed_connection(home, rider):
    await rider.set_up()
    await home.wait_until("2027-01-14 08:20")
    await rider.report("aboard")
    await home.wait_until("2027-01-14 09:06")
    assert "nine fifteen to Abbey Wood" in await rider.person.say(
        "I missed my connection"
    )
    assert rider.alerts == []


async def test_other_days_outlive_an_edit(home, commuter):
    await commuter.set_up(return_departure="17:30")
    person = commuter.person
    await person.say("I'm going in tomorrow")
    assert "or your return tomorrow" in await person.say(
        "I'm working from home tomorrow"
    )
    assert "on Saturday" in await person.say("I'm taking the 9:30 on Saturday")
    await person.subentry_flow(
        "commute", commuter.route, {"departure": "08:30"}, edit=OUT
    )
    await person.restart()
    await home.wait_until("2027-01-15 00:01")
    commuter.sim.requests.clear()
    for moment in ("15 08:00", "15 17:00"):
        await home.wait_until(f"2027-01-{moment}")
    assert not commuter.sim.requests
    await home.wait_until("2027-01-16 09:00")
    out = (await statuses(commuter))[OUT]
    assert (out["status"], out["scheduled_departure"][11:16]) == ("on_time", "09:30")
    await home.wait_until("2027-01-16 17:00")
    assert "Reading is on time" in await person.say("how's my train home")


async def test_what_cannot_be_settled(ride):
    for report, day, key in (
        ("commuting", "yesterday", "travel_day_past"),
        ("commuting", "2028-01-01", "travel_day_too_far"),
        ("commuting", "not tomorrow", "not_a_travel_day"),
        ("missed", "tomorrow", "report_is_for_today"),
    ):
        with pytest.raises(ServiceValidationError) as caught:
            await ride.report(report, date=day)
        assert caught.value.translation_key == key
    said = await ride.report("not_travelling", date="Monday and Wednesday")
    assert said.endswith("on Monday and on Wednesday.")


@pytest.mark.parametrize(
    ("provider", "seen"),
    [("darwin", "can't tell yet"), ("transitous", "in the timetable")],
)
async def test_tomorrow(ride, seen):
    (coordinator,) = ride.person.entry.runtime_data.feature(Rail).coordinators.values()
    days = (date(2027, 1, 14), date(2027, 1, 15))
    coordinator.open_checkpoint().notices = [Notice("A strike is planned.", days)]
    said = await ride.person.say("is my train running tomorrow?")
    assert seen in said
    assert "A strike is planned. Tomorrow is one of your commuting days" in said
    assert "A strike is planned" in await ride.person.say("how's my train")
    assert (await ride.status())["notices"] == ["A strike is planned."]
    assert ride.alerts == []


async def test_a_failed_look_hides_no_cancellation(ride):
    ride.train().cancel()
    await ride.until("07:15")
    assert (await ride.status())["advice"]["scheduled_departure"][11:16] == "08:00"
    ride.sim.faults.status(503)
    await ride.until("07:20")
    status = await ride.status()
    assert (status["status"], status["last_known"]["status"]) == (
        "no_live_data",
        "cancelled",
    )
    assert status["last_known"]["age_minutes"] == 5
    assert "cancelled. That was five minutes ago" in await ride.person.say(
        "how's my train"
    )


@pytest.mark.parametrize("provider", ["darwin", "transitous"])
@pytest.mark.parametrize("window", [{}, {"latest_departure": "08:45"}])
async def test_a_missed_train_is_followed_by_the_next(home, commuter, window):
    await commuter.set_up(**window)
    commuter.train("08:30").delay(6)
    await home.wait_until("2027-01-14 08:17")
    sent = len(commuter.alerts)
    said = await commuter.report("missed")
    assert "following the eight thirty" in said
    assert "leaves at eight thirty-six" in said
    await commuter.until("08:22")
    assert len(commuter.alerts) == sent
    commuter.train("08:30").cancel()
    await commuter.until("08:25")
    assert commuter.alerts[-1] == "08:30 to London Paddington is cancelled"


async def test_at_night_leaving_means_tomorrow_morning(home, commuter):
    await commuter.set_up(access_minutes=12, return_departure="17:30")
    await home.wait_until("2027-01-14 22:00")
    context = llm.LLMContext(
        "test", Context(user_id=commuter.person.user.id), "en", "conversation", None
    )
    api = await llm.async_get_api(home.hass, llm.LLM_API_ASSIST, context)
    result = await api.async_call_tool(
        llm.ToolInput("aide__ask_about_train", {"question": "leave"})
    )
    assert "leave by eight oh three in the morning tomorrow" in result.data["speech"]


@pytest.mark.parametrize("provider", ["transitous"])
async def test_questions_in_a_loop_spare_the_provider(home, ride):
    for _ in range(15):
        said = await ride.person.say("when's the next train")
    assert len(ride.sim.requests) == 12
    assert "too many questions" in said
    await home.wait(minutes=1)
    assert "is the six" in await ride.person.say("when's the next train")


async def test_other_wordings(home, commuter):
    await commuter.set_up(access_minutes=12, return_departure="17:30")
    say = commuter.person.say
    for sentence, answer in (
        ("what time's my train", "eight fifteen"),
        ("any train delays", "eight fifteen"),
        ("are the trains on strike tomorrow", "no notice"),
        ("are there any rail strikes on Monday", "no notice"),
        ("am I going to make my train", "Leave by"),
        ("what platform is the next train", "platform 4"),
        ("I'm on leave tomorrow", "won't watch"),
        ("I'm driving in on Monday", "won't watch"),
    ):
        assert answer in await say(sentence), sentence
    await home.wait_until("2027-01-14 08:17")
    assert "following" not in await say("I missed my 3 o'clock")
    for sentence in (
        "damn I missed my train",
        "I missed my 8:15 train",
        "I'm getting the later one",
    ):
        assert "following the eight thirty" in await say(sentence), sentence


async def test_a_question_about_a_named_train_changes_nothing(ride):
    await ride.until("08:02")
    ride.train("08:30").delay(7)
    say = ride.person.say
    late = await say("is the 8:30 on time")
    assert late.startswith(
        "The eight thirty to London Paddington is seven minutes late"
    )
    assert "platform 4" in await say("which platform is the 8:45")
    assert "is on time" in await say("how's the 8:15 train")
    assert "not listed" in await say("is the 8:20 cancelled")
    assert "following" not in await say("I missed the 3 o'clock")
    assert (await ride.status())["scheduled_departure"][11:16] == "08:15"
    assert ride.alerts == []

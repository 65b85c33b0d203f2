"""A reminder that is set by a train, and follows it."""

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import llm
from homeassistant.setup import async_setup_component
import pytest

CATCH = "Catch your train"
BEFORE = "20 minutes before my train"


async def shown(commuter):
    items = await commuter.home.items(commuter.person.list)
    return [(item["summary"], item.get("due", "")[8:16]) for item in items]


async def due(commuter):
    ((_, at),) = await shown(commuter)
    return at[3:]


def rings(commuter):
    return sum(CATCH in f"{p['title']} {p['message']}" for p in commuter.phone.pushes)


@pytest.fixture
async def reminded(ride):
    await ride.person.call("add_reminder", when=BEFORE)
    return ride


async def test_sentences(commuter):
    await commuter.set_up(return_departure="17:30")
    ann, got = commuter.person, {}
    wanted = {
        f"remind me {BEFORE}": (CATCH, "14T07:55"),
        "remind me to pack up half an hour before my train home": (
            "pack up",
            "14T17:00",
        ),
        "remind me 10 minutes before the train to buy a ticket": (
            "buy a ticket",
            "14T08:05",
        ),
        "remind me twenty five minutes before my train tomorrow": (CATCH, "15T07:50"),
        "remind me on Monday to eat an hour and a half before my train back": (
            "eat",
            "18T16:00",
        ),
        "remind me to run 5 minutes before my train leaves this evening": (
            "run",
            "14T17:25",
        ),
        "remind me at 7 am to be there 5 minutes before my train": (
            "be there 5 minutes before my train",
            "14T07:00",
        ),
    }
    for sentence in wanted:
        said = await ann.say(sentence)
        got[sentence] = (await shown(commuter) or [said])[-1]
    assert got == wanted
    assert not commuter.sim.requests


async def test_the_answer_names_the_train(ride):
    said = await ride.person.say(f"remind me {BEFORE}")
    assert "seven fifty-five" in said
    assert "your train to London Paddington, which is today at eight fifteen" in said


@pytest.mark.parametrize("words", ["ticket expires", "to Leeds"])
async def test_another_kind_of_train_is_not_the_commute(ride, words):
    assert "Paddington" not in await ride.person.say(f"remind me {BEFORE} {words}")


async def test_it_follows_a_delay_and_rings_once(reminded):
    seen = []
    for until, minutes in (("07:20", 12), ("07:24", 14), ("07:28", 12), ("07:32", 6)):
        reminded.train().delay(minutes)
        await reminded.until(until)
        seen.append(await due(reminded))
    assert seen == ["08:07", "08:07", "08:07", "08:01"]
    await reminded.person.restart()
    reminded.train().delay(11)
    await reminded.until("08:05")
    assert not rings(reminded)
    await reminded.until("08:07")
    reminded.train().delay(25)
    await reminded.until("08:22")
    assert (await due(reminded), rings(reminded)) == ("08:06", 1)


async def test_a_late_recovery_rings_at_once(reminded):
    reminded.train().delay(20)
    await reminded.until("08:00")
    reminded.train().delay(0)
    await reminded.until("08:03")
    assert rings(reminded) == 1


@pytest.mark.parametrize("fate", ["cancel", "withdraw", "timetable_only"])
async def test_it_keeps_its_last_time(reminded, fate):
    reminded.train().delay(10)
    await reminded.until("07:20")
    getattr(reminded.train(), fate)()
    await reminded.until("08:06")
    assert (await due(reminded), rings(reminded)) == ("08:05", 1)


async def test_a_new_timetable_and_another_train(reminded):
    await reminded.until("07:16")
    reminded.train().retime(3)
    await reminded.until("07:20")
    assert await due(reminded) == "07:58"
    await reminded.person.say("I'm taking the 8:30")
    await reminded.home.settle()
    assert await due(reminded) == "08:10"


async def test_a_window_does_not_put_it_off(commuter):
    await commuter.set_up(latest_departure="09:30", access_minutes=25)
    await commuter.person.call("add_reminder", when="10 minutes before my train")
    await commuter.until("08:06")
    assert (await due(commuter), rings(commuter)) == ("08:05", 1)


@pytest.mark.parametrize(
    ("action", "at"), [("update_item", "07:58"), ("snooze_item", "07:55")]
)
async def test_a_time_by_hand_ends_it(reminded, action, at):
    await reminded.person.call(action, text=CATCH, when="7:58 am")
    reminded.train().delay(15)
    await reminded.until("07:20")
    assert await due(reminded) == at


async def test_an_item_is_tied_by_action_or_sentence(ride):
    await ride.person.call("add_note", text="Pack")
    reply = await ride.person.call("update_item", text="Pack", when=BEFORE)
    assert "London Paddington" in reply["speech"]
    said = await ride.person.say("move that to 10 minutes before my train")
    assert "London Paddington" in said
    ride.train().delay(15)
    await ride.until("07:20")
    assert await due(ride) == "08:20"


async def test_it_answers_when(ride):
    talk = {"conversation_id": "a"}
    await ride.person.say("remind me to pack", **talk)
    said = await ride.person.say("3 hours before my train", **talk)
    assert "leaves today at eight fifteen" in said
    await ride.person.say(f"{BEFORE} tomorrow", **talk)
    assert await shown(ride) == [("pack", "15T07:55")]


async def test_asking_again_adds_nothing(reminded):
    reminded.train().delay(2)
    await reminded.until("07:18")
    reply = await reminded.person.call("add_reminder", when=BEFORE)
    assert (reply["result"], await due(reminded)) == ("already_there", "07:55")


async def test_lost_data_keeps_its_time(reminded):
    reminded.train().delay(10)
    await reminded.until("07:20")
    reminded.sim.faults.status(503)
    await reminded.until("08:06")
    assert (await due(reminded), rings(reminded)) == ("08:05", 1)


async def test_a_shared_speaker_asks_whose_train(ride):
    home, speaker = ride.home, "assist_satellite.kitchen"
    home.hass.states.async_set(speaker, "idle")
    await ride.person.reconfigure(satellites=[speaker])
    await home.add_person("Bob", satellites=[speaker])
    for text, heard in ((f"remind me {BEFORE}", "Bob"), ("Ann", "London Paddington")):
        result = await conversation.async_converse(
            home.hass, text, "a", Context(), satellite_id=speaker
        )
        assert heard in result.response.speech["plain"]["speech"]
    assert await shown(ride) == [(CATCH, "14T07:55")]


async def test_a_tool(ride):
    hass = ride.home.hass
    assert await async_setup_component(hass, "llm", {})
    context = Context(user_id=ride.person.user.id)
    api = await llm.async_get_api(
        hass, "assist", llm.LLMContext("test", context, "en", "conversation", None)
    )
    await api.async_call_tool(
        llm.ToolInput("aide__add_reminder", {"when": f"{BEFORE} tomorrow"})
    )
    assert await shown(ride) == [(CATCH, "15T07:55")]


async def test_an_action_says_what_is_missing(ride):
    for fields, key in (
        ({"when": f"{BEFORE} home"}, "train_needs_return"),
        ({"when": f"{BEFORE} on Sunday"}, "train_none_left"),
        ({"when": "3 hours before my train"}, "train_too_soon"),
        ({"when": BEFORE, "repeat": "every day"}, "train_repeats"),
    ):
        with pytest.raises(ServiceValidationError) as caught:
            await ride.person.call("add_reminder", **fields)
        assert caught.value.translation_key == key
    assert await shown(ride) == []


async def test_with_no_commute_the_words_are_kept(commuter):
    ann, talk = commuter.person, {"conversation_id": "a"}
    assert "no commute is set up" in await ann.say(f"remind me {BEFORE}", **talk)
    assert await shown(commuter) == [(CATCH, "")]
    await ann.say("at 7 am", **talk)
    assert await shown(commuter) == [(CATCH, "14T07:00")]


async def test_with_no_commute_an_event_will_do(commuter):
    await commuter.mark("Train to Leeds", "10:00", "12:00")
    async_expose_entity(commuter.home.hass, "conversation", commuter.calendar, True)
    await commuter.person.say(f"remind me {BEFORE}")
    assert await shown(commuter) == [("Train to Leeds", "14T09:40")]

"""Reminders that ring on arriving and on leaving."""

from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import llm
import pytest

PLACES = {
    "home": (51.5, -0.12),
    "Work": (51.6, -0.2),
    "Oakfield School": (51.4, -0.3),
    "not_home": (51.7, -0.5),
}
SCHOOL, AWAY = "Oakfield School", "not_home"


@pytest.fixture
async def go(home, ann):
    for name in ("Work", SCHOOL):
        home.add_zone(name, *PLACES[name])

    async def go(state, *, seconds=600, **attributes):
        position = dict(
            zip(("latitude", "longitude"), PLACES.get(state, ()), strict=False)
        )
        attributes = {"user_id": ann.user.id} | position | attributes
        home.hass.states.async_set("person.ann", state, attributes)
        await home.settle()
        await home.wait(seconds=seconds)

    await go(AWAY)
    return go


@pytest.mark.parametrize(
    ("sentence", "language", "start", "end"),
    [
        ("remind me when I get home to call Jo", "en", AWAY, "home"),
        ("remind me to call Jo when I'm home", "en", AWAY, "home"),
        ("remind me to call Jo when I get home from work", "en", "Work", "home"),
        ("When I get back home, remind me to call Jo", "en", AWAY, "home"),
        ("remind me when I get back to the office to call Jo", "en", AWAY, "Work"),
        ("remind me as soon as I'm home to call Jo", "en", AWAY, "home"),
        ("remind me when I leave work to call Jo", "en", "Work", AWAY),
        ("remind me to call Jo as soon as I finish work", "en", "Work", "home"),
        ("remind me to call Jo when I get to school", "en", "home", SCHOOL),
        ("remind me when I arrive at Oakfield School to call Jo", "en", AWAY, SCHOOL),
        ("Erinnere mich an call Jo, wenn ich nach Hause komme", "de", AWAY, "home"),
        ("Erinnere mich, wenn ich die Arbeit verlasse, an call Jo", "de", "Work", AWAY),
        ("Wenn ich im Büro ankomme, erinnere mich an call Jo", "de", AWAY, "Work"),
        (
            "Erinnere mich an call Jo, wenn ich von der Arbeit losfahre",
            "de",
            "Work",
            AWAY,
        ),
    ],
)
async def test_it_rings_once(home, ann, go, sentence, language, start, end):
    await home.hass.config.async_update(language=language)
    await go(start)
    answer = await ann.say(sentence, language=language)
    assert answer.endswith(": call Jo.")
    await go(end, seconds=59)
    assert ann.phone.pushes == []
    await home.wait(seconds=2)
    assert len(ann.phone.buttons) == 2
    await ann.restart()
    await go(start)
    await go(end)
    assert ann.phone.shown == ["• call Jo"]


async def test_snooze_and_done(home, ann, go):
    await ann.call("add_reminder", text="Call Jo", when="when I get home")
    await go("home", seconds=61)
    assert ann.phone.buttons == ["Done", "Snooze 15 min"]
    await ann.press("Snooze")
    await home.wait(minutes=15)
    assert ann.phone.shown == ["• Call Jo"] * 2
    await ann.press("Done")
    assert await home.titles(ann.list, "completed") == ["Call Jo"]


async def test_neither_jitter_nor_an_outage_is_a_journey(ann, go):
    await go("home")
    assert "You are there now" in await ann.say("remind me when I get home to eat")
    await ann.call("add_reminder", text="Lock up", place="home", ring_on="leaving")
    for blip in (
        {"state": "unavailable"},
        {"state": "unknown"},
        {"state": AWAY, "seconds": 30},
        {"state": AWAY, "latitude": 51.5012, "longitude": -0.12},
        {"state": AWAY, "latitude": 51.505, "longitude": -0.12, "gps_accuracy": 900},
    ):
        await go(**blip)
        await go("home")
    assert ann.phone.pushes == []
    await go(AWAY)
    await go("home", seconds=20)
    await go(AWAY)
    assert ann.phone.shown == ["• Lock up"]
    await go("unavailable")
    await go("home")
    assert ann.phone.shown == ["• Lock up", "• eat"]


async def test_an_arrival_while_aide_is_down_rings_after(home, ann, go):
    await ann.say("remind me when I get home to eat")
    await ann.unload()
    await go("home")
    await ann.load()
    await home.wait(seconds=61)
    assert ann.phone.shown == ["• eat"]


async def test_no_trip_or_visit_repeats_it_and_it_can_be_set_again(home, ann, go):
    await ann.add_place("Acorns", "daycare", zone="zone.oakfield_school")
    for _ in range(2):
        await ann.say("remind me when I get to daycare to pay")
        await ann.call("heading_to", destination="Acorns")
        await go(SCHOOL)
        await go(AWAY, seconds=3600)
    assert ann.phone.shown == ["• pay"] * 2
    assert await home.titles(ann.list) == ["pay"]


async def test_a_day_says_from_when(home, ann, go):
    assert await ann.say("remind me tomorrow when I get to work to call HR") == (
        "I'll remind you on arriving at Work, tomorrow or later: call HR."
    )
    await go("Work")
    await go("home", seconds=86400)
    assert ann.phone.pushes == []
    await go("Work")
    assert ann.phone.shown == ["• call HR"]


@pytest.mark.parametrize("hours_away", [0, 20])
async def test_of_a_time_and_an_arrival_the_first_rings(home, ann, go, hours_away):
    assert "earlier arrival" in await ann.say(
        "remind me to eat when I get home tonight"
    )
    await home.wait(hours=hours_away)
    await go("home")
    assert len(ann.phone.shown) == 1
    await home.wait(days=1)
    assert len(ann.phone.shown) == 1


async def test_changing_and_undoing(home, ann, go):
    await ann.call("add_reminder", text="Call Jo", when="in 5 minutes")
    reply = await ann.call("update_item", text="Jo", place="work", ring_on="arriving")
    assert reply["speech"].endswith("It rings on arriving at Work.")
    assert reply["items"][0]["due"] is None
    reply = await ann.call("update_item", text="Jo", ring_on="leaving")
    assert reply["items"][0]["ring_on"] == "leaving"
    await ann.call("update_item", text="Jo", place="school")
    await ann.call("undo")
    assert "Call Jo, on leaving Work" in (await ann.call("list_reminders"))["speech"]
    await go("Work")
    assert ann.phone.pushes == []
    await go(AWAY)
    assert ann.phone.shown == ["• Call Jo"]


@pytest.mark.parametrize(
    "change", [{"ring_on": "none"}, {"place": "none"}, {"when": "Friday at 9"}]
)
async def test_taking_it_off(ann, go, change):
    await ann.say("remind me when I get home to eat")
    await ann.call("update_item", text="eat", **change)
    await go("home")
    assert ann.phone.pushes == []


async def test_it_follows_the_person_it_is_for(home, ann, go):
    bob = await home.add_person("Bob")
    await ann.say("remind me when I get to work to call HR")
    await ann.say("it's for Bob")
    await go("Work")
    home.hass.states.async_set("person.bob", "Work")
    await home.settle()
    await home.wait(seconds=61)
    assert (ann.phone.shown, bob.phone.shown) == ([], ["• call HR"])


async def test_what_is_missing_is_said(home, ann):
    answer = await ann.say("remind me when I get to school to pay")
    assert answer.endswith(
        "no zone for school, so it cannot ring on arriving or leaving."
    )
    assert "no zone for work" in await ann.say("remind me when I leave work to shop")
    assert await home.titles(ann.list) == [
        "pay when I get to school",
        "shop when I leave work",
    ]
    data = {key: value for key, value in ann.entry.data.items() if key != "person"}
    home.hass.config_entries.async_update_entry(ann.entry, data=data)
    assert "no person to follow" in await ann.say("remind me when I get home to eat")
    with pytest.raises(ServiceValidationError, match="no person to follow"):
        await ann.call("add_reminder", text="Eat", place="home", ring_on="arriving")


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"ring_on": "leaving"}, "needs_place"),
        ({"ring_on": "leaving", "place": "Tesco"}, "zone_not_found"),
        ({"when": "when I get to Narnia"}, "zone_not_found"),
        ({"when": "when I get home", "repeat": "every day"}, "crossing_repeats"),
        ({"when": "when I get home", "warn_minutes": [5]}, "needs_time"),
    ],
)
async def test_bad_input(home, ann, fields, error):
    with pytest.raises(ServiceValidationError) as caught:
        await ann.call("add_reminder", text="Eat", **fields)
    assert (caught.value.translation_key, await home.titles(ann.list)) == (error, [])


async def test_a_zone_that_is_deleted_is_told_of_once(home, ann, go):
    await ann.say("remind me when I get to work to call HR")
    await ann.say("remind me when I get to school to pay")
    for zone in ("zone.work", "zone.oakfield_school"):
        home.hass.states.async_remove(zone)
    home.hass.states.async_set("zone.renamed", "0", {"friendly_name": SCHOOL})
    await go(AWAY)
    await go(SCHOOL)
    assert ann.phone.shown == [
        "The zone of Work is gone, so this will not ring there:\n• call HR",
        "• pay",
    ]


async def test_tools(home, ann, go):
    context = llm.LLMContext(
        "test", Context(user_id=ann.user.id), "en", "conversation", None
    )
    api = await llm.async_get_api(home.hass, llm.LLM_API_ASSIST, context)
    for name, arguments, said in (
        ("add_reminder", {"text": "Socks", "place": "Target"}, "heading to Target"),
        ("list_needs", {"place": "Target"}, "For Target: Socks."),
        ("add_reminder", {"text": "Eat", "when": "when I get home"}, "getting home"),
        ("update_item", {"text": "Eat", "ring_on": "leaving"}, "on leaving home"),
    ):
        result = await api.async_call_tool(llm.ToolInput(f"aide__{name}", arguments))
        assert said in result.data["speech"]

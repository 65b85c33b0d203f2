"""Shared lists, speakers and cars."""

from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import device_registry as dr, entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.aide.features import operations_for
from custom_components.aide.hub.household.callers import Channel
from tests.home import CAR


def bodies(person):
    return [push["message"] for push in person.phone.pushes]


async def test_a_reminder_for_someone_else(home, family):
    ann, bob = family.ann, family.bob
    assert await ann.say("remind Bob to call the garage at 3 pm") == (
        "I'll remind Bob today at three in the afternoon: call the garage."
    )
    await bob.call(
        "add_reminder", text="Hers", when="3 pm", recipient="ann", list_name="family"
    )
    with pytest.raises(ServiceValidationError, match="who Zed is"):
        await ann.call("add_reminder", text="x", recipient="Zed")
    await home.wait(hours=1)
    assert await home.titles(bob.list) == ["call the garage"]
    assert (bodies(ann), bodies(bob)) == (["• Hers"], ["• call the garage"])


async def test_done_by_one_clears_it_for_the_other(home, family):
    await home.add_items(family.shared, "Bins", due="2027-01-13 15:00")
    await home.wait(hours=1)
    await family.ann.press("Done")
    assert bodies(family.ann) == ["• Bins"]
    ring, clear = family.bob.phone.pushes
    assert (clear["message"], clear["data"]) == (
        "clear_notification",
        {"tag": ring["data"]["tag"], "priority": "high"},
    )


async def test_the_speaker_uses_the_shared_list_and_rings_once_for_all(home, family):
    assert await family.speaker("remind me to check the oven in 10 minutes") == (
        "I'll remind you today at two ten in the afternoon: check the oven. "
        "It's on Family, and will ring here and for Ann and Bob."
    )
    await home.wait(minutes=10)
    assert bodies(family.ann) == bodies(family.bob) == ["• check the oven"]
    assert len(family.announced) == 1
    assert await family.speaker("I did that") == "Ticked off: check the oven."


@pytest.mark.parametrize("leaves", ["ann", "bob"])
async def test_the_speaker_still_rings_when_a_sharer_is_removed(home, family, leaves):
    await family.speaker("remind me to check the oven in 10 minutes")
    await home.hass.config_entries.async_remove(getattr(family, leaves).entry.entry_id)
    await home.wait(minutes=10)
    assert len(family.announced) == 1
    assert bodies(family.ann) + bodies(family.bob) == ["• check the oven"]


async def test_its_for_bob_moves_it(home, family):
    await family.speaker("remind me to stretch every day at 3 pm")
    assert await family.speaker("It's for Bob") == "It's now for Bob alone: stretch."
    await home.wait(hours=1)
    assert (await home.titles(family.shared), await home.titles(family.bob.list)) == (
        [],
        ["stretch"],
    )
    assert (bodies(family.ann), bodies(family.bob)) == ([], ["• stretch"])


async def test_the_speaker_reads_nothing_private(family):
    for person in (family.ann, family.bob):
        await person.call("add_reminder", text="buy the ring", when="Friday")
        await person.add("daily_context", {})
    for sentence in (
        "what are my reminders",
        "read my notes",
        "what's on Ann's reminders list",
        "mark the jewel ring reminder done",
        "I did that",
    ):
        assert "buy" not in await family.speaker(sentence)
    for sentence in (
        "what's my day look like",
        "I'm feeling stressed",
        "I'm on holiday",
    ):
        assert "speaker is shared" in await family.speaker(sentence)


async def test_the_speaker_asks_whose_arrival_is_meant(home, family):
    assert "Whose is this?" in await family.speaker("remind me when I get home to eat")
    assert (
        await family.speaker("it's for Bob") == "I'll remind Bob on getting home: eat."
    )
    assert await home.titles(family.bob.list) == ["eat"]


async def test_with_no_shared_list_it_asks_whose(home, family):
    await family.ann.reconfigure(lists=[])
    assert "Whose is this?" in await family.speaker("remind me to stir at 3 pm")
    assert "I'll remind Ann" in await family.speaker("it's for Ann")
    assert await home.titles(family.ann.list) == ["stir"]
    assert "whose list" in await family.speaker("what are my reminders")


@pytest.mark.parametrize(
    "sentence", ["remind me to stir at 3 pm", "add stir to my to do list"]
)
async def test_a_shared_shopping_list_takes_only_what_names_it(home, family, sentence):
    groceries = await home.add_list("Groceries")
    for person in (family.ann, family.bob):
        await person.reconfigure(lists=[groceries])
    assert "Whose is this?" in await family.speaker(sentence)
    await family.speaker("it's for Ann")
    assert await home.titles(family.ann.list) == ["stir"]
    await family.speaker("add milk to the shopping list")
    assert await home.titles(groceries) == ["milk"]
    assert await family.speaker("I bought the milk") == "Ticked off: milk."


@pytest.mark.parametrize(
    ("drivers", "bob_at", "ann_gets", "bob_gets"),
    [
        (("on", "off"), 51.5, ["• Hers\n• Ours"], []),
        (("unknown", "on"), 51.5, [], ["• His\n• Ours"]),
        (("off", "off"), 51.5, [], []),
        (("unknown", "unknown"), 51.6, ["• Hers\n• Ours"], []),
        (("unknown", "unknown"), 51.5, ["• Ours"], ["• Ours"]),
    ],
)
async def test_a_shared_car(home, family, drivers, bob_at, ann_gets, bob_gets):
    home.hass.states.async_set(
        "device_tracker.car", "home", {"latitude": 51.5, "longitude": -0.12}
    )
    await home.add_items(family.shared, "Ours #grocery")
    for person, driver, item, latitude in zip(
        (family.ann, family.bob), drivers, ("Hers", "His"), (51.5, bob_at), strict=True
    ):
        seat = f"binary_sensor.{item.lower()}"
        home.hass.states.async_set(seat, driver)
        await person.add_items(f"{item} #grocery")
        await person.add_car(driver=seat, location="device_tracker.car")
        await family.move(person, latitude)
    await home.drive("Tesco")
    assert home.hass.states.get(CAR).state == "Tesco"
    assert (bodies(family.ann), bodies(family.bob)) == (ann_gets, bob_gets)


async def test_a_shared_car_is_found_by_the_tracker_on_its_device(home, family):
    maker = MockConfigEntry(domain="car")
    maker.add_to_hass(home.hass)
    device = dr.async_get(home.hass).async_get_or_create(
        config_entry_id=maker.entry_id, identifiers={("car", "1")}
    )
    for domain, key, latitude in (
        ("sensor", "destination", None),
        ("device_tracker", "route", 51.6),
        ("device_tracker", "location", 51.5),
    ):
        row = er.async_get(home.hass).async_get_or_create(
            domain,
            "car",
            key,
            device_id=device.id,
            suggested_object_id=f"car_{key}",
            translation_key=key,
        )
        if latitude:
            where = {"latitude": latitude, "longitude": -0.12}
            home.hass.states.async_set(row.entity_id, "not_home", where)
    for person, latitude in ((family.ann, 51.5), (family.bob, 51.6)):
        await person.add_items("Tea #grocery")
        await person.add_car()
        await family.move(person, latitude)
    await home.drive("Tesco")
    assert (bodies(family.ann), bodies(family.bob)) == (["• Tea"], [])


async def test_a_note_for_someone_else_says_whose_it_is(home, family):
    answer = await family.ann.say("remind Bob to buy stamps")
    assert answer.startswith("Added for Bob: buy stamps.")
    assert await home.titles(family.bob.list) == ["buy stamps"]


async def test_a_reminder_for_two_says_whom_it_missed(home, family):
    await home.hass.config_entries.async_unload(home.entry_of(family.bob.list))
    assert await family.ann.say("remind Bob and me to vote at 6 pm") == (
        "I'll remind you today at six in the evening: vote. "
        "I could not add it for Bob. The list Bob's reminders is not available."
    )


async def test_nothing_of_anothers_is_open_to_a_user_who_is_no_admin(home, family):
    for action in operations_for(Channel.ACTION):
        with pytest.raises(ServiceValidationError, match="someone else"):
            await family.ann.call(action, user=family.bob.user)
    with pytest.raises(ServiceValidationError, match="someone else"):
        await home.hass.services.async_call(
            "switch",
            "turn_on",
            {"entity_id": "switch.aide_ann_pause"},
            blocking=True,
            context=Context(family.bob.user.id),
        )


async def test_two_who_both_say_they_did_it_advance_a_repeat_once(home, family):
    await family.speaker("remind me to feed the cat every day at 3 pm")
    await home.wait(hours=1)
    await family.ann.say("I did that")
    await home.wait(hours=2)
    assert "already" in await family.bob.say("mark feed the cat done")
    assert (await home.items(family.shared))[0]["due"][:10] == "2027-01-14"
    await home.wait(hours=20)
    assert "Ticked off" in await family.bob.say("mark feed the cat done")


async def test_the_speaker_does_not_tell_what_a_private_twin_holds(family):
    await family.ann.say("remind me to buy the ring on Friday at 3 pm")
    assert (
        await family.speaker("remind Ann to buy the ring") == "That is on Ann's list."
    )


async def test_the_speaker_can_correct_and_take_back_what_it_gave(home, family):
    await family.speaker("remind me to stretch every day at 4 pm")
    await family.speaker("it's for Bob")
    await family.speaker("undo that")
    assert await home.titles(family.bob.list) == []
    await home.wait(hours=2)
    assert bodies(family.ann) == bodies(family.bob) == ["• stretch"]
    await family.speaker("remind Ann to call the vet at 5 pm")
    assert "six in the evening" in await family.speaker("no make it 6")
    assert "for Bob alone" in await family.speaker("no it's for Bob")


@pytest.mark.parametrize("who", ["Bob and me", "me and Bob", "both Ann and Bob"])
async def test_a_reminder_for_both_rings_for_each(home, family, who):
    await family.ann.say(f"remind {who} to call the garage at 3 pm")
    await family.ann.say("no, make it 4")
    await home.wait(hours=1)
    assert bodies(family.ann) == bodies(family.bob) == []
    await home.wait(hours=1)
    assert bodies(family.ann) == bodies(family.bob) == ["• call the garage"]


async def test_a_name_after_a_comma_is_no_recipient(home, family):
    await family.ann.say("remind me, Bob needs the car tomorrow")
    assert await home.titles(family.bob.list) == []
    before = await home.titles(family.ann.list)
    await family.ann.say("remind Bob, I need the van tomorrow")
    assert await home.titles(family.ann.list) == before
    assert len(await home.titles(family.bob.list)) == 1


async def test_a_reminder_for_both_is_one_deed(home, family):
    ann, bob = family.ann, family.bob

    async def lists():
        return await home.titles(ann.list), await home.titles(bob.list)

    assert "who Zed is" in await ann.say("remind Bob and Zed to vote at 3 pm")
    await ann.say("remind Bob and me to vote at 3 pm")
    await ann.say("undo that")
    assert await lists() == ([], [])
    await ann.say("remind Bob and me to pack at 3 pm")
    await ann.say("it's for Bob")
    assert await lists() == ([], ["pack"])
    await ann.say("remind Bob and me to eat at 3 pm")
    await ann.say("I did that")
    assert await lists() == ([], ["pack", "eat"])


@pytest.mark.parametrize("has_shared_list", [True, False])
async def test_a_reminder_for_both_at_the_speaker(home, family, has_shared_list):
    if not has_shared_list:
        await family.ann.reconfigure(lists=[])
    await family.speaker("remind Bob and me to vote at 3 pm")
    if not has_shared_list:
        await family.speaker("it's for Ann")
    await home.wait(hours=1)
    assert bodies(family.ann) == bodies(family.bob) == ["• vote"]

"""Guesses that the household corrects and teaches."""

from unittest.mock import patch

from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
import pytest

from custom_components.aide.hub.items import lessons
from tests.household import conftest as household

family = household.family

SHOP = {"latitude": 51.6, "longitude": -0.2}
AWAY = {"latitude": 51.7, "longitude": -0.3}


async def category(person, text):
    return (await person.call("classify", text=text))["category"]


async def shown(person, destination):
    reply = await person.call("heading_to", destination=destination, dry_run=True)
    return sorted(item["summary"] for item in reply["items"] if item["shown"])


async def learnt(person):
    return (await person.call("get_learnt_guesses"))["guesses"]


async def tick(home, list_id, title, user=None):
    await home.add_items(list_id, title)
    (item,) = [i for i in await home.items(list_id) if i["summary"] == title]
    await home.hass.services.async_call(
        "todo",
        "update_item",
        {"entity_id": list_id, "item": item["uid"], "status": "completed"},
        blocking=True,
        context=Context(user_id=user and user.id),
    )
    await home.settle()


async def move(home, where, state="not_home"):
    home.hass.states.async_set("person.ann", state, where)
    await home.settle()
    await home.wait(minutes=30)


async def test_a_correction_outranks_the_rules_and_lasts(ann):
    reply = await ann.call("correct_guess", text="Buy milk", category="Hardware")
    assert reply == {"speech": 'From now on, "Buy milk" is for hardware.'}
    await ann.call("correct_guess", text="eggs", category="none")
    await ann.restart()
    for text in ("milk", "Pick up some milk!", "need to get more milk"):
        assert await category(ann, text) == "hardware"
    assert await category(ann, "buy 6 eggs") is None
    assert await category(ann, "oat milk") == "grocery"
    assert await category(ann, "boil the milk") is None
    assert await category(ann, "milk #work") == "work"

    assert (await ann.call("forget_guesses", text="get milk"))["forgotten"] == 1
    assert await category(ann, "milk") == "grocery"
    assert [guess["text"] for guess in await learnt(ann)] == ["eggs"]
    await ann.call("forget_guesses", all=True)
    assert await learnt(ann) == []


@pytest.mark.parametrize(
    ("action", "data", "error"),
    [
        ("correct_guess", {"text": "milk", "category": "zoo"}, "no_such_category"),
        ("forget_guesses", {"text": " "}, "text_or_all"),
    ],
)
async def test_bad_input_changes_nothing(ann, action, data, error):
    await ann.call("correct_guess", text="milk", category="none")
    with pytest.raises(ServiceValidationError) as caught:
        await ann.call(action, **data)
    assert caught.value.translation_key == error
    assert await category(ann, "milk") is None


async def test_a_verb_that_comes_last_makes_no_difference(home, ann):
    await home.hass.config.async_update(language="de")
    await ann.call("correct_guess", text="Dübel kaufen", category="hardware")
    assert await category(ann, "Dübel holen") == "hardware"


async def test_not_here(ann):
    await ann.add_place("QFC", "grocery")
    await ann.add_items("tea #grocery", "milk", "eggs", "rice")
    await ann.call("heading_to", destination="QFC")
    assert list(ann.phone.buttons) == ["Not here", "Not: milk", "Not: eggs"]
    await ann.press("Not: milk")
    assert await shown(ann, "QFC") == ["eggs", "rice", "tea #grocery"]
    await ann.call("complete_item", text="rice")
    await ann.press("Not here")
    assert await shown(ann, "QFC") == ["tea #grocery"]
    assert await category(ann, "buy rice") == "grocery"


async def test_a_tag_added_by_hand_teaches_once(home, ann):
    await ann.add_place("Wickes", "hardware")
    await ann.add_items("zorbler", "buy milk #hardware #pharmacy")
    await home.todo("update_item", ann.list, item="zorbler", rename="zorbler #hardware")
    await ann.add_items("get zorblers", "milk")
    assert {"get zorblers", "milk"} < set(await shown(ann, "Wickes"))
    await ann.call("forget_guesses", all=True)
    await ann.restart()
    await ann.add_items("tea")
    assert await learnt(ann) == []


async def test_aides_own_tags_teach_nothing(home, ann):
    await ann.call("add_note", text="buy milk", auto_tag=True)
    await ann.add_items("buy stamps")
    await ann.call("backfill_tags", apply=True, threshold=0.1)
    assert await home.titles(ann.list) == ["buy milk #grocery", "buy stamps #grocery"]
    assert await learnt(ann) == []


async def test_ticks_during_two_visits(home, ann):
    await ann.add_place("Wickes", "hardware", zone=home.add_zone("Wickes", 51.6, -0.2))
    await move(home, AWAY)
    await move(home, SHOP)
    for title in ("zorbler", "zorbler", "milk"):
        await tick(home, ann.list, title)
    await move(home, AWAY)
    await tick(home, ann.list, "zorbler")
    assert await category(ann, "zorbler") is None
    await ann.restart()
    await move(home, SHOP)
    for title in ("buy a zorbler", "milk"):
        await tick(home, ann.list, title)
    await ann.add_items("Zorbler", "milk")
    assert await shown(ann, "Screwfix Hardware") == ["Zorbler", "milk"]
    assert await shown(ann, "Corner Supermarket") == ["milk"]


@pytest.mark.parametrize(
    ("ticker", "state", "minutes", "expected"),
    [
        ("ann", "not_home", 20, "pharmacy"),
        ("bob", "not_home", 20, None),
        ("ann", "home", 20, None),
        ("ann", "not_home", 120, None),
    ],
)
async def test_ticks_after_two_trips(home, family, ticker, state, minutes, expected):
    await move(home, {}, state)
    for name in ("Hill Pharmacy", "Dale Pharmacy"):
        await family.ann.call("heading_to", destination=name)
        await home.wait(minutes=minutes)
        await tick(home, family.shared, "zorbler", getattr(family, ticker).user)
    assert await category(family.bob, "zorbler") == expected


async def test_ticks_through_aide_count(home, ann):
    await move(home, AWAY)
    for name in ("Hill Pharmacy", "Dale Pharmacy"):
        await ann.add_items("zorbler")
        await ann.call("heading_to", destination=name)
        await home.wait(minutes=10)
        await ann.call("complete_item", text="zorbler")
    assert await category(ann, "zorbler") == "pharmacy"


async def test_a_lesson_serves_all_but_its_title_is_private(home, family):
    ann, bob = family.ann, family.bob
    await ann.call("correct_guess", text="zorbler", category="pharmacy")
    await ann.add_items("quux #pharmacy")
    await home.add_items(family.shared, "frob #hardware")
    assert [guess["text"] for guess in await learnt(bob)] == ["frob"]
    assert (await bob.call("forget_guesses", text="zorbler"))["forgotten"] == 0
    assert await category(bob, "zorbler") == "pharmacy"
    await home.hass.config_entries.async_remove(ann.entry.entry_id)
    assert await category(bob, "zorbler") is None
    assert await category(bob, "frob") == "hardware"


async def test_the_oldest_lesson_makes_room(ann):
    with patch.object(lessons, "MAX_LESSONS", 2):
        for text in ("one", "two", "one", "three"):
            await ann.call("correct_guess", text=text, category="home")
    assert [guess["text"] for guess in await learnt(ann)] == ["three", "one"]

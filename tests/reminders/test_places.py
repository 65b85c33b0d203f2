"""A place is whatever trips can recognise."""

from homeassistant.exceptions import ServiceValidationError
import pytest


@pytest.fixture(autouse=True)
async def in_america(home):
    await home.hass.config.async_update(country="US")


async def shown(person, destination):
    reply = await person.call("heading_to", destination=destination, dry_run=True)
    return [item["summary"] for item in reply["items"] if item["shown"]]


@pytest.mark.parametrize(
    ("sentence", "summary", "there"),
    [
        (
            "remind me when I'm at Home Depot to get caulk",
            "get caulk",
            "The Home Depot",
        ),
        ("remind me to get caulk when i am at home depot", "get caulk", "Home Depot"),
        (
            "Next time I'm at Target, remind me to get socks",
            "get socks",
            "Target Renton",
        ),
        (
            "remind me when I go to Walmart to buy bulbs",
            "buy bulbs",
            "Walmart Supercenter",
        ),
        (
            "remind me to get rice when I'm at Costco Renton",
            "get rice",
            "Costco Wholesale",
        ),
        ("remind me to get rice at Costco", "get rice at Costco", "Costco Pharmacy"),
        ("remind me when I'm at Tesco to get tea", "get tea", "Tesco Watford"),
        ("remind me when I'm at the dentist to ask", "ask #medical", "Oak Dental"),
        (
            "remind me to get drops when I'm at Riverside Pharmacy",
            "get drops",
            "Riverside Pharmacy Kent",
        ),
    ],
)
async def test_it_shows_there_and_nowhere_else(home, ann, sentence, summary, there):
    answer = await ann.say(sentence)
    assert "heading to" in answer
    assert "When?" not in answer
    assert await shown(ann, there) == [summary]
    for elsewhere in ("Home", "Lowe's", "Safeway", "Walgreens"):
        assert await shown(ann, elsewhere) == []


@pytest.mark.parametrize(
    "title",
    [
        "get a gift from Wendy",
        "call the manager at Costco",
        "aim at target practice",
        "rest when I get a chance",
        "read when I get to it",
        "read when I go to bed",
        "read when I get coffee",
        "sing when I go to church",
    ],
)
async def test_what_is_no_place(home, ann, title):
    await ann.say(f"remind me to {title}")
    assert await home.titles(ann.list) == [title]
    assert (await ann.call("list_reminders"))["items"] == []


@pytest.mark.parametrize("name", ["Narnia", "Home Zorbo", "office depot"])
async def test_an_unknown_place_is_said_to_be(home, ann, name):
    answer = await ann.say(f"remind me to get pens when I'm at {name}")
    assert answer.endswith(f"called {name}, so it will not show or ring there.")
    assert await home.titles(ann.list) == [f"get pens when I'm at {name}"]


async def test_a_chain_by_action_shows_at_an_own_place_that_is_its_branch(ann):
    await ann.call("add_note", text="Socks", place="target")
    await ann.add_place("Big shop", "grocery", aliases=["Target Renton"])
    assert await shown(ann, "Target Renton") == ["Socks"]
    await ann.call("update_item", text="socks", place="Costco")
    assert (await shown(ann, "Target"), await shown(ann, "Costco")) == ([], ["Socks"])
    await ann.call("undo")
    assert await shown(ann, "Target") == ["Socks"]


@pytest.mark.parametrize("name", ["Costco", "My Costco list", "Zorbo"])
async def test_a_list_named_after_a_place(home, ann, name):
    await ann.add_place("Zorbo", "grocery")
    list_id, place = await home.add_list(name), "Costco" if " " in name else name
    await ann.reconfigure(lists=[list_id])
    await home.add_items(list_id, "buy milk", "Tyres")
    assert await shown(ann, place) == ["buy milk", "Tyres"]
    assert await shown(ann, "Safeway") == []
    await home.add_items(list_id, *"abcde")
    await ann.call("heading_to", destination=place)
    assert "7" in ann.phone.lines[0]


async def test_it_follows_both_renames_and_a_deletion_is_told_once(home, ann):
    await ann.add_place("Zorbo", "grocery")
    await ann.call("add_note", text="Saffron", place="Zorbo")
    await ann.subentry_flow(
        "place", {"name": "Zarba", "categories": ["grocery"]}, edit="Zorbo"
    )
    assert await shown(ann, "Zarba") == ["Saffron"]

    await ann.unload()
    entries, place_id = home.hass.config_entries, ann.subentry("Zarba")
    entries.async_update_subentry(
        ann.entry, ann.entry.subentries[place_id], title="Deli"
    )
    await ann.load()
    assert await shown(ann, "Deli") == await shown(ann, "Zarba") == ["Saffron"]
    assert "Saffron, at Deli" in (await ann.call("list_reminders"))["speech"]

    entries.async_remove_subentry(ann.entry, place_id)
    await home.settle()
    await ann.restart()
    (told,) = ann.phone.shown
    assert told.startswith("The place Deli was deleted.")
    assert told.endswith("• Saffron")
    await ann.add_place("Deli", "grocery")
    assert await shown(ann, "Deli") == ["Saffron"]


async def test_what_release_0_1_0_stored_gets_its_places_id(home, ann):
    await ann.add_place("Zorbo", "grocery")
    await ann.call("add_note", text="Saffron", place="Zorbo")
    await ann.unload()
    (record,) = home.storage["aide.items"]["data"]["records"].values()
    del record["place_id"]
    await ann.load()
    await ann.subentry_flow(
        "place", {"name": "Zarba", "categories": ["grocery"]}, edit="Zorbo"
    )
    assert await shown(ann, "Zarba") == ["Saffron"]


async def test_asking_what_is_needed_sends_nothing(home, ann):
    await ann.add_items("Plasters #pharmacy", "buy paracetamol", "Nails #hardware")
    await ann.call("add_note", text="Photos", place="Walgreens")
    assert await ann.say("What do I need at the pharmacy?") == (
        "For the pharmacy: Plasters and Photos. "
        "Perhaps for the pharmacy: buy paracetamol."
    )
    assert await ann.say("do we need anything from Lowes") == "For Lowe's: Nails."
    assert await ann.say("what do I need at work") == "There is nothing for work."
    await home.hass.config.async_update(language="de")
    await home.settle()
    assert "Nails" in await ann.say("Was brauche ich im Baumarkt?", language="de")
    with pytest.raises(ServiceValidationError, match="called Narnia"):
        await ann.call("list_needs", place="Narnia")
    assert (ann.phone.pushes, await ann.history()) == ([], [])

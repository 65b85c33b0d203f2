"""What an automation in a loop, or one large import, can make Aide keep."""

from datetime import date, timedelta
import json

from homeassistant.components.todo import TodoItem, TodoItemStatus
from homeassistant.exceptions import ServiceValidationError
import pytest

from custom_components.aide.catalog import known_destinations, places
from custom_components.aide.context import ledger
from custom_components.aide.hub.items import writes
from tests.providers import TIMES, CloudList


def file(names, **fields):
    return {"destinations": {n: {"categories": ["grocery"], **fields} for n in names}}


def names(count, first=0):
    return [f"Shop {number}" for number in range(first, first + count)]


async def refused(ann, sizes, label, cause, action, **data):
    async def call():
        with pytest.raises(ServiceValidationError, match=cause):
            await ann.call(action, **data)

    before = dict(ann.entry.subentries), dict(ann.entry.options)
    await sizes.measure(label, call)
    assert (ann.entry.subentries, ann.entry.options) == before


async def test_places(ann, sizes):
    most = sizes.limit(places, "MAX_PLACES", 20)
    cause = f"limit of {most:,} places"
    too_many = file(names(most + 1))
    await refused(ann, sizes, "Too many places", cause, "import_places", data=too_many)
    imported = await sizes.measure(
        "The most places",
        lambda: ann.call("import_places", data=json.dumps(file(names(most)))),
        memory=False,
    )
    assert len(imported["added"]) == most
    trip = await ann.call("heading_to", destination=f"Shop {most - 1}", dry_run=True)
    assert trip["place"]["name"] == f"Shop {most - 1}"

    one_more = file(["Shop 0", "New"], categories=["new"])
    await refused(ann, sizes, "One more place", cause, "import_places", data=one_more)
    form = await ann.subentry_flow("place", {"name": "New", "categories": ["home"]})
    assert form["errors"] == {"base": "too_many_places"}
    changed = await ann.call("import_places", data=file(["Shop 0"], aliases=["S"]))
    assert changed["updated"] == ["Shop 0"]


async def test_the_size_and_depth_of_an_import(ann, sizes):
    most = known_destinations.MAX_CHARACTERS
    text = json.dumps(file(["QFC"]))
    for label, data, cause in (
        ("A long text", text.ljust(most + 1), "longer than 2,000,000"),
        ("A large object", file(["QFC"], notes=["x" * 999] * 2000), "than 2,000,000"),
        ("A deep text", "[" * most, "more than 20 levels"),
        ("A deep object", json.loads("[" * 21 + "]" * 21), "more than 20 levels"),
    ):
        await refused(ann, sizes, label, cause, "import_places", data=data)
    text = json.dumps(file(["QFC"], notes=json.loads("[" * 17 + "]" * 17)))
    assert (await ann.call("import_places", data=text.ljust(most)))["added"] == ["QFC"]


async def test_other_names_and_categories(ann, sizes):
    async def load(name, **fields):
        return await ann.call("import_places", data=file([name], **fields))

    assert (await load("QFC", aliases=names(50)))["added"] == ["QFC"]
    reasons = (await load("QFC", aliases=names(1, 50)))["reasons"]
    assert "more than 50 other names" in reasons["QFC"]
    reasons = (await load("Mall", categories=names(21)))["reasons"]
    assert "more than 20 categories" in reasons["Mall"]
    assert (await load("Mall", categories=names(20)))["added"] == ["Mall"]

    await ann.call("import_places", data=file([]) | {"categories": names(192)})
    assert len(ann.entry.options["categories"]) == 200
    data, cause = file(["Gym"], categories=["gym"]), "limit of 200 categories"
    await refused(ann, sizes, "One more category", cause, "import_places", data=data)


async def test_items(home, ann, sizes):
    most = sizes.limit(writes, "MAX_ITEMS", 20)
    shop = await CloudList.add(home, "bring", "Shopping", TIMES)
    for name in names(most - 1):
        shop.server[name] = TodoItem(name, name, TodoItemStatus.NEEDS_ACTION)
    await shop.poll()
    cause, there = f"past {most:,} items", {"list_name": shop.entity_id}

    await refused(
        ann, sizes, "Two items", cause, "add_note", text="milk and eggs", **there
    )
    assert len(shop.server) == most - 1
    await sizes.measure(
        "The last item",
        lambda: ann.call("add_note", text="milk", **there),
        memory=False,
    )
    await ann.call("complete_item", text="milk", **there)
    await refused(ann, sizes, "One more item", cause, "add_note", text="eggs", **there)
    assert len(shop.server) == most
    assert (await ann.call("add_note", text="Shop 1", **there))[
        "result"
    ] == "already_there"
    assert (await ann.call("add_note", text="eggs"))["result"] == "added"


async def test_the_records_of_items_that_have_gone(home, ann, monkeypatch):
    monkeypatch.setattr(writes, "MAX_ITEMS", 5)
    kept = (await ann.call("add_reminder", text="Pills", when="every day at 9"))[
        "items"
    ]
    cloud = await CloudList.add(home, "todoist", "Inbox", TIMES, drops_completed=True)
    for name in names(15):
        await ann.call(
            "add_reminder", text=name, when="at 5", list_name=cloud.entity_id
        )
        await ann.call("complete_item", text=name, list_name=cloud.entity_id)
    await ann.restart()
    assert len(home.storage["aide.items"]["data"]["records"]) <= 5 + 2
    assert (await ann.call("list_reminders"))["items"] == kept


async def test_signals(home, ann, day, sizes):
    most = sizes.limit(ledger, "MAX_LINES", 5)
    for number in range(most):
        start = date(2027, 1, 13) + timedelta(number)
        await day.signal("schedule", f"Lesson {number}", start=start)
    fields = {"category": "schedule", "channel": "mail", "start": "2027-01-16"}
    cause = f"limit of {most:,} schedule signals"
    await refused(
        ann, sizes, "One more signal", cause, "record_signal", text="Vet", **fields
    )
    assert "Lesson 0" in (await day.refresh())["block"]
    await home.wait(days=2)
    await ann.call("record_signal", text="Vet", **fields)
    assert "Vet" in (await day.refresh())["block"]


async def test_signs_of_mood(home, ann, day, sizes):
    most = sizes.limit(ledger, "MAX_EVIDENCE", 5)
    for name in names(most + 2):
        await day.signal("interaction", f"I'm stressed. {name}")
    stored = home.storage[f"aide.{ann.entry.entry_id}.context"]["data"]
    assert len(stored["ledger"]["evidence"]) == most


async def test_repeats(ann):
    rule = "FREQ=MINUTELY;INTERVAL={}"
    assert (await ann.call("add_reminder", text="Stir", repeat=rule.format(5)))["items"]
    with pytest.raises(ServiceValidationError, match="every five minutes"):
        await ann.call("add_reminder", text="Stir", repeat=rule.format(4))

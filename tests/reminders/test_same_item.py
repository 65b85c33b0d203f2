"""When two requests are one item, and whose it is."""

import pytest


@pytest.mark.parametrize(
    ("first", "second", "items"),
    [
        ("Buy 🍌", "buy 🥛", 2),
        ("कल", "काल", 2),
        ("buy pate", "buy pâté", 2),
        ("take 1.5 mg", "take 15 mg", 2),
        ("learn C", "learn C++", 2),
        ("Buy milk", "  buy   MILK! ", 1),
        ("caf\u00e9", "“cafe\u0301”", 1),
    ],
)
async def test_only_case_spacing_and_outer_marks_differ(
    home, ann, first, second, items
):
    for text in (first, second):
        await ann.call("add_note", text=text)
    assert len(await home.items(ann.list)) == items


@pytest.mark.parametrize(
    "when", ["every day at 8 pm", "every Wednesday at 3 pm", "today at 5 pm"]
)
async def test_a_second_series_leaves_the_first(ann, pills, when):
    await ann.call("add_reminder", text="pills", when=when)
    items = (await ann.call("list_reminders"))["items"]
    assert (len(items), pills in items) == (2, True)


@pytest.mark.parametrize(
    "fields",
    [
        {"when": "every day at 3 pm", "critical": True},
        {"when": "every day at 4 pm"},
        {"when": "today at 3 pm"},
        {"tags": ["grocery"]},
        {},
    ],
)
async def test_a_recipient_is_only_ever_added_to(home, ann, pills, fields):
    bob = await home.add_person("Bob")
    his = {"user": bob.user, "text": "Pills", "recipient": "Ann"}
    await bob.call("add_reminder", **his, **fields)
    await bob.call("undo", user=bob.user)
    assert (await ann.call("list_reminders"))["items"] == [pills]


async def test_a_removed_persons_reminders_ring_for_those_left(home, ann):
    shared = await home.add_list("Family")
    await ann.reconfigure(lists=[shared])
    bob = await home.add_person("Bob", lists=[shared])
    await bob.call("add_reminder", text="Dog", when="daily at 3 pm", list_name=shared)
    await bob.call("add_reminder", text="His own", when="3 pm")
    await home.hass.config_entries.async_remove(bob.entry.entry_id)
    await home.wait(hours=1)
    await home.wait(days=1)
    assert (ann.phone.shown, bob.phone.shown) == (["• Dog"] * 2, [])

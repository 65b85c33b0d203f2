"""Undo, and moving a reminder."""

import pytest


async def dues(ann):
    return [item["due"][5:16] for item in (await ann.call("list_reminders"))["items"]]


async def test_undo_ticks_off_what_was_added_and_ends_its_repeat(home, ann):
    await ann.say("remind me to stretch every day at 3 pm")
    assert await ann.say("undo that") == "Undone, and ticked off: stretch."
    assert "nothing recent" in await ann.say("undo that")
    await home.wait(days=1)
    assert (await home.titles(ann.list, "completed"), ann.phone.pushes) == (
        ["stretch"],
        [],
    )


@pytest.mark.parametrize("when", ["at 3 pm", "every day at 3 pm"])
@pytest.mark.parametrize("done", ["I did that", "stop reminding me to stretch"])
async def test_undo_reopens_what_was_ticked(home, ann, when, done):
    await ann.say(f"remind me to stretch {when}")
    await ann.say(done)
    await ann.say("undo that")
    assert await dues(ann) == ["01-13T15:00"]
    await home.wait(hours=1)
    await home.wait(days=1)
    assert len(ann.phone.pushes) == 1 + ("every" in when)


@pytest.mark.parametrize(
    ("first", "then", "due"),
    [
        ("tomorrow at 6 pm", "No, make it 7", "01-14T19:00"),
        ("tomorrow at 8 am", "no make it 7", "01-14T07:00"),
        ("tomorrow at 8 am", "actually make that 7 pm", "01-14T19:00"),
        ("on Friday", "make it 9", "01-15T09:00"),
        ("at 6 pm", "make it in an hour", "01-13T15:00"),
        ("tomorrow at 6 pm", "move the dentist reminder to Friday", "01-15T18:00"),
        ("tomorrow at 6 pm", "move that to Monday at 9", "01-18T09:00"),
    ],
)
async def test_another_time(home, ann, first, then, due):
    await ann.say(f"remind me to call the dentist {first}")
    before = await dues(ann)
    assert (await ann.say(then)).startswith("Moved to")
    assert await dues(ann) == [due]
    assert (await home.items(ann.list))[0]["due"][5:16] == due
    await ann.say("undo that")
    assert await dues(ann) == before


async def test_a_correction_moves_the_whole_series(ann):
    await ann.say("remind me to stretch every day at 6 pm")
    await ann.say("no, make it 7")
    await ann.say("I did that")
    assert await dues(ann) == ["01-14T19:00"]


async def test_with_nothing_recent_nothing_changes(home, ann):
    await ann.say("remind me to stretch tomorrow at 6 pm")
    await home.wait(minutes=11)
    for sentence in ("no, make it 7", "undo that"):
        assert "nothing recent" in await ann.say(sentence)
    assert await dues(ann) == ["01-14T18:00"]

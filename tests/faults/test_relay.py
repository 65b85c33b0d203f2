"""A push relay that refuses or hangs."""

import asyncio

import pytest

from .conftest import EVERYTHING


@pytest.mark.parametrize("status", [429, 500])
async def test_an_entity_target_is_tried_again(home, ann, morning, status):
    await ann.reconfigure(notify=[ann.phone.entity_id])
    ann.phone.status = status
    assert await morning.exercise() == {"file": 1}
    assert home.repairs == ["target_failed"]
    assert len(home.notices) == 3

    ann.phone.status = 201
    await morning.minutes(5)
    assert morning.news() == {"trip": 1, "reminder": 1, "train": 1}
    assert (home.repairs, home.notices) == ([], [])


@pytest.mark.parametrize("status", [429, 500])
async def test_behind_an_action_core_hides_the_refusal(home, ann, morning, status):
    ann.phone.status = status
    assert await morning.exercise() == {"file": 1}
    sent = [it["outcomes"] for it in await ann.history() if it["title"]]
    assert sent == [{ann.phone.action: "handed_over"}] * 6

    ann.phone.status = 201
    assert await morning.exercise() == EVERYTHING


async def test_a_relay_that_never_answers_gets_nothing_twice(home, ann, morning):
    await ann.reconfigure(notify=[ann.phone.entity_id])
    ann.phone.error = TimeoutError()
    assert await morning.exercise() == EVERYTHING
    sent = [it["outcomes"] for it in await ann.history() if it["title"]]
    assert sent[:3] == [{ann.phone.entity_id: "uncertain"}] * 3
    assert home.repairs == ["target_failed"]

    ann.phone.error = None
    assert await morning.exercise() == EVERYTHING
    assert home.repairs == []


async def test_a_target_that_hangs_holds_up_no_other(home, ann, errands):
    reached = asyncio.Event()

    async def hang(call):
        reached.set()
        await asyncio.Event().wait()

    home.hass.services.async_register("notify", "stuck", hang)
    await ann.reconfigure(notify=["notify.stuck", ann.phone.action])
    trip = asyncio.create_task(ann.call("heading_to", destination="QFC"))
    await reached.wait()
    while not ann.phone.pushes:  # noqa: ASYNC110
        await asyncio.sleep(0)
    await home.wait(seconds=16)
    await trip
    assert (await ann.history())[0]["outcomes"] == {
        "notify.stuck": "uncertain",
        ann.phone.action: "handed_over",
    }

"""A list that is named after a shop, as the other parts of trips see it."""

import pytest

from tests.home import suggested

from .test_learning import AWAY, learnt, move, shown, tick


@pytest.fixture
async def tesco(home, ann):
    list_id = await home.add_list("Tesco")
    await ann.reconfigure(lists=[list_id])
    return list_id


async def test_its_items_count_as_tagged(home, ann, tesco):
    await home.add_items(tesco, *"ABCDE")
    await ann.restart()
    summary = await ann.call("get_destination_summary")
    assert (summary["tagged"], summary["untagged_sample"]) == (5, [])


async def test_aide_gives_them_no_tag(home, ann, tesco):
    await ann.call("add_note", text="buy milk", list_name="Tesco", auto_tag=True)
    assert (await ann.call("backfill_tags", apply=True))["proposals"] == []
    assert await home.titles(tesco) == ["buy milk"]


async def test_ticking_them_teaches_nothing(home, ann, tesco):
    await move(home, AWAY)
    for _ in range(2):
        await ann.call("heading_to", destination="Tesco")
        await tick(home, tesco, "zorbler")
        await home.todo("remove_completed_items", tesco)
        await home.wait(days=1)
    assert await learnt(ann) == []


@pytest.mark.parametrize("shop", ["Tesco", "Wickes"])
async def test_a_shops_shopping_list_is_not_for_every_grocer(home, ann, shop):
    list_id = await home.add_list(f"{shop} shopping list")
    await ann.reconfigure(lists=[list_id])
    await home.add_items(list_id, "Bulbs")
    assert (await shown(ann, shop), await shown(ann, "Aldi")) == (["Bulbs"], [])
    pick = {"list": list_id}
    assert not suggested(await ann.options("pick_list", pick)).get("category")
    await ann.options("pick_list", pick, {"category": "grocery"})
    assert await shown(ann, "Aldi") == ["Bulbs"]

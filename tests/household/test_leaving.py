"""Before leaving home."""

import pytest

from custom_components.aide.catalog.carrying import is_carried

DOOR = "binary_sensor.car_door"


@pytest.mark.parametrize(
    ("title", "carried"),
    [
        ("Take the blanket to daycare", True),
        ("bring Sam's forms back to the clinic #medical", True),
        ("Take sick note to school", True),
        ("take the bus pass to school", True),
        ("Bring laptop into work", True),
        ("take the kettle back to Tesco", True),
        ("take my medicine", False),
        ("Take 2 tablets to lower blood pressure", False),
        ("take my medicine prior to the meal", False),
        ("take 1 to 2 tablets", False),
        ("take out chicken to defrost", False),
        ("take ibuprofen to help my back", False),
        ("Take the bins to the kerb", False),
        ("take the train to Leeds", False),
    ],
)
def test_what_is_carried(title, carried):
    assert is_carried(title) is carried


async def test_once_a_day_and_not_again_on_that_trip(home, family):
    ann = family.ann
    await ann.add_place("Acorns", "daycare")
    await ann.add_items("Take the blanket to daycare #daycare", "Pay the fee #daycare")
    await ann.add_items("Take the cake to work", due="2027-01-15")
    assert "when you leave home" in await ann.say(
        "remind me when I leave home to get the keys"
    )
    for state in ("unavailable", "home", "not_home", "home", "not_home"):
        await family.move(ann, state=state)
    await ann.call("heading_to", destination="Acorns")
    assert [push["message"] for push in ann.phone.pushes] == [
        "• Take the blanket to daycare\n• get the keys",
        "• Pay the fee",
    ]
    await family.move(ann, state="home")
    await home.wait(days=1)
    await family.move(ann)
    assert ann.phone.titles[2:] == ["🚪 Before you go"]


@pytest.mark.parametrize(("where", "pushes"), [("home", 1), ("not_home", 0)])
async def test_a_door_says_so_sooner(home, family, where, pushes):
    await family.move(family.ann, state=where)
    home.hass.states.async_set(DOOR, "off")
    await family.ann.options("trips", {"leaving_entity": DOOR})
    await family.ann.add_items("Take the parcel to the post office")
    home.hass.states.async_set(DOOR, "on")
    await home.settle()
    assert len(family.ann.phone.pushes) == pushes
    await family.move(family.ann)
    assert len(family.ann.phone.pushes) == pushes


async def test_on_holiday_only_what_was_asked_for_is_shown(family):
    await family.ann.add_items("Take the cake to work")
    await family.ann.say("I'm on holiday until Monday")
    await family.ann.say("remind me when I leave home to take my passport")
    await family.move(family.ann)
    assert family.ann.phone.lines == ["• take my passport"]

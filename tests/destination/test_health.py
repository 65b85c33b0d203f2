"""The summary, its sensor, its repairs and its one message."""

import pytest

from tests.home import CAR

SENSOR = "sensor.aide_ann_trip_health"


async def settled(home, ann):
    """Return the sensor, the repairs and the health messages, some minutes on."""
    await home.wait(seconds=2)
    await home.wait(minutes=6)
    told = [
        alert.data["message"] for alert in home.alerts if alert.data["kind"] == "health"
    ]
    return home.hass.states.get(SENSOR).state, home.repairs, len(told)


async def test_the_figures(home, ann):
    shopping = await home.add_list("Groceries")
    await ann.reconfigure(lists=[shopping])
    await ann.add_place("Wickes", "hardware")
    await home.add_items(shopping, "Milk", "Eggs")
    await ann.add_items("Think", "Pills #pharmacy #grocery")
    await ann.call("add_note", text="Sample", place="Wickes")
    assert (await ann.call("get_destination_summary"))["history_available"] is False
    await ann.call("heading_to", destination="Tesco")
    summary = await ann.call("get_destination_summary")
    assert "Untagged: 20%" in summary.pop("text")
    assert summary == {
        "status": "ok",
        "delivery": "ok",
        "open_total": 5,
        "tagged": 4,
        "untagged_pct": 20,
        "by_category": {"grocery": 3, "pharmacy": 1, "hardware": 1},
        "untagged_sample": ["Think"],
        "fires_7d": 3,
        "fires_by_category_7d": {"grocery": 3},
        "history_available": True,
    }


async def test_mostly_untagged_is_told_once_and_clears(home, ann):
    await ann.add_items("A", "B", "C", "Tea #grocery")
    await ann.call("heading_to", destination="Tesco")
    assert await settled(home, ann) == ("ok", [], 0)
    await ann.add_items("Jam #grocery")
    assert await settled(home, ann) == ("warning", [], 0)
    await home.wait(days=6, hours=23)
    await ann.call("heading_to", destination="Tesco")
    await ann.restart()
    assert await settled(home, ann) == ("warning", [], 0)
    await home.wait(hours=1)
    assert await settled(home, ann) == ("warning", ["trips_mostly_untagged"], 1)
    await ann.add_items("Rice #grocery")
    assert await settled(home, ann) == ("ok", [], 1)
    await ann.add_items("D")
    await ann.restart()
    assert await settled(home, ann) == ("warning", ["trips_mostly_untagged"], 1)


async def test_a_week_with_nothing_shown(home, ann):
    await ann.add_items("A #grocery", "B #grocery", "C #grocery")
    assert await settled(home, ann) == ("warning", [], 0)
    await ann.call("heading_to", destination="Tesco")
    assert await settled(home, ann) == ("ok", [], 0)
    await home.wait(days=7)
    assert await settled(home, ann) == ("warning", ["trips_never_shown"], 1)


async def test_someone_served_by_guesses_is_left_in_peace(home, ann):
    await ann.add_items("buy oat milk", *"ABCDE")
    await ann.call("heading_to", destination="Tesco")
    assert await settled(home, ann) == ("warning", [], 0)


async def test_a_car_that_has_gone(home, ann):
    await ann.add_car()
    home.hass.states.async_remove(CAR)
    await home.settle()
    assert await settled(home, ann) == ("critical", ["trips_car_gone"], 1)
    await home.drive("unknown")
    assert await settled(home, ann) == ("ok", [], 1)
    await home.wait(days=30)
    home.hass.states.async_remove(CAR)
    await home.settle()
    assert await settled(home, ann) == ("critical", ["trips_car_gone"], 2)


async def test_a_first_trip_with_nothing_to_show_sends_no_warning(home, ann):
    await ann.add_items("A #grocery", "B #grocery", "C #grocery")
    await ann.call("heading_to", destination="Work")
    assert await settled(home, ann) == ("warning", [], 0)
    await home.wait(days=7)
    assert await settled(home, ann) == ("warning", ["trips_never_shown"], 1)


@pytest.mark.parametrize("when", ["on 1 March at 9 am", "on 1 March", "every day at 8"])
@pytest.mark.parametrize("tag", ["", " #pharmacy"])
async def test_reminders_with_a_time_raise_nothing(home, ann, when, tag):
    for name in ("Al", "Bea", "Cy", "Di", "Ed"):
        await ann.call("add_reminder", text=f"Ring {name}{tag}", when=when)
    await ann.add_items("Think")
    await ann.call("heading_to", destination="Work")
    await home.wait(days=8)
    assert await settled(home, ann) == ("warning", [], 0)
    summary = await ann.call("get_destination_summary")
    assert (summary["open_total"], summary["tagged"]) == (6, 5 if tag else 0)


@pytest.mark.parametrize("when", ["when I get home", "when I leave home"])
async def test_reminders_for_arriving_and_leaving_raise_nothing(home, ann, when):
    for name in ("Al", "Bea", "Cy", "Di", "Ed"):
        await ann.say(f"remind me {when} to ring {name}")
    await ann.call("heading_to", destination="Work")
    await home.wait(days=8)
    assert await settled(home, ann) == ("warning", [], 0)


async def test_no_target_that_works(home, ann):
    await ann.add_car()
    await ann.reconfigure(notify=[ann.phone.entity_id])
    await ann.add_items("Tea #grocery")
    ann.phone.status = 500
    await home.drive("Tesco")
    assert await settled(home, ann) == (
        "critical",
        ["target_failed"],
        0,
    )
    assert (await ann.call("get_destination_summary"))["delivery"] == "critical"

"""A return follows its morning, and a report finds its commute."""

from homeassistant.exceptions import ServiceValidationError
import pytest

OUT, BACK = "Reading to London Paddington", "London Paddington to Reading"


async def back(commuter):
    reply = await commuter.person.call("get_commute_status", commute=BACK)
    return reply["commutes"][0]


async def evening(commuter, day="2027-01-14"):
    await commuter.home.wait_until(f"{day} 17:00")
    await commuter.home.wait(minutes=6)
    return (await back(commuter))["status"]


async def test_the_offered_return_is_linked(commuter):
    await commuter.set_up(
        return_departure="17:30", return_latest_departure="18:30", arrive_by="09:10"
    )
    person = commuter.person
    data = person.entry.subentries[person.subentry(BACK)].data
    assert (data["departure"], data["latest_departure"]) == ("17:30", "18:30")
    assert data["return_of"] == person.subentry(OUT)
    assert "arrive_by" not in data
    assert await evening(commuter) == "on_time"


@pytest.mark.parametrize(
    ("train", "errors"),
    [
        ({"latest_departure": "08:00"}, {"leeway": "invalid_window"}),
        ({"arrive_by": "08:00"}, {"leeway": "invalid_arrive_by"}),
        (
            {"return_latest_departure": "18:00"},
            {"way_back": "return_departure_needed"},
        ),
    ],
)
async def test_bad_times(commuter, train, errors):
    train = {"departure": "08:15"} | train
    form = await commuter.person.subentry_flow("commute", commuter.route, train)
    assert form["errors"] == errors


@pytest.mark.parametrize(
    ("marker", "words", "status"),
    [
        ("Home", ["commuting"], "on_time"),
        ("Home", ["aboard", "arrived"], "on_time"),
        ("Home", ["arrived"], "not_watching"),
        ("Office", ["arrived"], "on_time"),
        ("Office", ["not_travelling"], "not_watching"),
        ("Office", ["not_travelling", "commuting"], "on_time"),
    ],
)
async def test_the_morning_settles_the_return(commuter, marker, words, status):
    await commuter.set_up(return_departure="17:30")
    await commuter.mark(marker)
    await commuter.until("07:20")
    for word in words:
        await commuter.report(word)
    await commuter.person.restart()
    assert await evening(commuter) == status


async def test_a_return_made_first_follows_at_a_weekend(commuter):
    person = commuter.person
    route = commuter.route | {"origin": "London Paddington", "destination": "Reading"}
    await person.add("commute", route, {"departure": "17:30"})
    await commuter.set_up()
    train = {"departure": "17:30", "return_of": person.subentry(OUT)}
    await person.subentry_flow("commute", route, train, edit=BACK)
    await commuter.home.wait_until("2027-01-16 07:00")
    await commuter.report("commuting")
    assert await evening(commuter, "2027-01-16") == "on_time"


async def test_a_deleted_morning_leaves_an_ordinary_commute(home, commuter):
    await commuter.set_up(return_departure="17:30")
    assert "or your return" in await commuter.report("not_travelling")
    person = commuter.person
    home.hass.config_entries.async_remove_subentry(person.entry, person.subentry(OUT))
    await home.settle()
    assert await evening(commuter) == "on_time"


async def test_after_arriving_a_report_means_the_return(commuter):
    await commuter.set_up(return_departure="17:30")
    await commuter.until("07:20")
    await commuter.report("aboard")
    await commuter.report("arrived")
    assert "to Reading" in await commuter.report("not_travelling")
    await commuter.person.restart()
    assert await evening(commuter) == "not_watching"


async def test_a_late_aboard_does_not_board_the_evening_train(commuter):
    await commuter.set_up(return_departure="17:30")
    await commuter.home.wait_until("2027-01-14 10:45")
    with pytest.raises(ServiceValidationError, match="time of the train"):
        await commuter.person.call("confirm_journey", report="aboard")
    assert (await back(commuter))["stage"] == "planned"

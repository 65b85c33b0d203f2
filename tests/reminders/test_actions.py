"""Adding, reading and completing through the actions."""

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import entity_registry as er
import pytest

from tests.providers import DATES, PLAIN, TIMES, CloudList


@pytest.mark.parametrize(
    ("fields", "due", "repeat"),
    [
        ({"when_relative_minutes": 20}, "2027-01-13T14:20:00+00:00", None),
        ({"when_day": "Friday"}, "2027-01-15", None),
        (
            {"when_day": "tomorrow", "when_time": "5 pm"},
            "2027-01-14T17:00:00+00:00",
            None,
        ),
        (
            {"when_day": "2027-06-01", "when_time": "05:30:00"},
            "2027-06-01T05:30:00+01:00",
            None,
        ),
        ({"when_time": "9:07"}, "2027-01-13T21:07:00+00:00", None),
        ({"when": "2027-02-01"}, "2027-02-01", None),
        ({"when": "2027-02-01 09:00"}, "2027-02-01T09:00:00+00:00", None),
        ({"when": "2027-02-01T09:00:00-05:00"}, "2027-02-01T14:00:00+00:00", None),
        (
            {"when": "8 am", "repeat": "daily"},
            "2027-01-14T08:00:00+00:00",
            "FREQ=DAILY",
        ),
        ({"when": "every day at 8 am"}, "2027-01-14T08:00:00+00:00", "FREQ=DAILY"),
        (
            {"when_time": "3 pm", "repeat": "RRULE:FREQ=WEEKLY;BYDAY=MO"},
            "2027-01-18T15:00:00+00:00",
            "FREQ=WEEKLY;BYDAY=MO",
        ),
        (
            {"when": "2027-01-01T08:00", "repeat": "FREQ=DAILY"},
            "2027-01-14T08:00:00+00:00",
            "FREQ=DAILY",
        ),
        ({"repeat": "FREQ=WEEKLY;BYDAY=MO"}, "2027-01-18", "FREQ=WEEKLY;BYDAY=MO"),
        (
            {"repeat": "FREQ=DAILY;BYHOUR=8,20"},
            "2027-01-13T20:00:00+00:00",
            "FREQ=DAILY;BYHOUR=8,20",
        ),
    ],
)
async def test_ways_to_give_a_time(home, ann, fields, due, repeat):
    reply = await ann.call("add_reminder", text="Pills", **fields)
    (item,) = reply["items"]
    assert (reply["result"], item["due"], item["repeat"]) == ("added", due, repeat)
    assert (await home.items(ann.list))[0]["due"] == due
    assert "Pills" in reply["speech"]
    assert not any(char.isdigit() for char in reply["speech"])


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"text": " "}, "no text to add"),
        ({"text": "x" * 2001}, "longer than 2,000"),
        ({"when": "Friday", "when_relative_minutes": 5}, "two kinds of time"),
        ({"when": "Friday", "when_time": "5"}, "two kinds of time"),
        ({"when_relative_minutes": -5}, "when_relative_minutes"),
        ({"when_relative_minutes": "nan"}, "when_relative_minutes"),
        ({"when": "2027-01-13T13:00"}, "already passed"),
        ({"when": "2027-02-30"}, "no such date"),
        ({"when": "when pigs fly"}, "did not understand the time"),
        ({"repeat": "now and then"}, "did not understand the repeat"),
        ({"repeat": "FREQ=SOMETIMES"}, "did not understand the repeat"),
        ({"repeat": "FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30"}, "never occurs"),
        ({"repeat": "FREQ=DAILY;UNTIL=20200101"}, "never occurs"),
        ({"repeat": "FREQ=SECONDLY"}, "more often than"),
        ({"list_name": "garden"}, "no list called garden.*Ann's reminders"),
        ({"list_name": "todo.gone"}, "no list called todo.gone"),
        ({"place": "Narnia"}, "no place or category called Narnia"),
        ({"tags": ["gym"]}, "gym is not a category"),
    ],
)
async def test_bad_input_changes_nothing(home, ann, fields, cause):
    with pytest.raises(ServiceValidationError, match=cause):
        await ann.call("add_reminder", **{"text": "Pills"} | fields)
    assert await home.items(ann.list) == []


async def test_lists_by_their_natural_names(home, ann):
    to_do = await home.add_list("To-do")
    await home.add_list("Christmas shopping")
    work = await home.add_list("Work tasks")
    er.async_get(home.hass).async_update_entity(work, aliases=["Job"])
    bring = (await CloudList.add(home, "bring", "Zuhause", PLAIN)).entity_id
    for name, list_id in {
        "to do": to_do,
        "my todo list": to_do,
        "things to do": to_do,
        "shopping list": bring,
        "groceries": bring,
        "work": work,
        "job": work,
        work: work,
        "my list": ann.list,
        "My notes": ann.list,
        "user's personal list": ann.list,
    }.items():
        reply = await ann.call("add_note", text=name, list_name=name)
        assert reply["items"][0]["list"] == list_id, name


async def test_two_lists_that_fit_are_asked_about(home, ann):
    await home.add_list("Work tasks")
    await home.add_list("Work ideas")
    with pytest.raises(ServiceValidationError, match="Work tasks or Work ideas"):
        await ann.call("add_note", text="x", list_name="work")


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("milk and eggs", ["milk", "eggs"]),
        ("mac and cheese", ["mac and cheese"]),
        ("milk, half and half, and jam", ["milk", "half and half", "jam"]),
        ("cheese and onion crisps and tea", ["cheese and onion crisps", "tea"]),
        ("soap and tape #hardware", ["soap #hardware", "tape #hardware"]),
    ],
)
async def test_a_shopping_list_splits_things(home, ann, text, titles):
    shopping = await home.add_integration("shopping_list")
    await ann.call("add_note", text=text, list_name="shopping")
    await ann.call("add_note", text=text)
    assert await home.titles(shopping) == titles
    assert await home.titles(ann.list) == [text]


async def test_adding_an_open_item_again(home, ann):
    await ann.call("add_note", text="Stamps")
    assert (await ann.call("add_note", text="stamps"))["result"] == "already_there"
    results = [
        (await ann.call("add_reminder", text="stamps", when=when))["result"]
        for when in ("3 pm", "3 pm", "8 pm")
    ]
    assert results == ["added", "already_there", "added"]
    dues = [item["due"][11:16] for item in await home.items(ann.list)]
    assert dues == ["15:00", "20:00"]


@pytest.mark.parametrize(
    ("features", "held", "caveat"),
    [(DATES, "2027-01-13", "holds only the date"), (PLAIN, None, "cannot hold a date")],
)
async def test_a_limited_list_still_rings_on_time(home, ann, features, held, caveat):
    cloud = await CloudList.add(home, "cloud", "Cloud", features)
    reply = await ann.call("add_reminder", text="Oven", when="3 pm", list_name="cloud")
    assert caveat in reply["speech"]
    assert (await home.items(cloud.entity_id))[0].get("due") == held
    await ann.restart()
    await home.wait_until("2027-01-13 14:59:59")
    assert ann.phone.pushes == []
    await home.wait(seconds=1)
    assert ann.phone.lines == ["• Oven"]


async def test_a_refused_write_is_a_failure(home, ann):
    cloud = await CloudList.add(home, "cloud", "Cloud", TIMES)
    await ann.call("add_note", text="Oven", list_name="cloud")
    cloud.refuses = True
    for action in ("add_reminder", "complete_item"):
        fields = {"when": "3 pm"} if action == "add_reminder" else {}
        with pytest.raises(HomeAssistantError, match="refused the change: quota"):
            await ann.call(action, text="Oven", list_name="cloud", **fields)
    await home.wait(hours=2)
    assert ann.phone.pushes == []


@pytest.mark.usefixtures("errands")
async def test_a_place_ties_an_item_on_any_list(home, ann):
    await home.add_list("Unwatched")
    await ann.add_place("Safeway", "grocery")
    await ann.call("add_note", text="Saffron", place="qfc", list_name="unwatched")
    await ann.call("add_note", text="Plasters", place="the chemist")
    await ann.call("heading_to", destination="QFC")
    assert ann.phone.lines == ["• Get ginger", "• Plasters", "• Saffron"]
    await ann.call("heading_to", destination="Safeway")
    assert ann.phone.lines == ["• Get ginger"]
    assert "Saffron, at QFC" in (await ann.call("list_reminders"))["speech"]


async def test_reading(home, ann):
    await ann.add_items(*"ABCDEFG")
    await ann.add_items("Tax", due="2029-01-31")
    await ann.add_items("Bins", due="2027-01-12")
    await ann.call("add_reminder", text="Pills", when="every day at 9:07 pm")
    notes = await ann.call("list_notes")
    assert len(notes["items"]) == 7
    assert notes["speech"] == (
        "Ann's reminders has seven notes: A, B, C, D, E and two more. "
        "You also have three reminders."
    )

    async def due(**fields):
        reply = await ann.call("list_reminders", **fields)
        return [item["summary"] for item in reply["items"]]

    assert await due() == ["Bins", "Pills", "Tax"]
    assert await due(when_day="today") == ["Bins", "Pills"]
    assert await due(when_day="2029-01-31") == ["Pills", "Tax"]
    assert (await ann.call("list_reminders", when_day="tomorrow"))["speech"] == (
        "You have one reminder tomorrow: Pills, tomorrow at nine oh seven at night."
    )


async def test_a_list_that_is_down_is_never_called_empty(home, ann):
    await home.hass.config_entries.async_unload(home.entry_of(ann.list))
    assert "could not read" in (await ann.call("list_reminders"))["speech"]
    with pytest.raises(HomeAssistantError, match="not available"):
        await ann.call("list_notes")


TITLES = ("pick up dry cleaning", "call the vet", "pay the vet", "oat milk", "milk")


@pytest.mark.parametrize(
    ("text", "result", "titles"),
    [
        ("the dry cleaning thing", "completed", ["pick up dry cleaning"]),
        ("paid the vet", "completed", ["pay the vet"]),
        ("bought the milk", "completed", ["milk"]),
        (
            "oat milk and dry cleaning",
            "completed",
            ["oat milk", "pick up dry cleaning"],
        ),
        ("vet", "ambiguous", ["call the vet", "pay the vet"]),
        ("call the dentist", "ambiguous", ["call the vet"]),
        ("silk", "not_found", []),
        ("that", "not_found", []),
    ],
)
async def test_completing(home, ann, text, result, titles):
    await ann.add_items(*TITLES)
    reply = await ann.call("complete_item", text=text)
    assert (reply["result"], [i["summary"] for i in reply["items"]]) == (result, titles)
    ticked = await home.titles(ann.list, "completed")
    assert sorted(ticked) == (titles if result == "completed" else [])


async def test_completing_by_id(ann):
    (item,) = (await ann.call("add_note", text="Stamps"))["items"]
    results = [(await ann.call("complete_item", id=item["id"]))["result"] for _ in "12"]
    assert results == ["completed", "not_found"]
    with pytest.raises(ServiceValidationError, match="text or its id"):
        await ann.call("complete_item")

"""A reminder that is set by a calendar's event, and follows it."""

from datetime import datetime, timedelta

from homeassistant.components.calendar import DATA_COMPONENT
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import intent, llm
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import pytest

from tests.household import conftest as household
from tests.hub.calendars import conftest as feeds
from tests.hub.calendars.ics import event
from tests.wear.test_idle import run_during_a_day

server, work, publish, family = (
    feeds.server,
    feeds.work,
    feeds.publish,
    household.family,
)

GONE = "📅 An event is gone"


def dentist(start="20270114T100000Z", *lines):
    return event("Dentist", start, None, "DURATION:PT30M", *lines, uid="dentist")


async def dues(ann):
    return [item["due"][5:16] for item in await ann.home.items(ann.list)]


async def remind(ann, **fields):
    fields = {"event": "dentist appointment", "event_minutes": 60} | fields
    return await ann.call("add_reminder", **fields)


async def add_diary(home, *people, **fields):
    diary = await home.add_integration("local_calendar", calendar_name="Diary")
    start = datetime(2027, 1, 14, 10, tzinfo=dt_util.get_default_time_zone())
    entity = home.hass.data[DATA_COMPONENT].get_entity(diary)
    await entity.async_create_event(
        summary="Dentist", dtstart=start, dtend=start + timedelta(hours=1), **fields
    )
    for person in people:
        await person.reconfigure(calendars=[diary])
    return entity, start


async def test_the_next_event_that_fits_gives_the_time_and_the_text(ann, publish):
    publish(
        event("Hair appointment", "20270113T180000Z"),
        event("Dentist appointment", "20270601T100000Z"),
        dentist(),
    )
    assert (await remind(ann))["speech"] == (
        "I'll remind you tomorrow at nine in the morning: Dentist. "
        "It follows Dentist, which is tomorrow at ten in the morning."
    )
    assert (await remind(ann))["result"] == "already_there"
    await ann.home.wait_until("2027-01-14 09:00")
    assert ann.phone.shown == ["• Dentist"]


@pytest.mark.parametrize(
    ("words", "minutes", "due"),
    [
        ("dentist", 0, "01-14T10:00"),
        ("dentist", -15, "01-14T10:45"),
        ("fair", 1440, "01-19"),
        ("fair", -1440, "01-22"),
    ],
)
async def test_before_is_from_the_start_and_after_from_the_end(
    ann, publish, words, minutes, due
):
    publish(dentist(), event("Book fair", "20270120", "20270122"))
    await remind(ann, text="Go", event=words, event_minutes=minutes)
    assert await dues(ann) == [due]


@pytest.mark.parametrize(
    ("fields", "key"),
    [
        ({"event": "hair appointment"}, "event_not_found"),
        ({"event_minutes": 1440}, "time_past"),
        ({"when": "at 5 pm"}, "two_kinds_of_time"),
        ({"event": None, "text": "Go"}, "needs_event"),
    ],
)
async def test_an_error_changes_nothing(ann, publish, fields, key):
    publish(dentist())
    with pytest.raises(HomeAssistantError) as caught:
        await remind(ann, **fields)
    assert caught.value.translation_key == key
    assert await dues(ann) == []


async def test_a_calendar_that_is_down_is_not_an_empty_one(home, ann, publish, work):
    publish(dentist())
    await remind(ann)
    work.status = 500
    await home.wait(hours=1)
    with pytest.raises(HomeAssistantError, match="Work cannot be read"):
        await remind(ann)
    await home.wait_until("2027-01-14 09:00")
    assert ann.phone.shown == ["• Dentist"]


async def test_it_moves_with_its_event_across_a_restart(home, ann, publish):
    publish(dentist())
    await remind(ann)
    await ann.restart()
    publish(dentist("20270115T120000Z"))
    await home.wait(hours=1)
    assert await dues(ann) == ["01-15T11:00"]
    publish(dentist("20270113T163000Z"))
    await home.wait(hours=1)
    assert ann.phone.shown == ["• Dentist"]


async def test_it_looks_just_before_the_ring(home, ann, publish):
    publish(dentist())
    await remind(ann)
    await home.wait_until("2027-01-14 08:30")
    publish(dentist("20270114T150000Z"))
    await home.wait_until("2027-01-14 09:00")
    assert ann.phone.shown == []
    await home.wait_until("2027-01-14 14:00")
    assert ann.phone.shown == ["• Dentist"]


async def test_it_follows_its_own_occurrence_past_the_next(home, ann, publish):
    series = dentist("20270114T100000Z", "RRULE:FREQ=DAILY")
    publish(series)
    await remind(ann)
    publish(series, dentist("20270116T150000Z", "RECURRENCE-ID:20270114T100000Z"))
    await home.wait(hours=1)
    assert await dues(ann) == ["01-16T14:00"]


async def test_a_cancelled_occurrence_still_rings_and_is_told_once(home, ann, publish):
    rule = "RRULE:FREQ=DAILY;COUNT=2"
    publish(dentist("20270114T100000Z", rule))
    await remind(ann)
    publish(dentist("20270114T100000Z", rule, "EXDATE:20270114T100000Z"))
    for _ in range(3):
        await home.wait(hours=1)
        await ann.restart()
    assert ann.phone.titles == [GONE]
    await home.wait_until("2027-01-14 09:00")
    assert ann.phone.shown[1:] == ["• Dentist"]


@pytest.mark.parametrize("series", [{}, {"rrule": "FREQ=DAILY"}])
async def test_it_follows_a_calendar_entity(home, ann, series):
    diary, start = await add_diary(home, ann, **series)
    await remind(ann)
    first, later = diary.event, start + timedelta(days=2, hours=3)
    moved = {"summary": "Teeth", "dtstart": later, "dtend": later + timedelta(hours=1)}
    await diary.async_update_event(first.uid, moved, first.recurrence_id)
    await home.wait(hours=1)
    assert await dues(ann) == ["01-16T12:00"]


@pytest.mark.parametrize("how", ["action", "list", "snooze"])
async def test_a_time_set_by_hand_ends_the_link(home, ann, publish, work, how):
    publish(dentist())
    await remind(ann)
    if how == "list":
        due = "2027-01-14 09:30"
        await home.todo("update_item", ann.list, item="Dentist", due_datetime=due)
    else:
        action = "update_item" if how == "action" else "snooze_item"
        await ann.call(action, text="Dentist", when="tomorrow at 9:30 am")
    publish(dentist("20270120T100000Z"))
    await home.wait_until("2027-01-14 09:30")
    assert ann.phone.shown == ["• Dentist"]
    assert work.requests == 1


async def test_undoing_a_change_brings_the_link_back(home, ann, publish):
    publish(dentist())
    await remind(ann)
    await ann.call("update_item", text="Dentist", when="8 am")
    await ann.call("undo")
    publish(dentist("20270120T100000Z"))
    await home.wait(hours=1)
    assert await dues(ann) == ["01-20T09:00"]


async def test_once_it_is_done_nothing_runs(home, ann, publish):
    publish(dentist())
    await remind(ann)
    await ann.call("complete_item", text="Dentist")
    for _ in range(2):
        await home.wait(minutes=1)
    assert await run_during_a_day(home) == set()


async def test_a_model_can_name_an_event(hass, ann, publish):
    publish(dentist())
    assert await async_setup_component(hass, "llm", {})
    context = llm.LLMContext("test", Context(), "en", "conversation", None)
    api = await llm.async_get_api(hass, llm.LLM_API_ASSIST, context)
    arguments = {"event": "dentist", "event_minutes": 30}
    await api.async_call_tool(llm.ToolInput("aide__add_reminder", arguments))
    assert await dues(ann) == ["01-14T09:30"]


async def ask(home, **how):
    slots = {"event": {"value": "dentist"}, "event_minutes": {"value": "30"}}
    response = await intent.async_handle(
        home.hass, "test", "AideAddReminder", slots, **how
    )
    return response.speech["plain"]["speech"]


async def test_assist_sees_only_an_exposed_calendar(home, ann):
    diary, _ = await add_diary(home, ann)
    assert (await ask(home)).startswith("No event like")
    async_expose_entity(home.hass, "conversation", diary.entity_id, should_expose=True)
    assert "It follows Dentist" in await ask(home)


async def test_a_shared_speaker_sees_only_a_shared_calendar(home, family):
    diary, _ = await add_diary(home, family.ann)
    async_expose_entity(home.hass, "conversation", diary.entity_id, should_expose=True)
    (speaker,) = family.ann.entry.data["satellites"]
    assert (await ask(home, satellite_id=speaker)).startswith("No event like")
    await family.bob.reconfigure(calendars=[diary.entity_id])
    assert "It follows Dentist" in await ask(home, satellite_id=speaker)

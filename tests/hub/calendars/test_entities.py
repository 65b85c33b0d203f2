"""Reading other integrations' calendars."""

import asyncio

from homeassistant.components.calendar import DATA_COMPONENT, CalendarEntity
import pytest
import respx

from .ics import AT_HOME, OFFICE, SECRET, URL, read, titles


async def add_calendar(home, domain, **fields):
    manager = home.hass.config_entries.flow
    form = await manager.async_init(domain, context={"source": "user"})
    result = await home.submit(manager, form, [fields])
    if result["type"] == "form":
        result = await home.submit(manager, result, [{}])
    assert result["type"] == "create_entry", result


@pytest.fixture
async def diary(home, ann):
    await add_calendar(home, "local_calendar", calendar_name="Diary")
    for summary in ("Dentist", "Canceled: Lunch"):
        times = {
            "start_date_time": "2027-01-13 09:00",
            "end_date_time": "2027-01-13 10:00",
        }
        data = {"entity_id": "calendar.diary", "summary": summary, "location": "Town"}
        await home.hass.services.async_call(
            "calendar", "create_event", data | times, blocking=True
        )
    await ann.reconfigure(calendars=["calendar.diary"])
    return "calendar.diary"


@pytest.fixture
async def remote(home, ann):
    with respx.mock:
        route = respx.get(URL).respond(text=OFFICE)
        await add_calendar(home, "remote_calendar", calendar_name="Remote", url=URL)
        await ann.reconfigure(calendars=["calendar.remote"])
        route.reset()
        yield route


async def test_entities_come_before_feeds(ann, work, diary):
    expected = [(diary, "Diary"), (ann.subentry("Work"), "Work")]
    assert list(ann.entry.runtime_data.calendars.sources.items()) == expected
    first, second = await read(ann)
    assert [(r.source, r.name) for r in (first, second)] == expected
    (dentist,) = first.events
    assert (dentist.title, dentist.location) == ("Dentist", "Town")
    assert dentist.start.isoformat() == "2027-01-13T09:00:00+00:00"
    assert dentist.uid
    assert not first.holiday


async def test_a_free_day_is_empty_and_a_lost_calendar_is_failed(home, ann, diary):
    assert await titles(ann, "2027-01-14") == []
    await home.hass.config_entries.async_unload(home.entry_of(diary))
    assert await titles(ann) is None
    assert await titles(ann, sources=["calendar.never_was"]) is None
    assert await read(ann, sources=[]) == []


class Raises(CalendarEntity):
    _attr_name = "Broken"
    event = None

    async def async_get_events(self, hass, start_date, end_date):
        raise RuntimeError(URL)


class Hangs(Raises):
    async def async_get_events(self, hass, start_date, end_date):
        await asyncio.Event().wait()


@pytest.mark.parametrize("kind", [Raises, Hangs])
async def test_a_broken_calendar_leaves_the_others(home, ann, diary, caplog, kind):
    await home.hass.data[DATA_COMPONENT].async_add_entities([kind()])
    reading = asyncio.create_task(read(ann, sources=["calendar.broken", diary]))
    await home.settle()
    await home.wait(seconds=31)
    broken, working = await reading
    assert broken.events is None
    assert len(working.events) == 1
    assert "calendar.broken cannot be read" in caplog.text
    assert SECRET not in caplog.text


async def test_a_holiday_calendar_says_so_and_keeps_to_the_range(home, ann):
    await add_calendar(home, "holiday", country="GB")
    sources = home.hass.states.async_entity_ids("calendar")
    (reading,) = await read(ann, "2027-01-01", sources=sources)
    assert reading.holiday
    assert [event.title for event in reading.events] == ["New Year's Day"]
    assert await titles(ann, "2026-12-31", sources=sources) == []


async def test_a_remote_calendar_is_refreshed_every_ten_minutes(home, ann, remote):
    remote.respond(text=AT_HOME)
    for _ in range(10):
        assert await titles(ann) == ["WFH"]
        await home.wait(minutes=2)
    assert remote.call_count == 2


async def test_a_failed_refresh_is_failed_and_tried_again_at_once(ann, remote):
    remote.respond(500)
    assert await titles(ann) is None
    remote.respond(text=AT_HOME)
    assert await titles(ann) == ["WFH"]

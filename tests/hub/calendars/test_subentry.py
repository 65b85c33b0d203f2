"""The feed's form and its calendar entity."""

from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
import pytest

from tests.home import suggested

from .ics import AT_HOME, SECRET, URL, Publisher, calendar, event, read, titles

ENTITY = "calendar.work"


async def edit(ann, **changes):
    fields = {"name": "Work", "url": URL, **changes}
    result = await ann.subentry_flow("feed", fields, edit="Work")
    assert result["reason"] == "reconfigure_successful"


async def get_events(home):
    response = await home.hass.services.async_call(
        "calendar",
        "get_events",
        {"entity_id": ENTITY, "duration": {"hours": 24}},
        blocking=True,
        return_response=True,
    )
    return response[ENTITY]["events"]


@pytest.mark.parametrize(
    "url", ["calendar.example/a", "ftp://calendar.example", "https://", "http://[", " "]
)
async def test_an_address_that_is_none(ann, url):
    form = await ann.subentry_flow("feed", {"name": "Work", "url": url})
    assert form["errors"] == {"url": "feed_invalid_url"}


async def test_webcal_is_fetched_over_https(ann, server):
    await ann.add("feed", name="Work", url=f" {URL.replace('https', 'WEBCAL')} ")
    assert await titles(ann) == ["Office"]


async def test_a_name_or_an_address_is_used_once(ann, work):
    form = await ann.subentry_flow("feed", {"name": "work", "url": URL})
    assert form["errors"] == {"name": "name_taken"}
    form = await ann.subentry_flow("feed", {"name": "Other", "url": URL})
    assert form["errors"] == {"url": "url_taken"}


async def test_a_feed_that_is_down_can_be_renamed(ann, work):
    work.status = 503
    await edit(ann, name="Job")
    assert ann.entry.runtime_data.calendars.sources == {ann.subentry("Job"): "Job"}


async def test_a_stored_address_is_not_shown_and_is_kept(ann, work):
    shown = suggested(await ann.subentry_flow("feed", edit="Work"))
    assert shown == {"name": "Work", "entity": False}
    await ann.subentry_flow("feed", shown | {"name": "Job"}, edit="Work")
    assert ann.entry.subentries[ann.subentry("Job")].data["url"] == URL


async def test_the_entity_comes_and_goes_without_a_reload(home, ann, work):
    person, states = ann.entry.runtime_data, home.hass.states
    assert states.get(ENTITY) is None
    for _ in range(2):
        await edit(ann, entity=True)
        assert states.get(ENTITY).state == "on"
        await edit(ann, entity=False)
        assert states.get(ENTITY) is None
        assert not er.async_get(home.hass).async_is_registered(ENTITY)
    await home.wait(hours=1)
    assert work.requests == 1

    await edit(ann, entity=True)
    home.hass.config_entries.async_remove_subentry(ann.entry, ann.subentry("Work"))
    await home.settle()
    assert states.get(ENTITY) is None
    assert ann.entry.runtime_data is person


async def test_the_entity_follows_a_new_name_and_address(home, ann, work):
    await edit(ann, entity=True)
    Publisher(home, "http://calendar.example/new", AT_HOME)
    await edit(ann, name="Job", url="http://calendar.example/new", entity=True)
    state = home.hass.states.get(ENTITY)
    assert (state.name, state.attributes["message"]) == ("Job", "WFH")


async def test_the_entity_follows_the_clock_and_the_server(home, ann, work, publish):
    publish(event("Call", "20270113T140500Z", "20270113T141000Z", "LOCATION:Room 1"))
    await edit(ann, entity=True)
    await ann.restart()
    assert await get_events(home) == [
        {
            "start": "2027-01-13T14:05:00+00:00",
            "end": "2027-01-13T14:10:00+00:00",
            "summary": "Call",
            "location": "Room 1",
        }
    ]
    seen = [home.hass.states.get(ENTITY).state]
    for minutes, status in ((5, 200), (5, 200), (5, 500), (15, 200)):
        work.status = status
        await home.wait(minutes=minutes)
        seen.append(home.hass.states.get(ENTITY).state)
    assert seen == ["off", "on", "off", "unavailable", "off"]


async def test_asking_the_entity_of_a_failed_feed_raises(home, ann, work):
    await edit(ann, entity=True)
    work.status = 410
    await home.wait(minutes=11)
    with pytest.raises(HomeAssistantError, match=r"no calendar .*HTTP 410") as caught:
        await get_events(home)
    assert SECRET not in f"{caught.value}{home.hass.states.get(ENTITY)}"


async def test_our_entity_is_read_as_its_feed_and_once(ann, work):
    away = event("Away", "20270113", None, "X-MICROSOFT-CDO-BUSYSTATUS:OOF")
    work.body = calendar(away)
    await edit(ann, entity=True)
    await ann.reconfigure(calendars=[ENTITY])
    feed = ann.subentry("Work")
    for sources, source in ((None, feed), ([ENTITY], ENTITY), ([feed, ENTITY], feed)):
        (reading,) = await read(ann, sources=sources)
        assert (reading.source, reading.name) == (source, "Work")
        assert reading.events[0].shown_as == "OOF"

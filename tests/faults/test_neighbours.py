"""Lists, calendars, phones and providers that go away, are renamed or start late."""

from datetime import timedelta

from homeassistant.components import conversation
from homeassistant.components.notify.legacy import async_reload
from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from tests.privacy.conftest import add_satellite

from .conftest import EVERYTHING


async def unload(home, entity_id):
    await home.hass.config_entries.async_unload(home.entry_of(entity_id))
    await home.settle()


async def load(home, entity_id):
    await home.hass.config_entries.async_setup(home.entry_of(entity_id))
    await home.settle()


@pytest.fixture(params=["goes away", "starts late"])
def take_away(request, home, ann):
    async def take_away(entity_id):
        await unload(home, entity_id)
        if request.param == "starts late":
            await ann.restart()

    return take_away


def logged(caplog, subject):
    ours = (r.message for r in caplog.records if r.name.endswith("hub.issues"))
    return [line.removeprefix(subject) for line in ours]


async def test_a_list(home, ann, morning, take_away, caplog):
    caplog.set_level("INFO")
    await morning.remind("Pills", minutes=1)
    await take_away(ann.list)
    news = await morning.exercise(remind=False)
    assert news == {"train": 1, "file": 1, "reminder": 1}
    await morning.minutes(8)
    assert morning.news() == {}
    assert home.repairs == ["list_unavailable"]

    await load(home, ann.list)
    await morning.minutes(1)
    assert (morning.news(), home.repairs) == ({"trip": 1}, [])
    assert await morning.exercise() == EVERYTHING
    assert logged(caplog, ann.list) == [" is unavailable", " is available again"]


async def test_a_deleted_list_is_forgotten_after_core_forgets_it(home, ann):
    async def records_after(**later):
        await home.wait(**later)
        await ann.restart()
        return [r.summary for r in ann.entry.runtime_data.items.records.values()]

    old = await home.add_list("Old")
    await ann.call("add_reminder", text="Pills", when="every day at 9")
    await ann.call("add_reminder", text="Drops", when="every day at 9", list_name=old)
    await home.hass.config_entries.async_remove(home.entry_of(old))
    assert await records_after(days=8) == ["Pills", "Drops"]
    assert await records_after(days=8) == ["Pills", "Drops"]
    er.async_get(home.hass).deleted_entities.clear()
    assert await records_after(days=1) == ["Pills", "Drops"]
    assert await records_after(days=8) == ["Pills"]


async def test_a_calendar(home, ann, morning, take_away):
    await take_away(morning.commute.calendar)
    assert await morning.exercise() == EVERYTHING
    assert home.repairs == ["context_failed"]

    await load(home, morning.commute.calendar)
    await morning.minutes(9)
    assert (morning.news(), home.repairs) == ({}, [])


async def test_a_phone(home, ann, morning, take_away):
    await take_away(ann.phone.entity_id)
    assert await morning.exercise() == {"file": 1}
    assert home.repairs == ["target_failed"]

    await load(home, ann.phone.entity_id)
    assert morning.news() == {"trip": 1, "reminder": 1, "train": 1}
    assert (home.repairs, home.notices) == ([], [])


@pytest.mark.parametrize("domain", ["todo", "calendar", "notify"])
async def test_an_entity_is_renamed(home, ann, morning, domain):
    await ann.reconfigure(notify=[ann.phone.entity_id])
    await morning.remind("Pills", minutes=2)
    old = {
        "todo": ann.list,
        "calendar": morning.commute.calendar,
        "notify": ann.phone.entity_id,
    }[domain]
    er.async_get(home.hass).async_update_entity(old, new_entity_id=f"{domain}.other")
    await home.settle()
    assert await morning.exercise(remind=False) == EVERYTHING
    assert home.repairs == []


async def test_a_phone_is_renamed_in_its_app(home, ann, morning):
    renamed = {**ann.phone.entry.data, "device_name": "Pixel"}
    home.hass.config_entries.async_update_entry(ann.phone.entry, data=renamed)
    await async_reload(home.hass, "mobile_app")
    assert await morning.exercise() == EVERYTHING
    assert (ann.entry.data["notify"], home.repairs) == (["notify.mobile_app_pixel"], [])


@pytest.mark.parametrize("provider", ["darwin", "transitous"])
@pytest.mark.parametrize("fault", ["half", "html"])
async def test_a_provider_sends_no_whole_reply(home, morning, fault):
    getattr(morning.commute.sim.faults, fault)()
    news = await morning.exercise()
    await morning.minutes(15)
    news |= morning.news()
    (warning,) = news.keys() - EVERYTHING.keys()
    assert news == {"trip": 1, "reminder": 1, "file": 1, warning: 1}

    morning.commute.sim.faults.clear()
    await morning.minutes(5)
    assert (morning.news(), home.repairs) == ({"train": 1}, [])


async def test_a_slow_provider_holds_up_nothing_else(home, ann, morning):
    sim = morning.commute.sim
    await morning.remind("Pills", seconds=125)
    morning.commute.train().delay(14)
    sim.faults.slow(600, times=1)
    sim.requests.clear()

    # Settling would wait for the request, so this only lets the loop turn.
    async def until(happened, seconds):
        home.clock.tick(timedelta(seconds=seconds))
        while not happened():
            await home.hass.async_add_executor_job(int)

    await until(lambda: sim.requests, seconds=120)
    await until(lambda: ann.phone.lines == ["• Pills"], seconds=6)
    assert (morning.news(), sim.requests[0].status) == ({"reminder": 1}, None)
    await morning.minutes(4)
    assert (morning.news(), home.repairs) == ({"train": 1}, [])


async def test_a_list_that_stays_away_rings_once(home, ann):
    other = await home.add_list("Other")
    await ann.call("add_reminder", text="Pills", when="at 3 pm", list_name=other)
    await unload(home, other)
    # Long enough for the history to forget it.
    for _ in range(3):
        await home.wait(days=31)
        await ann.call("heading_to", destination="Nowhere")
        await ann.restart()
    await home.wait(minutes=6)
    await load(home, other)
    await home.wait(minutes=1)
    assert ann.phone.titles == ["⏰ Late reminder"]


async def test_a_phone_renamed_while_it_is_owed_a_message(home, ann):
    tablet = await home.add_phone("Tablet", ann.user.id)
    await ann.reconfigure(notify=[ann.phone.entity_id, tablet.entity_id])
    tablet.status = 500
    await ann.call("add_reminder", text="Pills", when="in 1 minute")
    await home.wait(minutes=1)
    for number, phone in enumerate((ann.phone, tablet)):
        registry = er.async_get(home.hass)
        registry.async_update_entity(phone.entity_id, new_entity_id=f"notify.n{number}")
        await home.settle()
    tablet.status = 201
    await home.wait(minutes=5)
    assert (len(ann.phone.pushes), len(tablet.pushes), home.repairs) == (1, 1, [])


async def test_a_speaker_is_renamed(home, ann):
    speaker = add_satellite(home.hass)
    said = async_mock_service(home.hass, "assist_satellite", "announce")
    await ann.reconfigure(satellites=[speaker.entity_id])
    await conversation.async_converse(
        home.hass,
        "Remind me to stir in 5 minutes",
        None,
        Context(),
        device_id=speaker.device_id,
    )
    new = "assist_satellite.other"
    er.async_get(home.hass).async_update_entity(speaker.entity_id, new_entity_id=new)
    home.hass.states.async_remove(speaker.entity_id)
    home.hass.states.async_set(new, "idle")
    await home.wait(minutes=5)
    assert ([call.data["entity_id"] for call in said], home.repairs) == ([new], [])

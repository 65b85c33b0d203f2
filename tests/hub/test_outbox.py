"""What becomes of a message."""

import asyncio
from copy import deepcopy
from unittest.mock import patch

from homeassistant.components.notify import DATA_COMPONENT, NotifyEntity
from homeassistant.components.notify.legacy import async_setup_legacy
from homeassistant.util.file import WriteError
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

pytestmark = pytest.mark.usefixtures("errands")


async def go(ann, destination="QFC"):
    await ann.call("heading_to", destination=destination)
    return (await ann.history())[0]


@pytest.fixture
async def entity(ann):
    """Send to the phone's entity, which reports what the relay said."""
    await ann.reconfigure(notify=[ann.phone.entity_id])
    return ann.phone.entity_id


async def test_a_phone_listed_twice_gets_one_message(ann):
    await ann.reconfigure(notify=[ann.phone.entity_id, ann.phone.action])
    assert (await go(ann))["outcomes"] == {ann.phone.action: "handed_over"}
    assert len(ann.phone.pushes) == 1


async def test_every_kind_of_target(home, ann, entity):
    class Pager(NotifyEntity):
        _attr_name = "Pager"

        async def async_send_message(self, message, title=None):
            paged.append(message)

    paged = []
    await home.hass.data[DATA_COMPONENT].async_add_entities([Pager()])
    calls = async_mock_service(home.hass, "notify", "family")
    await ann.reconfigure(notify=[entity, "notify.pager", "notify.family"])
    await go(ann)
    assert ann.phone.titles == ["🛒 Heading to QFC [grocery]"]
    assert paged == ["🛒 Heading to QFC [grocery]\n• Get ginger"]
    assert calls[0].data["data"]["tag"]


async def test_android_is_not_sent_html(home, ann):
    android = await home.add_phone("Pixel", ann.user.id, "Android")
    await ann.reconfigure(notify=[android.action, ann.phone.action])
    await ann.add_items("<b>M&S</b> < 5 #pharmacy")
    await go(ann)
    assert android.lines[1] == "• &lt;b>M&S&lt;/b> < 5"
    assert ann.phone.lines[1] == "• <b>M&S</b> < 5"


async def test_nor_is_it_behind_a_group(home, ann):
    android = await home.add_phone("Pixel", ann.user.id, "Android")
    actions = [
        {"action": p.action.removeprefix("notify.")} for p in (android, ann.phone)
    ]
    group = {"platform": "group", "name": "both", "services": actions}
    await asyncio.gather(*async_setup_legacy(home.hass, {"notify": [group]}))
    await home.settle()
    await ann.reconfigure(notify=["notify.both"])
    await ann.add_items("<b>M&S</b> #pharmacy")
    await go(ann)
    assert (android.lines[1], len(android.pushes)) == ("• &lt;b>M&S&lt;/b>", 1)
    assert (ann.phone.lines[1], len(ann.phone.pushes)) == ("• <b>M&S</b>", 1)


async def test_a_refusal_is_retried_and_starts_no_cooldown(home, ann, entity):
    await ann.add_items("Aspirin #pharmacy", due="2027-01-01")
    ann.phone.status = 500
    decision = await go(ann)
    assert (decision["sent"], decision["outcomes"]) == (False, {entity: "failed"})
    assert home.repairs == ["target_failed"]
    assert "Get ginger" in home.notices[0]
    dry = await ann.call("heading_to", destination="QFC", dry_run=True)
    assert "Aspirin" in dry["message"]

    ann.phone.status = 201
    await home.wait(seconds=31)
    await home.wait(minutes=5)
    assert len(ann.phone.pushes) == len(home.alerts) == 1
    assert (home.repairs, home.notices) == ([], [])
    dry = await ann.call("heading_to", destination="QFC", dry_run=True)
    assert "Aspirin" not in dry["message"]


@pytest.mark.parametrize(("minutes", "pushes"), [(5, 1), (16, 0)])
async def test_retries_outlive_a_restart_until_expiry(
    home, ann, entity, minutes, pushes
):
    ann.phone.status = 429
    await go(ann)
    await ann.unload()
    ann.phone.status = 201
    await home.wait(minutes=minutes)
    await ann.load()
    assert len(ann.phone.pushes) == pushes


async def test_a_later_trip_ends_the_retries(home, ann, entity):
    ann.phone.status = 500
    await go(ann)
    ann.phone.status = 201
    await go(ann, "Bright Horizons")
    await home.wait(minutes=2)
    assert ann.phone.titles == ["🧸 Heading to Bright Horizons [daycare]"]


async def test_a_time_out_is_uncertain_and_never_repeated(home, ann, entity):
    await ann.add_items("Aspirin #pharmacy", due="2027-01-01")
    ann.phone.error = TimeoutError()
    assert (await go(ann))["outcomes"] == {entity: "uncertain"}
    assert len(home.notices) == 1
    await home.wait(minutes=2)
    await ann.restart()
    assert len(ann.phone.pushes) == 1
    dry = await ann.call("heading_to", destination="QFC", dry_run=True)
    assert "Aspirin" not in dry["message"]


async def test_a_crash_in_mid_send_is_uncertain(home, ann):
    on_disk = {}

    async def pull_the_plug(call):
        on_disk.update(deepcopy(home.storage))

    home.hass.services.async_register("notify", "slow", pull_the_plug)
    await ann.reconfigure(notify=["notify.slow"])
    await go(ann)
    await ann.unload()
    home.storage.update(on_disk)
    calls = async_mock_service(home.hass, "notify", "slow")
    await ann.load()
    assert calls == []
    assert (await ann.history())[0]["outcomes"] == {"notify.slow": "uncertain"}
    assert "Get ginger" in home.notices[0]


async def test_an_unload_waits_for_a_send(home, ann):
    sending, answer = asyncio.Event(), asyncio.Event()

    async def slow(call):
        sending.set()
        await answer.wait()

    home.hass.services.async_register("notify", "slow", slow)
    await ann.reconfigure(notify=["notify.slow"])
    trip = asyncio.create_task(ann.call("heading_to", destination="QFC"))
    await sending.wait()
    queued = asyncio.create_task(ann.call("heading_to", destination="QFC"))
    await asyncio.sleep(0)
    restart = asyncio.create_task(ann.restart())
    await asyncio.sleep(0)
    answer.set()
    await asyncio.gather(trip, queued, restart)
    outcomes = [decision["outcomes"] for decision in await ann.history()]
    assert outcomes == [{"notify.slow": "handed_over"}] * 2


async def test_a_missing_target_stops_no_other_and_recovers(home, ann):
    async_mock_service(home.hass, "notify", "family")
    await ann.reconfigure(notify=["notify.family", ann.phone.action])
    home.hass.services.async_remove("notify", "family")
    assert (await go(ann))["outcomes"] == {
        "notify.family": "failed",
        ann.phone.action: "handed_over",
    }
    assert (home.repairs, home.notices) == (["target_failed"], [])

    calls = async_mock_service(home.hass, "notify", "family")
    await home.settle()
    assert (len(calls), len(ann.phone.pushes), home.repairs) == (1, 1, [])


async def test_the_notice_keeps_text_private_in_a_home_of_two(home, ann):
    await home.add_person("Bob")
    await ann.reconfigure(notify=[])
    await go(ann)
    (notice,) = home.notices
    assert "Ann" in notice
    assert "ginger" not in notice
    assert "QFC" not in notice


async def test_the_notice_is_not_markdown(home, ann):
    await ann.reconfigure(notify=[])
    await ann.add_items("![x](//a.example) #pharmacy")
    await go(ann)
    assert r"\!\[x\]\(//a\.example\)" in home.notices[0]


async def test_a_full_disk_still_lets_a_new_trip_through(home, ann):
    write = "homeassistant.helpers.storage.Store._async_write_data"
    with patch(write, side_effect=WriteError("No space left on device")):
        await go(ann)
    assert len(ann.phone.pushes) == 1
    assert set(home.repairs) == {"storage_unwritable"}
    await go(ann)
    assert home.repairs == []


async def test_phones_with_one_name_each_get_their_own(home, ann):
    bob = await home.add_user("Bob")
    bobs = await home.add_phone("Ann phone", bob.id, device_id="bobs")
    await go(ann)
    assert (len(ann.phone.pushes), bobs.pushes) == (1, [])


async def test_a_replaced_message_leaves_the_notice_alone(home, ann, entity):
    ann.phone.status = 500
    await go(ann)
    ann.phone.status = 201
    await go(ann, "Bright Horizons")
    await home.wait(minutes=1)
    assert home.notices == []


async def test_a_retry_is_dropped_once_its_items_are_done(home, ann, entity):
    ann.phone.status = 500
    await go(ann)
    ann.phone.status = 201
    await home.todo(
        "update_item", ann.list, item="Get ginger #grocery", status="completed"
    )
    await home.wait(minutes=1)
    assert ann.phone.pushes == []

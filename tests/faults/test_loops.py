"""An automation that is stuck in a loop."""

from datetime import timedelta

from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
import pytest

from custom_components.aide.hub.messages.rate_limit import RATES
from tests.destination.test_any_place import PHOTON, use_photon

pytestmark = pytest.mark.usefixtures("errands")


async def remind(ann, text, **ahead):
    due = dt_util.now() + timedelta(**ahead)
    await ann.call("add_reminder", text=f"{text} #home", when=due.isoformat())


async def trips(ann, times):
    return [await ann.call("heading_to", destination="QFC") for _ in range(times)]


def test_the_rates_leave_a_phone_some_of_its_500_a_day():
    day = timedelta(days=1)
    assert sum(rate.burst + day / rate.interval for rate in RATES.values()) == 460


async def test_a_loop_of_trips_is_cut_off_and_silences_no_reminder(home, ann):
    replies = await trips(ann, 60)
    assert len(ann.phone.pushes) == len(home.alerts) == 50
    assert (replies[49]["reason"], replies[50]["reason"]) == ("trip", "too_many")
    assert (await ann.history())[0]["reason"] == "too_many"
    assert home.repairs == ["too_many_messages"]

    await ann.restart()
    await trips(ann, 1)
    await remind(ann, "Pills", minutes=1)
    await home.wait(minutes=1)
    assert ann.phone.titles[50:] == ["⏰ Reminder"]

    await home.wait(hours=3)
    await trips(ann, 1)
    assert (len(ann.phone.pushes), home.repairs) == (52, [])


async def test_two_entries_share_the_allowance_of_one_phone(home, ann):
    bob = await home.add_person("Bob", lists=[ann.list])
    await bob.reconfigure(notify=[ann.phone.entity_id])
    await bob.add_place("QFC", "grocery")
    await trips(ann, 30)
    await trips(bob, 30)
    assert len(ann.phone.pushes) == 50


async def test_sharing_a_target_that_is_no_phone_costs_nothing(home, ann):
    chat = er.async_get(home.hass).async_get_or_create("notify", "telegram_bot", "all")
    home.hass.states.async_set(chat.entity_id, "unknown")
    for person in (ann, await home.add_person("Bob")):
        shared = [chat.entity_id, "notify.persistent_notification"]
        await person.reconfigure(notify=[person.phone.action, *shared])
    await trips(ann, 30)
    assert len(ann.phone.pushes) == 30


async def test_a_clock_put_back_neither_frees_nor_blocks_messages(home, ann):
    await trips(ann, 48)
    home.set_clock(days=-30)
    await trips(ann, 3)
    assert len(ann.phone.pushes) == 50
    await home.wait(hours=1)
    await trips(ann, 2)
    assert len(ann.phone.pushes) == 51


async def test_a_loop_of_reminders_is_gathered_and_loses_none(home, ann, full):
    turns = 1440 if full else 150
    await remind(ann, "Pills", minutes=turns - 5)
    for turn in range(turns):
        await remind(ann, f"Loop {turn}", seconds=30)
        await home.wait(minutes=1)
    assert home.repairs == ["too_many_messages"]
    await home.wait(minutes=10)

    assert len(ann.phone.pushes) <= 101 + turns // 10
    lines = [line for push in ann.phone.pushes for line in push["message"].split("\n")]
    rung = sorted(line.partition(" (was")[0] for line in lines)
    assert rung == sorted(["• Pills", *(f"• Loop {turn}" for turn in range(turns))])
    assert any(push["message"].startswith("• Pills") for push in ann.phone.pushes[-2:])
    print(f"{turns} reminders in as many minutes: {len(ann.phone.pushes)} pushes")


async def test_a_loop_of_look_ups_is_cut_off(home, ann):
    await use_photon(home, ann)
    home.network.get(f"{PHOTON}/api", json={"features": []})

    async def look_up(number):
        name = f"Okafor {number} Traders"
        return (await ann.call("heading_to", destination=name, dry_run=True))["reason"]

    reasons = [await look_up(number) for number in range(110)]
    assert reasons == ["unknown_place"] * 100 + ["lookup_failed"] * 10
    assert (home.network.call_count, home.repairs) == (100, ["lookup_failing"])
    await home.wait(minutes=15)
    assert (await look_up(110), home.repairs) == ("unknown_place", [])


async def test_a_loop_of_reports_spares_the_railway(home, ann, ride):
    await ride.until("07:16")
    for _ in range(25):
        await ride.report("commuting")
    ride.sim.requests.clear()
    assert "on time" in await ride.report("commuting")
    assert ride.sim.requests == []
    ride.train().delay(15)
    await ride.until("07:18")
    assert ride.alerts == ["08:15 to London Paddington is 15 min late"]


async def test_unsent_messages_are_bounded(home, ann, monkeypatch):
    monkeypatch.setattr("custom_components.aide.hub.messages.journal._MAX_ENTRIES", 5)
    await ann.reconfigure(notify=[ann.phone.entity_id])
    ann.phone.status = 500
    for turn in range(8):
        await remind(ann, f"Dose {turn}", seconds=30)
        await home.wait(minutes=1)
    waiting = [it["message"] for it in await ann.history() if it["waiting"]]
    assert waiting == [f"• Dose {turn}" for turn in (7, 6, 5, 4, 3)]

"""The triggers and the condition, in real automations."""

from homeassistant.helpers import condition, trigger
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from .rail import conftest as rail

commuter, provider, ride = rail.commuter, rail.provider, rail.ride


async def automate(home, *automations):
    """Return, for each automation, the events that its runs fire."""
    configs, runs = [], []
    for number, (config, value) in enumerate(automations):
        action = {"event": f"ran_{number}", "event_data": {"value": value}}
        configs.append({**config, "mode": "queued", "actions": [action]})
        runs.append(async_capture_events(home.hass, f"ran_{number}"))
    assert await async_setup_component(home.hass, "automation", {"automation": configs})
    await home.settle()
    return runs


def on(name, value, **options):
    config = {"trigger": f"aide.{name}"} | ({"options": options} if options else {})
    return {"triggers": [config]}, value


def values(runs):
    return [event.data["value"] for event in runs]


async def commuting_day(home, **options):
    """Return a way to ask an automation whether the condition passes."""
    config = {
        "triggers": [{"trigger": "event", "event_type": "ask"}],
        "conditions": [{"condition": "aide.commuting_day", "options": options}],
    }
    (runs,) = await automate(home, (config, ""))

    async def passes():
        runs.clear()
        home.hass.bus.async_fire("ask")
        await home.settle()
        return bool(runs)

    return passes


@pytest.mark.usefixtures("ann")
async def test_the_editor_is_offered_them(home):
    await automate(home, on("reminder_due", ""))
    triggers = await trigger.async_get_all_descriptions(home.hass)
    conditions = await condition.async_get_all_descriptions(home.hass)
    for described in (
        triggers["aide.reminder_due"],
        triggers["aide.heading_to"],
        triggers["aide.rail_alert"],
        conditions["aide.commuting_day"],
    ):
        assert "config_entry_id" in described["fields"]


@pytest.mark.usefixtures("ann")
@pytest.mark.parametrize(
    "bad", [on("heading_to", "", categories="a/b"), on("rail_alert", "", news="good")]
)
async def test_a_bad_option_is_refused(home, bad):
    await automate(home, bad)
    (automation,) = home.hass.states.async_all("automation")
    assert automation.state == "unavailable"


async def test_a_reminder_fires_once_for_each_ring(home, ann):
    bob = await home.add_person("Bob")
    said = "{{ trigger.name }}: {{ trigger.text }} ({{ trigger.reason }})"
    anyone, his = await automate(
        home,
        on("reminder_due", said),
        on("reminder_due", said, config_entry_id=bob.entry.entry_id),
    )
    await ann.call("add_reminder", text="Get ginger #grocery", when="in 10 minutes")
    await ann.call("add_note", text="Pick up the prescription", auto_tag=True)
    await ann.restart()
    ann.phone.status = 500
    await home.wait(minutes=10)
    ann.phone.status = 201
    await home.wait(minutes=2)
    await ann.restart()
    assert values(anyone) == ["Ann: Get ginger (due)"]

    await ann.call("snooze_item", text="ginger")
    await home.wait(minutes=15)
    assert (len(anyone), his) == (2, [])


async def test_a_shared_reminder_fires_once(home, ann):
    shared = await home.add_list("Family")
    await ann.reconfigure(default_list=shared)
    bob = await home.add_person("Bob", default_list=shared)
    anyone, his = await automate(
        home,
        on("reminder_due", "{{ trigger.item.summary }}"),
        on("reminder_due", "", config_entry_id=bob.entry.entry_id),
    )
    await home.add_items(shared, "Bins", due="2027-01-13 14:10:00")
    await home.wait(minutes=10)
    assert ann.phone.titles == bob.phone.titles == ["⏰ Reminder"]
    assert (values(anyone), len(his)) == (["Bins"], 1)


@pytest.mark.usefixtures("errands")
async def test_each_real_trip_fires(home, ann):
    await ann.add_car()
    said = "{{ trigger.place }}: {{ trigger.shown | count }}"
    grocery, anywhere = await automate(
        home, on("heading_to", said, categories="#Grocery"), on("heading_to", said)
    )
    await ann.call("heading_to", destination="QFC", dry_run=True)
    await ann.call("heading_to", destination="Xyzzy")
    await ann.call("pause")
    await ann.call("heading_to", destination="QFC")
    await ann.call("pause", until="now")
    assert anywhere == []

    await home.drive("QFC")
    await ann.restart()
    await ann.call("complete_item", text="ginger")
    await ann.call("heading_to", destination="QFC")
    await ann.call("heading_to", destination="Bright Horizons")
    assert values(grocery) == ["QFC: 1", "QFC: 0"]
    assert values(anywhere) == [*values(grocery), "Bright Horizons: 1"]


@pytest.mark.usefixtures("errands")
async def test_a_trip_that_waits_for_its_list_fires_once(home, ann):
    (runs,) = await automate(home, on("heading_to", "{{ trigger.place }}"))
    await home.hass.config_entries.async_unload(home.entry_of(ann.list))
    await ann.call("heading_to", destination="QFC")
    await home.hass.config_entries.async_setup(home.entry_of(ann.list))
    await home.wait(seconds=5)
    assert (await ann.reasons())[-1] == "trip"
    assert values(runs) == ["QFC"]


async def test_an_arrival_is_no_trip(home, ann):
    await ann.add_place("Wickes", "hardware", zone=home.add_zone("Wickes", 51.6, -0.2))
    await ann.add_items("Screws #hardware")
    (runs,) = await automate(home, on("heading_to", "{{ trigger.place }}"))
    for latitude in (51.7, 51.6):
        where = {"latitude": latitude, "longitude": -0.2}
        home.hass.states.async_set("person.ann", "not_home", where)
        await home.settle()
        await home.wait(seconds=61)
    assert (await ann.reasons(), runs) == (["arrival"], [])
    await ann.call("heading_to", destination="Wickes")
    assert values(runs) == ["Wickes"]


async def test_rail_news(home, ride):
    said = "{{ trigger.news }} {{ trigger.commute.delay_minutes }}"
    every, clear = await automate(
        home, on("rail_alert", said), on("rail_alert", said, news="all_clear")
    )
    await ride.until("08:03")
    for delay, until in ((12, "08:06"), (6, "08:09"), (0, "08:12")):
        ride.train().delay(delay)
        await ride.until(until)
        await ride.person.restart()
    assert values(every) == ["trouble 12", "trouble 6", "all_clear 0"]
    assert values(clear) == ["all_clear 0"]


async def test_a_failed_calendar_is_neither_trouble_nor_a_commute(home, ride):
    passes = await commuting_day(home)
    await home.hass.config_entries.async_unload(home.entry_of(ride.calendar))
    await home.wait(minutes=5)
    assert not await passes()
    await ride.until("07:16")
    assert not await passes()
    await ride.report("commuting")
    assert await passes()


async def test_a_blind_watch_is_unknown_news(home, ride):
    (runs,) = await automate(home, on("rail_alert", "{{ trigger.news }}"))
    await home.hass.config_entries.async_unload(home.entry_of(ride.calendar))
    await ride.until("07:20")
    assert values(runs) == ["unknown"]


@pytest.mark.parametrize(
    ("marks", "unmarked", "expected"),
    [
        (["Office"], "skip", True),
        ([], "watch", True),
        ([], "skip", False),
        (["WFH"], "watch", False),
        (["Office", "Home"], "watch", False),
    ],
)
async def test_commuting_day_before_the_watch(
    home, commuter, marks, unmarked, expected
):
    await commuter.set_up(unmarked_day=unmarked)
    passes = await commuting_day(home)
    for mark in marks:
        await commuter.mark(mark)
    await home.wait(minutes=5)
    assert await passes() is expected
    assert commuter.sim.requests == []


async def test_commuting_day_follows_the_person(home, ride):
    ann = ride.person
    passes = await commuting_day(home, config_entry_id=ann.entry.entry_id)
    await ann.unload()
    assert not await passes()
    await ann.load()
    assert await passes()
    await ann.call("pause")
    assert not await passes()
    await ann.call("pause", until="now")
    assert await passes()
    await ride.report("not_travelling")
    assert not await passes()
    await home.wait_until("2027-01-15 05:00")
    assert await passes()
    await home.wait_until("2027-01-16 05:00")
    assert not await passes()


async def test_a_return_alone_makes_no_commuting_day(home, commuter):
    ann = commuter.person
    await commuter.set_up(return_departure="17:30")
    passes = await commuting_day(home)
    await commuter.report("not_travelling")
    await commuter.report("commuting", commute="London Paddington to Reading")
    assert not await passes()
    # With its way out gone, it is an ordinary commute.
    way_out = ann.subentry("Reading to London Paddington")
    home.hass.config_entries.async_remove_subentry(ann.entry, way_out)
    await home.settle()
    assert await passes()


@pytest.mark.usefixtures("ride")
async def test_another_persons_commute_does_not_count(home):
    bob = await home.add_person("Bob")
    passes = await commuting_day(home, config_entry_id=bob.entry.entry_id)
    assert not await passes()


async def test_one_trip_in_a_shared_car_fires_once(home, ann):
    for person in (ann, await home.add_person("Bob")):
        await person.add_car()
    (runs,) = await automate(home, on("heading_to", "{{ trigger.place }}"))
    for destination in ("Tesco", "Aldi", "unknown"):
        await home.drive(destination)
    await home.wait(hours=1)
    await home.drive("Tesco")
    assert [place.casefold() for place in values(runs)] == ["tesco", "aldi", "tesco"]

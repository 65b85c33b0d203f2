"""An upgrade from release 0.1.0 in mid-journey repeats nothing and hides nothing.

The JSON file is what 0.1.0 had stored at 07:32. The train was on time at 07:15 and ten
minutes late from 07:20, and the provider had been failing since 07:26.
"""

import json
from pathlib import Path

import pytest

STORED = Path(__file__).with_name("mid_journey_0_1_0.json").read_text("utf-8")
USUAL = "08:15 to London Paddington"
BEFORE = ["on_time", "delayed", "unchanged", "no_live_data", "no_live_data"]


async def upgrade(ride, *, crashed=False):
    person = ride.person
    (commute_id,) = person.entry.subentries
    await person.unload()
    await ride.home.wait_until("2027-01-14 07:32")
    files = json.loads(STORED.replace("COMMUTE_ID", commute_id))
    if crashed:
        del files["rail"]["checkpoints"][commute_id]["told"]
    for concern, data in files.items():
        key = f"aide.{person.entry.entry_id}.{concern}"
        ride.home.storage[key] = {"version": 1, "key": key, "data": data}
    ride.train().delay(10)
    ride.sim.faults.status(503)
    await person.load()


@pytest.mark.parametrize("crashed", [False, True], ids=["stopped", "crashed"])
async def test_nothing_is_sent_or_recorded_twice(ride, crashed):
    await upgrade(ride, crashed=crashed)
    await ride.until("07:38")
    ride.sim.faults.clear()
    await ride.until("07:46")
    assert (await ride.status())["delay_minutes"] == 10
    assert ride.alerts == []
    assert await ride.person.reasons() == BEFORE


async def test_what_happens_next_is_still_news(ride):
    await upgrade(ride)
    ride.sim.faults.clear()
    ride.train().delay(2)
    await ride.until("07:42")
    ride.train().cancel()
    await ride.until("07:46")
    assert ride.alerts == [f"{USUAL} has made up time", f"{USUAL} is cancelled"]


async def test_the_next_day_has_its_own_silences(ride):
    await upgrade(ride)
    ride.sim.faults.clear()
    await ride.home.wait_until("2027-01-15 07:00")
    await ride.until("07:18")
    assert (await ride.person.reasons()).count("on_time") == 2

"""A bad morning, from the simulated railway to the phone's relay and back."""

import pytest

from demo.chapters.rail import add_commute, clock, look_now, reachable_trains, sensors
from demo.liveha import wait_for
from demo.railsim import RailSim, sample_railway


@pytest.fixture
def sim(home):
    with RailSim(sample_railway()) as sim:
        yield sim
        entry = {"entry_id": home.entry_id}
        for row in home.ha.ws("config_entries/subentries/list", **entry):
            if row["subentry_type"] == "commute":
                commute = entry | {"subentry_id": row["subentry_id"]}
                home.ha.ws("config_entries/subentries/delete", **commute)


@pytest.mark.parametrize(
    ("provider", "freshness"),
    [("darwin", "National Rail, as of"), ("transitous", "Transitous, checked at")],
)
def test_a_delay_then_a_cancellation(home, sim, provider, freshness):
    ha, phone = home.ha, home.phone
    usual, following, *_ = reachable_trains(sim)
    add_commute(home, sim, provider, usual)

    def shows(sensor, value):
        def state():
            entity_id = sensors(home).get(sensor)
            return entity_id and (ha.state(entity_id) or {}).get("state")

        return wait_for(lambda: state() == value, what=f"the {sensor} to be {value}")

    assert shows("status", "on_time")
    # The sentences are taken a moment after the first commute is added.
    assert wait_for(lambda: "is on time" in ha.say("how's my train"), what="the answer")

    usual.delay(12)
    look_now(home)
    late = phone.next_push()
    assert late["title"] == f"🚆 {clock(usual)} to London Paddington is 12 min late"
    assert late["message"].splitlines()[-1].startswith(freshness)
    assert "twelve minutes late" in ha.say("how's my train")

    usual.cancel("A shortage of train crew")
    look_now(home)
    cancelled = phone.next_push()
    assert cancelled["title"] == f"🚆 {clock(usual)} to London Paddington is cancelled"
    assert f"Take the {clock(following)}" in cancelled["message"]
    assert cancelled["data"]["tag"] == late["data"]["tag"]
    assert "is cancelled. Take the" in ha.say("how's my train")

    phone.tap(cancelled, f"I'm on the {clock(following)}")
    assert shows("stage", "aboard")
    following.delay(7)
    look_now(home)
    aboard = phone.next_push()
    assert (
        aboard["title"] == f"🚆 {clock(following)} to London Paddington is 7 min late"
    )

    phone.tap(aboard, "I've arrived")
    assert shows("stage", "arrived")
    assert phone.unread() == []
    assert ha.repairs("aide") == []
    assert ha.process.warnings("aide") == []

"""A commuter on the simulated railway."""

from datetime import timedelta
from unittest.mock import patch

from aiohttp import ClientSession
from homeassistant.util import dt as dt_util
import pytest

from demo.railsim import RailSim, sample_railway


class Commuter:
    """Ann, who takes the 08:15 from Reading, due at Paddington at 09:00."""

    def __init__(self, home, person, sim, provider):
        self.home, self.person, self.sim, self.provider = home, person, sim, provider
        self.phone = person.phone
        self.route = {"provider": provider, "url": sim.url(provider)}
        self.route |= {"origin": "Reading", "destination": "London Paddington"}
        if provider == "darwin":
            self.route["api_key"] = sim.key

    def train(self, time="08:15"):
        return self.sim.railway.train(time)

    def second(self, time):
        return self.sim.railway.train(time, "PAD", "ABW")

    def cancel_every_second_train(self):
        railway = self.sim.railway
        now = railway.now()
        for train, _ in railway.departures("PAD", now, now + timedelta(hours=9)):
            if train.stops[0].code == "PAD":
                train.cancel()

    async def set_up(self, **train):
        await self.person.add("commute", self.route, {"departure": "08:15", **train})
        self.sim.requests.clear()

    async def mark(self, title, *hours):
        """Put an event on today's calendar: all-day, or between two times."""
        day = dt_util.now().date()
        if hours:
            when = {
                "start_date_time": f"{day} {hours[0]}",
                "end_date_time": f"{day} {hours[1]}",
            }
        else:
            when = {"start_date": day, "end_date": day.fromordinal(day.toordinal() + 1)}
        data = {"entity_id": self.calendar, "summary": title, **when}
        await self.home.hass.services.async_call(
            "calendar", "create_event", data, blocking=True
        )

    async def until(self, time, day=None):
        """Live through the minutes until a time, skipping those before the watch."""
        day = day or dt_util.now().date()
        if f"{dt_util.now():%F %R}" < f"{day} 07:15" <= f"{day} {time}":
            await self.home.wait_until(f"{day} 07:15")
        while f"{dt_util.now():%F %R}" < f"{day} {time}":
            await self.home.wait(minutes=1)

    async def status(self):
        (commute,) = (await self.person.call("get_commute_status"))["commutes"]
        return commute

    async def report(self, word, **fields):
        return (await self.person.call("confirm_journey", report=word, **fields))[
            "speech"
        ]

    @property
    def alerts(self):
        return [push["title"].split(" ", 1)[1] for push in self.phone.pushes]


@pytest.fixture
def provider():
    return "darwin"


@pytest.fixture
async def commuter(home, ann, provider, socket_enabled):
    """At 06:00 on a Thursday, with a calendar and no commute yet."""
    await home.wait_until("2027-01-14 06:00")
    calendar = await home.add_integration("local_calendar", calendar_name="Work")
    await ann.reconfigure(calendars=[calendar])
    async with (
        RailSim(sample_railway(dt_util.utcnow)) as sim,
        ClientSession() as session,
    ):
        # The phones' relay stays mocked; the railway is reached over loopback.
        target = "custom_components.aide.rail.runtime.async_get_clientsession"
        with patch(target, return_value=session):
            commuter = Commuter(home, ann, sim, provider)
            commuter.calendar, commuter.session = calendar, session
            yield commuter


@pytest.fixture
async def ride(commuter):
    """The commuter, set up with the default settings."""
    await commuter.set_up()
    return commuter


@pytest.fixture
def rider(commuter):
    """The commuter, who changes at Paddington for the 09:05, due in at 09:35."""
    commuter.route |= {"via": "London Paddington", "destination": "Abbey Wood"}
    return commuter

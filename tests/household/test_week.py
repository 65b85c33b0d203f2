"""One family's week, and every message that each phone got."""

from datetime import timedelta
from unittest.mock import patch

from aiohttp import ClientSession
from homeassistant.util import dt as dt_util

from demo.railsim import RailSim, sample_railway

SEATS = {"Ann": "binary_sensor.ann_drives", "Bob": "binary_sensor.bob_drives"}
TABLETS = "⏰ Reminder | • take my tablets"
ANN = [
    f"Mon 07:00 {TABLETS}",
    f"Tue 07:00 {TABLETS}",
    (
        "Tue 07:15 🚆 08:15 to London Paddington is cancelled"
        " | It will not run from Reading. A train fault."
        " | Take the 08:00 (platform 4), arriving at 08:45: leave by 07:50."
        " Otherwise the 08:30 (platform 4)."
        " | National Rail, as of 07:15."
    ),
    "Tue 20:00 ⏰ Reminder | • put the bins out",
    "Tue 20:00 clear_notification",
    f"Wed 07:00 {TABLETS}",
    f"Wed 07:20 {TABLETS}",
    "Wed 12:00 🛒 Heading to Tesco Extra [grocery?] | • buy oat milk?",
    f"Thu 07:00 {TABLETS}",
    f"Fri 07:00 {TABLETS}",
]
BOB = [
    "Mon 08:00 📅 Today's reminder | • take the blanket to daycare",
    "Mon 08:20 🚪 Before you go | • take the blanket to daycare",
    "Tue 20:00 ⏰ Reminder | • put the bins out",
    "Thu 10:00 ⏰ Reminder | • book the MOT",
]


class Week:
    """Steps through time as a real clock would, and writes down what arrives."""

    def __init__(self, home, family):
        self.home, self.family = home, family
        self.got = {"Ann": [], "Bob": []}

    async def until(self, moment):
        end = dt_util.as_utc(dt_util.parse_datetime(f"2027-01-{moment}"))
        while True:
            self._read_phones()
            if (now := dt_util.utcnow()) >= end:
                return
            step = 5 if 7 <= now.hour < 9 else 60
            following = now + timedelta(
                minutes=step - now.minute % step, seconds=-now.second
            )
            await self.home.wait(seconds=(min(following, end) - now).total_seconds())

    async def drive(self, name, destination):
        for driver, seat in SEATS.items():
            self.home.hass.states.async_set(seat, "on" if driver == name else "off")
        await self.home.drive(destination)
        await self.home.drive("unknown")

    def _read_phones(self):
        for name, person in (("Ann", self.family.ann), ("Bob", self.family.bob)):
            for push in person.phone.pushes[len(self.got[name]) :]:
                lines = [push.get("title"), *push["message"].splitlines()]
                self.got[name].append(
                    f"{dt_util.now():%a %H:%M} {' | '.join(filter(None, lines))}"
                )


async def test_a_week(home, family, socket_enabled):
    await home.wait_until("2027-01-17 18:00")
    async with (
        RailSim(sample_railway(dt_util.utcnow)) as sim,
        ClientSession() as session,
    ):
        with patch(
            "custom_components.aide.rail.runtime.async_get_clientsession",
            return_value=session,
        ):
            week = Week(home, family)
            await set_up(home, family, sim)
            await monday_to_wednesday(week, family, sim)
            await thursday_to_sunday(week, family, sim)
    assert week.got == {"Ann": ANN, "Bob": BOB}
    assert [call.data["message"] for call in family.announced] == [
        "Reminder: put the bins out."
    ]
    assert (home.repairs, home.notices) == ([], [])


async def set_up(home, family, sim):
    ann, bob = family.ann, family.bob
    calendar = await home.add_integration("local_calendar", calendar_name="Ann")
    await ann.reconfigure(calendars=[calendar])
    wednesday = {"start_date": "2027-01-20", "end_date": "2027-01-21"}
    await home.hass.services.async_call(
        "calendar",
        "create_event",
        {"entity_id": calendar, "summary": "WFH", **wednesday},
        blocking=True,
    )
    route = {
        "provider": "darwin",
        "api_key": sim.key,
        "url": sim.darwin_url,
        "origin": "RDG",
        "destination": "PAD",
    }
    await ann.add("commute", route, {"departure": "08:15", "access_minutes": 10})
    for name, person in (("Ann", ann), ("Bob", bob)):
        home.hass.states.async_set(SEATS[name], "off")
        await person.add_car(driver=SEATS[name])
        await person.add_place("Acorns", "daycare")
    await ann.say("remind me to take my tablets every weekday at 7 am")
    await bob.say("remind me to take the blanket to daycare on Monday")
    await family.speaker("remind me to put the bins out on Tuesday at 7 pm")
    await family.speaker("no, make it 8")
    await family.speaker("add buy oat milk to the family list")


async def monday_to_wednesday(week, family, sim):
    ann, bob = family.ann, family.bob
    await week.until("18 07:05")
    await ann.press("Done")
    await week.until("18 08:20")
    await family.move(bob)
    await week.drive("Bob", "Acorns")
    await bob.press("Done")
    await week.until("18 18:00")
    await family.move(bob, state="home")

    await week.until("19 07:05")
    await ann.say("I took my tablets")
    sim.railway.train("08:15").cancel("A train fault")
    await week.until("19 08:05")
    await ann.press("I'm on the 08:00")
    await week.until("19 20:00")
    await bob.press("Done")

    await week.until("20 07:05")
    await ann.press("Snooze")
    sim.railway.train("08:15").cancel()
    await week.until("20 07:25")
    await ann.press("Done")
    await week.until("20 12:00")
    await week.drive("Ann", "Tesco Extra Watford")
    await ann.press("Done")
    await ann.say("remind Bob to book the MOT tomorrow at 10")
    await ann.restart()


async def thursday_to_sunday(week, family, sim):
    ann, bob = family.ann, family.bob
    await week.until("21 07:05")
    await ann.press("Done")
    sim.railway.train("08:15").delay(3)
    await week.until("21 17:00")
    await week.drive("Bob", "Tesco Extra Watford")
    await bob.say("I booked the MOT")
    await ann.say("I'm on holiday until Monday")

    await week.until("22 07:05")
    await ann.press("Done")
    sim.railway.train("08:15").cancel()
    await family.speaker("add buy sun cream to the family list")
    await week.until("23 10:00")
    await week.drive("Ann", "Riverside Pharmacy")
    await week.until("24 23:00")

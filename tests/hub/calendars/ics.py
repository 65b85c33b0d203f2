"""Calendars to publish, and a server to publish them on."""

from datetime import timedelta
from itertools import count

from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.test_util.aiohttp import (
    AiohttpClientMockResponse,
)

SECRET = "s3cr3t-t0ken"
URL = f"https://calendar.example/{SECRET}/work.ics"

_uids = count()


def event(title, start, end=None, *lines, uid=None):
    """Return an event. A time may follow a zone's name and a colon."""
    times = [when("DTSTART", start), *([when("DTEND", end)] if end else [])]
    head = [f"UID:{uid or next(_uids)}", "DTSTAMP:20270101T000000Z", f"SUMMARY:{title}"]
    return "\r\n".join(["BEGIN:VEVENT", *head, *times, *lines, "END:VEVENT"])


def when(name, value):
    if ":" in value:
        return f"{name};TZID={value}"
    return f"{name}:{value}" if "T" in value else f"{name};VALUE=DATE:{value}"


def calendar(*parts):
    head = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Aide//Tests//EN"]
    return "\r\n".join([*head, *parts, "END:VCALENDAR", ""])


OFFICE = calendar(event("Office", "20270113", "20270114"))
AT_HOME = calendar(event("WFH", "20270113", "20270114"))


class Publisher:
    """A server with one calendar."""

    def __init__(self, home, url=URL, body=OFFICE):
        self.body, self.status, self.headers, self.error = body, 200, {}, None
        self.requests = 0
        self.gate = None
        home.network.get(url, side_effect=self.answer)

    async def answer(self, method, url, data):
        self.requests += 1
        if self.gate:
            await self.gate.wait()
        if self.error:
            raise self.error
        body = self.body.encode() if isinstance(self.body, str) else self.body
        return AiohttpClientMockResponse(
            method, url, status=self.status, response=body, headers=self.headers
        )


async def read(person, day="2027-01-13", days=1, sources=None):
    start = dt_util.start_of_local_day(dt_util.parse_date(day))
    calendars = person.entry.runtime_data.calendars
    return await calendars.async_read(start, start + timedelta(days=days), sources)


async def titles(person, *args, **kwargs):
    """Return the titles on the only calendar, or None if it failed."""
    (reading,) = await read(person, *args, **kwargs)
    return None if reading.events is None else [e.title for e in reading.events]


async def starts(person, *args, **kwargs):
    (reading,) = await read(person, *args, **kwargs)
    return [event.start.isoformat()[5:16] for event in reading.events]

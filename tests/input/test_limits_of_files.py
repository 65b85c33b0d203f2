"""Feeds, replies and USER.md at and past their limits."""

from contextlib import asynccontextmanager
from datetime import date, timedelta
import gzip
import json
from unittest.mock import patch

from aiohttp import ClientSession, web
from aiohttp.test_utils import TestServer
from homeassistant.util import dt as dt_util
import pytest

from custom_components.aide.context.userfile import disk
from custom_components.aide.destination.lookup.errors import LookupFailedError
from custom_components.aide.destination.lookup.finder import Lookup
from custom_components.aide.hub.calendars import document, feed, schedule, trim
from custom_components.aide.hub.calendars.feed import Source
from custom_components.aide.hub.calendars.model import FeedError
from custom_components.aide.rail.providers import ProviderError, base as rail
from tests.hub.calendars.ics import URL, calendar, event, read, titles

from .samples import ZONE

GOOD = event("Good", "20270113T090000Z")
OFTEN = "RRULE:FREQ=MINUTELY;INTERVAL=15"


async def outcome(home, sizes, label, days=1, url=URL):
    """Read a feed afresh, and return the count of its events or why it failed."""

    async def work():
        start = dt_util.start_of_local_day()
        try:
            source = Source(home.hass, url)
            return len(await source.async_events(start, start + timedelta(days)))
        except FeedError as error:
            return str(error)

    return await sizes.measure(label, work)


async def test_events(home, ann, server, sizes):
    most = sizes.limit(document, "MAX_EVENTS", 50)
    days = (date(2027, 1, 13) - timedelta(n // 10) for n in range(most))
    events = [
        event("Meeting", f"{day:%Y%m%d}T090000Z", f"{day:%Y%m%d}T100000Z")
        for day in days
    ]
    server.body = calendar(*events).encode()
    assert await outcome(home, sizes, "The most events") == 10
    server.body = calendar(*events, GOOD).encode()
    assert await outcome(home, sizes, "One more") == f"feed_too_many_events {most:,}"
    form = await ann.subentry_flow("feed", {"name": "Work", "url": URL})
    assert form["errors"] == {"url": "feed_too_many_events"}


async def test_lines(home, ann, server, sizes):
    most = sizes.limit(document, "MAX_LINES", 50)
    # Seven of the lines around these count too.
    for extra, expected in ((0, 1), (1, f"feed_too_many_lines {most:,}")):
        lines = ["STATUS:CONFIRMED"] * (most - 7 + extra)
        server.body = calendar(event("Good", "20270113", None, *lines)).encode()
        assert await outcome(home, sizes, f"The most lines + {extra}") == expected


async def test_bytes(home, ann, server, sizes):
    megabytes = sizes.limit(feed, "MAX_MEGABYTES", 1)
    for extra, expected in ((0, 1), (1, f"feed_too_large {megabytes}")):
        server.body = calendar(GOOD).encode().ljust(megabytes * 10**6 + extra, b"\n")
        assert await outcome(home, sizes, f"The most bytes + {extra}") == expected


async def test_occurrences(home, ann, server, sizes):
    most = sizes.limit(schedule, "MAX_OCCURRENCES", 100)
    for extra, expected in ((0, most), (1, f"feed_too_many_occurrences {most:,}")):
        rule = f"{OFTEN};COUNT={most + extra}"
        server.body = calendar(event("Ping", "20270113T000000Z", None, rule))
        label = f"The most occurrences + {extra}"
        assert await outcome(home, sizes, label, days=600) == expected


async def test_a_long_range_has_each_occurrence_once(ann, publish):
    publish(event("Rota", "20270113", "20270116", "RRULE:FREQ=DAILY"))
    (reading,) = await read(ann, days=150)
    assert [e.start for e in reading.events] == [
        date(2027, 1, 13) + timedelta(n) for n in range(150)
    ]


async def test_the_hour_that_comes_twice_keeps_both_occurrences(home, ann, publish):
    await home.wait_until("2027-10-30 12:00")
    publish(event("Feed", "20271031T003000Z", None, "RRULE:FREQ=HOURLY;COUNT=2"))
    (reading,) = await read(ann, "2027-10-31")
    assert [e.start.isoformat()[11:] for e in reading.events] == [
        "01:30:00+01:00",
        "01:30:00+00:00",
    ]


def _dates(count):
    days = (date(2027, 1, 13) - timedelta(n) for n in range(count))
    return "RDATE;VALUE=DATE:" + ",".join(f"{day:%Y%m%d}" for day in days)


COSTLY = {
    "overlapping": event("Bad", "20240101T000000Z", None, "DURATION:P2000D", OFTEN),
    "rules": event("Bad", "20270113", None, *["RRULE:FREQ=DAILY"] * 6),
    "long rule": event(
        "Bad", "20270113", None, "RRULE:FREQ=WEEKLY;BYDAY=WE" + ",WE" * 700
    ),
    "dates": event("Bad", "20270113", None, _dates(trim.MAX_DATES + 1)),
    "daily clock changes": ZONE.replace("BYDAY=-1SU;BYMONTH=3", "BYDAY=MO,TU,WE,TH,FR")
    + "\r\n"
    + event("Bad", "Custom:20270113T090000"),
}


@pytest.mark.parametrize("costly", COSTLY.values(), ids=COSTLY)
async def test_a_costly_event_is_skipped(home, ann, publish, costly):
    publish(costly, GOOD)
    assert await titles(ann) == ["Good"]
    assert home.repairs == ["feed_events_skipped"]


async def test_events_at_their_limits(home, ann, publish, sizes):
    most = sizes.limit(trim, "MAX_DATES", 50)
    publish(
        event("Dates", "20270113", None, _dates(most)),
        event("Rules", "20270113", None, *["RRULE:FREQ=DAILY"] * 5),
        event("x" * 5000, "20270113"),
    )
    assert await titles(ann) == ["Dates", "Rules", "x" * 2000]
    assert home.repairs == []


@asynccontextmanager
async def zipped(megabytes):
    """Serve a small body that unzips to a great many spaces."""
    body = gzip.compress(b" " * megabytes * 10**6)

    async def answer(_request):
        return web.Response(body=body, headers={"Content-Encoding": "gzip"})

    app = web.Application()
    app.router.add_get("/{path:.*}", answer)
    async with TestServer(app, host="127.0.0.1") as server, ClientSession() as session:
        yield f"http://127.0.0.1:{server.port}/", session


async def test_a_zipped_reply_counts_as_it_unzips(home, socket_enabled, sizes):
    megabytes = sizes.limit(feed, "MAX_MEGABYTES", 1)
    async with zipped(500 if sizes.full else 5) as (url, session):

        async def trains():
            with pytest.raises(ProviderError, match="over 4 megabytes"):
                await rail.async_get(session, url, {}, {})

        async def look_up():
            with pytest.raises(LookupFailedError, match="over 200 kB"):
                await Lookup("photon", session, "Aide", url, None).async_check()

        await sizes.measure("A zipped rail reply", trains)
        await sizes.measure("A zipped look-up reply", look_up)
        with patch.object(feed, "async_get_clientsession", return_value=session):
            cause = await outcome(home, sizes, "A zipped feed", url=url)
    assert cause == f"feed_too_large {megabytes}"


async def test_the_objects_in_a_rail_reply(darwin, sizes):
    most = sizes.limit(rail, "OBJECT_LIMIT", 50)

    async def ask(rows):
        board = {"generatedAt": darwin.now.isoformat()}
        darwin.sim.faults.clear()
        darwin.sim.faults.reply(board | {"trainServices": [{"std": "07:45"}] * rows})
        try:
            return (await darwin.follow()).followed.scheduled.minute
        except ProviderError as error:
            return str(error)

    assert await sizes.measure("The most objects", lambda: ask(most - 2)) == 45
    assert f"over {most:,} objects" in await sizes.measure(
        "One more", lambda: ask(most - 1)
    )


async def test_a_providers_long_words_are_cut(ride):
    ride.train().cancel("\ud800 a fault " * 2000)
    await ride.until("07:20")
    (push,) = ride.phone.pushes
    assert len(json.dumps(push)) < 4096
    assert len(json.dumps(ride.home.storage)) < 100_000


@pytest.mark.parametrize("line", ["Tea\n", "```a\n§\n"], ids=["text", "open fences"])
async def test_the_lines_of_a_user_file(day, sizes, line):
    most = sizes.limit(disk, "MAX_LINES", 200)
    await day.person.subentry_flow(
        "daily_context", {"path": "USER.md", "max_chars": 500_000}, edit="Daily context"
    )
    day.file.write_text(line * ((most - 50) // line.count("\n")))
    assert (await sizes.measure("The most lines", day.refresh, memory=False))["written"]
    day.file.write_text(text := "\n" * (most + 1))
    result = await day.refresh()
    assert not result["written"]
    assert "2 MB or 50,000 lines" in result["warnings"][0]
    assert day.file.read_text() == text

"""A provider's damaged reply gives trains that can be used, or a ProviderError."""

from dataclasses import replace
from datetime import timedelta
import json

from homeassistant.helpers.json import json_bytes

from custom_components.aide.hub.serialise import encode, stored
from custom_components.aide.rail.alternatives import option_for
from custom_components.aide.rail.model import Board, Leg
from custom_components.aide.rail.providers import ProviderError, base
from custom_components.aide.rail.runtime import async_zone_of
from tests.rail.providers.desk import at

stored(Board)


async def _use(found, now):
    json_bytes(encode(found))
    assert len(repr(found)) < 100_000
    if isinstance(found, Board):
        for service in filter(None, (*found.services, found.followed)):
            option_for(service, now, now)
            for call in filter(None, (service.departure, service.arrival)):
                for moment in filter(None, (call.scheduled, call.expected)):
                    assert abs(moment - now) < timedelta(days=400)
    else:
        for station in [found.origin] if isinstance(found, Leg) else found:
            await async_zone_of(station)


async def test_rail_replies(desk, fuzz, monkeypatch):
    desk.train.delay(7, reason="a <b>points</b> failure")
    desk.railway.notice("RDG", "<p>Lines are <a href='x'>blocked</a>.</p>")
    pinned = await desk.pin()
    questions = [
        desk.follow,
        lambda: desk.follow(pinned),
        lambda: desk.trains(at("07:30"), at("08:00")),
        lambda: desk.provider.async_confirm(desk.leg, desk.now),
        lambda: desk.provider.async_search("Reading"),
    ]
    get, good, sent = base.async_fetch, {}, []

    async def damaged(session, request, **limits):
        key = repr((request.url, request.query))
        if key not in good:
            good[key] = await get(session, request, **limits)
        body = json.dumps(fuzz.data(good[key].json()))
        sent.append(set(body.split()) - set(json.dumps(good[key].json()).split()))
        return replace(good[key], body=body.encode())

    monkeypatch.setattr(base, "async_fetch", damaged)
    for _ in fuzz.rounds(40, 3000):
        sent.clear()
        with fuzz.trying(sent, ProviderError):
            await _use(await fuzz.pick(questions)(), desk.now)

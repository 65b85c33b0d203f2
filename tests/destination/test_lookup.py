"""The online look-up, against local fakes of both services."""

import logging

from aiohttp import ClientSession, web
import pytest

from custom_components.aide.catalog.places import Place
from custom_components.aide.destination.lookup import finder, google, photon
from custom_components.aide.destination.lookup.errors import LookupFailedError
from custom_components.aide.destination.lookup.finder import Lookup
from tests.place_services import KEY, PlaceServices, google_error

HOME = (51.65432, -0.39876)
THERE = (51.7, -0.42)
NEXT_DOOR = (51.701, -0.42)
ACROSS_TOWN = (51.72, -0.42)
FAR_AWAY = (53.48, -2.24)
GROCER = {"types": ["grocery_store"], "tag": "shop=greengrocer"}
both = pytest.mark.parametrize("service", ["google", "photon"])


@pytest.fixture
async def services(socket_enabled):
    async with PlaceServices.running() as running:
        yield running


@pytest.fixture
async def connect(services):
    async with ClientSession() as session:
        yield lambda service, key=KEY: Lookup(
            service, session, "Aide/1", f"{services.url}/", key
        )


def test_default_addresses():
    assert google.URL == "https://places.googleapis.com"
    assert photon.URL == "https://photon.komoot.io"


async def test_credit(connect):
    assert connect("google").credit == "Google Maps"
    assert connect("photon").credit == "© OpenStreetMap contributors"


@both
@pytest.mark.parametrize(
    ("asked", "called", "where", "position", "found"),
    [
        ("Okafor & Sons", "Okafor and Sons", NEXT_DOOR, THERE, True),
        ("Okafors Watford, 3 High St", "Okafor's", NEXT_DOOR, THERE, True),
        ("Okafor & Sons", "Okafor & Sons", ACROSS_TOWN, THERE, False),
        ("Okafor & Sons", "Okafor & Sons", ACROSS_TOWN, None, True),
        ("Okafor & Sons", "Okafor & Sons", FAR_AWAY, None, False),
        ("Okafor & Sons", "Brown & Sons", THERE, THERE, False),
        ("Watford", "Watford Fruit", THERE, THERE, False),
    ],
)
async def test_needs_a_similar_name_nearby(
    services, connect, service, asked, called, where, position, found
):
    services.add(called, where, **GROCER)
    place = await connect(service).async_find(asked, position, HOME)
    assert place == (Place(called, ("grocery",), source=service) if found else None)


@both
async def test_a_neighbour_does_not_stand_in(services, connect, service):
    services.add("Oak Park Fruit", THERE, **GROCER)
    services.add("Oak Park", NEXT_DOOR, types=["park"], tag="leisure=park")
    assert await connect(service).async_find("Oak Park", THERE, HOME) is None


@pytest.mark.parametrize(
    ("types", "categories"),
    [
        (["pharmacy", "supermarket", "drugstore", "new"], ("pharmacy", "grocery")),
        (["thai_restaurant"], ("restaurant",)),
        (["convenience_store"], ("grocery",)),
        (["gas_station", "convenience_store"], None),
        ([], None),
    ],
)
async def test_googles_types(services, connect, types, categories):
    services.add("Okafor", THERE, types=types)
    place = await connect("google").async_find("Okafor", THERE, HOME)
    assert (place and place.categories) == categories


@both
async def test_home_is_sent_only_roughly(services, connect, service):
    assert await connect(service).async_find("Okafor", None, HOME) is None
    (asked,) = services.requests
    sent = f"{asked.query} {asked.body}"
    assert "51.7" in sent
    assert "51.65" not in sent
    assert "0.39" not in sent
    assert KEY not in sent
    assert (KEY in asked.headers.values()) == (service == "google")
    assert asked.headers["User-Agent"] == "Aide/1"


@pytest.mark.parametrize(("service", "requests"), [("google", 2), ("photon", 1)])
async def test_only_photon_is_cached(services, connect, service, requests):
    services.add("Okafor", THERE, **GROCER)
    lookup = connect(service)
    for name in ("Okafor", "OKAFOR"):
        assert await lookup.async_find(name, THERE, HOME)
    assert len(services.requests) == requests


@pytest.mark.parametrize(("limit", "value"), [("CACHE_SIZE", 1), ("CACHE_SECONDS", 0)])
async def test_the_cache_is_bounded(services, connect, monkeypatch, limit, value):
    monkeypatch.setattr(finder, limit, value)
    lookup = connect("photon")
    for name in ("One", "Two", "One"):
        await lookup.async_find(name, THERE, HOME)
    assert len(services.requests) == 3


@both
@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ({"status": 429}, "it is limiting requests"),
        ({"status": 503}, "it is not working (error 503)"),
        ({"status": 403, "text": KEY}, "it refused the request (error 403)"),
        ({"text": "<html>"}, "its answer could not be read"),
        ({"text": '{"places": 1, "features": 1}'}, "its answer could not be read"),
        ({"text": " " * 300_000}, "its answer was too large (over 200 kB)"),
        (
            {"status": 307, "headers": {"Location": "/elsewhere"}},
            "it has moved to another address",
        ),
    ],
)
async def test_failures(services, connect, caplog, service, reply, message):
    caplog.set_level(logging.DEBUG)
    services.add("Okafor", THERE, **GROCER)
    services.reply, lookup = web.Response(**reply), connect(service)
    with pytest.raises(LookupFailedError) as failure:
        await lookup.async_find("Okafor", THERE, HOME)
    assert str(failure.value) == message
    assert len(services.requests) == 1
    assert KEY not in caplog.text
    assert await lookup.async_find("Okafor", THERE, HOME)


@pytest.mark.parametrize(
    ("key", "reason", "message"),
    [
        (None, None, "it needs a key"),
        ("another", None, "it refused the key"),
        (KEY, "API_KEY_IP_ADDRESS_BLOCKED", "the key's restrictions block it"),
        (KEY, "SERVICE_DISABLED", "the places service is not turned on for the key"),
    ],
)
async def test_trouble_with_the_key(services, connect, key, reason, message):
    if reason:
        services.reply = google_error(403, "PERMISSION_DENIED", reason)
    with pytest.raises(LookupFailedError, match=f"^{message}$"):
        await connect("google", key).async_find("Okafor", THERE, HOME)


async def test_time_limit(services, connect, monkeypatch):
    monkeypatch.setattr(finder, "TIME_LIMIT", 0.05)
    services.hangs = True
    with pytest.raises(LookupFailedError, match="did not answer in time") as failure:
        await connect("google").async_find("Okafor", THERE, HOME)
    assert failure.value.__context__ is None


@both
async def test_odd_results_are_skipped(services, connect, service):
    odd = [None, 1, {}, {"types": 1, "geometry": {"coordinates": ["a", None]}}]
    services.reply = web.json_response({"places": odd, "features": odd})
    assert await connect(service).async_find("Okafor", THERE, HOME) is None

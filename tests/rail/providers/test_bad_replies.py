"""Every bad reply is an error that a traveller can read."""

from datetime import timedelta
import traceback

import pytest

from custom_components.aide.rail.providers import KeyRejectedError, ProviderError, base
from demo.railsim import RailSim
from demo.railsim.faults import key_fault


async def failure(desk, service_id=None):
    with pytest.raises(ProviderError) as caught:
        await desk.follow(service_id)
    error = caught.value
    assert str(error).islower()
    assert len(str(error)) < 60
    assert "sample-key" not in "".join(traceback.format_exception(error))
    return error


@pytest.mark.parametrize("pinned", [False, True])
@pytest.mark.parametrize(
    "fault",
    [
        lambda faults: faults.html(),
        lambda faults: faults.html(status=403),
        lambda faults: faults.html(status=404),
        lambda faults: faults.half(),
        lambda faults: faults.status(403),
        lambda faults: faults.status(500),
        lambda faults: faults.status(503),
        lambda faults: faults.reply(None),
        lambda faults: faults.reply([]),
        lambda faults: faults.reply({}),
        lambda faults: faults.reply({"generatedAt": 7, "itineraries": 7, "legs": 7}),
    ],
)
async def test_a_bad_reply_is_a_plain_error(desk, fault, pinned):
    service_id = await desk.pin() if pinned else None
    fault(desk.sim.faults)
    assert type(await failure(desk, service_id)) is ProviderError
    desk.sim.faults.clear()
    assert (await desk.follow(service_id)).followed


@pytest.mark.parametrize(
    ("header", "seconds"),
    [
        ("90", 90),
        ("soon", 60),
        ("999999", 3600),
        ("Thu, 01 Jan 2015 00:00:00 GMT", 0),
    ],
)
async def test_too_many_requests(desk, header, seconds):
    desk.sim.faults.reply({}, 429, headers={"Retry-After": header})
    assert (await failure(desk)).retry_after == timedelta(seconds=seconds)
    assert len(desk.asked) == 1


async def test_the_time_limit(desk, monkeypatch):
    monkeypatch.setattr(base, "TIME_LIMIT", 0.05)
    desk.sim.faults.slow()
    assert "too long" in str(await failure(desk))


async def test_the_size_limit(desk):
    desk.sim.faults.reply("x" * base.SIZE_LIMIT)
    assert "too large" in str(await failure(desk))


async def test_a_server_that_has_stopped(desk):
    await desk.sim.__aexit__()
    error = await failure(desk)
    await desk.sim.__aenter__()
    assert "could not be reached" in str(error)
    assert error.__context__ is None


async def test_the_key_does_not_follow_a_redirect(darwin):
    async with RailSim(darwin.railway) as other:
        moved = {"Location": f"{other.darwin_url}/GetDepBoardWithDetails/RDG"}
        darwin.sim.faults.reply({}, 302, headers=moved)
        assert "moved" in str(await failure(darwin))
    assert other.requests == []


async def test_transitous_is_never_sent_a_key(transitous):
    await transitous.follow()
    assert "sample-key" not in repr(transitous.sim.requests)


@pytest.mark.parametrize("key", ["wrong", None, "two\nlines", "clé"])
async def test_a_wrong_key(darwin, key):
    darwin.connect(key)
    assert isinstance(await failure(darwin), KeyRejectedError)


async def test_a_key_for_another_product(darwin):
    darwin.sim.faults.reply(key_fault("oauth.v2.InvalidApiKeyForGivenResource"), 403)
    error = await failure(darwin)
    assert isinstance(error, KeyRejectedError)
    assert "another product" in str(error)


async def test_a_board_is_good_for_ten_minutes(darwin):
    darwin.sim.faults.stale(10)
    assert (await darwin.follow()).generated_at == darwin.now - timedelta(minutes=10)
    darwin.sim.faults.stale(10.1)
    assert "ten minutes old" in str(await failure(darwin))
    darwin.sim.faults.stale(-24 * 60)
    assert "future" in str(await failure(darwin))


async def test_a_withheld_board_is_not_an_empty_one(darwin):
    darwin.sim.settings.services_available = False
    assert "no trains are being shown" in str(await failure(darwin))

"""Which boards Darwin is asked for, and what is made of them."""

from datetime import timedelta

import pytest

from custom_components.aide.rail.model import Call, Sighting, Station

from .desk import at, times


async def test_a_train_is_followed_to_its_actual_arrival(darwin):
    darwin.train.delay(5)
    darwin.now = at("07:55")
    assert not (await darwin.follow()).followed.departure.happened

    darwin.now = at("08:07")
    darwin.train.delay_on_the_way(12)
    train = (await darwin.follow()).followed
    assert train.departure == Call(at("07:45"), at("07:50"), happened=True)
    assert train.last_report == Sighting("Maidenhead", 5)
    assert train.arrival == Call(at("08:30"), at("08:42"))

    darwin.now = at("08:44")
    train = (await darwin.follow()).followed
    assert train.arrival == Call(at("08:30"), at("08:42"), happened=True)
    assert len(darwin.asked) == 1


async def test_no_report_and_cancelled_are_not_arrivals(darwin):
    darwin.train.drop_forecast()
    darwin.now = at("08:40")
    assert (await darwin.follow()).followed.arrival == Call(at("08:30"))
    darwin.train.skip()
    assert (await darwin.follow()).followed.arrival == Call(at("08:30"), cancelled=True)


async def test_delayed_is_not_zero_minutes(darwin):
    darwin.train.delay_without_estimate("A broken rail")
    darwin.now = at("08:20")
    train = (await darwin.follow()).followed
    assert train.departure == Call(at("07:45"), no_estimate=True)
    assert train.delay_reason == "A broken rail"
    assert times(await darwin.trains(darwin.now, at("08:30"))) == ["07:45", "08:30"]


async def test_a_stop_dropped_from_the_calls_is_cancelled(darwin):
    darwin.train.skip("PAD", listed=False)
    train = (await darwin.follow()).followed
    assert train.arrival == Call(None, cancelled=True)
    assert not train.departure.cancelled


async def test_a_train_is_looked_for_without_the_filter(darwin):
    darwin.train.hide()
    board = await darwin.follow()
    assert board.followed.arrival.expected == at("08:30")
    assert board.followed in board.services
    assert [it.query.get("filterCrs") for it in darwin.sim.requests] == ["PAD", None]


async def test_only_its_id_finds_a_train_that_no_longer_goes_our_way(darwin):
    service_id = await darwin.pin()
    darwin.train.stops.pop()
    assert (await darwin.follow()).followed is None
    assert (await darwin.follow(service_id)).followed.arrival is None


async def test_a_500_is_tried_once_more_with_a_narrow_window(darwin):
    darwin.sim.faults.status(500, times=1)
    assert (await darwin.follow()).followed
    wide, narrow = (int(it.query["timeWindow"]) for it in darwin.sim.requests)
    assert narrow < 30 < wide

    darwin.sim.faults.status(500, times=1)
    assert not (await darwin.trains(at("07:30"), at("08:30"))).complete


async def test_an_account_that_cannot_look_back(darwin):
    darwin.sim.settings.look_back = False
    darwin.now = at("07:40")
    assert (await darwin.follow()).followed
    darwin.now = at("08:00")
    board = await darwin.follow()
    assert (board.followed, board.complete) == (None, False)


async def test_after_two_hours_only_a_late_train_is_still_in_sight(darwin):
    darwin.now = at("10:00")
    board = await darwin.follow()
    assert (board.followed, board.complete) == (None, False)
    darwin.train.delay(100)
    assert (await darwin.follow()).followed.arrival.expected == at("10:10")


async def test_a_board_cut_short_is_incomplete(darwin):
    darwin.sim.settings.row_cap = 9
    darwin.railway.lines[0].departures[:] = [f"07:{n:02}" for n in range(0, 60, 2)]
    board = await darwin.follow()
    assert (board.followed, board.complete) == (None, False)
    assert not (await darwin.trains(at("07:10"), at("07:50"))).complete
    assert (await darwin.trains(at("07:10"), at("07:20"))).complete
    assert (await darwin.follow(scheduled=at("07:46"))).followed


async def test_a_server_that_ignores_the_window(darwin):
    darwin.sim.settings.honour_window = False
    assert (await darwin.follow()).followed.scheduled == at("07:45")
    assert times(await darwin.trains(at("07:15"), at("07:30"))) == ["07:15", "07:30"]


async def test_the_furthest_train_in_sight(darwin):
    assert (await darwin.follow(scheduled=at("10:45"))).followed
    later = darwin.now + timedelta(hours=4)
    assert not (await darwin.trains(later, later)).complete
    assert darwin.asked == []


async def test_the_night_that_the_clocks_go_back(darwin):
    day = "2027-10-31"
    darwin.now = at("00:20", day)
    train = (await darwin.follow(scheduled=at("00:30", day))).followed
    # It leaves at 01:30 and arrives at 01:15.
    assert train.arrival == Call(at("01:15", day), at("01:15", day), uncertain=True)


@pytest.mark.parametrize(
    ("typed", "codes"),
    [
        ("RDG", ["RDG"]),
        ("pad", ["PAD"]),
        (" reading ", ["RDG"]),
        ("Reading station", ["RDG"]),
        ("london kings cross", ["KGX"]),
        ("paddington", ["PAD"]),
        ("QQQ", ["QQQ"]),
        ("", []),
        ("zzzzzz", []),
    ],
)
async def test_search(darwin, typed, codes):
    assert [it.id for it in await darwin.provider.async_search(typed)] == codes
    assert darwin.asked == []


async def test_search_offers_a_choice_and_forgives_spelling(darwin):
    names = [it.name for it in await darwin.provider.async_search("manchester")]
    assert {"Manchester Piccadilly", "Manchester Victoria"} <= set(names)
    best, *_ = await darwin.provider.async_search("padington")
    assert best == Station("PAD", "London Paddington", "Europe/London")

"""Few words on the train, and the times for a claim after it."""

import pytest

USUAL = "08:15 to London Paddington"


async def test_aboard_only_a_further_quarter_hour_is_news(ride):
    await ride.until("08:16")
    await ride.report("aboard")
    for late in (6, 12, 18, 24, 30, 35):
        ride.train().delay_on_the_way(late)
        await ride.home.wait(minutes=2)
    assert ride.alerts == [f"{USUAL} is 6 min late", f"{USUAL} is 24 min late"]


@pytest.mark.parametrize("says_arrived", [False, True])
async def test_a_confirmed_late_arrival_gives_the_times_once(commuter, says_arrived):
    await commuter.set_up(claim_minutes=15)
    commuter.train().delay(20)
    await commuter.home.wait_until("2027-01-14 08:40")
    await commuter.report("aboard")
    await commuter.home.wait_until("2027-01-14 09:17")
    await commuter.until("09:20")
    assert commuter.alerts == [f"{USUAL} is 20 min late"]
    if says_arrived:
        await commuter.report("arrived")
    await commuter.until("09:26")
    await commuter.person.restart()
    await commuter.until("09:30")
    assert commuter.alerts[1:] == [f"{USUAL} arrived 20 min late"]
    assert commuter.phone.lines[:2] == [
        (
            "Reading to London Paddington, 14 January 2027. "
            "Timetabled 08:15 to 09:00; arrived 09:20."
        ),
        "You may be able to claim Delay Repay from Great Western Railway.",
    ]
    assert "priority" not in commuter.phone.pushes[-1]["data"]


async def test_a_claim_counts_from_the_cancelled_train(commuter):
    await commuter.set_up(claim_minutes=15)
    commuter.train().cancel()
    await commuter.home.wait_until("2027-01-14 08:20")
    await commuter.report("aboard", departure="08:45")
    await commuter.home.wait_until("2027-01-14 09:28")
    await commuter.until("09:34")
    assert (
        commuter.alerts[-1] == "Your journey to London Paddington arrived 30 min late"
    )
    assert commuter.phone.lines[0].endswith(
        "The 08:15 was cancelled, and you took the 08:45."
    )


@pytest.mark.parametrize(("provider", "late"), [("transitous", 20), ("darwin", 14)])
async def test_no_claim_from_a_forecast_or_a_short_delay(commuter, late):
    await commuter.set_up(claim_minutes=15)
    commuter.train().delay(late)
    await commuter.home.wait_until("2027-01-14 09:10")
    await commuter.until("09:35")
    assert "claim" not in await commuter.person.reasons()
    assert commuter.alerts == [f"{USUAL} is {late} min late"]


async def test_a_train_that_ran_after_all_and_was_missed_is_no_claim(commuter):
    await commuter.set_up(claim_minutes=15)
    commuter.train().cancel()
    await commuter.until("07:16")
    commuter.train().reinstate()
    await commuter.until("07:20")
    await commuter.home.wait_until("2027-01-14 08:17")
    await commuter.report("missed")
    await commuter.home.wait_until("2027-01-14 09:14")
    await commuter.until("09:20")
    assert "claim" not in await commuter.person.reasons()


async def test_a_train_named_after_its_late_arrival_is_a_claim(commuter):
    await commuter.set_up(claim_minutes=15)
    commuter.train("08:30").delay(20)
    await commuter.home.wait_until("2027-01-14 09:40")
    await commuter.report("aboard", departure="08:30")
    await commuter.until("09:42")
    assert commuter.alerts == ["08:30 to London Paddington arrived 20 min late"]


async def test_the_train_that_was_taken_has_its_own_claim(commuter):
    await commuter.set_up(claim_minutes=15)
    for time in ("08:15", "08:30"):
        commuter.train(time).delay(20)
    await commuter.home.wait_until("2027-01-14 09:18")
    await commuter.until("09:24")
    await commuter.report("aboard", departure="08:30")
    await commuter.until("09:40")
    claims = [alert[:5] for alert in commuter.alerts if "arrived" in alert]
    assert claims == ["08:15", "08:30"]

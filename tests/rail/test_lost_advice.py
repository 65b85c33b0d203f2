"""The 08:15 is cancelled, and then the 08:00 that was advised goes wrong too."""

import pytest


def bring_forward_without_live_data(train):
    train.timetable_only()
    train.retime(-6)


async def reason_given(commuter, befall):
    await commuter.set_up()
    commuter.train().cancel()
    await commuter.until("07:15")
    assert commuter.phone.lines[1].startswith("Take the 08:00 (platform 4)")
    befall(commuter)
    await commuter.until("07:17")
    assert commuter.alerts[1].endswith(": change of plan")
    return commuter.phone.lines[0].removesuffix(". Your train is cancelled.")


@pytest.mark.parametrize(
    ("befall", "said"),
    [
        (lambda train: train.skip(), "will not stop at London Paddington"),
        (lambda train: train.delay(35), "now leaves at 08:35"),
        (lambda train: train.delay(1, arrival=35), "will now arrive later"),
        (bring_forward_without_live_data, "is timetabled to leave at 07:54"),
    ],
)
async def test_a_direct_train(commuter, befall, said):
    given = await reason_given(commuter, lambda it: befall(it.train("08:00")))
    assert given == f"The 08:00 {said}"


@pytest.mark.parametrize(
    ("befall", "said"),
    [
        (lambda it: it.cancel_every_second_train(), "no longer has a connection"),
        (
            lambda it: it.train("08:00").delay_without_estimate(),
            "is now delayed, with no estimate",
        ),
        (
            lambda it: it.second("08:55").delay_without_estimate(),
            "now has a delayed connection, with no estimate",
        ),
        (
            lambda it: [it.second(time).cancel() for time in ("08:55", "09:05")],
            "no longer connects with the 08:55",
        ),
    ],
)
async def test_a_journey_with_a_change(rider, befall, said):
    assert await reason_given(rider, befall) == f"The 08:00 {said}"


async def test_a_late_train_is_advised_with_its_real_time(ride):
    ride.train().cancel()
    ride.train("08:00").delay(4)
    await ride.until("07:15")
    assert ride.phone.lines[1].startswith(
        "Take the 08:00 (leaving at 08:04, platform 4), arriving at 08:49, "
        "if you can be there "
        "by 08:04."
    )

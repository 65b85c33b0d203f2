"""What is said when the 09:05 from Paddington goes wrong, and the 08:15 does not."""

import pytest

JOURNEY = "08:15 to Abbey Wood"
THE_0905 = "the 09:05 from London Paddington"
CHANGE = "Change at London Paddington for the"


@pytest.fixture
async def watched(rider):
    """The journey has been seen once, with nothing wrong."""
    await rider.set_up()
    await rider.until("07:15")
    return rider


@pytest.mark.parametrize(
    ("befall", "title", "detail", "spoken"),
    [
        (
            lambda train: train.skip(),
            f": {THE_0905} will not stop at Abbey Wood",
            f"{CHANGE} 09:15 (platform 4). Expected at Abbey Wood at 09:45.",
            "gets you in ten minutes late. It leaves at eight fifteen.",
        ),
        (
            lambda train: train.delay(7),
            " gets you in 7 min late",
            f"{CHANGE} 09:05 (leaving at 09:12, platform 4). Expected at Abbey Wood",
            "gets you in seven minutes late.",
        ),
        (
            lambda train: train.delay_without_estimate(),
            " has a delayed connection",
            "09:05 (platform 4) from London Paddington is delayed, with no estimate.",
            "has a delayed connection.",
        ),
        (
            lambda train: train.replace_with_bus(),
            f": {THE_0905} is a bus today",
            f"{CHANGE} 09:05 bus. Its arrival at Abbey Wood is unknown.",
            "check it yourself",
        ),
        (
            lambda train: train.withdraw(),
            " has a new timetable",
            f"arrive at 09:45. It is on time. {CHANGE} 09:15 (platform 4).",
            f"{CHANGE} nine fifteen.",
        ),
    ],
    ids=["skips", "late", "no estimate", "bus", "withdrawn"],
)
async def test_the_right_train_is_blamed_once(watched, befall, title, detail, spoken):
    befall(watched.second("09:05"))
    await watched.until("07:24")
    assert watched.alerts == [JOURNEY + title]
    assert detail in watched.phone.lines[0]
    assert spoken in (await watched.person.call("get_commute_status"))["speech"]


async def test_a_very_late_one_is_given_up_and_then_back(watched):
    watched.second("09:05").delay(25)
    await watched.until("07:17")
    assert f"{CHANGE} 09:15 (platform 4)." in watched.phone.lines[0]
    watched.second("09:05").delay(0)
    await watched.until("07:19")
    assert f"{CHANGE} 09:05 (platform 4)." in watched.phone.lines[0]
    assert watched.alerts == [
        f"{JOURNEY}: {THE_0905} is late",
        f"{JOURNEY}: your connection is back",
    ]


async def test_someone_who_was_stranded_hears_of_a_way_on(watched):
    watched.cancel_every_second_train()
    await watched.until("07:17")
    watched.second("09:25").reinstate()
    await watched.until("07:19")
    assert watched.alerts[1:] == [f"{JOURNEY}: a train on from London Paddington"]
    assert f"{CHANGE} 09:25 (platform 4)." in watched.phone.lines[0]


async def test_with_none_in_the_timetable_the_first_is_not_called_delayed(rider):
    await rider.set_up()
    rider.sim.railway.lines[1].departures = ["08:05"]
    await rider.until("07:15")
    assert rider.alerts == [f"{JOURNEY}: no connection at London Paddington"]
    speech = (await rider.person.call("get_commute_status"))["speech"]
    assert speech.startswith("The eight fifteen to Abbey Wood has no connection.")


async def test_one_that_is_only_left_off_the_board_is_no_news(watched):
    watched.second("09:05").hide()
    await watched.until("07:21")
    assert (watched.alerts, (await watched.status())["status"]) == ([], "on_time")


async def test_a_cancelled_one_that_leaves_the_board_is_still_cancelled(watched):
    train = watched.second("09:05")
    train.cancel()
    await watched.until("07:17")
    train.withdraw()
    await watched.until("07:23")
    assert watched.alerts == [f"{JOURNEY}: {THE_0905} is cancelled"]
    assert (await watched.status())["delay_minutes"] == 10

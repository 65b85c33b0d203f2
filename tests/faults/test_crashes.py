"""Start again from the files as they were at each write. `kills` does it for real."""

from collections import Counter
from contextlib import contextmanager
from unittest.mock import patch

from homeassistant.helpers.storage import Store
import pytest

from tests.home import CAR


@contextmanager
def crash_points(morning):
    """Collect the files, and what the phone had, before and after each write."""
    # Core has no public hook around a write.
    points, write = [], Store._async_write_data  # noqa: SLF001

    async def watched(store, data):
        points.append((morning.on_disk(), morning.ann.phone.titles))
        await write(store, data)
        points.append((morning.on_disk(), morning.ann.phone.titles))

    with patch.object(Store, "_async_write_data", watched):
        yield points


async def drive(home, ann, morning):
    await home.drive("Bright Horizons")
    return "Heading to Bright Horizons"


async def arrive(home, ann, morning):
    home.hass.states.async_set("person.ann", "Wickes")
    await home.wait(seconds=2)
    await home.wait(seconds=60)
    return "At Wickes"


async def ring(home, ann, morning):
    await home.wait(seconds=90)
    return "eminder"


async def delay(home, ann, morning):
    morning.commute.train().delay(25)
    await ann.call("confirm_journey", report="commuting")
    return "25 min late"


@pytest.fixture
async def errands(home, ann):
    await ann.add_place("QFC", "grocery")
    await ann.add_place("Bright Horizons", "daycare")
    await ann.add_place("Wickes", "hardware", zone=home.add_zone("Wickes", 51.6, -0.2))
    await ann.add_items("Ginger #grocery", "Blanket #daycare", "Screws #hardware")


@pytest.mark.parametrize("happen", [arrive, drive, ring, delay])
async def test_a_message_is_sent_once_or_owned_up_to(home, ann, morning, happen):
    await home.drive("QFC")
    if happen is ring:
        await morning.remind("Pills", seconds=80)
    await home.wait(seconds=2)
    untouched, earlier = morning.on_disk(), len(ann.phone.pushes)
    known = len(await ann.history(limit=1000))
    with crash_points(morning) as points:
        words = await happen(home, ann, morning)
        await home.wait(seconds=2)

    def sent(titles):
        return sum(words in title for title in titles)

    endings = Counter()
    for files, titles in points:
        # A route or a visit that began in the instant before the crash has no trace.
        if happen in (arrive, drive) and files == untouched:
            continue
        ann.phone.pushes.clear()
        await morning.crash(files)
        await home.wait(seconds=5)
        history = (await ann.history(limit=1000))[:-known]
        (entry,) = (it for it in history if words in (it["title"] or ""))
        ending = (
            sent(titles[earlier:]),
            sent(ann.phone.titles),
            *entry["outcomes"].values(),
        )
        endings[ending] += 1
    assert set(endings) == {
        (0, 1, "handed_over"),
        (0, 0, "uncertain"),
        (1, 0, "uncertain"),
        (1, 0, "handed_over"),
    }


async def test_a_route_set_just_before_a_crash_waits_for_a_late_car(home, ann, morning):
    home.hass.states.async_set(CAR, "QFC")
    await home.settle()
    files = morning.on_disk()
    home.hass.states.async_set(CAR, "unavailable", {"restored": True})
    await morning.crash(files)
    await morning.minutes(1)
    await home.drive("QFC")
    assert morning.news() == {"trip": 1}


async def test_the_copy_of_the_day_is_not_sent_again(home, ann, morning):
    await ann.subentry_flow(
        "daily_context", {"path": "USER.md", "deliver": "notify"}, edit="Daily context"
    )
    await home.wait_until("2027-01-15 04:00")
    before = morning.store("context").read_bytes()
    await home.wait_until("2027-01-15 07:05")
    assert morning.news()["Daily Context"] == 2
    await morning.commute.mark("Dentist", "10:00", "11:00")
    await morning.crash({morning.store("context"): before})
    assert morning.news() == {}


async def test_a_draft_left_by_a_crash_is_cleared(ann, morning):
    draft = morning.file.with_name(".USER.md.aide.tmp")
    draft.write_text("half a fi")
    assert (await morning.exercise())["file"] == 1
    assert list(morning.file.parent.glob("*.tmp")) == []

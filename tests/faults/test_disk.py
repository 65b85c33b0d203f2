"""A disk that refuses, and Store files that cannot be used."""

from errno import ENOSPC, EROFS
import json

from homeassistant.helpers import issue_registry as ir
import pytest

from .conftest import EVERYTHING, disk_refuses

STORES = ("items", "journal", "reminders", "trips", "rail", "context", "pause")


def told(home):
    """Return our repairs, and core's about a file that is no JSON."""
    issues = ir.async_get(home.hass).issues.values()
    return sorted(issue.translation_key for issue in issues)


@pytest.fixture
async def stopped(ann, morning):
    """The morning with Aide stopped, and one of each of its files on the disk."""
    await ann.call("pause", until="tomorrow")
    await ann.call("pause", until="now")
    await ann.unload()
    assert all(morning.store(name).exists() for name in STORES)
    return morning


@pytest.mark.parametrize("code", [ENOSPC, EROFS])
async def test_a_disk_that_refuses_and_comes_back(home, ann, morning, code):
    before = morning.file.read_text()
    with disk_refuses(code):
        assert await morning.exercise() == {"trip": 1, "reminder": 1, "train": 1}
        assert home.repairs == ["context_failed", "storage_unwritable"]
    assert morning.file.read_text() == before

    await morning.minutes(3)
    assert (home.repairs, morning.news()) == ([], {})
    assert "Lisbon" in morning.file.read_text()
    await morning.crash(morning.on_disk())
    await morning.minutes(2)
    assert morning.news() == {}
    assert await morning.exercise() == EVERYTHING


async def test_what_is_held_goes_when_the_disk_is_back(home, ann, morning):
    await ann.add_items("Bins", due="2027-01-14")
    with disk_refuses(ENOSPC):
        await home.wait_until("2027-01-14 08:00")
        await morning.minutes(3)
        assert "reminder" not in morning.news()
        assert "Bins" in home.notices[0]
    await morning.minutes(3)
    assert (morning.news()["reminder"], home.notices) == (1, [])


@pytest.mark.parametrize(
    ("content", "repair"),
    [
        (b"", "storage_corruption"),
        (b'{"version": 1, "data": {"rec', "storage_corruption"),
        (b"\x00\xff", "storage_corruption"),
        (b"[1]", "storage_damaged"),
        (b"{}", "storage_damaged"),
        (b'{"version": 1, "minor_version": 1, "data": null}', "storage_damaged"),
        (b'{"version": 1}', "storage_damaged"),
        (b'{"version": 1, "data": "text"}', "storage_damaged"),
    ],
)
async def test_damaged_files(home, ann, stopped, full, content, repair):
    for names in [STORES, *zip(STORES, strict=True)] if full else [STORES]:
        for name in names:
            stopped.store(name).write_bytes(content)
        await ann.load()
        assert set(told(home)) == {repair}
        assert len(home.repairs) <= 1
        kept = stopped.store(names[0]).parent.glob(f"*.{names[0]}.corrupt*")
        assert {path.read_bytes() for path in kept} == {content}
        # Without its files Aide cannot know that it told of the delay.
        assert stopped.news() in ({}, {"train": 1})
        assert await stopped.exercise() == EVERYTHING
        await ann.unload()


async def test_a_damaged_repeat_stops_no_other_item(home, ann, morning):
    await ann.call("add_reminder", text="Stir", when="every day at 7:21 am")
    await ann.unload()
    path = morning.store("items")
    path.write_text(path.read_text().replace("FREQ=DAILY", "FREQ=DAIMY"))
    await ann.load()
    await morning.minutes(2)
    assert morning.news() == {"reminder": 1}
    assert await morning.exercise() == EVERYTHING


async def test_damaged_files_on_a_read_only_disk(home, ann, stopped):
    stopped.store("journal").write_bytes(b"")
    stopped.store("trips").write_bytes(b"[1]")
    with disk_refuses(EROFS):
        await ann.load()
    await stopped.minutes(3)
    assert home.repairs == ["storage_unreadable"]
    assert await stopped.exercise() == EVERYTHING
    assert stopped.store("trips").read_bytes() == b"[1]"


@pytest.mark.parametrize("newer", [{"version": 99}, {"minor_version": 99}])
async def test_files_from_a_newer_version(home, ann, stopped, newer):
    for path in map(stopped.store, STORES):
        path.write_text(json.dumps(json.loads(path.read_text()) | newer))
    before = stopped.on_disk()
    await ann.load()
    assert told(home) == ["storage_too_new"]
    stopped.news()
    assert await stopped.exercise() == EVERYTHING
    await ann.add_items("Bins", due="2027-01-14")
    await home.wait_until("2027-01-14 08:00")
    assert "• Bins" in [push["message"] for push in ann.phone.pushes]
    await ann.unload()
    assert stopped.on_disk() == before


async def test_a_stream_of_changes_cannot_put_a_write_off_for_ever(home, ann, morning):
    for _ in range(70):
        await ann.call("heading_to", destination="Nowhere Special")
        await home.wait(seconds=0.5)
    assert "Nowhere Special" in morning.store("journal").read_text()

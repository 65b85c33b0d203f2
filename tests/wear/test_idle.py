"""With nothing due, no feed and no commute, Aide makes no request and does not poll."""

from pathlib import Path
import sys

from custom_components import aide

SOURCE = str(Path(aide.__file__).parent)


async def run_during_a_day(home):
    """Return the functions of ours that run, such as `hub.timer.wake_by`."""
    ran = set()

    def note(frame, _event, _argument):
        if frame.f_code.co_filename.startswith(SOURCE):
            module = frame.f_globals["__name__"].removeprefix(f"{aide.__name__}.")
            ran.add(f"{module}.{frame.f_code.co_qualname}")

    sys.setprofile(note)
    try:
        for _ in range(24):
            await home.wait(hours=1)
    finally:
        sys.setprofile(None)
    return ran


async def test_with_nothing_dated_no_code_of_ours_runs(home, ann, errands):
    await ann.add_car()
    await home.wait(minutes=1)
    assert await run_during_a_day(home) == set()
    assert home.network.call_count == 0


async def test_calendars_are_left_alone_once_their_trips_are_off(home, ann):
    diary = await home.add_integration("local_calendar", calendar_name="Diary")
    await ann.reconfigure(calendars=[diary])
    await ann.options("trips", {"calendar_trips": True})
    assert "hub.calendars.reader.Calendars.async_read" in await run_during_a_day(home)
    await ann.options("trips", {"calendar_trips": False})
    await home.wait(minutes=1)
    assert await run_during_a_day(home) == set()


async def test_a_reminder_for_next_week_only_has_the_clock_read(home, ann):
    await ann.add_items("Pills", due="2027-01-20 09:00:00")
    await home.wait(minutes=1)
    ran = await run_during_a_day(home)
    assert "hub.timer.wake_by" in ran
    touching = (
        "hub.items.lists.Lists.",
        "hub.items.index.Items.",
        "hub.calendars.",
        "hub.storage.",
    )
    assert [name for name in ran if name.startswith(touching)] == []
    assert home.network.call_count == 0

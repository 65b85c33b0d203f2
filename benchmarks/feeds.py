"""Check feeds against real calendars, and time them against core's Remote Calendar."""

from datetime import date, datetime, timedelta
import json
from pathlib import Path
import statistics
from tempfile import TemporaryDirectory
import time

from demo.liveha import LiveHA, wait_for

from .long_feeds import large_feed, serve
from .report import arguments, share, show

_ROUNDS = 5
_EVENTS = 10_000
_TARGET = 0.2

type Rows = list[tuple[str, str, str]]


def _rows(events: list[dict[str, str]]) -> Rows:
    return sorted((event["start"], event["end"], event["summary"]) for event in events)


def _day(ha: LiveHA, entity_id: str, day: date) -> Rows:
    def available() -> bool:
        state = ha.state(entity_id)
        return state is not None and state["state"] != "unavailable"

    wait_for(available, 120, entity_id)
    asked = {
        "entity_id": entity_id,
        "start_date_time": f"{day} 00:00:00",
        "end_date_time": f"{day + timedelta(days=1)} 00:00:00",
    }
    response = ha.call("calendar.get_events", asked, return_response=True)
    return _rows(response[entity_id]["events"])


def _add_feed(ha: LiveHA, entry_id: str, name: str, url: str) -> str:
    ha.add_subentry(entry_id, "feed", {"name": name, "url": url, "entity": True})
    return f"calendar.{name}"


def _check_files(ha: LiveHA, entry_id: str, data: Path, server: str) -> bool:
    cases = json.loads((data / "expected.json").read_text(encoding="utf-8"))
    days: list[bool] = []
    files: list[bool] = []
    for file, case in cases.items():
        ha.ws("config/core/update", time_zone=case["zone"])
        entity_id = _add_feed(ha, entry_id, Path(file).stem, f"{server}/{file}")
        for day, expected in case["days"].items():
            found = _day(ha, entity_id, date.fromisoformat(day))
            days.append(found == _rows(expected["events"]))
            if not days[-1]:
                show(f"{file} on {day}", f"gave {found}")
        files.append(all(days[-len(case["days"]) :]))
    show("Files as expected", share(sum(files), len(files)))
    show("Days as expected", share(sum(days), len(days)))
    return all(files)


def _load(ha: LiveHA, entry_id: str, entity_id: str, day: date) -> tuple[float, Rows]:
    """Time an entry's start, which fetches and parses, and then one day's answer."""
    began = time.perf_counter()
    ha.ws("config_entries/disable", entry_id=entry_id, disabled_by=None)
    rows = _day(ha, entity_id, day)
    seconds = time.perf_counter() - began
    ha.ws("config_entries/disable", entry_id=entry_id, disabled_by="user")
    return seconds, rows


def compare(ha: LiveHA, events: int, count: int) -> tuple[float, bool]:
    """Return the ratio of the times, and whether both give the same events."""
    today = datetime.now().astimezone().date()
    sources = {"default_list": ha.create_todo_list("Timed")}
    entry_id = ha.add_entry("aide", {"name": "Sam"}, sources)
    with TemporaryDirectory() as folder, serve(folder) as server:
        feed = large_feed(today, events).encode()
        (Path(folder) / "large.ics").write_bytes(feed)
        show("The large feed", f"{events:,} events, {len(feed) / 1e6:.1f} MB")
        found = _compare(ha, entry_id, f"{server}/large.ics", today, count)
    ha.rest("DELETE", f"/api/config/config_entries/entry/{entry_id}")
    return found


def _compare(
    ha: LiveHA, entry_id: str, url: str, day: date, count: int
) -> tuple[float, bool]:
    ours = (entry_id, _add_feed(ha, entry_id, "large", url))
    remote = {"calendar_name": "remote", "url": url, "verify_ssl": True}
    theirs = (ha.add_entry("remote_calendar", remote), "calendar.remote")
    for entry, _ in (ours, theirs):
        ha.ws("config_entries/disable", entry_id=entry, disabled_by="user")
    rounds = [(_load(ha, *ours, day), _load(ha, *theirs, day)) for _ in range(count)]
    ratios = [aide[0] / core[0] for aide, core in rounds]
    same = all(aide[1] and aide[1] == core[1] for aide, core in rounds)
    for label, side in (("Aide", 0), ("Remote Calendar", 1)):
        seconds = statistics.median(both[side][0] for both in rounds)
        events = len(rounds[0][side][1])
        show(f"{label}: load and one day", f"{seconds:.2f} s, {events} events")
    ratio = statistics.median(ratios)
    show("Both give the same events", "yes" if same else "no")
    show(
        f"Ratio, median of {count} (at most {_TARGET})",
        f"{ratio:.3f} ({min(ratios):.3f} to {max(ratios):.3f})",
    )
    return ratio, same


def main() -> None:
    """Print the figures, and fail if one is missed."""
    data = arguments(__doc__).parse_args().data
    with serve(str(data)) as server, LiveHA() as ha:
        ratio, same = compare(ha, _EVENTS, _ROUNDS)
        sources = {"default_list": ha.create_todo_list("Errands")}
        checked = ha.add_entry("aide", {"name": "Sam"}, sources)
        right = _check_files(ha, checked, data, server)
    raise SystemExit(0 if ratio <= _TARGET and same and right else 1)


if __name__ == "__main__":
    main()

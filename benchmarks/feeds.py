"""Check feeds against real calendars, and time them against core's Remote Calendar."""

from datetime import date, datetime
import json
from pathlib import Path
import statistics
import time

from demo.liveha import LiveHA
from tests.live.feeds import Rows, add_feed, as_rows, events_on, large_feed, serve

from .report import arguments, share, show

_ROUNDS = 5
_EVENTS = 10_000
_TARGET = 0.2


def _check_files(ha: LiveHA, entry_id: str, data: Path, server: str) -> bool:
    cases = json.loads((data / "expected.json").read_text(encoding="utf-8"))
    days: list[bool] = []
    files: list[bool] = []
    for file, case in cases.items():
        ha.ws("config/core/update", time_zone=case["zone"])
        entity_id = add_feed(ha, entry_id, Path(file).stem, f"{server}/{file}")
        for day, expected in case["days"].items():
            found = events_on(ha, entity_id, date.fromisoformat(day))
            days.append(found == as_rows(expected["events"]))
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
    rows = events_on(ha, entity_id, day)
    seconds = time.perf_counter() - began
    ha.ws("config_entries/disable", entry_id=entry_id, disabled_by="user")
    return seconds, rows


def _compare(ha: LiveHA, url: str, day: date) -> bool:
    sources = {"default_list": ha.create_todo_list("Timed")}
    entry_id = ha.add_entry("aide", {"name": "Sam"}, sources)
    ours = (entry_id, add_feed(ha, entry_id, "large", url))
    remote = {"calendar_name": "remote", "url": url, "verify_ssl": True}
    theirs = (ha.add_entry("remote_calendar", remote), "calendar.remote")
    for entry, _ in (ours, theirs):
        ha.ws("config_entries/disable", entry_id=entry, disabled_by="user")
    rounds = [(_load(ha, *ours, day), _load(ha, *theirs, day)) for _ in range(_ROUNDS)]
    ratios = [aide[0] / core[0] for aide, core in rounds]
    same = all(aide[1] and aide[1] == core[1] for aide, core in rounds)
    for label, side in (("Aide", 0), ("Remote Calendar", 1)):
        seconds = statistics.median(both[side][0] for both in rounds)
        events = len(rounds[0][side][1])
        show(f"{label}: load and one day", f"{seconds:.2f} s, {events} events")
    ratio = statistics.median(ratios)
    show("Both give the same events", "yes" if same else "no")
    show(
        f"Ratio, median of {_ROUNDS} (at most {_TARGET})",
        f"{ratio:.3f} ({min(ratios):.3f} to {max(ratios):.3f})",
    )
    ha.rest("DELETE", f"/api/config/config_entries/entry/{entry_id}")
    return ratio <= _TARGET and same


def main() -> None:
    """Print the figures, and fail if one is missed."""
    data = arguments(__doc__).parse_args().data
    files = {path.name: path.read_bytes() for path in data.glob("*.ics")}
    today = datetime.now().astimezone().date()
    large = large_feed(today, _EVENTS)
    show("The large feed", f"{_EVENTS:,} events, {len(large) / 1e6:.1f} MB")
    with serve(files | {"large.ics": large}) as server, LiveHA() as ha:
        fast = _compare(ha, f"{server}/large.ics", today)
        sources = {"default_list": ha.create_todo_list("Errands")}
        checked = ha.add_entry("aide", {"name": "Sam"}, sources)
        right = _check_files(ha, checked, data, server)
    raise SystemExit(0 if fast and right else 1)


if __name__ == "__main__":
    main()

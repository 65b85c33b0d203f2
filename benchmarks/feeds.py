"""Check feeds against real calendars, and time them against core's Remote Calendar."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
import json
from pathlib import Path
import random
import shutil
import statistics
from tempfile import TemporaryDirectory
from threading import Thread
import time
from typing import Any

from demo.liveha import LiveHA, wait_for

from .report import arguments, share, show

_ROUNDS = 5
_EVENTS = 10_000
_SERIES = 300
_TARGET = 0.2
_ZONE = "GMT Standard Time"

type Rows = list[tuple[str, str, str]]


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *args: Any, **kwargs: Any) -> None:
        """Keep the requests out of the figures."""


@contextmanager
def _serve(folder: str) -> Iterator[str]:
    handler = partial(_QuietHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def _large_feed(today: date) -> str:
    """Return an Exchange calendar of four past years and the next."""
    chance = random.Random(1)  # noqa: S311
    lines = ["BEGIN:VCALENDAR", "PRODID:Microsoft Exchange Server 2010", "VERSION:2.0"]
    for number in range(_EVENTS):
        day = today + timedelta(days=chance.randrange(-4 * 365, 365))
        hour = chance.randrange(8, 18)
        lines += [
            "BEGIN:VEVENT",
            f"UID:040000008200E00074C5B7101A82E008{number:032X}",
            f"SUMMARY:Meeting {number}",
            "DESCRIPTION:" + "\r\n ".join(["Agenda and joining details. " * 2] * 4),
            f"DTSTART;TZID={_ZONE}:{day:%Y%m%d}T{hour:02}0000",
            f"DTEND;TZID={_ZONE}:{day:%Y%m%d}T{hour:02}3000",
            f"DTSTAMP:{today:%Y%m%d}T000000Z",
            "CLASS:PUBLIC",
            "PRIORITY:5",
            "TRANSP:OPAQUE",
            "STATUS:CONFIRMED",
            "SEQUENCE:0",
            f"LOCATION:Room {number % 40}",
            "X-MICROSOFT-CDO-BUSYSTATUS:BUSY",
            "X-MICROSOFT-CDO-INTENDEDSTATUS:BUSY",
            "X-MICROSOFT-CDO-ALLDAYEVENT:FALSE",
            "X-MICROSOFT-CDO-IMPORTANCE:1",
        ]
        if number < _SERIES:
            until = day + timedelta(weeks=chance.randrange(10, 105))
            # One series in five never ends.
            end = f";UNTIL={until:%Y%m%d}T220000Z" if number % 5 else ""
            lines.append(f"RRULE:FREQ=WEEKLY{end}")
        lines.append("END:VEVENT")
    return "\r\n".join([*lines, "END:VCALENDAR", ""])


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


def _compare(ha: LiveHA, entry_id: str, url: str, day: date) -> bool:
    ours = (entry_id, _add_feed(ha, entry_id, "large", url))
    remote = {"calendar_name": "remote", "url": url, "verify_ssl": True}
    theirs = (ha.add_entry("remote_calendar", remote), "calendar.remote")
    for entry, _ in (ours, theirs):
        ha.ws("config_entries/disable", entry_id=entry, disabled_by="user")
    rounds = [(_load(ha, *ours, day), _load(ha, *theirs, day)) for _ in range(_ROUNDS)]
    ratios = [aide[0] / core[0] for aide, core in rounds]
    same = all(aide[1] == core[1] for aide, core in rounds)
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
    return same and ratio <= _TARGET


def main() -> None:
    """Print the figures, and fail if one is missed."""
    data = arguments(__doc__).parse_args().data
    today = datetime.now().astimezone().date()
    with TemporaryDirectory() as folder, _serve(folder) as server, LiveHA() as ha:
        for file in data.glob("*.ics"):
            shutil.copyfile(file, Path(folder) / file.name)
        size = (Path(folder) / "large.ics").write_bytes(_large_feed(today).encode())
        show("The large feed", f"{_EVENTS:,} events, {size / 1e6:.1f} MB")
        sources = {"default_list": ha.create_todo_list("Errands")}
        timed = ha.add_entry("aide", {"name": "Sam"}, sources)
        fast = _compare(ha, timed, f"{server}/large.ics", today)
        ha.rest("DELETE", f"/api/config/config_entries/entry/{timed}")
        checked = ha.add_entry("aide", {"name": "Sam"}, sources)
        right = _check_files(ha, checked, data, server)
    raise SystemExit(0 if fast and right else 1)


if __name__ == "__main__":
    main()

"""Generate and serve calendar feeds, and read them in a real Home Assistant."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
import random
from threading import Thread
from typing import Any

from demo.liveha import LiveHA, wait_for

type Rows = list[tuple[str, str, str]]

_SERIES = 0.03
_ZONE = "GMT Standard Time"


@contextmanager
def serve(feeds: Mapping[str, bytes]) -> Iterator[str]:
    """Serve feeds by name on loopback, and give the server's address."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            feed = feeds[self.path.removeprefix("/")]
            self.send_response(200)
            self.send_header("Content-Type", "text/calendar")
            self.send_header("Content-Length", str(len(feed)))
            self.end_headers()
            self.wfile.write(feed)

        def log_message(self, *args: Any, **kwargs: Any) -> None:
            """Keep the requests out of the figures."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def large_feed(today: date, events: int, copies: int = 1) -> bytes:
    """Return an Exchange calendar of four past years and the next.

    Each copy has the same times under other names, so that every day grows alike.
    """
    chance = random.Random()
    lines = ["BEGIN:VCALENDAR", "PRODID:Microsoft Exchange Server 2010", "VERSION:2.0"]
    for number in range(events * copies):
        if number % events == 0:
            chance.seed(1)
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
        if number % events < events * _SERIES:
            until = day + timedelta(weeks=chance.randrange(10, 105))
            # One series in five never ends.
            end = f";UNTIL={until:%Y%m%d}T220000Z" if number % 5 else ""
            lines.append(f"RRULE:FREQ=WEEKLY{end}")
        lines.append("END:VEVENT")
    return "\r\n".join([*lines, "END:VCALENDAR", ""]).encode()


def as_rows(events: list[dict[str, str]]) -> Rows:
    """Return events in a form that can be compared."""
    return sorted((event["start"], event["end"], event["summary"]) for event in events)


def events_on(ha: LiveHA, entity_id: str, day: date) -> Rows:
    """Wait until a calendar has loaded, and return one day's events."""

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
    return as_rows(response[entity_id]["events"])


def add_feed(ha: LiveHA, entry_id: str, name: str, url: str) -> str:
    """Add a feed to a person, and return its calendar's entity id."""
    ha.add_subentry(entry_id, "feed", {"name": name, "url": url, "entity": True})
    return f"calendar.{name}"

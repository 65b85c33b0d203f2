"""The calendar feeds that the benchmarks of cost load."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
import random
from threading import Thread
from typing import Any

_SERIES = 0.03
_ZONE = "GMT Standard Time"


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *args: Any, **kwargs: Any) -> None:
        """Keep the requests out of the figures."""


@contextmanager
def serve(folder: str) -> Iterator[str]:
    """Serve a folder on loopback, and give its address."""
    handler = partial(_QuietHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def large_feed(today: date, events: int, copies: int = 1) -> str:
    """Return an Exchange calendar of four past years and the next.

    Each copy has the same times under other names, so that every day grows alike.
    """
    chance = random.Random()  # noqa: S311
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
    return "\r\n".join([*lines, "END:VCALENDAR", ""])

"""A ready-made railway. The stations are real; the trains are invented."""

from collections.abc import Callable
from datetime import UTC, datetime

from .railway import Line, Railway, Station

_STATIONS = (
    Station("RDG", "Reading", 51.459, -0.972),
    Station("TWY", "Twyford", 51.476, -0.863),
    Station("MAI", "Maidenhead", 51.519, -0.723),
    Station("SLO", "Slough", 51.512, -0.592),
    Station("PAD", "London Paddington", 51.517, -0.177),
    Station("ZFD", "Farringdon", 51.520, -0.105),
    Station("LST", "London Liverpool Street", 51.518, -0.081),
    Station("ABW", "Abbey Wood", 51.491, 0.120),
    Station("BSK", "Basingstoke", 51.268, -1.087),
)


def every(minutes: int, first: int = 0) -> list[str]:
    """Return departures around the clock, from some minutes past midnight."""
    return [f"{at // 60:02}:{at % 60:02}" for at in range(first, 24 * 60, minutes)]


def sample_railway(now: Callable[[], datetime] | None = None) -> Railway:
    """Return four lines, on the real clock unless given another.

    Reading to Paddington and back take 45 minutes, on each quarter hour. Paddington
    to Abbey Wood leaves at 05, 15, 25 and so on. Reading to Basingstoke leaves on
    each quarter hour too, so that an unrelated train shares every minute.
    """
    up = [("RDG", 0), ("TWY", 7), ("MAI", 15), ("SLO", 24), ("PAD", 45)]
    down = [(code, 45 - minutes) for code, minutes in reversed(up)]
    lines = [
        Line(up, every(15)),
        Line([("PAD", 0), ("ZFD", 10), ("LST", 13), ("ABW", 30)], every(10, 5)),
        Line(down, every(15)),
        Line([("RDG", 0), ("BSK", 25)], every(15)),
    ]
    return Railway(now or (lambda: datetime.now(UTC)), _STATIONS, lines)

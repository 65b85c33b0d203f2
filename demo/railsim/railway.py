"""Stations, a daily timetable, and the trains that it gives each day."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from .train import OPERATOR, Stop, Train

LONDON = ZoneInfo("Europe/London")

# How far from its timetabled start a train can still be of interest.
_EARLIER, _LATER = timedelta(hours=6), timedelta(hours=2)


@dataclass(frozen=True, slots=True)
class Station:
    """A station, known by its three-letter code."""

    code: str
    name: str
    lat: float
    lon: float


@dataclass(slots=True)
class Line:
    """Trains with the same calls. Change `departures` to change every day."""

    calls: list[tuple[str, int]]
    """Each station's code, and its minutes from the first."""
    departures: list[str]
    """Times such as "07:45", at the first station."""
    operator: str = OPERATOR


class Railway:
    """What both services describe."""

    def __init__(
        self,
        now: Callable[[], datetime],
        stations: Iterable[Station],
        lines: Iterable[Line],
    ) -> None:
        self._now = now
        self.stations = {station.code: station for station in stations}
        self.lines = list(lines)
        self.notices: dict[str, list[str]] = {}
        self.walks: dict[frozenset[str], int] = {}
        self._trains: dict[tuple[int, date, str], Train] = {}

    def now(self) -> datetime:
        """Return the time in UTC."""
        return self._now().astimezone(UTC)

    def train(
        self,
        when: str | datetime,
        origin: str | None = None,
        destination: str | None = None,
    ) -> Train:
        """Return the train timetabled to leave at a time, such as today's "07:45".

        The origin is by default the first line's, and earlier lines are preferred.
        """
        if isinstance(when, str):
            today = self.now().astimezone(LONDON).date()
            when = datetime.combine(today, time.fromisoformat(when), LONDON)
        when = when.astimezone(UTC)
        origin = origin or self.lines[0].calls[0][0]
        for train, index in self.departures(origin, when, when):
            onward = [None, *(stop.code for stop in train.stops[index + 1 :])]
            if train.stops[index].scheduled == when and destination in onward:
                return train
        raise LookupError(f"No train leaves {origin} at {when}")

    def notice(self, code: str, html: str) -> None:
        """Put up a notice at a station."""
        self.notices.setdefault(code, []).append(html)

    def walk(self, one: str, other: str, minutes: int) -> None:
        """Put two stations within a walk of each other, which MOTIS will use."""
        self.walks[frozenset((one, other))] = minutes

    def reset(self) -> None:
        """Forget all that has befallen the trains, and take down the notices."""
        self._trains.clear()
        self.notices.clear()

    def departures(
        self, code: str, start: datetime, end: datetime
    ) -> Iterator[tuple[Train, int]]:
        """Yield each train that may leave a station in a period, and which call."""
        first = (start - _EARLIER).astimezone(LONDON)
        last = (end + _LATER).astimezone(LONDON)
        for number, line in enumerate(self.lines):
            indexes = [n for n, call in enumerate(line.calls[:-1]) if call[0] == code]
            if indexes:
                for day, clock in _starts(line, first, last):
                    for index in indexes:
                        yield self._train(number, day, clock), index

    def numbered(self, number: int) -> Train | None:
        """Return a train that has been listed."""
        return next((t for t in [*self._trains.values()] if t.number == number), None)

    def _train(self, line: int, day: date, clock: str) -> Train:
        if (train := self._trains.get((line, day, clock))) is None:
            wall = time.fromisoformat(clock)
            start = datetime.combine(day, wall, LONDON).astimezone(UTC)
            stops = [
                Stop(code, start + timedelta(minutes=minutes))
                for code, minutes in self.lines[line].calls
            ]
            number = int(f"{line + 1}{day:%j}{wall:%H%M}")
            train = self._trains.setdefault(
                (line, day, clock),
                Train(number, stops, self.now, operator=self.lines[line].operator),
            )
        return train


def _starts(line: Line, first: datetime, last: datetime) -> Iterator[tuple[date, str]]:
    low, high = (first.date(), f"{first:%H:%M}"), (last.date(), f"{last:%H:%M}")
    for shift in range((last.date() - first.date()).days + 1):
        day = first.date() + timedelta(days=shift)
        for clock in line.departures:
            if low <= (day, clock) <= high and _exists(day, clock):
                yield day, clock


def _exists(day: date, clock: str) -> bool:
    """Rule out the hour that is skipped when the clocks go forward."""
    moment = datetime.combine(day, time.fromisoformat(clock), LONDON)
    return moment.astimezone(UTC).astimezone(LONDON).hour == moment.hour

"""What befalls one seeded morning. Minutes count from the usual departure."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache, partial
from random import Random

from demo.railsim import RailSim, Train
from demo.railsim.railway import LONDON

PROVIDERS = ("darwin", "transitous")
MINUTE = timedelta(minutes=1)
JOURNEY = 45
# With the default settings, the watch opens and gives up at these minutes.
OPENS, CUTOFF = -60, JOURNEY + 60
SECOND = JOURNEY + 5
NOTICES = {
    "now": (
        "Severe disruption between Slough and London Paddington, so do not travel.",
        "Trains can no longer run between Reading and Slough.",
    ),
    "ahead": (
        "A strike means no Great Western Railway services next week.",
        "Buses replace trains between Reading and Slough on Monday next week.",
    ),
    "other": (
        "Trains between Reading and Basingstoke may be cancelled.",
        "The lifts at Reading are out of order.",
        "Lines have reopened between Reading and Slough.",
    ),
}
_FIRST_MONDAY = date(2027, 1, 4)


def departure_of(seed: int) -> datetime:
    """Return the 08:15 of the seed's own weekday."""
    day = _FIRST_MONDAY + timedelta(weeks=seed // 5, days=seed % 5)
    return datetime.combine(day, time(8, 15), LONDON).astimezone(UTC)


@lru_cache(maxsize=1024)
def clock(moment: datetime) -> str:
    """Return a time as the boards show it."""
    return f"{moment.astimezone(LONDON):%H:%M}"


@dataclass
class Plot:
    """A morning's script."""

    seed: int
    provider: str
    access: int | None = None
    changes: bool = False
    """The journey goes on from Paddington to Abbey Wood."""
    notice: tuple[int, str, str] | None = None
    """When it goes up, its kind, and its text."""
    events: dict[int, list[Callable[[], str | None]]] = field(
        default_factory=lambda: defaultdict(list)
    )
    """Each changes the railway and says how, unless the moment for it has passed."""
    outages: dict[int, int] = field(default_factory=dict)
    """The minutes without a healthy provider, each with the wait that it asks for."""
    restarts: dict[int, bool] = field(default_factory=dict)
    """True where the checkpoint goes back to before the last alert."""
    crashes: frozenset[int] = frozenset()
    """The alerts, by number, that are followed at once by such a restart."""


def write_plot(seed: int, sim: RailSim) -> Plot:
    """Return the same morning for the same seed."""
    dice = Random(seed)
    plot = Plot(seed, PROVIDERS[seed % 2], dice.choice((None, None, 5, 12, 20)))
    for offset in (-30, -15, 0, 15, 30, 45):
        train = sim.railway.train(departure_of(seed) + offset * MINUTE)
        story = _Story(plot, dice, train, offset)
        if dice.random() < (0.2 if offset else 0.65):
            story.delay()
        if dice.random() < (0.2 if offset else 0.4):
            story.cancellation()
        if dice.random() < 0.12:
            train.drop_forecast()
            story.note(OPENS, "has no arrival forecast")
    start = OPENS - 5
    for _ in range(dice.choice((0, 0, 1, 1, 2))):
        start = _outage(plot, dice, sim, start + dice.randint(2, 60))
    for _ in range(dice.choice((0, 0, 1, 2, 3))):
        plot.restarts[dice.randint(OPENS, JOURNEY)] = dice.random() < 0.4
    plot.crashes = frozenset(n for n in range(1, 20) if dice.random() < 0.15)
    if dice.random() < 0.4:
        _notice(plot, dice, sim)
    if seed % 5 == 3:
        _second_trains(plot, dice, sim)
    return plot


def _notice(plot: Plot, dice: Random, sim: RailSim) -> None:
    kind = dice.choice([*NOTICES])
    minute, text = dice.randint(OPENS, -25), dice.choice(NOTICES[kind])
    plot.notice = minute, kind, text

    def put_up() -> str:
        sim.railway.notice("RDG", f"<p>{text}</p>")
        return f"notice: {text}"

    plot.events[minute].append(put_up)


def _second_trains(plot: Plot, dice: Random, sim: RailSim) -> None:
    plot.changes = True
    for offset in (SECOND, SECOND + 10, SECOND + 20):
        train = sim.railway.train(
            departure_of(plot.seed) + offset * MINUTE, "PAD", "ABW"
        )
        minute, late = dice.randint(OPENS, 30), dice.randint(3, 25)
        change = dice.choice((train.cancel, partial(train.delay, late), None))
        if change:
            plot.events[minute].append(change)


@dataclass
class _Story:
    """What befalls one train."""

    plot: Plot
    dice: Random
    train: Train
    offset: int

    def note(self, minute: int, what: str) -> None:
        self._at(minute, lambda: what)

    def delay(self) -> None:
        dice = self.dice
        minute, late = self.offset + dice.randint(-70, 25), dice.randint(2, 14)
        shape = dice.choice(("growing", "wobbling", "recovering", "no estimate"))
        if shape == "no estimate":
            self._at(minute, self._hold)
            minute += dice.randint(4, 25)
            lates = [dice.choice((0, late, late + 15))]
        elif shape == "growing":
            step = dice.randint(1, 7)
            lates = [late + n * step for n in range(dice.randint(2, 7))]
        elif shape == "wobbling":
            lates = [late + dice.randint(-1, 1) for _ in range(12)]
        else:
            lates = [late + 10, late + 4, late // 2, 0]
        for minutes in lates:
            self._at(minute, partial(self._late, minutes))
            minute += dice.randint(2, 8)

    def cancellation(self) -> None:
        dice = self.dice
        minute = self.offset + dice.randint(-70, 10)
        for _ in range(dice.choice((1, 1, 1, 2))):
            stop = dice.choice((None, None, None, "PAD", "PAD", "RDG", "SLO"))
            if stop == "PAD":
                minute += dice.choice((0, 0, 25))
            self._at(minute, partial(self._cancel, stop, dice.random() < 0.7))
            if dice.random() < 0.6:
                return
            minute += dice.randint(1, 25)
            self._at(minute, self._reinstate)
            minute += dice.randint(3, 15)

    def _at(self, minute: int, change: Callable[[], str | None]) -> None:
        name = clock(self.train.stops[0].scheduled)

        def event() -> str | None:
            what = change()
            return what and f"the {name} {what}"

        self.plot.events[max(minute, OPENS)].append(event)

    def _reached(self, code: str) -> bool:
        train = self.train
        return not train.no_estimate and train.stop(code).expected <= train.now()

    def _late(self, minutes: int) -> str | None:
        train = self.train
        if self._reached("PAD"):
            return None
        if self._reached("RDG"):
            train.delay_on_the_way(minutes)
            return f"is {minutes} late on the way"
        # A train that is still waiting cannot have left in the past.
        minutes = max(minutes, (train.now() - train.stops[0].scheduled) // MINUTE)
        train.delay(minutes)
        return f"is {minutes} late"

    def _hold(self) -> str | None:
        if self._reached("RDG"):
            return None
        self.train.delay_without_estimate()
        return "is delayed with no estimate"

    def _cancel(self, stop: str | None, listed: bool) -> str | None:
        if self._reached(stop or "RDG"):
            return None
        if stop is None:
            self.train.cancel("A shortage of train crew")
            return "is cancelled"
        self.train.skip(stop, listed=listed or stop == "RDG")
        return f"skips {stop}" + ("" if self.train.stop(stop).listed else ", unlisted")

    def _reinstate(self) -> str | None:
        if self._reached("RDG" if self.train.cancelled else "PAD"):
            return None
        self.train.reinstate()
        return "is reinstated"


def _outage(plot: Plot, dice: Random, sim: RailSim, start: int) -> int:
    """Add an outage, and return when it ends."""
    faults, wait = sim.faults, dice.choice((1, 3, 6))
    kinds: dict[str, Callable[[], None]] = {
        "500": partial(faults.status, 500),
        "503": partial(faults.status, 503),
        "429": partial(faults.status, 429, retry_after=wait * 60),
        "HTML": faults.html,
        "half replies": faults.half,
    }
    if plot.provider == "darwin":
        kinds["stale data"] = partial(faults.stale, dice.randint(12, 40))
    kind, end = dice.choice([*kinds]), start + dice.choice((1, 3, 6, 12, 30))
    start = max(start, OPENS)
    end = max(end, start + 1)

    def begin() -> str:
        kinds[kind]()
        return f"outage: {kind}"

    def finish() -> str:
        faults.clear()
        return "outage ends"

    plot.events[start].append(begin)
    plot.events[end].append(finish)
    plot.outages |= dict.fromkeys(range(start, end), wait if kind == "429" else 0)
    return end

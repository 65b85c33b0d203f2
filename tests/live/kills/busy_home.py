"""A real Home Assistant in which a reminder, a trip and a delay come at one moment."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from http.client import HTTPException
from itertools import cycle
import math
from pathlib import Path
from threading import Thread, Timer
import time

from demo.chapters.rail import add_commute, reachable_trains
from demo.home import Home, running_home
from demo.liveha import HAError, Json
from demo.railsim import RailSim, Train, sample_railway

PLACES = (
    "Acorn", "Birch", "Cedar", "Dogwood", "Elder", "Fennel",
    "Gorse", "Hazel", "Juniper", "Larch", "Maple", "Nettle",
)  # fmt: skip
KINDS = ("reminder", "trip", "train")

_CAR = "sensor.road"
_CAR_SETTLES = 3
_OWN_TEXT = "# Sam\n\n" + "Likes short answers.\n" * 500
_GONE = (OSError, HTTPException, HAError)


class BusyHome:
    """Good for one round for each of `PLACES`."""

    def __init__(self, home: Home, train: Train) -> None:
        self.ha, self.phone = home.ha, home.phone
        self._train = train
        self._folder = home.ha.process.config_dir
        self._threads: list[Thread] = []

    @staticmethod
    def words(turn: int) -> dict[str, str]:
        """Return what tells each of a round's messages from all others."""
        return {
            "reminder": f"Dose {turn:02}",
            "trip": f"Heading to {PLACES[turn]}",
            "train": f"is {10 + 6 * turn} min late",
        }

    def begin(self, turn: int) -> float:
        """Set a round's events going, and return the moment at which they fall due."""
        moment = math.ceil(time.time() + _CAR_SETTLES + 0.5)
        due = datetime.fromtimestamp(moment, UTC).isoformat()
        text = f"{self.words(turn)['reminder']} #home"
        self.ha.call("aide.add_reminder", {"text": text, "when": due})
        time.sleep(max(moment - _CAR_SETTLES - time.time(), 0))
        (self._folder / "route.txt").write_text(PLACES[turn])
        self.ha.set_state(_CAR, PLACES[turn])
        self._threads = [
            Timer(moment - time.time(), self._delay_the_train, [10 + 6 * turn]),
            Timer(moment - time.time() - 0.5, self._keep_rewriting),
        ]
        for thread in self._threads:
            thread.start()
        return moment

    def kill(self) -> None:
        """Pull the plug, and let the round's other events happen without it."""
        self.ha.kill()
        for thread in self._threads:
            thread.join()

    def pushes_with(self, words: str) -> int:
        """Count the pushes that the relay has had with these words."""
        return sum(words in f"{p['title']} {p['message']}" for p in self.phone.pushes)

    def settled(self, words: str) -> list[Json]:
        """Return the history's entries with these words that wait for nothing."""
        history = self.ha.call("aide.get_history", {"limit": 200}, return_response=True)
        return [
            entry
            for entry in history["decisions"]
            if words in f"{entry['title']} {entry['message']}" and not entry["waiting"]
        ]

    def file_is_whole(self) -> bool:
        """Return whether USER.md has all of its own text and one complete block."""
        text = (self._folder / "USER.md").read_text()
        own, _, block = text.partition("\n## Daily Context\n")
        _, _, last_day = block.partition("### Tomorrow (")
        return own == _OWN_TEXT and last_day.count("\n") == 2 and text.endswith("\n")

    def _delay_the_train(self, minutes: int) -> None:
        self._train.delay(minutes)
        with suppress(*_GONE):
            self._call("confirm_journey", report="commuting")

    def _keep_rewriting(self) -> None:
        with suppress(*_GONE):
            for town in cycle(("Lisbon", "Edinburgh")):
                stay = f"Staying in {town}"
                self._call("record_signal", category="standing", channel="a", text=stay)
                self._call("refresh_daily_context")

    def _call(self, action: str, **fields: str) -> None:
        self.ha.rest("POST", f"/api/services/aide/{action}", fields)


@contextmanager
def busy_home() -> Iterator[BusyHome]:
    """Boot a home with a car, places, a commute and a USER.md."""
    with running_home() as home, RailSim(sample_railway()) as sim:
        ha, folder = home.ha, home.ha.process.config_dir
        tripwire = Path(__file__).parent / "tripwire"
        (folder / "custom_components" / "tripwire").symlink_to(tripwire)
        with (folder / "configuration.yaml").open("a") as configuration:
            configuration.write("tripwire:\n")
        (folder / "route.txt").write_text("unknown")
        (folder / "USER.md").write_text(_OWN_TEXT)
        ha.set_state(_CAR, "unknown")
        ha.add_subentry(home.entry_id, "car", {"destination": _CAR})
        ha.add_subentry(home.entry_id, "daily_context", {"path": "USER.md"})
        for place in PLACES:
            home.add_place(place, ["grocery"])
        ha.add_item(home.errands, "Ginger #grocery")
        train = reachable_trains(sim)[1]
        add_commute(home, sim, "darwin", train)
        # Core puts off its own writes, so the set-up needs a clean stop to last.
        ha.restart()
        yield BusyHome(home, train)

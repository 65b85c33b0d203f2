"""Kill and restart the busy home, and see how each of its messages ended."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
import sys
import time

from demo.liveha import wait_for

from .busy_home import BusyHome, busy_home

AT_THE_RELAY = "at the relay"
STEPS = (
    "before the intent",
    "after the intent",
    "before the attempt",
    "after the attempt",
    AT_THE_RELAY,
    "before the outcome",
    "after the outcome",
)
FAULTS = ("sent twice", "lost", "USER.md broken", "warnings")
_PATIENCE = 45


@dataclass(frozen=True)
class Kill:
    """When to kill: at a step of one kind's message, or some time from its moment."""

    step: str | None = None
    kind: str = "reminder"
    offset: float = 0


def play(kills: Sequence[Kill]) -> Counter[str]:
    """Play a round for each kill in one home, and count the endings and faults."""
    found: Counter[str] = Counter()
    with busy_home() as home:
        for turn, kill in enumerate(kills):
            _kill(home, turn, kill)
            found["USER.md broken"] += not home.file_is_whole()
            home.ha.start()
            for words in home.words(turn).values():
                with suppress(TimeoutError):
                    wait_for(lambda: home.settled(words), _PATIENCE)  # noqa: B023
        # Only now, since a repeat may come after any later start.
        for turn, kill in enumerate(kills):
            for words in home.words(turn).values():
                found[ending := _ending(home, words)] += 1
                if ending in FAULTS:
                    print(f"{ending}: {words!r} after {kill}", file=sys.stderr)
        for warning in home.ha.process.warnings("aide"):
            found["warnings"] += 1
            print(warning, file=sys.stderr)
    return found


def _kill(home: BusyHome, turn: int, kill: Kill) -> None:
    words = home.words(turn)[kill.kind]
    if kill.step == AT_THE_RELAY:
        home.phone.relay.delay = 5
    elif kill.step:
        home.ha.call("tripwire.arm", {"step": kill.step, "words": words})
    moment = home.begin(turn)
    if kill.step == AT_THE_RELAY:
        wait_for(lambda: home.pushes_with(words), _PATIENCE, "the relay")
    elif kill.step:
        wait_for(home.ha.process.has_exited, _PATIENCE, kill.step)
    else:
        time.sleep(max(moment + kill.offset - time.time(), 0))
    home.kill()
    home.phone.relay.delay = 0


def _ending(home: BusyHome, words: str) -> str:
    pushes = home.pushes_with(words)
    outcomes = [o for entry in home.settled(words) for o in entry["outcomes"].values()]
    if pushes > 1:
        return "sent twice"
    if outcomes == ["uncertain"]:
        return "uncertain, and arrived" if pushes else "uncertain, and did not arrive"
    return "arrived" if pushes else "lost"

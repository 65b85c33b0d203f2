"""Kill a real Home Assistant while it has messages to send, and count what came."""

import argparse
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import batched, product
from random import Random
import sys
import time

from demo.liveha import wait_for

from .kills_home import KINDS, PLACES, BusyHome, busy_home
from .report import show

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


def random_kills(number: int, seed: int) -> list[Kill]:
    """Return kills of which every other is in the busiest fifth of a second."""
    random = Random(seed)  # noqa: S311
    spans = ((-2.5, 1.5), (0, 0.2))
    return [Kill(offset=random.uniform(*spans[turn % 2])) for turn in range(number)]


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


def main() -> int:
    """Print the figures, and return 1 if there was a fault."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100, help="at random moments")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    at_steps = [Kill(*at) for at in product(STEPS, KINDS)] + [Kill("in the draft")]
    faults = 0
    for label, kills in (
        ("at each step", at_steps),
        ("at random moments", random_kills(args.kills, args.seed)),
    ):
        found = Counter(dict.fromkeys(FAULTS, 0))
        for batch in batched(kills, len(PLACES), strict=False):
            found.update(play(batch))
        print(f"{len(kills)} kills {label}, {len(kills) * len(KINDS)} messages")
        for ending, count in sorted(found.items()):
            show(f"  {ending}", str(count))
        sys.stdout.flush()
        faults += sum(found[fault] for fault in FAULTS)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

"""Kill a real Home Assistant while it has messages to send, and count what came."""

import argparse
from collections import Counter
from itertools import batched, product
from random import Random
import sys

from tests.live.kills.busy_home import KINDS, PLACES
from tests.live.kills.rounds import FAULTS, STEPS, Kill, play

from .report import show


def random_kills(number: int, seed: int) -> list[Kill]:
    """Return kills of which every other is in the busiest fifth of a second."""
    random = Random(seed)  # noqa: S311
    spans = ((-2.5, 1.5), (0, 0.2))
    return [Kill(offset=random.uniform(*spans[turn % 2])) for turn in range(number)]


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

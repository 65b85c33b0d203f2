"""Count the rings and items that go wrong over seeded days of a family's use.

    benchmarks/run reminder_model [--seeds N] [--first SEED] [--show N]

It exits with 1 if the oracle finds a fault.
"""

import argparse
import asyncio
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
import sys

from tests.reminders.model.family import Outcome, family_home
from tests.reminders.model.oracle import FAULTS

from .report import show

_SEEDS_IN_A_HOME = 35


async def _live(seeds: range) -> list[Outcome]:
    async with family_home() as live:
        return [await live(seed) for seed in seeds]


def _share(seeds: range) -> list[Outcome]:
    return asyncio.run(_live(seeds))


def main() -> int:
    """Print the figures, and return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int, default=2, help="homes to run at once")
    parser.add_argument("--show", type=int, default=0, help="timelines of the faulty")
    args = parser.parse_args()
    if min(args.seeds, args.jobs) < 1 or min(args.first, args.show) < 0:
        parser.error("--seeds and --jobs start at 1, --first and --show at 0")

    seeds = range(args.first, args.first + args.seeds)
    starts = range(0, len(seeds), _SEEDS_IN_A_HOME)
    outcomes: list[Outcome] = []
    with ProcessPoolExecutor(args.jobs, max_tasks_per_child=1) as pool:
        for share in pool.map(
            _share, [seeds[n : n + _SEEDS_IN_A_HOME] for n in starts]
        ):
            outcomes += share
            faulty = [outcome for outcome in outcomes if outcome.faults]
            print(len(outcomes), "done,", len(faulty), "faulty", file=sys.stderr)

    for outcome in faulty[: args.show]:
        print(f"Seed {outcome.seed}, {outcome.provider}", *outcome.timeline, sep="\n")
    show("seeds", str(len(outcomes)))
    checked = sum((outcome.checked for outcome in outcomes), Counter[str]())
    for what, count in sorted(checked.items()):
        show(what, str(count))
    for kind in FAULTS:
        at = [o.seed for o in faulty if any(k == kind for k, _ in o.faults)]
        show(kind, f"in seeds {at}" if at else "0")
    return int(bool(faulty))


if __name__ == "__main__":
    sys.exit(main())

"""Count what the rail watch gets wrong over seeded, simulated mornings.

    benchmarks/run rail_mornings [--mornings N] [--first SEED] [--show N]

It exits with 1 if the oracle finds a fault.
"""

import argparse
import asyncio
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import median
import sys
import time

from tests.rail.mornings.commuter import Morning, commuter
from tests.rail.mornings.oracle import FAULTS
from tests.rail.mornings.plot import PROVIDERS

from .report import percentile, show

# Few enough to show progress, and enough to be worth starting a home for.
_MORNINGS_IN_A_HOME = 125


async def mornings(seeds: range) -> list[Morning]:
    """Live through these mornings in one home."""
    async with commuter() as sam:
        return [await sam.morning(seed) for seed in seeds]


async def quiet_days() -> dict[tuple[str, str], Morning]:
    """Return an office day and a home day for each provider, by both."""
    days = [(provider, mark) for provider in PROVIDERS for mark in ("Office", "Home")]
    async with commuter() as sam:
        return {day: await sam.quiet_day(n, *day) for n, day in enumerate(days)}


def _share(seeds: range) -> list[Morning]:
    return asyncio.run(mornings(seeds))


def _run(seeds: range, jobs: int) -> list[Morning]:
    size = min(_MORNINGS_IN_A_HOME, -(-len(seeds) // jobs))
    shares = [seeds[n : n + size] for n in range(0, len(seeds), size)]
    results: list[Morning] = []
    with ProcessPoolExecutor(jobs, max_tasks_per_child=1) as pool:
        for share in pool.map(_share, shares):
            results += share
            faulty = [morning.seed for morning in results if morning.faults]
            print(f"{len(results)} done; faulty: {faulty}", file=sys.stderr)
    return results


def _report(results: list[Morning]) -> None:
    checked = sum((morning.checked for morning in results), Counter[str]())
    faults = Counter(kind for morning in results for kind, _ in morning.faults)
    alerts = [morning.alerts for morning in results]
    show("mornings", str(len(results)))
    show("cancellations on show for a polling gap", str(checked["cancellations"]))
    show("with a change of train", str(checked["changes"]))
    show("second trains cancelled", str(checked["second"]))
    show("notices on show that are ours", str(checked["notice"]))
    show("times checked", str(checked["times"]))
    restarts = checked["restarts"] + checked["rollbacks"]
    show("restarts", f"{restarts}, {checked['rollbacks']} of them rolled back")
    for kind in FAULTS:
        seeds = [m.seed for m in results if any(k == kind for k, _ in m.faults)]
        show(kind, f"{faults[kind]} (seeds {seeds[:20]})" if seeds else "0")
    show(
        "alerts in a morning",
        f"median {median(alerts):g}, 95th percentile {percentile(alerts, 95)}, "
        f"most {max(alerts)}, {sum(alerts)} in all",
    )
    requests = [morning.requests for morning in results]
    show("requests in a morning", f"median {median(requests):g}, most {max(requests)}")


def main() -> int:
    """Print the figures, and return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mornings", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int, default=2, help="homes to run at once")
    parser.add_argument(
        "--show", type=int, default=0, help="timelines: the faulty, then the noisiest"
    )
    args = parser.parse_args()
    if min(args.mornings, args.jobs) < 1 or min(args.first, args.show) < 0:
        parser.error("--mornings and --jobs start at 1, --first and --show at 0")

    began = time.monotonic()
    results = _run(range(args.first, args.first + args.mornings), args.jobs)
    seconds = time.monotonic() - began
    worst = sorted(results, key=lambda m: (not m.faults, -m.alerts))
    for morning in worst[: args.show]:
        print(
            f"Seed {morning.seed}, {morning.provider}", *morning.timeline, "", sep="\n"
        )
    _report(results)
    show("seconds", f"{seconds:.0f}")
    for (provider, mark), day in asyncio.run(quiet_days()).items():
        label = f"{provider}, a quiet day marked {mark}"
        show(label, f"{day.requests} requests, {day.alerts} alerts")
    return int(any(morning.faults for morning in results))


if __name__ == "__main__":
    sys.exit(main())

"""Find Aide's longest step on the event loop, with 1,000 items."""

import asyncio
from collections import defaultdict
import statistics

from .booted_home import booted_home
from .chores import mixed_items, reminders
from .report import show, with_short_form
from .stopwatch import Spent, measure

_TARGET_MS = 20
_LISTS = {"items, a fifth dated": mixed_items, "reminders": reminders}


def _report(name: str, runs: list[Spent]) -> float:
    ours = [run.longest for run in runs]
    median = statistics.median(ours)
    whole = statistics.median(run.longest_with_others for run in runs)
    show(f"  {name}", f"{median:6.1f}{ours[0]:7.1f}{max(ours):7.1f}{whole:14.1f}")
    return median


async def _longest(count: int, rounds: int) -> float:
    medians = []
    async with booted_home() as home:
        for label, scene in _LISTS.items():
            runs: dict[str, list[Spent]] = defaultdict(list)
            for _ in range(rounds):
                async with scene(home, count) as chores:
                    for name, chore in chores.items():
                        runs[name].append(await measure(chore))
            show(f"{count:,} {label}, in ms", "Median  First  Worst  With others'")
            medians += [_report(*each) for each in runs.items()]
    return max(medians)


def main() -> None:
    """Print the figures, and fail if one is missed."""
    short = with_short_form(__doc__).parse_args().short
    longest = asyncio.run(_longest(*((20, 1) if short else (1000, 7))))
    show(f"The longest median (at most {_TARGET_MS} ms)", f"{longest:.1f} ms")
    raise SystemExit(0 if short or longest <= _TARGET_MS else 1)


if __name__ == "__main__":
    main()

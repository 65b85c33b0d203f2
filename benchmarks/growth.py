"""Compare the time and memory of ten times the items, places or events."""

import asyncio
from collections.abc import Awaitable, Callable
import cProfile
from functools import partial
import gc
from statistics import median
import tracemalloc

from .booted_home import BootedHome, booted_home
from .chores import AFTERMATH, Chore, Scene, mixed_items, reminders
from .growth_scenes import events, imported_places, zoned_places
from .report import show, with_short_form
from .stopwatch import measure

_TARGET = 12
# Anything less is within the error of the measure, and counts as this much.
_LEAST_MS = 1
_LEAST_MB = 0.01

type Stage = Callable[[BootedHome, int], Scene]
type Meter = Callable[[Chore], Awaitable[float]]

# The usual size, and the short form's. It leaves out those with 0.
_SCENES: dict[str, tuple[Stage, int, int]] = {
    "items": (partial(mixed_items, plain=True), 1000, 0),
    "reminders": (partial(reminders, plain=True), 1000, 2),
    "places": (imported_places, 100, 10),
    "zones": (zoned_places, 100, 2),
    "events": (events, 1000, 100),
}


async def _milliseconds(chore: Chore) -> float:
    return max((await measure(chore)).total, _LEAST_MS)


async def _megabytes(pause: float, chore: Chore) -> float:
    await asyncio.sleep(pause)  # Or the last chore's saves may count for this one.
    gc.collect()
    tracemalloc.start()
    try:
        await chore()
        return max(tracemalloc.get_traced_memory()[1] / 1e6, _LEAST_MB)
    finally:
        tracemalloc.stop()


async def _calls(pause: float, chore: Chore) -> float:
    await asyncio.sleep(pause)
    with cProfile.Profile() as profile:
        await chore()
    return sum(entry.callcount for entry in profile.getstats())


async def _play(scene: Scene, meter: Meter) -> dict[str, float]:
    async with scene as chores:
        return {name: await meter(chore) for name, chore in chores.items()}


async def _ratio(home: BootedHome, label: str, usual: int, rounds: int) -> float:
    """Print each chore's figures, and return the largest ratio."""
    stage, sizes = _SCENES[label][0], (usual, usual * 10)
    timed = [
        [await _play(stage(home, size), _milliseconds) for size in sizes]
        for _ in range(rounds)
    ]
    weigh = partial(_megabytes, AFTERMATH if rounds > 1 else 0)
    peaks = [await _play(stage(home, size), weigh) for size in sizes]
    show(
        f"{usual:,} and {usual * 10:,} {label}",
        f"{'ms':>16}{'ratio':>7}{'MB':>16}  ratio",
    )
    ratios = []
    for name in peaks[0]:
        columns = ""
        for runs in (timed, [peaks]):
            small, large = (median(run[at][name] for run in runs) for at in (0, 1))
            ratios.append(median(run[1][name] / run[0][name] for run in runs))
            columns += f"{small:8.2f}{large:8.2f}{ratios[-1]:7.1f}"
        show(f"  {name}", columns)
    return max(ratios)


async def _ratio_of_calls(
    home: BootedHome, label: str, usual: int, rounds: int
) -> float:
    """Count function calls, which neither caches nor other work can sway."""
    stage, count = _SCENES[label][0], partial(_calls, AFTERMATH if rounds > 1 else 0)
    sizes = usual, usual, usual * 10
    _warm_up, small, large = [await _play(stage(home, n), count) for n in sizes]
    for name, calls in small.items():
        show(f"{label}: {name}", f"{calls:,} calls, ratio {large[name] / calls:.1f}")
    return max(large[name] / calls for name, calls in small.items())


async def _largest(sizes: dict[str, int], rounds: int, *, calls: bool) -> float:
    ratio = _ratio_of_calls if calls else _ratio
    async with booted_home() as home:
        return max([await ratio(home, *each, rounds) for each in sizes.items()])


def main() -> None:
    """Print the figures, and fail if one is missed."""
    parser = with_short_form(__doc__)
    parser.add_argument("--only", choices=_SCENES)
    parser.add_argument("--usual", type=int, help="the smaller size")
    parser.add_argument("--calls", action="store_true", help="count calls instead")
    options = parser.parse_args()
    sizes = {
        label: options.usual or (short if options.short else usual)
        for label, (_, usual, short) in _SCENES.items()
        if options.only in (None, label) and (short or not options.short)
    }
    largest = asyncio.run(
        _largest(sizes, 1 if options.short else 7, calls=options.calls)
    )
    show(f"The largest ratio (at most {_TARGET})", f"{largest:.1f}")
    raise SystemExit(0 if options.short or largest <= _TARGET else 1)


if __name__ == "__main__":
    main()

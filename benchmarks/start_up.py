"""Time Aide's import and set-up against Local To-do's, each in a fresh process."""

import asyncio
from collections.abc import Awaitable
import compileall
import gc
import json
import statistics
import subprocess
import sys
import time

import psutil  # type: ignore[import-untyped]

from demo.liveha.process import CUSTOM_COMPONENTS

from .booted_home import (
    BootedHome,
    booted_home,
    commute,
    daily_context,
    place,
    subentry,
)
from .report import show, with_short_form

_TARGET = 0.5
_TARGET_MB = 15
_BASELINE = "Local To-do"
_USUAL = "Aide, with a car and 20 places"
_COMMUTING = "With a commute too"
_EVERYTHING = "With that and a first daily context"
_SIDES = (_BASELINE, _USUAL, _COMMUTING, _EVERYTHING)

type Costs = dict[str, tuple[float, float]]


async def _cost(home: BootedHome, work: Awaitable[object]) -> tuple[float, float]:
    """Return the CPU time of all threads in ms, and the growth in MB."""
    gc.collect()
    # Or whichever side tips the collector over pays for a pass over all of core.
    gc.freeze()
    memory, began = psutil.Process().memory_info().rss, time.process_time()
    await work
    await home.settle()
    seconds = time.process_time() - began
    return seconds * 1000, (psutil.Process().memory_info().rss - memory) / 1e6


async def _measure(side: str) -> Costs:
    async with booted_home() as home:
        # Not a Local To-do list, whose library the baseline has yet to import.
        await home.start_entry("shopping_list", {})
        if side == _BASELINE:
            data = {"todo_list_name": "Errands", "storage_key": "errands"}
            return {"start": await _cost(home, home.start_entry("local_todo", data))}
        home.hass.states.async_set("sensor.destination", "unknown")
        subentries = [
            subentry("car", "Car", destination="sensor.destination"),
            *(place(f"Shop {number}", "grocery") for number in range(20)),
            *([commute(home)] if side != _USUAL else []),
            *([daily_context()] if side == _EVERYTHING else []),
        ]
        start = home.start_aide("todo.shopping_list", subentries)
        costs = {"start": await _cost(home, start)}
        if side != _USUAL:
            return costs
        await home.do("todo.add_item", entity_id="todo.shopping_list", item="Ginger")
        for label, work in (
            ("trip", home.ask("aide.heading_to", destination="Tesco Extra")),
            ("sentence", home.say("remind me to call the vet tomorrow at 9")),
        ):
            costs[label] = await _cost(home, work)
        items = await home.ask("todo.get_items", entity_id="todo.shopping_list")
        if len(items["todo.shopping_list"]["items"]) != 2 or not home.pushes:
            raise RuntimeError("Aide did not answer")
        return costs


def _in_fresh_process(side: str) -> Costs:
    command = [sys.executable, "-m", "benchmarks.start_up", "--side", side]
    output = subprocess.check_output(command, text=True)  # noqa: S603
    costs: Costs = json.loads(output.splitlines()[-1])
    return costs


def main() -> None:
    """Print the figures, and fail if one is missed."""
    parser = with_short_form(__doc__)
    parser.add_argument("--side", choices=_SIDES, help="measure it once, as JSON")
    options = parser.parse_args()
    if options.side:
        print(json.dumps(asyncio.run(_measure(options.side))))
        return
    compileall.compile_dir(CUSTOM_COMPONENTS, quiet=1)
    sides, count = (_SIDES[:2], 1) if options.short else (_SIDES, 9)
    rounds = [{side: _in_fresh_process(side) for side in sides} for _ in range(count)]

    def median(side: str, work: str) -> tuple[float, float]:
        times, sizes = zip(*(costs[side][work] for costs in rounds), strict=True)
        return statistics.median(times), statistics.median(sizes)

    ratios = {}
    for side in sides:
        each = [c[side]["start"][0] / c[_BASELINE]["start"][0] for c in rounds]
        ratios[side], (ms, size) = statistics.median(each), median(side, "start")
        spread = f"{ratios[side]:.2f} ({min(each):.2f} to {max(each):.2f})"
        show(side, f"{ms:.0f} ms, {size:.1f} MB, ratio {spread}")
    for work in ("trip", "sentence"):
        show(
            f"Then the first {work}",
            "{:.0f} ms, {:.1f} MB".format(*median(_USUAL, work)),
        )
    show("Target", f"a ratio of at most {_TARGET}, and under {_TARGET_MB} MB")
    met = ratios[_USUAL] <= _TARGET and median(_USUAL, "start")[1] < _TARGET_MB
    raise SystemExit(0 if met or options.short else 1)


if __name__ == "__main__":
    main()

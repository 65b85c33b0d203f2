"""Compare the cost of the same work in a usual home and in one ten times its size."""

import argparse
import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
import gc
import json
from statistics import median
import time
import tracemalloc

from homeassistant.util import dt as dt_util

from tests.live.feeds import large_feed, serve

from .booted_home import BootedHome, booted_home
from .report import show

_TARGET = 12
_ROUNDS = 5

type Step = Callable[[], Awaitable[object]]
type Meter = Callable[[Step], Awaitable[float]]


async def _milliseconds(step: Step) -> float:
    gc.collect()
    began = time.process_time()
    await step()
    return (time.process_time() - began) * 1000


async def _megabytes(step: Step) -> float:
    tracemalloc.start()
    await step()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


async def _steps(
    home: BootedHome, items: int, places: int, feed_url: str
) -> dict[str, Step]:
    """Set a person up, and return what to measure. A step that does nothing raises."""
    entry = await home.add_person(await home.add_long_list(items))
    await home.add_subentry(entry, "daily_context", {"path": "USER.md"})
    shops = {f"Shop {n}": {"categories": ["grocery"]} for n in range(places)}

    async def act(action: str, expected: str, **data: object) -> None:
        if not (await home.ask(f"aide.{action}", **data))[expected]:
            raise RuntimeError(f"{action} gave no {expected}")

    async def say(text: str, expected: str) -> None:
        if expected not in (answer := await home.say(text)):
            raise RuntimeError(f"{text!r} was answered with {answer!r}")

    async def load_feed() -> None:
        feed = {"name": "Work", "url": feed_url, "entity": True}
        await home.add_subentry(entry, "feed", feed)
        async with asyncio.timeout(120):
            while home.hass.states.is_state("calendar.work", "unavailable"):  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    return {
        "Reload": partial(
            home.do, "homeassistant.reload_config_entry", entry_id=entry.entry_id
        ),
        "Import the places": partial(
            act, "import_places", "added", data=json.dumps({"destinations": shops})
        ),
        "Add the feed": load_feed,
        "A trip": partial(act, "heading_to", "message", destination="Shop 7"),
        "Add a reminder": partial(
            say, "remind me to call the vet tomorrow at 9", "vet"
        ),
        "Read the reminders": partial(act, "list_reminders", "items"),
        "Tick the reminder": partial(say, "I called the vet", "vet"),
        "Write the daily context": partial(home.ask, "aide.refresh_daily_context"),
    }


async def _measure(
    home: BootedHome, usual: argparse.Namespace, scale: int, meter: Meter
) -> dict[str, float]:
    feed = large_feed(dt_util.now().date(), usual.events, copies=scale)
    with serve({"work.ics": feed}) as server:
        url = f"{server}/work.ics"
        steps = await _steps(home, usual.items * scale, usual.places * scale, url)
        costs = {name: await meter(step) for name, step in steps.items()}
    entries = home.hass.config_entries
    for domain in ("aide", "local_todo"):
        for entry in entries.async_entries(domain):
            await entries.async_remove(entry.entry_id)
    return costs


async def _largest_ratio(usual: argparse.Namespace) -> float:
    ratios = []
    async with booted_home() as home:
        # What is loaded at first use would count against the usual size.
        await _measure(home, usual, 1, _milliseconds)
        # Else a collection is a pass over all of core, in whichever step it falls.
        gc.freeze()
        for unit, meter, count in (
            ("ms", _milliseconds, _ROUNDS),
            ("MB", _megabytes, 1),
        ):
            rounds = [
                [await _measure(home, usual, scale, meter) for scale in (1, 10)]
                for _ in range(count)
            ]
            for name in rounds[0][0]:
                before = median(small[name] for small, _ in rounds)
                after = median(large[name] for _, large in rounds)
                ratios.append(after / before)
                show(
                    name, f"{before:.2f} to {after:.2f} {unit}, ratio {ratios[-1]:.1f}"
                )
    return max(ratios)


def main() -> None:
    """Print the figures, and fail if one is missed."""
    parser = argparse.ArgumentParser(description=__doc__)
    for name, usual in (("items", 1000), ("places", 100), ("events", 1000)):
        parser.add_argument(
            f"--{name}", type=int, default=usual, help="the usual number"
        )
    largest = asyncio.run(_largest_ratio(parser.parse_args()))
    show(f"The largest ratio (at most {_TARGET})", f"{largest:.1f}")
    raise SystemExit(0 if largest <= _TARGET else 1)


if __name__ == "__main__":
    main()

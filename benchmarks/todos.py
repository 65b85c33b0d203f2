"""Measure how well `aide.classify` finds errands among real to-dos."""

import asyncio
from collections import Counter
from datetime import datetime
import json
from pathlib import Path
import time
import tracemalloc
from zoneinfo import ZoneInfo

from custom_components.aide.catalog import classifier
from custom_components.aide.catalog.categories import DEFAULT_CATEGORIES
from tests.frozen_home import Json, frozen_home

from .report import arguments, share, show

_NOW = datetime(2027, 1, 13, 14, tzinfo=ZoneInfo("Europe/London"))
_ERRANDS = ("grocery", "pharmacy", "hardware", "medical")
_THRESHOLD = 0.7
_REPEATS = 20


def _show_cost(cases: list[Json]) -> None:
    """Measure outside the home, whose clock is stopped."""
    tracemalloc.start()
    classifier.load()
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    show("Memory after loading; at the peak", f"{kept / 1e6:.2f}; {peak / 1e6:.2f} MB")
    start = time.process_time()
    for case in cases * _REPEATS:
        classifier.classify(case["text"], DEFAULT_CATEGORIES)
    each = (time.process_time() - start) / (len(cases) * _REPEATS)
    show("Processor time for one item", f"{each * 1000:.3f} ms")


async def _answers(cases: list[Json]) -> list[Json]:
    async with frozen_home(_NOW) as home:
        await home.add_entry("aide", {"name": "Sam"}, {})
        return [await home.ask("aide.classify", text=case["text"]) for case in cases]


def _show_scores(cases: list[Json], answers: list[Json]) -> None:
    wanted: Counter[str] = Counter()
    given: Counter[str] = Counter()
    right: Counter[str] = Counter()
    for case, answer in zip(cases, answers, strict=True):
        wanted.update(case["categories"])
        if (answer["confidence"] or 0) < _THRESHOLD:
            continue
        category = answer["category"]
        if category in case["categories"]:
            right[category] += 1
            given[category] += 1
        elif category not in case["acceptable"]:
            given[category] += 1
    groups = {"Errands": _ERRANDS} | {f"  {c}": (c,) for c in DEFAULT_CATEGORIES}
    for label, names in groups.items():
        hits = sum(right[name] for name in names)
        show(f"{label}: precision", share(hits, sum(given[name] for name in names)))
        show(f"{label}: recall", share(hits, sum(wanted[name] for name in names)))


def main() -> None:
    """Print the figures."""
    path: Path = arguments(__doc__).parse_args().data / "todos.jsonl"
    with path.open(encoding="utf-8") as lines:
        cases = [json.loads(line) for line in lines]
    _show_cost(cases)
    _show_scores(cases, asyncio.run(_answers(cases)))


if __name__ == "__main__":
    main()

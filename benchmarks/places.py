"""Measure how often `aide.heading_to` knows a destination, with nothing set up."""

import asyncio
from collections import Counter
from datetime import datetime
import json
from pathlib import Path
from zoneinfo import ZoneInfo

from tests.frozen_home import Json, frozen_home

from .report import arguments, share, show

_NOW = datetime(2027, 1, 13, 14, tzinfo=ZoneInfo("Europe/London"))


async def _categories(cases: list[Json]) -> list[set[str]]:
    given = []
    async with frozen_home(_NOW) as home:
        await home.add_list("Reminders")
        await home.add_entry("aide", {"name": "Sam"}, {})
        for case in cases:
            home.hass.config.country = case["country"]
            response = await home.ask(
                "aide.heading_to", destination=case["text"], dry_run=True
            )
            given.append(set((response["place"] or {}).get("categories", ())))
    return given


def main() -> None:
    """Print the figures."""
    parser = arguments(__doc__)
    parser.add_argument("--faults", action="store_true", help="list what went wrong")
    options = parser.parse_args()
    path: Path = options.data / "places.jsonl"
    with path.open(encoding="utf-8") as lines:
        cases = [json.loads(line) for line in lines]
    needed: Counter[str] = Counter()
    found: Counter[str] = Counter()
    wrong = 0
    for case, given in zip(cases, asyncio.run(_categories(cases)), strict=True):
        required = set(case["required"])
        extra = given - required - set(case["acceptable"])
        wrong += bool(extra)
        if required:
            needed[case["kind"]] += 1
            found[case["kind"]] += required <= given
        if options.faults and (extra or required - given):
            print(f"{case['text']}: {sorted(given)}, not {sorted(required)}")
    show("Places found", share(found.total(), needed.total()))
    for kind in sorted(needed):
        show(f"  {kind}", share(found[kind], needed[kind]))
    show("Given a wrong category", share(wrong, len(cases)))


if __name__ == "__main__":
    main()

"""Say each time phrase to Assist in a reminder, and judge what is set to ring."""

import asyncio
from collections import Counter
from datetime import date, datetime
from itertools import groupby, islice
import json
from pathlib import Path
from zoneinfo import ZoneInfo

from custom_components.aide.language.repeat import occurrences_after
from tests.frozen_home import Json, frozen_home

from .report import arguments, share, show

ZONE = ZoneInfo("America/New_York")
_COMPARED = 12


def verdict(case: Json, due: str | None, rule: str | None) -> str:
    """Return "right", "declined" or "wrong", for a due in ISO form and a rule."""
    if due is None:
        return "declined"
    if "repeat" not in case:
        return "right" if not rule and due[:16] == case["due"][:16] else "wrong"
    if not rule or due[11:16] != (case.get("at") or due[11:16]):
        return "wrong"
    first = date.fromisoformat(due[:10])
    return "right" if _days(rule, first) == _days(case["repeat"], first) else "wrong"


def _days(rule: str, first: date) -> list[date]:
    start = datetime(first.year, first.month, first.day, tzinfo=ZONE)
    turns = occurrences_after(rule, start, start, inclusive=True)
    return list(islice(turns, _COMPARED))


async def _run(now: str, cases: list[Json], *, verbose: bool) -> Counter[str]:
    counts: Counter[str] = Counter()
    async with frozen_home(datetime.fromisoformat(now).replace(tzinfo=ZONE)) as home:
        home.hass.config.country = "US"
        entry = await home.add_entry("aide", {"name": "Sam"}, {})
        todo = entry.data["default_list"]
        for case in cases:
            phrase = case["lead"] + case["phrase"]
            answer = await home.say(f"remind me to water the fern {phrase}")
            held = (await home.ask("aide.list_reminders", list_name=todo))["items"]
            item = held[0] if held else {}
            counts[found := verdict(case, item.get("due"), item.get("repeat"))] += 1
            if verbose and found != "right":
                print(f"{found}: {phrase} at {now} -> {answer}")
            listed = await home.ask("todo.get_items", entity_id=todo)
            if uids := [item["uid"] for item in listed[todo]["items"]]:
                await home.do("todo.remove_item", entity_id=todo, item=uids)
    return counts


def _score(path: Path, *, verbose: bool) -> None:
    cases = [json.loads(line) for line in path.read_text().splitlines()]
    cases.sort(key=lambda case: case["now"])
    counts: Counter[str] = Counter()
    for now, group in groupby(cases, lambda case: case["now"]):
        counts += asyncio.run(_run(now, list(group), verbose=verbose))
    show(f"{path.name}: right", share(counts["right"], len(cases)))
    show("  declined", share(counts["declined"], len(cases)))
    show("  wrong with no warning", share(counts["wrong"], len(cases)))


def main() -> None:
    """Print the figures for each file of cases in the folder."""
    parser = arguments(__doc__)
    parser.add_argument("-v", "--verbose", action="store_true", help="print each miss")
    options = parser.parse_args()
    for path in sorted(options.data.glob("*.jsonl")):
        _score(path, verbose=options.verbose)


if __name__ == "__main__":
    main()

"""Time a dry run of a trip against a script that filters a list in a template."""

import asyncio
import statistics
import time
from typing import Any

from .booted_home import BootedHome, booted_home
from .report import show

_TARGET = 0.25
_ITEMS = 1000
_ROUNDS = 15
_CALLS = 20
_SCRIPT = """
script:
  by_tag:
    sequence:
      - action: todo.get_items
        target: {entity_id: todo.errands}
        data: {status: needs_action}
        response_variable: listed
      - variables:
          found:
            titles: >-
              {{ listed['todo.errands']['items'] | map(attribute='summary')
                 | select('search', '#grocery') | list }}
      - stop: Found
        response_variable: found
"""
_AIDE = "aide", "heading_to", {"destination": "QFC", "dry_run": True}
_BASELINE: tuple[str, str, dict[str, Any]] = "script", "by_tag", {}


async def _time(home: BootedHome, call: tuple[str, str, dict[str, Any]]) -> float:
    began = time.process_time()
    for _ in range(_CALLS):
        await home.hass.services.async_call(*call, blocking=True, return_response=True)
    return (time.process_time() - began) * 1000 / _CALLS


async def _check_agreement(home: BootedHome) -> None:
    tried = await home.ask("aide.heading_to", **_AIDE[2])
    titles = (await home.ask("script.by_tag"))["titles"]
    # The response explains only the items nearest to being shown, and counts the rest.
    explained = {item["summary"] for item in tried["items"]}
    if (
        not tried["message"]
        or not explained <= set(titles)
        or len(explained) + tried["items_left_out"] != _ITEMS
    ):
        raise RuntimeError("The two sides did not find the same items")
    show("Items that the script returns", f"{len(titles):,} of {_ITEMS:,}")
    show("Of those, explained by Aide", str(len(explained)))


async def _compare() -> float:
    async with booted_home(_SCRIPT) as home:
        entry = await home.add_person(await home.add_long_list(_ITEMS))
        place = {"name": "QFC", "categories": ["grocery"]}
        await home.add_subentry(entry, "place", place)
        await _check_agreement(home)
        _warm_up, *timed = [
            (await _time(home, _AIDE), await _time(home, _BASELINE))
            for _ in range(_ROUNDS + 1)
        ]
    for label, times in zip(
        ("Aide", "The script"), zip(*timed, strict=True), strict=True
    ):
        show(label, f"{statistics.median(times):.2f} ms")
    ratios = [aide / script for aide, script in timed]
    ratio = statistics.median(ratios)
    show(
        f"Ratio, median of {_ROUNDS} (at most {_TARGET})",
        f"{ratio:.3f} ({min(ratios):.3f} to {max(ratios):.3f})",
    )
    return ratio


def main() -> None:
    """Print the figures, and fail if one is missed."""
    raise SystemExit(0 if asyncio.run(_compare()) <= _TARGET else 1)


if __name__ == "__main__":
    main()

"""Time a dry run of a trip against a script that filters a list in a template."""

import asyncio
import statistics
import time
from typing import Any

from custom_components.aide.destination.resolve import resolve
from custom_components.aide.destination.runtime import Trips
from custom_components.aide.hub.person import Person

from .booted_home import BootedHome, booted_home, place
from .long_lists import rows
from .report import show, with_short_form

_TARGET = 0.25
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


async def _check_agreement(home: BootedHome, person: Person, items: int) -> None:
    tried = await home.ask("aide.heading_to", **_AIDE[2])
    titles = (await home.ask("script.by_tag"))["titles"]
    # The response explains only the first items. The plan behind it has them all.
    destination = resolve(home.hass, person.places, "QFC", None)
    plan = await person.feature(Trips).async_try(destination)
    verdicts = plan.selection.verdicts()
    matched = [item.summary for item, _, why in verdicts if why != "other_category"]
    if (
        sorted(matched) != sorted(titles)
        or len(tried["items"]) + tried["items_left_out"] != items
        or not tried["message"]
    ):
        raise RuntimeError("The two sides did not find the same items")
    show("Both find the same items", f"{len(titles):,} of {items:,}")
    show("Items that Aide's response explains", str(len(tried["items"])))


async def _compare(items: int, rounds: int) -> float:
    async with booted_home(_SCRIPT) as home:
        list_id = await home.add_full_list("Errands", rows(items))
        entry = await home.start_aide(list_id, [place("QFC", "grocery")])
        await _check_agreement(home, entry.runtime_data, items)
        _warm_up, *timed = [
            (await _time(home, _AIDE), await _time(home, _BASELINE))
            for _ in range(rounds + 1)
        ]
    for label, times in zip(
        ("Aide", "The script"), zip(*timed, strict=True), strict=True
    ):
        show(label, f"{statistics.median(times):.2f} ms")
    ratios = [aide / script for aide, script in timed]
    ratio = statistics.median(ratios)
    show(
        f"Ratio, median of {rounds} (at most {_TARGET})",
        f"{ratio:.3f} ({min(ratios):.3f} to {max(ratios):.3f})",
    )
    return ratio


def main() -> None:
    """Print the figures, and fail if one is missed."""
    short = with_short_form(__doc__).parse_args().short
    ratio = asyncio.run(_compare(*((20, 1) if short else (1000, 15))))
    raise SystemExit(0 if short or ratio <= _TARGET else 1)


if __name__ == "__main__":
    main()

"""The lists that the benchmarks of cost fill."""

from datetime import date, timedelta
from itertools import cycle, islice, product

from homeassistant.util import dt as dt_util

_TAGS = ("grocery", "pharmacy", "hardware", "daycare", "work")
_VERBS = ("Get", "Buy", "Pick up", "Order", "Return", "Replace", "Look for")
_THINGS = ("ginger", "batteries", "the blanket", "aspirin", "paint", "rice", "stamps")

type Rows = list[tuple[str, date | None]]


def rows(count: int, *, untagged_every: int = 0, dated_every: int = 5) -> Rows:
    """Return distinct titles over five tags, with dates in the next 90 days."""
    today = dt_util.now().date()
    found: Rows = []
    for number, (verb, thing) in enumerate(
        islice(cycle(product(_VERBS, _THINGS)), count)
    ):
        title = f"{verb} {thing} {number}"
        if not untagged_every or number % untagged_every:
            title += f" #{_TAGS[number % len(_TAGS)]}"
        dated = number // len(_TAGS) % dated_every == 0
        found.append(
            (title, today + timedelta(days=2 + number % 89) if dated else None)
        )
    return found

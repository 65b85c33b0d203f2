"""Time Aide's answers against stock Assist's, in a real Home Assistant."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import product
import statistics
import time

from demo.liveha import LiveHA

from .report import arguments, show
from .voice_cases import load

_ROUNDS = 4

_KINDS = ("oat", "soy", "rice", "goat", "almond", "coconut", "cashew", "hemp")
_STYLES = ("fresh", "plain", "sweet", "organic", "vanilla", "chocolate", "cold", "raw")
_SIZES = ("small", "large")

type Times = dict[str, list[float]]


def _milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def _empty(ha: LiveHA, lists: list[str]) -> None:
    for todo in lists:
        if items := ha.items(todo):
            ha.call("todo.remove_item", {"entity_id": todo, "item": items})


def _time_add(ha: LiveHA, todo: str, item: str) -> float:
    spoken = _milliseconds(partial(ha.say, f"add {item} to my shopping list"))
    if [title.lower() for title in ha.items(todo)] != [item]:
        raise RuntimeError(f"the sentence did not add {item}")
    _empty(ha, [todo])
    return spoken


def _time_turns(
    ha: LiveHA, todo: str, items: list[str], times: Times, who: str
) -> None:
    """Alternate sentences with the bare write, so that all meet the same load."""
    # The first sentence loads the intents.
    _time_add(ha, todo, "milk")
    for item in items:
        # Stock Assist caches its reading of a sentence that it has heard before.
        times[f"{who} repeated"].append(_time_add(ha, todo, "milk"))
        times[f"{who} new"].append(_time_add(ha, todo, item))
        times[f"{who} write"].append(_milliseconds(partial(ha.add_item, todo, "milk")))
        _empty(ha, [todo])


def _measure(ha: LiveHA, reminders: list[str]) -> Times:
    for entry in ha.ws("config_entries/get", domain="shopping_list"):
        ha.rest("DELETE", f"/api/config/config_entries/entry/{entry['entry_id']}")
    shopping, own = ha.create_todo_list("Shopping"), ha.create_todo_list("Errands")
    ha.ws(
        "homeassistant/expose_entity",
        assistants=["conversation"],
        entity_ids=[shopping, own],
        should_expose=True,
    )
    sources = {"default_list": own, "lists": [shopping]}
    entry_id = ha.add_entry("aide", {"name": "Sam"}, sources)
    times: Times = defaultdict(list)
    milks = [" ".join(words) for words in product(_SIZES, _STYLES, _KINDS, ["milk"])]
    for round_ in range(_ROUNDS):
        ha.ws("config_entries/disable", entry_id=entry_id, disabled_by="user")
        _time_turns(ha, shopping, milks[round_::_ROUNDS], times, "stock")
        ha.ws("config_entries/disable", entry_id=entry_id, disabled_by=None)
        _time_turns(ha, shopping, milks[round_::_ROUNDS], times, "aide")
        for text in reminders[round_::_ROUNDS]:
            times["reminders"].append(_milliseconds(partial(ha.say, text)))
            _empty(ha, [own, shopping])
    return times


def main() -> None:
    """Print the figures."""
    cases = load(arguments(__doc__).parse_args().data / "dev.jsonl")
    reminders = [case.text for case in cases if case.kind == "add_reminder"]
    with LiveHA() as ha:
        times = _measure(ha, reminders)
    median = {name: statistics.median(values) for name, values in times.items()}
    # The write without Aide, so that what Aide does about a write counts against it.
    write = median["stock write"]
    show("todo.add_item alone", f"{write:.1f} ms")
    show("todo.add_item with Aide watching", f"{median['aide write']:.1f} ms")
    for label, ours, theirs in (
        ("The same sentence again", "aide repeated", "stock repeated"),
        ("A new item each time", "aide new", "stock new"),
        ("Reminders, against stock's new item", "reminders", "stock new"),
    ):
        aide, stock = median[ours] - write, median[theirs] - write
        show(
            label, f"Aide {aide:.1f} ms, stock {stock:.1f} ms, ratio {aide / stock:.2f}"
        )


if __name__ == "__main__":
    main()

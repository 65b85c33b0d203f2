"""Gather what the rules need for one trip, and run them."""

from dataclasses import dataclass, replace

from homeassistant.util import dt as dt_util

from ..hub.model import Decision
from ..hub.person import Person
from ..hub.settings import vocabulary
from .message import Trip, decide, silence
from .resolve import Destination
from .selection import Selection, Viewer, select


@dataclass(frozen=True, slots=True)
class Plan:
    """A decision, with the fate of each item behind it."""

    decision: Decision
    viewer: Viewer
    selection: Selection


def plan(person: Person, destination: Destination, *, arrived: bool = False) -> Plan:
    """Decide what a trip says. Nothing is sent or recorded."""
    lists = person.settings.lists
    viewer = Viewer(
        person.id,
        frozenset(vocabulary(person.hass)),
        {list_id: person.settings.list_category(list_id) for list_id in lists},
    )
    items = person.items.open_for(person.id, lists)
    if destination.place is None:
        decision = _no_place(destination)
        unmatched = [(item, decision.reason) for item in items]
        return Plan(decision, viewer, Selection(unmatched=unmatched))

    now = dt_util.now()
    selection = select(items, destination.place, viewer, now)
    names = {id_: info.name for id_ in lists if (info := person.items.lists.info(id_))}
    decision = decide(Trip(destination.place, arrived), selection, viewer, names, now)
    if unread := [id_ for id_ in lists if not person.items.readable(id_)]:
        note = f" Could not read {', '.join(unread)}."
        reason = decision.reason if decision.message else "list_unavailable"
        explanation = decision.explanation + note
        decision = replace(decision, reason=reason, explanation=explanation)
    return Plan(decision, viewer, selection)


def _no_place(destination: Destination) -> Decision:
    if destination.charger:
        return silence("charger", f"{destination.label} is a charging stop.")
    if destination.name is None and destination.position is None:
        return silence("no_destination", "No destination is set.")
    why = f"Heading to {destination.label}, which is not one of your places."
    return silence("unknown_place", why, new_trip=True)

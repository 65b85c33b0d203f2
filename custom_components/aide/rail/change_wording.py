"""Word what a change of train adds to an alert."""

from ..language.text import one_line
from .checkpoint import Told
from .commute import Commute
from .model import Change, Service


def where(commute: Commute) -> str:
    """Name the station at which the first train is left."""
    return one_line(commute.legs[0].destination.name)


def plan(commute: Commute, change: Change) -> str:
    """Say which second train to take, as far as that is known."""
    if not change.checked:
        return f"Aide could not check the trains from {where(commute)}."
    if change.onward is None:
        return f"No train that you can catch from {where(commute)} is listed yet."
    name = _name(commute, change.onward)
    if change.onward.departure.no_estimate:
        return f"The {name} from {where(commute)} is delayed, with no estimate."
    if not change.sure:
        return f"Whether you make the {name} from {where(commute)} is not known."
    return f"Change at {where(commute)} for the {name}."


def trouble(commute: Commute, change: Change, told: Told) -> tuple[str, str]:
    """Return what has befallen the connection, for the title, and why."""
    station, usual, reaches = where(commute), change.usual, change.first.arrival
    if told.stranded:
        return f"a train on from {station}", ""
    if usual is None:
        return f"no connection at {station}", ""
    if told.onward and told.onward != usual.scheduled:
        old = commute.clock(told.onward)
        what = "a new connection" if change.onward else "no connection"
        return f"{what} at {station}", f"The {old} will no longer do."
    name = f"{commute.clock(usual.scheduled)} from {station}"
    if usual.departure.cancelled:
        return f"the {name} is cancelled", ""
    if usual.broken:
        return f"the {name} will not stop there", ""
    if (
        reaches
        and reaches.expected
        and reaches.expected + commute.change > usual.leaves
    ):
        at, missed = commute.clock(reaches.expected), commute.clock(usual.scheduled)
        why = f"You reach {station} at {at}, too late for the {missed}."
        return f"connection lost at {station}", why
    return f"the {name} is late", ""


def _name(commute: Commute, service: Service) -> str:
    name = commute.clock(service.scheduled) + (" bus" if service.bus else "")
    if service.leaves != service.scheduled:
        name += f" (leaving at {commute.clock(service.leaves)})"
    return name

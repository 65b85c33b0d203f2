"""Word what a change of train adds to an alert."""

from datetime import datetime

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


def unsettled(change: Change | None) -> str:
    """Say why a journey has no estimate, when the first train is not to blame."""
    if change is None or change.first.no_estimate:
        return "is delayed, with no estimate"
    return "has a delayed connection" if change.onward else "has no connection"


def bus(commute: Commute, onward: Service) -> str:
    """Say that the second train is not a train."""
    return f"the {commute.clock(onward.scheduled)} from {where(commute)} is a bus today"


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
        return f"the {name} will not stop at {one_line(commute.destination.name)}", ""
    if (
        reaches
        and reaches.expected
        and reaches.expected + commute.change > usual.leaves
    ):
        at, missed = commute.clock(reaches.expected), commute.clock(usual.scheduled)
        why = f"You reach {station} at {at}, too late for the {missed}."
        return f"connection lost at {station}", why
    return f"the {name} is late", ""


def lost(commute: Commute, change: Change, promised: datetime | None) -> str | None:
    """Say what has befallen an advised train's connection, if anything has."""
    if change.onward is None:
        return "no longer has a connection"
    if change.first.no_estimate:
        return None
    if change.onward.no_estimate:
        return "now has a delayed connection, with no estimate"
    if promised and change.onward.scheduled != promised:
        return f"no longer connects with the {commute.clock(promised)}"
    return None


def _name(commute: Commute, service: Service) -> str:
    name = commute.clock(service.scheduled) + (" bus" if service.bus else "")
    if service.leaves != service.scheduled:
        name += f" (leaving at {commute.clock(service.leaves)})"
    return name

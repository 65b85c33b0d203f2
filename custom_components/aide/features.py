"""Every feature and operation, for the adapters to offer."""

from .destination import operations as destination
from .destination.runtime import Trips
from .hub import done_button, history
from .hub.callers import Channel
from .hub.operations import Operation
from .hub.person import Feature

FEATURES: tuple[type[Feature], ...] = (Trips,)
_OPERATIONS = (*history.OPERATIONS, *done_button.OPERATIONS, *destination.OPERATIONS)


def operations_for(channel: Channel) -> dict[str, Operation]:
    """Return, by name, the operations that one way in may run."""
    return {op.name: op for op in _OPERATIONS if channel in op.channels}

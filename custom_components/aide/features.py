"""Every feature and operation, for the adapters to offer."""

from .context import interface as context
from .context.runtime import DailyContext
from .destination import interface as destination
from .destination.runtime import Trips
from .hub import done_button, history, holiday_interface as holiday
from .hub.callers import Channel
from .hub.deeds import Deeds
from .hub.household import Shared
from .hub.operations import Operation, Sentences
from .hub.person import Feature
from .rail import interface as rail
from .rail.runtime import Rail
from .reminders import interface as reminders
from .reminders.repeater import Repeater
from .reminders.runtime import Reminders

FEATURES: tuple[type[Feature], ...] = (Trips, Reminders, Rail, DailyContext)
SHARED: tuple[type[Shared], ...] = (Repeater, Deeds)
SENTENCES: tuple[Sentences, ...] = (
    holiday.SENTENCES,
    rail.SENTENCES,
    context.SENTENCES,
    reminders.SENTENCES,
)
_OPERATIONS = (
    *history.OPERATIONS,
    *holiday.OPERATIONS,
    *done_button.OPERATIONS,
    *destination.OPERATIONS,
    *reminders.OPERATIONS,
    *rail.OPERATIONS,
    *context.OPERATIONS,
)


def operations_for(channel: Channel) -> dict[str, Operation]:
    """Return, by name, the operations that one way in may run."""
    return {op.name: op for op in _OPERATIONS if channel in op.channels}

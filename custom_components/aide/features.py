"""Every feature and operation, for the adapters to offer."""

from .context import operations as context
from .context.runtime import DailyContext
from .context.sentences import SENTENCES as CONTEXT_SENTENCES
from .destination import operations as destination
from .destination.needs import SENTENCES as TRIP_SENTENCES
from .destination.runtime import Trips
from .hub import history
from .hub.household.callers import Channel
from .hub.household.person import Feature
from .hub.operations import Operation, Sentences
from .pause import operations as pause
from .pause.sentences import SENTENCES as PAUSE_SENTENCES
from .rail import operations as rail
from .rail.runtime import Rail
from .rail.sentences import SENTENCES as RAIL_SENTENCES
from .reminders import operations as reminders
from .reminders.runtime import Reminders
from .reminders.sentences import SENTENCES as REMINDER_SENTENCES

FEATURES: tuple[type[Feature], ...] = (Trips, Reminders, Rail, DailyContext)
SENTENCES: tuple[Sentences, ...] = (
    PAUSE_SENTENCES,
    RAIL_SENTENCES,
    CONTEXT_SENTENCES,
    TRIP_SENTENCES,
    REMINDER_SENTENCES,
)
_OPERATIONS = (
    *history.OPERATIONS,
    *pause.OPERATIONS,
    *destination.OPERATIONS,
    *reminders.OPERATIONS,
    *rail.OPERATIONS,
    *context.OPERATIONS,
)


def operations_for(channel: Channel) -> dict[str, Operation]:
    """Return, by name, the operations that one way in may run."""
    return {op.name: op for op in _OPERATIONS if channel in op.channels}

"""The operation that says why Aide spoke or kept quiet."""

import probatio

from .household.callers import Caller
from .household.person import Person
from .messages.model import Kind
from .operations import Arguments, Operation, Reply


async def _get_history(person: Person, _caller: Caller, arguments: Arguments) -> Reply:
    kind = arguments.get("kind")
    entries = [
        entry
        for entry in reversed(person.journal.entries)
        if kind in (None, entry.decision.kind)
    ]
    return {"decisions": [entry.describe() for entry in entries[: arguments["limit"]]]}


OPERATIONS = (
    Operation(
        "get_history",
        probatio.Schema(
            {
                probatio.Optional("kind"): probatio.In([kind.value for kind in Kind]),
                probatio.Optional("limit", default=50): probatio.All(
                    probatio.Coerce(int), probatio.Range(min=1)
                ),
            }
        ),
        _get_history,
    ),
)

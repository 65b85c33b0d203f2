"""What "that" refers to, for a person or at a shared speaker."""

from ..hub.deeds import Deed, last_deed, note_deed
from ..hub.model import Item
from ..hub.scope import Scope
from .runtime import Reminders


def mention(scope: Scope, items: list[Item], deed: Deed | None = None) -> None:
    """Make these items what "that" means, and `deed` what "undo that" undoes."""
    if not scope.caller.sharers:
        scope.person.feature(Reminders).mention(items)
    if deed or scope.caller.sharers:
        note_deed(scope.person, scope.caller, deed or Deed("heard", items))


def mentioned(scope: Scope) -> list[str]:
    """Return the ids of the items that "that" means."""
    if not scope.caller.sharers:
        return scope.person.feature(Reminders).recent
    deed = last_deed(scope.person, scope.caller)
    return [item.id for item in deed.items] if deed and deed.kind != "ticked" else []

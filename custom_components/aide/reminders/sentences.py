"""Turn a sentence about notes and reminders into an operation's arguments."""

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..hub.callers import Caller
from ..hub.operations import Arguments, Sentences, Understood
from .grammar import TEMPLATES, understand
from .scope import visible_lists


def _understand(hass: HomeAssistant, caller: Caller, text: str) -> Understood | None:
    names = [name for names in visible_lists(hass, caller).values() for name in names]
    if (request := understand(text, dt_util.now(), names)) is None:
        return None
    operation = request.operation
    arguments: Arguments = {"text": request.text, "list_name": request.list_name}
    if operation in ("complete_item", "snooze_item"):
        arguments |= {"text": request.text or "that", "tentative": request.tentative}
    if operation == "complete_item":
        arguments["remove"] = request.remove
    if operation in ("add_reminder", "snooze_item"):
        arguments["when"] = request.when
    if request.days:
        operation, arguments["when_day"] = "list_reminders", request.days
    return Understood(operation, arguments, request.tentative)


SENTENCES = Sentences(TEMPLATES, _understand)

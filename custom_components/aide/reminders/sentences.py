"""Turn a sentence about notes and reminders into an operation's arguments."""

import re

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..hub.household.callers import Caller
from ..hub.household.scope import visible_lists
from ..hub.operations import Arguments, ParsedCommand, Sentences
from ..hub.settings import everyone
from ..language.text import words
from . import follow_ups, grammar
from .templates import TEMPLATES, follow_up_templates

_CHANGES_THE_TIME = re.compile(
    r"\b(?:[PMCE][SD]T|GMT|UTC|BST|CES?T)\b"
    r"|(?i:(?:\d|[ap]\.?m\.?|o'?clock) "
    r"(?:(?!(?:the|it|its|it's|that|is|about|on|in|to)\b)"
    r"[a-z]+ ){1,2}time\b(?! (?:sheet|card|off))"
    r"|(?:\d|[ap]\.?m\.?),? (?:no|sorry|i mean|make that),? (?:at )?\d"
    r"|\bremind me\b.*\b(?:and|then|also) remind me\b.*\b(?:at|in|on) \d)"
)
_AN_END = re.compile(r"\b(?:until|till)\b", re.IGNORECASE)


def understand(hass: HomeAssistant, caller: Caller, text: str) -> ParsedCommand | None:
    """Read a request, or a second thought about one."""
    if found := follow_ups.follow_up(text, dt_util.now()):
        return ParsedCommand(*found, tentative=found[1].get("text", "that") == "that")
    text, named = follow_ups.as_if_for_me(text, _people(hass))
    understood = _request(hass, caller, text)
    if understood and named:
        if understood.operation not in ("add_note", "add_reminder"):
            return None
        understood.arguments.update(recipient=named[0], also_for=named[1:])
    return understood


def _people(hass: HomeAssistant) -> list[str]:
    return [settings.name for settings in everyone(hass)]


def _request(hass: HomeAssistant, caller: Caller, text: str) -> ParsedCommand | None:
    names = [name for names in visible_lists(hass, caller).values() for name in names]
    if (request := grammar.understand(text, dt_util.now(), names)) is None:
        return None
    operation = request.operation
    arguments: Arguments = {"text": request.text, "list_name": request.list_name}
    if operation in ("complete_item", "snooze_item"):
        arguments |= {"text": request.text or "that", "tentative": request.tentative}
    if operation == "complete_item":
        arguments["remove"] = request.remove
    if operation in ("add_reminder", "snooze_item"):
        arguments["when"] = request.when
    if (when := request.when) and when.due and operation == "add_reminder":
        arguments["doubtful"] = has_unparsed_time(
            text, request.text, repeats=bool(when.repeat)
        )
    if operation == "list_reminders" and not (request.days or request.text):
        arguments["only"] = next(
            (w for w in words(text) if w in ("overdue", "next")), None
        )
    if request.days:
        operation, arguments["when_day"] = "list_reminders", request.days
    return ParsedCommand(operation, arguments, request.tentative)


def has_unparsed_time(sentence: str, title: str, *, repeats: bool) -> bool:
    """Return whether the time that was found may not be the one that was meant."""
    return bool(
        _CHANGES_THE_TIME.search(sentence) or (repeats and _AN_END.search(title))
    )


def understand_addition(
    hass: HomeAssistant, caller: Caller, text: str
) -> ParsedCommand:
    """Read what was typed into a box that only adds, where "remind me" is implied."""
    for sentence in (text, f"remind me to {text}"):
        found = understand(hass, caller, sentence)
        if found and found.operation in ("add_note", "add_reminder"):
            return found
    return ParsedCommand("add_reminder", {"text": text})


def _templates(hass: HomeAssistant) -> tuple[str, ...]:
    return (*TEMPLATES, *follow_up_templates(_people(hass)))


SENTENCES = Sentences(_templates, understand)

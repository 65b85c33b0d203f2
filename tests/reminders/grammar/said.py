"""Say a sentence to the grammar, on Wednesday 13 January 2027 at 14:00."""

from datetime import datetime
from zoneinfo import ZoneInfo

from custom_components.aide.reminders.grammar import understand
from tests.sentence_triggers import catches, trigger_intents

NOW = datetime(2027, 1, 13, 14, tzinfo=ZoneInfo("Europe/London"))
_INTENTS = trigger_intents()


def caught(text):
    return catches(_INTENTS, text)


def said(text, list_names=()):
    """Return the request, which a template must also have caught."""
    assert caught(text)
    request = understand(text, NOW, list_names)
    assert request
    return request


def due(request):
    """Return the due time as "01-14" or "01-14 17:00"."""
    return str(request.when.due)[5:16] if request.when else None


def rows(table):
    """Split lines at "|", with None for a "-"."""
    return [
        tuple(None if cell.strip() == "-" else cell.strip() for cell in line.split("|"))
        for line in table.strip().splitlines()
    ]

"""What the reminders feature can be asked to do."""

from typing import Any

from homeassistant.helpers import config_validation as cv
import probatio

from ..hub.callers import Channel
from ..hub.done_button import ITEM_BUTTON
from ..hub.operations import SPOKEN, Operation, text
from ..language.when import Days, When
from . import adding, completing, reading, tagging, tools

_TEN_YEARS_IN_MINUTES = 10 * 366 * 24 * 60


def _words(value: object) -> object:
    """Take a phrase, or what a sentence's grammar has already made of one."""
    return value if isinstance(value, When | Days) else text(value)


def _schema(**fields: Any) -> probatio.Schema:
    return probatio.Schema(
        {probatio.Optional(name): check for name, check in fields.items()}
    )


_NOTE = _schema(
    text=text,
    list_name=text,
    tags=probatio.All(cv.ensure_list_csv, [text]),
    place=text,
    auto_tag=cv.boolean,
)
_REMINDER = _NOTE.extend(
    _schema(
        when=_words,
        when_day=text,
        when_time=text,
        when_relative_minutes=probatio.All(
            probatio.Coerce(float),
            probatio.Range(min=0, max=_TEN_YEARS_IN_MINUTES, min_included=False),
        ),
        repeat=text,
        doubtful=cv.boolean,
    ).schema
)
_READ = _schema(list_name=text, text=text)
_ONE_ITEM = _schema(text=text, id=text, list_name=text, tentative=cv.boolean)
_BUTTON = frozenset({Channel.BUTTON})

OPERATIONS = (
    Operation("add_note", _NOTE, adding.async_add_note, SPOKEN, tool=tools.ADD_NOTE),
    Operation(
        "add_reminder",
        _REMINDER,
        adding.async_add_reminder,
        SPOKEN,
        tool=tools.ADD_REMINDER,
    ),
    Operation(
        "list_notes", _READ, reading.async_list_notes, SPOKEN, tool=tools.LIST_NOTES
    ),
    Operation(
        "list_reminders",
        _READ.extend(
            _schema(when_day=_words, only=probatio.In(("overdue", "next"))).schema
        ),
        reading.async_list_reminders,
        SPOKEN,
        tool=tools.LIST_REMINDERS,
    ),
    Operation(
        "complete_item",
        _ONE_ITEM.extend(_schema(remove=cv.boolean).schema),
        completing.async_complete_item,
        SPOKEN,
        tool=tools.COMPLETE_ITEM,
    ),
    Operation(
        "snooze_item",
        _ONE_ITEM.extend(_schema(when=_words).schema),
        completing.async_snooze_item,
        SPOKEN,
        tool=tools.SNOOZE_ITEM,
    ),
    Operation(
        "apply_tag",
        ITEM_BUTTON.extend({probatio.Required("tag"): str}),
        tagging.async_tag_pressed,
        _BUTTON,
    ),
    Operation("snooze", ITEM_BUTTON, completing.async_snooze_pressed, _BUTTON),
    Operation("stop_repeating", ITEM_BUTTON, completing.async_stop_pressed, _BUTTON),
)

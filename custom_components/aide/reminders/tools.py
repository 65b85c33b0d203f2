"""What a language model is told about each operation."""

import probatio

from ..hub.operations import ToolGuide

_OWN_WORDS = "in the user's own words. Never work out a date or an ISO value."
_LIST: dict[object, object] = {
    probatio.Optional(
        "list_name", description="The list's name, only if the user named one."
    ): str
}
_NEW: dict[object, object] = {
    probatio.Required(
        "text", description="What to remember, without the time or the list's name."
    ): str,
    **_LIST,
    probatio.Optional(
        "place",
        description="A shop or place, only if the user wants to be reminded there.",
    ): str,
    probatio.Optional(
        "tags", description="Categories, only if the user gave them as tags."
    ): [str],
}
_READ = {
    **_LIST,
    probatio.Optional(
        "text", description="An item to look for, as in 'is milk on my list'."
    ): str,
}
_ONE_ITEM = {
    probatio.Optional(
        "text", description="The user's words for the item, or 'that'. Or give id."
    ): str,
    probatio.Optional("id", description="The item's id, from an earlier result."): str,
    **_LIST,
}

ADD_NOTE = ToolGuide(
    "Add a note, or an item with no time, to a to-do or shopping list.",
    probatio.Schema(_NEW),
)
ADD_REMINDER = ToolGuide(
    "Set a reminder that rings on the user's phone. Use this, not a timer, for "
    "'remind me'. Give when, or when_relative_minutes, or when_day with when_time.",
    probatio.Schema(
        {
            **_NEW,
            probatio.Optional(
                "when", description=f"When, such as 'tomorrow at 5', {_OWN_WORDS}"
            ): str,
            probatio.Optional(
                "recipient", description="Whom to remind, only if it is someone else."
            ): str,
            probatio.Optional(
                "when_relative_minutes", description="Minutes from now."
            ): probatio.Coerce(float),
            probatio.Optional(
                "when_day", description=f"The day, such as 'Friday', {_OWN_WORDS}"
            ): str,
            probatio.Optional(
                "when_time", description="The time of day as said, such as '5 pm'."
            ): str,
            probatio.Optional(
                "repeat",
                description="How it repeats, such as 'every weekday', in the user's "
                "own words. Never an RRULE.",
            ): str,
        }
    ),
)
LIST_NOTES = ToolGuide(
    "Read the user's notes, or a named list.", probatio.Schema(_READ), read_only=True
)
LIST_REMINDERS = ToolGuide(
    "Read the user's reminders, or those due on a day.",
    probatio.Schema(
        {
            **_READ,
            probatio.Optional(
                "when_day", description=f"The day or week asked about, {_OWN_WORDS}"
            ): str,
        }
    ),
    read_only=True,
)
COMPLETE_ITEM = ToolGuide(
    "Tick off a note or reminder. Nothing is deleted.",
    probatio.Schema(
        {
            **_ONE_ITEM,
            probatio.Optional(
                "remove",
                description="True if the user wants it removed or stopped, which "
                "also ends a repeat.",
            ): bool,
        }
    ),
)
SNOOZE_ITEM = ToolGuide(
    "Make a reminder ring again later.",
    probatio.Schema(
        {
            **_ONE_ITEM,
            probatio.Optional(
                "when", description=f"Until when, if the user said, {_OWN_WORDS}"
            ): str,
        }
    ),
)

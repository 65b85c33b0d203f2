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
        description="A shop, chain, kind of shop or zone, only if the user wants to "
        "be reminded there.",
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
_ALERTING: dict[object, object] = {
    probatio.Optional(
        "repeat_from",
        description="'completion' only if the user wants each repeat counted from when "
        "the last was done.",
    ): probatio.In(("due", "completion")),
    probatio.Optional(
        "warn_minutes",
        description="Only if asked for: minutes ahead to warn, such as '60, 10'. "
        "'none' stops warnings.",
    ): probatio.Coerce(str),
    probatio.Optional(
        "insist_minutes",
        description="Only if asked for: ring again this often, in minutes, until it is "
        "done. 'none' stops that.",
    ): probatio.Coerce(str),
    probatio.Optional(
        "critical",
        description="Only if asked for: 'on' sounds on a muted phone, 'off' does not.",
    ): probatio.Coerce(str),
    probatio.Optional(
        "backup",
        description="Only if asked for: whom to tell if it is not done, or 'none'.",
    ): str,
    probatio.Optional(
        "backup_minutes", description="How long to wait before telling them."
    ): probatio.Coerce(int),
}

ADD_NOTE = ToolGuide(
    "Add a note, or an item with no time, to a to-do or shopping list.",
    probatio.Schema(_NEW),
)
ADD_REMINDER = ToolGuide(
    "Set a reminder that rings on the user's phone. Use this, not a timer, for "
    "'remind me'. Give when, or when_relative_minutes, or when_day with when_time, "
    "or event, or place.",
    probatio.Schema(
        {
            probatio.Optional(
                "text",
                description="What to remember, without the time or the list's name. "
                "Needed unless it is for an event or a train.",
            ): str,
            **{field: kind for field, kind in _NEW.items() if field != "text"},
            probatio.Optional(
                "when",
                description="When, such as 'tomorrow at 5' or '20 minutes before my "
                f"train home', {_OWN_WORDS}",
            ): str,
            probatio.Optional(
                "ring_on",
                description="With place, for 'when I get to' or 'when I leave' it. "
                "That needs no time.",
            ): probatio.In(("arriving", "leaving")),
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
            probatio.Optional(
                "event",
                description="Only if the time depends on a calendar event: words of "
                "its title, such as 'dentist'. Do not look it up.",
            ): str,
            probatio.Optional(
                "event_minutes",
                description="Minutes before that event starts. Negative is after it "
                "ends.",
            ): probatio.Coerce(int),
            **_ALERTING,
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
            probatio.Optional(
                "only", description="Only if the user asked for just these."
            ): probatio.In(("overdue", "next")),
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
SKIP_ITEM = ToolGuide(
    "Skip the nearest turn of a repeating reminder, or all until a day.",
    probatio.Schema(
        {
            **_ONE_ITEM,
            probatio.Optional(
                "until", description=f"The first day that rings again, {_OWN_WORDS}"
            ): str,
            probatio.Optional(
                "when_day", description=f"Or the day or week to skip, {_OWN_WORDS}"
            ): str,
        }
    ),
)
UPDATE_ITEM = ToolGuide(
    "Change a note or reminder. Give only what the user wants changed.",
    probatio.Schema(
        {
            **_ONE_ITEM,
            probatio.Optional("summary", description="Its new words."): str,
            probatio.Optional(
                "when", description=f"Its new day, time or both, {_OWN_WORDS}"
            ): str,
            probatio.Optional(
                "repeat",
                description="How it is to repeat, in the user's own words, or 'none'.",
            ): str,
            probatio.Optional("recipient", description="Whom it is now for."): str,
            probatio.Optional("place", description="Its new place, or 'none'."): str,
            probatio.Optional(
                "ring_on", description="Whether it rings on getting to or leaving that."
            ): probatio.In(("arriving", "leaving", "none")),
            probatio.Optional(
                "tags", description="All of its categories, or 'none'."
            ): probatio.Coerce(str),
            probatio.Optional(
                "scope",
                description="'turn' if the user means only one time of a repeat, such "
                "as today's.",
            ): probatio.In(("series", "turn")),
            **_ALERTING,
        }
    ),
)
GET_ITEM_HISTORY = ToolGuide(
    "Find out whether, when and by whom a reminder was done, skipped or missed.",
    probatio.Schema(_ONE_ITEM),
    read_only=True,
)
UNDO = ToolGuide(
    "Undo the last change that was made to a note or reminder.", probatio.Schema({})
)

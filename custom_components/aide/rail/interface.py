"""What the rail feature can be asked to do."""

import probatio

from ..const import SUBENTRY_COMMUTE
from ..hub.callers import Channel
from ..hub.deferred import Deferred
from ..hub.operations import SPOKEN, Operation, Sentences, ToolGuide, text
from .checkpoint import Word

_COMMUTE = probatio.Optional(
    "commute", description="Its name, only if the user gave one."
)
_REPORT = probatio.In([word.value for word in Word])

OPERATIONS = (
    Operation(
        "get_commute_status",
        probatio.Schema({probatio.Optional("commute"): text}),
        Deferred("rail.operations", "async_get_status"),
        SPOKEN,
        tool=ToolGuide(
            "Say how the user's train is running.",
            probatio.Schema({_COMMUTE: str}),
            read_only=True,
        ),
        needs=SUBENTRY_COMMUTE,
    ),
    Operation(
        "confirm_journey",
        probatio.Schema(
            {
                probatio.Required("report"): _REPORT,
                probatio.Optional("departure"): text,
                probatio.Optional("commute"): text,
                probatio.Optional("day"): text,
            }
        ),
        Deferred("rail.operations", "async_confirm"),
        SPOKEN | {Channel.BUTTON},
        tool=ToolGuide(
            "Record what the user says of today's train journey. Never infer it.",
            probatio.Schema(
                {
                    probatio.Required("report"): _REPORT,
                    probatio.Optional(
                        "departure",
                        description="The time of the train that they name, as said.",
                    ): str,
                    _COMMUTE: str,
                }
            ),
        ),
        needs=SUBENTRY_COMMUTE,
        internal=frozenset({"day"}),
    ),
)

SENTENCES = Sentences(
    Deferred("rail.sentences", "templates"),
    Deferred("rail.sentences", "understand"),
    needs=SUBENTRY_COMMUTE,
)

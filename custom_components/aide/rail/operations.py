"""What can be asked about a commute, and said of a journey."""

import probatio

from ..const import SUBENTRY_COMMUTE
from ..hub.household.callers import Caller, Channel
from ..hub.household.person import Person
from ..hub.operations import SPOKEN, Arguments, Operation, Reply, ToolGuide, text
from ..language.messages import Text
from . import answers, questions, reports, which
from .checkpoint import TravellerReport
from .status import describe


async def _async_get_status(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Say how each commute stands."""
    snapshots = [
        (coordinator.snapshot(), coordinator.provider)
        for coordinator in which.commutes(person, arguments, caller.locale(person.hass))
    ]
    return {
        "speech": answers.status(snapshots[0][0])
        if snapshots
        else Text("rail.answer_no_commute"),
        "commutes": [describe(snapshot, provider) for snapshot, provider in snapshots],
    }


_REPORT = probatio.In([*(report.value for report in TravellerReport), reports.MISSED])
_QUESTION = probatio.In([question.value for question in questions.Question])
_DIRECTION = probatio.In([direction.value for direction in which.Direction])
_WHICH = {
    probatio.Optional("commute"): text,
    probatio.Optional("direction"): _DIRECTION,
    probatio.Optional("date"): text,
}
_COMMUTE = probatio.Optional(
    "commute", description="Its name, only if the user gave one."
)
_WHICH_FOR_A_MODEL = {
    _COMMUTE: str,
    probatio.Optional(
        "direction", description="Only if they say to work (out) or home."
    ): _DIRECTION,
    probatio.Optional("date", description="The day, as said, if not today."): str,
}

OPERATIONS = (
    Operation(
        "get_commute_status",
        probatio.Schema({probatio.Optional("commute"): text}),
        _async_get_status,
        SPOKEN,
        tool=ToolGuide(
            "Say how the user's train is running.",
            probatio.Schema({_COMMUTE: str}),
            read_only=True,
        ),
        needs=SUBENTRY_COMMUTE,
    ),
    Operation(
        "ask_about_train",
        probatio.Schema(
            {
                probatio.Required("question"): _QUESTION,
                **_WHICH,
                probatio.Optional("departure"): text,
                probatio.Optional("station"): text,
            }
        ),
        questions.async_ask,
        SPOKEN,
        tool=ToolGuide(
            "Say when the user's next train is, its platform, when to leave for it, "
            "or the status of their train home or on another day.",
            probatio.Schema(
                {
                    probatio.Required("question"): _QUESTION,
                    probatio.Optional(
                        "departure",
                        description="The time of a train that they name, as said.",
                    ): str,
                    **_WHICH_FOR_A_MODEL,
                }
            ),
            read_only=True,
        ),
        needs=SUBENTRY_COMMUTE,
        internal=frozenset({"station"}),
    ),
    Operation(
        "confirm_journey",
        probatio.Schema(
            {
                probatio.Required("report"): _REPORT,
                probatio.Optional("departure"): text,
                **_WHICH,
                probatio.Optional("day"): text,
                probatio.Optional("past"): bool,
                probatio.Optional("connection"): bool,
            }
        ),
        reports.async_confirm,
        SPOKEN | {Channel.BUTTON},
        tool=ToolGuide(
            "Record what the user says of their train journey. Never infer it. "
            "A train that they will take is commuting; one that they took is aboard.",
            probatio.Schema(
                {
                    probatio.Required("report"): _REPORT,
                    probatio.Optional(
                        "departure",
                        description="The time of the train that they name, as said, "
                        "or 'next'.",
                    ): str,
                    **_WHICH_FOR_A_MODEL,
                }
            ),
        ),
        needs=SUBENTRY_COMMUTE,
        internal=frozenset({"day", "past", "connection"}),
    ),
)

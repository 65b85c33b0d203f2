"""The operation that pauses, and the templates that catch its sentences."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
import probatio

from .deferred import Deferred
from .operations import SPOKEN, Operation, Sentences, ToolGuide, text

OPERATIONS = (
    Operation(
        "pause",
        probatio.Schema(
            {
                probatio.Optional("until"): text,
                probatio.Optional("repeats", default=False): cv.boolean,
            }
        ),
        Deferred("hub.holiday", "async_pause"),
        SPOKEN,
        tool=ToolGuide(
            "Pause the user's trip, train and health messages while they are away.",
            probatio.Schema(
                {
                    probatio.Optional(
                        "until", description="In the user's own words; 'now' resumes."
                    ): str,
                    probatio.Optional(
                        "repeats",
                        description="True only if they ask to pause their reminders.",
                    ): bool,
                }
            ),
        ),
    ),
)

_I_AM = "(i'm|im|i am)"
_HOLIDAY = "(holiday|vacation|leave)"
_LENGTH = "(until|till|for|from|this|next) {rest}"
_TEMPLATES = (
    f"{_I_AM} [going] on {_HOLIDAY} [{_LENGTH}]",
    f"{_I_AM} [going] away {_LENGTH}",
    f"[please] pause (aide|[all] [my] reminders) [{_LENGTH}]",
    "[please] (resume|unpause) (aide|[all] [my] reminders)",
    f"{_I_AM} back from [my] {_HOLIDAY}",
)

SENTENCES = Sentences(
    Deferred("hub.holiday_interface", "templates"),
    Deferred("hub.holiday", "understand"),
)


def templates(_hass: HomeAssistant) -> tuple[str, ...]:
    """Return what catches a sentence about pausing."""
    return _TEMPLATES

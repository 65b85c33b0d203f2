"""Catch and read the sentences that pause or resume."""

import re

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..hub.household.callers import Caller
from ..hub.operations import ParsedCommand, Sentences
from ..language.when import find_days
from .operations import RESUME

_PAUSES = re.compile(
    r"(?:i\W?a?m (?:going )?(?:on (?:holiday|vacation|leave)|away)"
    r"|(?:please )?pause (?:aide|(?P<repeats>(?:all )?(?:my )?reminders)))"
    r"(?: (?P<until>(?:until|till|for|from|this|next) .+))?"
)
_RESUMES = re.compile(
    r"(?:please )?(?:resume|unpause) (?:aide|(?:all )?(?:my )?reminders)"
    r"|i\W?a?m back from (?:my )?(?:holiday|vacation|leave)"
)


def understand(
    _hass: HomeAssistant, _caller: Caller, sentence: str
) -> ParsedCommand | None:
    """Read a sentence that pauses or resumes."""
    said = " ".join(sentence.casefold().replace(",", " ").split()).rstrip(".!")
    if _RESUMES.fullmatch(said):
        return ParsedCommand("pause", {"until": RESUME})
    # "I'm away from my desk" names no time, and is no holiday.
    if (found := _PAUSES.fullmatch(said)) and not _is_small_talk(found["until"]):
        return ParsedCommand(
            "pause", {"until": found["until"], "repeats": bool(found["repeats"])}
        )
    return None


def _is_small_talk(length: str | None) -> bool:
    if length is None or length.startswith(("until", "till", "for")):
        return False
    return find_days(length, dt_util.now()) is None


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
SENTENCES = Sentences(lambda _hass: _TEMPLATES, understand)

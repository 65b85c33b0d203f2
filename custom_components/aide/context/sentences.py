"""A check-in, and a question about the day."""

import re

from homeassistant.core import HomeAssistant

from ..const import SUBENTRY_DAILY_CONTEXT
from ..hub.household.callers import Caller
from ..hub.operations import ParsedCommand, Sentences
from ..language.text import fold
from .mood import LABELS, read_feelings

_I_AM = "(i'm|im|i am)"
_ASKS = "what's|whats|what is|how's|hows|how is"
_LABELS = "|".join(LABELS)
_TEMPLATES = (
    f"[today] ({_I_AM}|i've been|i have been) feeling {{rest}}",
    "[today] i feel {rest}",
    f"{_I_AM} [so|really|very|a bit|quite] ({_LABELS}) [(about|today) [{{rest}}]]",
    f"({_ASKS}|what does|how does) (my day|today) (look|looking) [like] [today]",
    f"({_ASKS}) my day [like] [today]",
    "tell me about my day",
)
_ABOUT_THE_DAY = re.compile(
    r"((whats?|hows?)( is| does)? (my day|today(?= look))( look(ing)?)?"
    r"( like)?( today)?"
    r"|tell me about my day)"
)
_A_COMMAND = re.compile(
    r"\b(remind|turn (on|off|up|down|the)|switch|play|dim|set (a|the)|can you|please)\b"
)


def templates(_hass: HomeAssistant) -> tuple[str, ...]:
    """Return what catches these sentences."""
    return _TEMPLATES


def understand(
    _hass: HomeAssistant, _caller: Caller, text: str
) -> ParsedCommand | None:
    """Read a check-in or a question."""
    said = fold(text)
    if _ABOUT_THE_DAY.fullmatch(said):
        return ParsedCommand("describe_day", {})
    opens_as_check_in = re.match(
        r"(today )?(im|i am|ive been|i have been|i feel) ", said
    )
    if opens_as_check_in and not _A_COMMAND.search(said) and read_feelings(text):
        return ParsedCommand("check_in", {"text": text})
    return None


SENTENCES = Sentences(templates, understand, needs=SUBENTRY_DAILY_CONTEXT)

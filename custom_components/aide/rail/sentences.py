"""Turn a sentence about the train into an operation's arguments."""

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..hub.callers import Caller
from ..hub.operations import Understood
from . import grammar
from .train_time import nearest_train_time


def templates(_hass: HomeAssistant) -> tuple[str, ...]:
    """Return what catches these sentences."""
    return grammar.TEMPLATES


def understand(_hass: HomeAssistant, _caller: Caller, text: str) -> Understood | None:
    """Read a question or a report."""
    if (said := grammar.understand(text)) is None:
        return None
    if said.report is None:
        return Understood("get_commute_status", {})
    if said.departure and not nearest_train_time(
        said.departure, dt_util.now(), exact=False
    ):
        return None  # "I'm on the sofa"
    arguments = {"report": said.report.value, "departure": said.departure}
    return Understood("confirm_journey", arguments)

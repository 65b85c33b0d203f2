"""Read the time fields of a request, with translated errors."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from homeassistant.util import dt as dt_util

from ..hub.callers import Caller, Channel
from ..hub.errors import invalid
from ..hub.operations import Arguments
from . import timing


def read_timing(caller: Caller, arguments: Arguments) -> timing.Timing:
    """Return the due and the repeat that were asked for."""
    with _checked(caller, arguments):
        return timing.resolve(arguments, dt_util.now())


def read_days(caller: Caller, arguments: Arguments) -> tuple[date, date] | None:
    """Return the first and last day that were asked about."""
    if (days := arguments.get("when_day")) is None:
        return None
    if not isinstance(days, str):
        return days.first, days.last
    with _checked(caller, arguments):
        return timing.days(days, dt_util.now())


@contextmanager
def _checked(caller: Caller, arguments: Arguments) -> Iterator[None]:
    if caller.channel is Channel.TOOL:
        # A model that is wrong about today's date must not be able to set one.
        for field in ("when", "when_day", "when_time", "repeat"):
            if timing.is_computed(arguments.get(field, "")):
                raise invalid("words_needed", field=field)
    try:
        yield
    except timing.TimeError as err:
        raise invalid(err.problem, phrase=err.phrase) from err

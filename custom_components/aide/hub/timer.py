"""A timer that notices a corrected clock."""

from collections.abc import Callable, Coroutine
from datetime import datetime, timedelta
from typing import Any

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later
from homeassistant.util import dt as dt_util


@callback
def wake_by(
    hass: HomeAssistant,
    action: Callable[[datetime], Coroutine[Any, Any, None] | None],
    moment: datetime,
    longest: timedelta = timedelta(minutes=10),
) -> CALLBACK_TYPE:
    """Call back at a moment, or after `longest`. The caller looks at the clock again.

    Core's timer for a moment sleeps through a jump of the clock in either direction.
    """
    return async_call_later(hass, min(moment - dt_util.utcnow(), longest), action)

"""Make simulated time pass quickly."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cache
import gc
from importlib import import_module
import logging
from logging.handlers import BufferingHandler
import math
from unittest.mock import patch

from hassil.parse_expression import parse_sentence

from .frozen_home import FrozenHome

_TRIGGER = "homeassistant.components.conversation.trigger"


class Clock:
    """Moves the stopped clock and the event loop's together, and only forward."""

    def __init__(self, now: datetime) -> None:
        self.now = now
        self.loop_time = 0.0

    def move_to(self, moment: datetime) -> None:
        """Jump. Timers that fall due wait for the loop's next turn."""
        if moment.timestamp() < self.now.timestamp():
            raise ValueError("Runs must come in the order of their seeds")
        self.loop_time += moment.timestamp() - self.now.timestamp()
        self.now = moment
        import_module("freezegun.api").freeze_factories[-1].move_to(moment)

    async def go_to(self, moment: datetime, home: FrozenHome) -> None:
        """Jump, and let all happen that falls due."""
        self.move_to(moment)
        # One turn of the loop finds the timers that are due, and the next has run them.
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        await home.settle()


def _keeping_fold(moment: datetime) -> object:
    fields = *moment.timetuple()[:6], moment.microsecond, moment.tzinfo
    return import_module("freezegun.api").FakeDatetime(*fields, fold=moment.fold)


@contextmanager
def haste(home: FrozenHome, clock: Clock) -> Iterator[BufferingHandler]:
    """Put the loop on this clock, skip the libraries' slow work, and keep warnings."""
    loop, log = home.hass.loop, BufferingHandler(10_000)
    log.setLevel(logging.WARNING)
    clock.loop_time = float(math.ceil(loop.time()))
    with (
        patch.object(loop, "time", lambda: clock.loop_time),
        # Months on, a float loses a nanosecond, and a timer due now would wait.
        patch.object(loop, "_clock_resolution", 0.001),
        patch.object(logging.getLogger("custom_components.aide"), "handlers", [log]),
        # Else freezegun reads the call stack each time that the clock is read.
        patch("freezegun.api.call_stack_inspection_limit", 0),
        # It forgets which of the two a time in the repeated hour is.
        patch("freezegun.api.datetime_to_fakedatetime", _keeping_fold),
        # Core checks the same sentences again at each restart.
        patch(f"{_TRIGGER}.parse_sentence", cache(parse_sentence)),
        patch("atomicwrites._proper_fsync", lambda _: None),
    ):
        gc.freeze()
        try:
            yield log
        finally:
            gc.unfreeze()

"""Make simulated time pass quickly."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cache
import gc
from importlib import import_module
from unittest.mock import patch

from hassil.parse_expression import parse_sentence

_TRIGGER = "homeassistant.components.conversation.trigger"


class Clock:
    """Moves the stopped clock and the event loop's together, and only forward."""

    def __init__(self, now: datetime) -> None:
        self.now = now
        self.loop_time = 0.0

    def move_to(self, moment: datetime) -> None:
        """Jump. Timers that fall due wait for the loop's next turn."""
        if moment < self.now:
            raise ValueError("Mornings must come in the order of their seeds")
        self.loop_time += moment.timestamp() - self.now.timestamp()
        self.now = moment
        import_module("freezegun.api").freeze_factories[-1].move_to(moment)


@contextmanager
def haste() -> Iterator[None]:
    """Skip slow work in the libraries that has no bearing on the watch."""
    with (
        # Else freezegun reads the call stack each time that the clock is read.
        patch("freezegun.api.call_stack_inspection_limit", 0),
        # Core checks the same sentences again at each restart.
        patch(f"{_TRIGGER}.parse_sentence", cache(parse_sentence)),
        patch("atomicwrites._proper_fsync", lambda _: None),
    ):
        gc.freeze()
        try:
            yield
        finally:
            gc.unfreeze()

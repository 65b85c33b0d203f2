"""Tell Aide's CPU time from that of the integrations which it calls or which call it.

Tasks start eagerly, so one step of the loop can hold Aide's work, then Local To-do's,
then Aide's again. A timer samples the stack, and the CPU time since the last sample
goes to the innermost integration on it. Core's helpers count for whoever called them.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
import gc
import signal
import sys
import time
from types import FrameType
from typing import Any
from unittest.mock import patch

_INTERVAL = 0.0005


@dataclass
class Spent:
    """CPU time, in ms."""

    longest: float = 0
    """Aide's part of the step of the loop in which that part was largest."""
    longest_with_others: float = 0
    """The whole of the longest step."""
    total: float = 0
    """All of Aide's, on the loop and in its executor jobs."""


def _is_ours(frame: FrameType | None) -> bool:
    while frame:
        module = frame.f_globals.get("__name__", "")
        if module.startswith("custom_components.aide"):
            return True
        if module.startswith("homeassistant.components."):
            return False
        frame = frame.f_back
    return False


@contextmanager
def _stopwatch() -> Iterator[Spent]:
    """Time the steps that begin and end inside the block."""
    spent, loop = Spent(), asyncio.get_running_loop()
    run, submit = asyncio.Handle._run, loop.run_in_executor  # noqa: SLF001
    ours = 0.0
    sampled = began = time.thread_time()

    def sample(_signal: int, frame: FrameType | None) -> None:
        nonlocal ours, sampled
        before, sampled = sampled, time.thread_time()
        if _is_ours(frame):
            spent.total += (sampled - before) * 1000
            ours += (sampled - max(before, began)) * 1000
        # One at a time, so that a sample never interrupts another.
        signal.setitimer(signal.ITIMER_REAL, _INTERVAL)

    def step(handle: asyncio.Handle) -> None:
        nonlocal ours, began
        ours, began = 0, time.thread_time()
        run(handle)
        whole = (time.thread_time() - began) * 1000
        spent.longest = max(spent.longest, ours)
        spent.longest_with_others = max(spent.longest_with_others, whole)

    def timed_job(job: Callable[..., Any], *args: Any) -> Any:
        began = time.thread_time()
        try:
            return job(*args)
        finally:
            spent.total += (time.thread_time() - began) * 1000

    def in_executor(executor: Any, job: Callable[..., Any], *args: Any) -> Any:
        if _is_ours(sys._getframe()):  # noqa: SLF001
            job = partial(timed_job, job)
        return submit(executor, job, *args)

    # A full collection is a pass over all of core, at a moment that nobody chooses.
    gc.freeze()
    signal.signal(signal.SIGALRM, sample)
    signal.setitimer(signal.ITIMER_REAL, _INTERVAL)
    try:
        with (
            patch.object(asyncio.Handle, "_run", step),
            patch.object(loop, "run_in_executor", in_executor),
        ):
            yield spent
    finally:
        signal.signal(signal.SIGALRM, lambda *_: None)  # One may be on its way.


async def measure(work: Callable[[], Awaitable[object]]) -> Spent:
    """Do some work, and return what Aide spent meanwhile."""
    with _stopwatch() as spent:
        # On either side, so that the work's first and last steps are whole.
        await asyncio.sleep(0)
        await work()
        await asyncio.sleep(0)
    return spent

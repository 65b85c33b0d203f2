"""Sum up a commute for automations."""

from datetime import date

from .alerts import CALENDAR_FAILED, NO_LIVE_DATA
from .checkpoint import Checkpoint, Told, Word
from .commute import Commute
from .gate import Gate, Verdict
from .model import News
from .policy import Cause
from .status import Report

_BETTER = (Cause.RECOVERED, Cause.RUNNING_AGAIN, Cause.CONNECTION_BACK)


def news_of(reason: str, told: Told, found: Report) -> News:
    """Judge an alert. A train that is only less late is still in trouble."""
    if reason in (CALENDAR_FAILED, NO_LIVE_DATA):
        return News.UNKNOWN
    still = (
        told.warned(found.commute.threshold) or told.stranded or found.facts.too_late
    )
    return News.ALL_CLEAR if reason in _BETTER and not still else News.TROUBLE


def travels_on(
    day: date, commute: Commute, checkpoint: Checkpoint, early: Verdict | None
) -> bool:
    """Return whether they are known to travel. `early` serves until the watch opens."""
    verdict = early
    if checkpoint.day == day:
        if checkpoint.word is not None:
            return checkpoint.word is not Word.NOT_TRAVELLING
        if checkpoint.verdict and checkpoint.verdict.gate is not Gate.CALENDAR_FAILED:
            verdict = checkpoint.verdict
    if verdict is None or not commute.runs_on(day):
        return False
    # Markers that disagree are watched to be safe, but settle nothing.
    return verdict.watch and not (verdict.gate is Gate.AMBIGUOUS and verdict.evidence)

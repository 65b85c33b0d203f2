"""Decide from the calendars whether a day is a commuting day."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, tzinfo
from enum import StrEnum

from ..catalog.markers import Mark, Marker, Markers, fills_day, takes_half_day
from ..hub.calendars.model import Reading


class Gate(StrEnum):
    """What the calendars say."""

    OFFICE = "office"
    HOME = "home"
    LEAVE = "leave"
    AMBIGUOUS = "ambiguous"
    CALENDAR_FAILED = "calendar_failed"


@dataclass(frozen=True, slots=True)
class DayVerdict:
    """What the calendars say of a day. It is stored, so it holds no event's text."""

    gate: Gate
    watch: bool
    evidence: tuple[str, ...] = ()
    """The names of the calendars that decided, or that failed."""


def judge(
    readings: Sequence[Reading],
    day: date,
    zone: tzinfo,
    markers: Markers,
    *,
    watch_unmarked: bool,
) -> DayVerdict:
    """Watch in doubt. With no marker, a failed calendar is never an office day."""
    found = [(mark, r.name) for r in readings for mark in _marks(r, day, zone, markers)]
    holidays = [
        reading.name
        for reading in readings
        if reading.holiday
        and any(fills_day(e.start, e.end, day, zone) for e in reading.events or ())
    ]
    marks = {mark for mark, _ in found}
    evidence = tuple(dict.fromkeys(name for _, name in found))
    if any(mark.kind is Marker.OFFICE for mark in marks):
        agreed = all(mark.kind is Marker.OFFICE for mark in marks)
        sure = agreed and any(mark.sure for mark in marks)
        return DayVerdict(Gate.OFFICE if sure else Gate.AMBIGUOUS, True, evidence)
    # Beside a sure day away, a doubtful one means no train whichever way it is read.
    if Mark(Marker.LEAVE, sure=True) in marks or holidays:
        return DayVerdict(Gate.LEAVE, False, (*evidence, *holidays))
    if Mark(Marker.HOME, sure=True) in marks:
        return DayVerdict(Gate.HOME, False, evidence)
    if marks:
        return DayVerdict(Gate.AMBIGUOUS, True, evidence)
    if failed := tuple(r.name for r in readings if r.events is None):
        return DayVerdict(Gate.CALENDAR_FAILED, False, failed)
    return DayVerdict(Gate.AMBIGUOUS, watch_unmarked)


def _marks(
    reading: Reading, day: date, zone: tzinfo, markers: Markers
) -> Iterator[Mark]:
    for event in () if reading.holiday else reading.events or ():
        if fills_day(event.start, event.end, day, zone):
            yield from markers.marks(event.title, event.shown_as)
        elif takes_half_day(event.start, event.end, day, zone):
            for mark in markers.marks(event.title, event.shown_as):
                yield replace(mark, sure=False)

"""Decide from the calendars whether a day is a commuting day."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, tzinfo
from enum import StrEnum

from ..catalog.markers import Marker, Markers, fills_day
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
    """Let any marker decide. Without one, a failed calendar is never an office day."""
    found = [(mark, r.name) for r in readings for mark in _marks(r, day, zone, markers)]
    holidays = [
        reading.name
        for reading in readings
        if reading.holiday
        and any(fills_day(e.start, e.end, day, zone) for e in reading.events or ())
    ]
    marks = {mark for mark, _ in found}
    evidence = tuple(dict.fromkeys(name for _, name in found))
    if Marker.OFFICE in marks:
        return DayVerdict(
            Gate.OFFICE if len(marks) == 1 else Gate.AMBIGUOUS, True, evidence
        )
    if Marker.LEAVE in marks or holidays:
        return DayVerdict(Gate.LEAVE, False, (*evidence, *holidays))
    if marks:
        return DayVerdict(Gate.HOME, False, evidence)
    if failed := tuple(r.name for r in readings if r.events is None):
        return DayVerdict(Gate.CALENDAR_FAILED, False, failed)
    return DayVerdict(Gate.AMBIGUOUS, watch_unmarked)


def _marks(
    reading: Reading, day: date, zone: tzinfo, markers: Markers
) -> Iterator[Marker]:
    for event in () if reading.holiday else reading.events or ():
        if fills_day(event.start, event.end, day, zone) and (
            mark := Marker.LEAVE if event.out_of_office else markers.of(event.title)
        ):
            yield mark

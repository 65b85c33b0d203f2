"""Where the person is, and the shape of their week."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta, tzinfo
import re

from ..catalog.cities import city_in_location, city_in_statement
from ..catalog.markers import Markers
from ..hub.calendars.model import Event
from ..language.text import fold
from .block import Theme, plain
from .days import days_of, falls_on, length_of

_EXTENDED = timedelta(days=13)
_TRAVEL = re.compile(
    r"^(flight|fly|flying|eurostar|ferry)\b|\b(flight|train|drive) to\b"
)
_DEADLINE = re.compile(r"\b(deadline|due|submit|submission|launch|exams?)\b")
_PROJECT = re.compile(r"\b(?!the |my |a |our |this |new )(\w+ project)\b")
_MANY_MEETINGS = 12
_FEW_EVENTS = 3


def week_of(today: date) -> tuple[date, date]:
    """Return this week's first and last day; at the weekend, the seven days ahead."""
    first = today if today.weekday() >= 5 else today - timedelta(days=today.weekday())
    return first, first + timedelta(days=6)


@dataclass(frozen=True, slots=True)
class Whereabouts:
    """A person's events and standing facts around one day."""

    events: Sequence[Event]
    standing: Sequence[Event]
    """Oldest first."""
    today: date
    zone: tzinfo | None
    country: str | None

    def location(self) -> str | None:
        """Return a city that today's events or a standing fact name. Never a guess."""
        today = [e for e in self.events if falls_on(e, self.today, self.zone)]
        # The longest event's city says most about the day.
        today.sort(key=length_of, reverse=True)
        cities = map(self._city, (*today, *self._standing_now()))
        return next(filter(None, cities), None)

    def theme(self, markers: Markers, *, complete: bool) -> Theme | None:
        """Return the week's theme. It is `quiet` or `steady` only if all was read."""
        first, last = week_of(self.today)
        spans = ((event, days_of(event, self.zone)) for event in self.events)
        week = [
            event for event, (start, end) in spans if start <= last and end >= first
        ]
        standing = self._standing_now()
        found = (_PROJECT.search(fold(fact.title)) for fact in standing)
        project = next((plain(match[1], 2) for match in found if match), None)
        if away := self._away(week, standing):
            return replace(away, project=project)
        if busy := self._busy(week, markers):
            return Theme(busy)
        if project:
            return Theme("context.project_push")
        if not complete:
            return None
        return Theme("context.quiet" if len(week) <= _FEW_EVENTS else "context.steady")

    def _away(self, week: list[Event], standing: list[Event]) -> Theme | None:
        stays = [
            (event, city) for event in (*standing, *week) if (city := self._city(event))
        ]
        for event, city in stays:
            first, last = days_of(event, self.zone)
            if last - first >= _EXTENDED and first <= self.today <= last:
                return Theme("context.extended_stay", city=plain(city, 4))
        legs = sum(bool(_TRAVEL.search(fold(event.title))) for event in week)
        trips = list(
            dict.fromkeys(
                city
                for event, city in stays
                if len(set(days_of(event, self.zone))) > 1 and event not in standing
            )
        )
        if legs >= 3 or len(trips) >= 2:
            return Theme("context.travel_heavy")
        trips += filter(None, (city_in_statement(e.title, self.country) for e in week))
        return Theme("context.trip", city=plain(trips[0], 4)) if trips else None

    def _busy(self, week: list[Event], markers: Markers) -> str | None:
        monday, sunday = week_of(self.today)
        days_off = sum(
            (min(last, sunday) - max(first, monday)).days + 1
            for event in week
            if markers.is_time_off(event.title, event.shown_as)
            for first, last in [days_of(event, self.zone)]
        )
        if days_off >= 3:
            return "context.time_off"
        if sum(bool(_DEADLINE.search(fold(event.title))) for event in week) >= 3:
            return "context.deadline_heavy"
        timed = sum(isinstance(event.start, datetime) for event in week)
        return "context.meeting_heavy" if timed >= _MANY_MEETINGS else None

    def _standing_now(self) -> list[Event]:
        """Return the facts that hold, newest first."""
        return [
            f for f in reversed(self.standing) if falls_on(f, self.today, self.zone)
        ]

    def _city(self, event: Event) -> str | None:
        named = event.location and city_in_location(event.location, self.country)
        return named or city_in_statement(event.title, self.country)

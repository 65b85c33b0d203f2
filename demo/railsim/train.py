"""One run of one train, and what can befall it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

OPERATOR = "Great Western Railway"

_MINUTE = timedelta(minutes=1)


@dataclass(slots=True)
class Stop:
    """A call at a station. Times are in UTC."""

    code: str
    scheduled: datetime
    late: int = 0
    skipped: bool = False
    listed: bool = True
    forecast: bool = True

    @property
    def expected(self) -> datetime:
        """Return when the train is really there."""
        return self.scheduled + self.late * _MINUTE


@dataclass(frozen=True, slots=True)
class Alert:
    """Something said about a train. The effect and severity are GTFS-Realtime's."""

    text: str
    effect: str
    severity: str
    period: tuple[datetime, datetime] | None


@dataclass(slots=True)
class Train:
    """A train on one day. Its methods are the controls."""

    number: int
    stops: list[Stop]
    now: Callable[[], datetime]
    platform: str | None = "4"
    operator: str = OPERATOR
    cancelled: bool = False
    no_estimate: bool = False
    withdrawn: bool = False
    hidden: bool = False
    bus: bool = False
    live: bool = True
    cancel_reason: str | None = None
    delay_reason: str | None = None
    alert: Alert | None = None

    def stop(self, code: str | None = None) -> Stop:
        """Return its first call at a station, by default its last stop."""
        if code is None:
            return self.stops[-1]
        return {stop.code: stop for stop in reversed(self.stops)}[code]

    def has_passed(self, stop: Stop) -> bool:
        """Say whether a call has been reported, which takes a minute."""
        moving = not (self.cancelled or self.no_estimate)
        return moving and stop.expected + _MINUTE <= self.now()

    def delay(
        self, minutes: int, arrival: int | None = None, reason: str | None = None
    ) -> None:
        """Make the whole run late, by `arrival` minutes at its last stop."""
        gained = (minutes if arrival is None else arrival) - minutes
        first, last = self.stops[0].scheduled, self.stops[-1].scheduled
        for stop in self.stops:
            share = (stop.scheduled - first) / (last - first)
            stop.late = minutes + round(gained * share)
        self.no_estimate, self.delay_reason = False, reason

    def delay_on_the_way(self, minutes: int, reason: str | None = None) -> None:
        """Make it late at the stops still ahead, and leave the past as it was."""
        for stop in self.stops[1:]:
            if not self.has_passed(stop):
                stop.late = minutes
        self.no_estimate, self.delay_reason = False, reason

    def delay_without_estimate(self, reason: str | None = None) -> None:
        """Show "Delayed" and hold it. Transitous then has only the timetable."""
        self.no_estimate, self.delay_reason = True, reason

    def drop_forecast(self, code: str | None = None) -> None:
        """Give no forecast or report for a stop, by default the last."""
        self.stop(code).forecast = False

    def cancel(self, reason: str | None = None) -> None:
        """Cancel the whole run."""
        self.cancelled, self.cancel_reason = True, reason

    def skip(
        self, code: str | None = None, reason: str | None = None, *, listed: bool = True
    ) -> None:
        """Cancel one stop. If not `listed`, Darwin also drops it from the calls."""
        stop = self.stop(code)
        stop.skipped, stop.listed, self.cancel_reason = True, listed, reason

    def reinstate(self) -> None:
        """Undo `cancel`, `skip`, `withdraw` and `hide`."""
        self.cancelled = self.withdrawn = self.hidden = False
        self.cancel_reason = None
        for stop in self.stops:
            stop.skipped, stop.listed = False, True

    def retime(self, minutes: int) -> None:
        """Move it in the timetable, under the same id."""
        for stop in self.stops:
            stop.scheduled += minutes * _MINUTE

    def withdraw(self) -> None:
        """Take it out of the day's timetable."""
        self.withdrawn = True

    def hide(self) -> None:
        """Leave it off filtered boards and plans, though it runs."""
        self.hidden = True

    def replace_with_bus(self) -> None:
        """Run a bus, which has no live data, at the same times."""
        self.bus, self.live, self.platform = True, False, None

    def timetable_only(self) -> None:
        """Stop its live data."""
        self.live = False

    def warn(
        self,
        text: str,
        effect: str = "SIGNIFICANT_DELAYS",
        severity: str = "WARNING",
        period: tuple[datetime, datetime] | None = None,
    ) -> None:
        """Give it Darwin's `uncertainty`, and an alert on Transitous."""
        self.alert = Alert(text, effect, severity, period)

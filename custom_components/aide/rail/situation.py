"""What one look found, and the advice that follows from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from .alternatives import Option, recommend
from .facts import Condition, Facts
from .model import Change, Service


@dataclass(frozen=True, slots=True)
class Situation:
    """Everything that one look found."""

    now: datetime
    threshold: int
    facts: Facts
    service: Service | None
    usual_arrival: datetime
    aboard: bool = False
    options: Sequence[Option] | None = ()
    """None when the other trains could not be checked."""
    others: Sequence[Service] = ()
    notice: str | None = None
    """A notice that our own stretch of line is blocked."""
    deadline: datetime | None = None
    window: bool = False
    """Any train in a window will do, and this one stands for them."""
    spare: bool = False
    """The window as a whole has not gone wrong."""

    @property
    def change(self) -> Change | None:
        """Return the connection, if the journey has one."""
        return self.service.change if self.service else None

    @property
    def onward_bus(self) -> Service | None:
        """Return the bus that runs in place of the second train, if one does."""
        onward = self.change.onward if self.change else None
        return onward if onward and onward.bus and not onward.live else None

    @property
    def advice(self) -> Option | None:
        """Return the train to take instead, if any."""
        if not self.can_switch:
            return None
        return recommend(self.options or (), self.facts, self.threshold)

    @property
    def fallback(self) -> Option | None:
        """Return the next train, when ours will not run and the advice is earlier."""
        advice, service = self.advice, self.service
        if (
            not (advice and service and self.facts.condition.broken)
            or advice.scheduled > service.scheduled
        ):
            return None
        later = (o for o in self.options or () if o.scheduled > service.scheduled)
        return next(later, None)

    @property
    def can_switch(self) -> bool:
        """Return whether the traveller may still be able to choose a train."""
        if self.facts.condition is Condition.CANCELLED:
            return True  # Even someone who had boarded is back on the platform.
        running = self.facts.condition in (Condition.RUNNING, Condition.BUS)
        return not self.aboard and not (running and self.facts.gone)

    @property
    def troubled(self) -> bool:
        """Return whether the train itself is affected enough to speak of."""
        return (
            self.facts.condition is not Condition.RUNNING
            or self.facts.no_estimate
            or self.facts.too_late
            or (self.facts.delay or 0) >= self.threshold
        )

    @property
    def incidents(self) -> dict[str, str]:
        """Return the threats to the train, by the name that each is said once under."""
        found = {"line_notice": self.notice} if self.notice else {}
        if self.service and self.service.incidents:
            found["train_alert"] = self.service.incidents[0]
        return found

"""Decide when an item next rings: ahead of its time, at it, again, and for a backup."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from enum import Enum, auto

from ..hub.items import turns
from ..hub.items.model import Item
from ..hub.items.turns import Hours
from ..language.dates import Due, due_day, same_due, stamp

MOST_RINGS_AGAIN = 12


class Step(Enum):
    """Why an item rings. Of the first three, an earlier one makes the rest needless."""

    DUE = auto()
    AGAIN = auto()
    WARNING = auto()
    BACKUP = auto()


@dataclass(frozen=True, slots=True)
class Unanswered:
    """A turn that has rung. It counts for as long as that turn is open."""

    turn: Due
    first_rang: datetime
    last_rang: datetime
    rings_again: int = 0
    backup_told: bool = False


@dataclass(slots=True)
class Alarm:
    """One person's ringing of one item."""

    list_key: str
    due: str
    """The stamp of the due that the rest is about."""
    since: datetime
    """When the item got that due."""
    after: datetime
    """Only moments later than this have yet to ring."""
    next: datetime | None = None
    gone_at: datetime | None = None
    """When its item vanished, which may be only a provider's hiccup."""
    unanswered: Unanswered | None = None


@dataclass(frozen=True, slots=True)
class Ring:
    """An item at one of its moments."""

    item: Item
    alarm: Alarm
    step: Step
    moment: datetime
    turn: Due
    day: date | None = None
    """The date that it rings for, if the item has no time."""

    @property
    def timed(self) -> bool:
        """Return whether the item has a time."""
        return self.day is None

    @property
    def key(self) -> str:
        """Return what makes two rings the same ring."""
        if self.step is Step.DUE:
            # A date's moment moves with the time zone and the morning.
            return f"{self.item.id}@{stamp(self.day or self.moment)}"
        when = self.turn if self.step is Step.BACKUP else self.moment
        return f"{self.item.id}@{stamp(when)}/{self.step.name}"


def moment_of(due: Due, since: datetime, hours: Hours) -> datetime | None:
    """Return when a due rings, given when it was set. A past date never does."""
    if isinstance(due, datetime):
        return due.astimezone(UTC)
    if due < due_day(since, hours.zone):
        return None
    chances = (hours.at(due, hours.morning), hours.at(due, hours.evening))
    in_time = (moment for moment in chances if since <= moment)
    return next(in_time, None) or hours.at(due + timedelta(days=1), hours.morning)


def next_rings(item: Item, alarm: Alarm, now: datetime, hours: Hours) -> list[Ring]:
    """Return an open item's next ring of each step, in the order of `Step`."""
    due = _due_ring(item, alarm, now, hours)
    rings = [due] if due else []
    waiting, alerting = _unanswered(item, alarm, hours), item.alerting
    snoozed = due is not None and due.moment == _snooze_ends(item, alarm, hours)
    insists = alerting.insist_minutes and not snoozed
    if waiting and insists and waiting.rings_again < MOST_RINGS_AGAIN:
        moment = waiting.last_rang + timedelta(minutes=alerting.insist_minutes)
        rings.append(Ring(item, alarm, Step.AGAIN, moment, waiting.turn))
    if due and not snoozed and due.moment > now:
        ahead = (due.moment - timedelta(minutes=m) for m in alerting.warn_minutes)
        if left := [at for at in ahead if at > max(alarm.after, alarm.since)]:
            rings.append(replace(due, step=Step.WARNING, moment=min(left)))
    if waiting and alerting.backup and not waiting.backup_told:
        moment = waiting.first_rang + timedelta(minutes=alerting.backup_minutes)
        rings.append(Ring(item, alarm, Step.BACKUP, moment, waiting.turn))
    return rings


def _unanswered(item: Item, alarm: Alarm, hours: Hours) -> Unanswered | None:
    waiting = alarm.unanswered
    return waiting if waiting and turns.is_open(item, waiting.turn, hours) else None


def _snooze_ends(item: Item, alarm: Alarm, hours: Hours) -> datetime | None:
    snooze = item.record.snooze if item.record else None
    return moment_of(snooze, alarm.since, hours) if snooze else None


def _due_ring(item: Item, alarm: Alarm, now: datetime, hours: Hours) -> Ring | None:
    def ring(due: Due | None, moment: datetime | None, turn: Due | None) -> Ring | None:
        if not (due and moment and moment > alarm.after):
            return None
        day = None if isinstance(due, datetime) else due
        return Ring(item, alarm, Step.DUE, moment, turn or due, day)

    # A snooze stands in for whatever would ring before it ends.
    if (ends := _snooze_ends(item, alarm, hours)) and ends > alarm.after:
        return ring(item.due, ends, turns.current_turn(item, max(ends, now), hours))
    # Left unticked, a repeat rings at each later turn. Of several passed, the last.
    if (turn := turns.current_turn(item, now, hours)) is None:
        return None
    first = same_due(turn, item.set_due)
    moment = moment_of(turn, alarm.since, hours) if first else hours.begins(turn)
    if found := ring(turn, moment, turn):
        return found
    later = item.repeat and turns.later_turns(item.repeat, turn, hours, alarm.after)
    following = next(later, None) if later else None
    return ring(following, hours.begins(following) if following else None, following)


def after_ring(ring: Ring, now: datetime, hours: Hours) -> Unanswered | None:
    """Return what is unanswered once a ring has gone out."""
    waiting = _unanswered(ring.item, ring.alarm, hours)
    if ring.step is Step.DUE:
        if waiting and same_due(waiting.turn, ring.turn):
            return replace(waiting, last_rang=now, rings_again=0)
        # With turns closer together than the backup's wait, it counts from the first.
        first = waiting.first_rang if waiting and not waiting.backup_told else now
        return Unanswered(ring.turn, first if ring.item.alerting.backup else now, now)
    if waiting and ring.step is Step.AGAIN:
        return replace(waiting, last_rang=now, rings_again=waiting.rings_again + 1)
    if waiting and ring.step is Step.BACKUP:
        return replace(waiting, backup_told=True)
    return waiting


def foremost(rings: list[Ring]) -> list[Ring]:
    """Return the rings that are not made needless by another of the same item."""
    kept: dict[tuple[str, bool], Ring] = {}
    for ring in sorted(rings, key=lambda ring: ring.step.value):
        kept.setdefault((ring.item.id, ring.step is Step.BACKUP), ring)
    return list(kept.values())

"""Decide when an item rings, and where a repeat goes next."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from ..hub.items.model import Item, Repeat
from ..language.dates import Due, due_day, stamp
from ..language.repeat import next_occurrence
from ..language.repeat.rule import RuleError


@dataclass(frozen=True, slots=True)
class Hours:
    """When items with only a date ring."""

    zone: tzinfo | None
    morning: time
    evening: time

    def at(self, day: date, clock: time) -> datetime:
        """Return a local time as an instant."""
        return datetime.combine(day, clock, self.zone).astimezone(UTC)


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


@dataclass(frozen=True, slots=True)
class Ring:
    """An item at one of its moments."""

    item: Item
    moment: datetime
    day: date | None
    """The date that it rings for, if the item has no time."""
    since: datetime | None = None
    """When the item got its due."""

    @property
    def timed(self) -> bool:
        """Return whether the item has a time."""
        return self.day is None

    @property
    def key(self) -> str:
        """Return what makes two rings the same ring."""
        # A date's moment moves with the time zone and the morning; the date does not.
        return f"{self.item.id}@{stamp(self.day or self.moment)}"


def moment_of(due: Due, since: datetime, hours: Hours) -> datetime | None:
    """Return when a due rings, given when it was set. A past date never does."""
    if isinstance(due, datetime):
        return due.astimezone(UTC)
    if due < due_day(since, hours.zone):
        return None
    chances = (hours.at(due, hours.morning), hours.at(due, hours.evening))
    in_time = (moment for moment in chances if since <= moment)
    return next(in_time, None) or hours.at(due + timedelta(days=1), hours.morning)


def next_ring(
    item: Item, since: datetime, after: datetime, hours: Hours
) -> Ring | None:
    """Return the item's first ring later than `after`."""
    snooze = item.record.snooze if item.record else None
    # A snooze comes first, and so stands in for whatever would ring before it ends.
    for due in (snooze, item.set_due):
        moment = moment_of(due, since, hours) if due else None
        if moment and moment > after:
            return Ring(item, moment, None if isinstance(due, datetime) else due, since)
    if item.repeat is None or (due := item.set_due) is None:
        return None
    # Left unticked, a repeat still rings at each later occurrence.
    following = next_due(item.repeat, due, after.astimezone(hours.zone), hours.morning)
    if isinstance(following, datetime):
        return Ring(item, following.astimezone(UTC), None, since)
    if following is None:
        return None
    return Ring(item, hours.at(following, hours.morning), following, since)


def next_due(
    repeat: Repeat, due: Due | None, now: datetime, morning: time = time.min
) -> Due | None:
    """Return the first occurrence after both now and the due, if the series has one.

    In a series of dates, today's is still ahead until `morning`.
    """
    start, zone = local_start(repeat, now), now.tzinfo
    if not isinstance(start, datetime) and now.time() < morning:
        now -= timedelta(days=1)
    after = max(now, _instant(due, zone) if due else now, key=datetime.timestamp)
    try:
        following = next_occurrence(repeat.rule, start, after)
    except RuleError:
        return None  # A damaged record must not stop the other items on its list.
    if (
        following
        and due
        and repeat.moved_from
        and stamp(following) == stamp(repeat.moved_from)
    ):
        # An 8:00 dose moved to 7:00 is that dose; one moved back a whole day is not.
        own = next_occurrence(repeat.rule, start, _instant(due, zone), inclusive=True)
        if own and stamp(own) != stamp(due):
            return next_occurrence(repeat.rule, start, _instant(following, zone))
    return following


def _instant(due: Due, zone: tzinfo | None) -> datetime:
    if isinstance(due, datetime):
        return due.astimezone(zone)
    return datetime.combine(due, time.min, zone)


def local_start(repeat: Repeat, now: datetime) -> Due:
    """Return a series' start in the home's zone; stored, it has only an offset."""
    start = repeat.start
    return start.astimezone(now.tzinfo) if isinstance(start, datetime) else start


def due_between(item: Item, first: date, last: date, now: datetime) -> Due | None:
    """Return the item's due or occurrence in these days. Today takes in the overdue."""
    if (due := item.due) is None:
        return None
    day = due_day(due, now.tzinfo)
    if first <= day <= last or day < first <= now.date() <= last:
        return due
    if item.repeat is None or day > last:
        return None
    eve = datetime.combine(first - timedelta(days=1), time.max, now.tzinfo)
    following = next_due(item.repeat, None, eve)
    return following if following and due_day(following, now.tzinfo) <= last else None

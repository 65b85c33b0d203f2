"""Keep one person's alarms in step with their items."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util

from ..hub.household.person import Person
from ..hub.items.last_action import Mentioned
from ..hub.items.lists import POLL_DELAY, ListInfo
from ..hub.items.model import Item
from ..hub.items.turns import Hours
from ..hub.serialise import stored
from ..language.dates import stamp
from .ringing import Alarm, Ring, Step, after_ring, moment_of, next_rings

# How long after its time an item may first be seen and still ring.
_PUSH_DELAY = timedelta(minutes=1)
_HICCUP = timedelta(hours=12)
# A clock that goes back further is the wrong one, as on a Pi that has just started.
_LONGEST_CORRECTION = timedelta(days=7)


@dataclass(slots=True)
class WatchedList:
    """How long a list has been watched."""

    list_id: str
    since: datetime
    """What was overdue before this never rings."""
    checked: datetime
    """What is first seen after a gap was added at some time since this."""


@stored
@dataclass
class ReminderData(Mentioned):
    """What the reminders feature keeps across restarts."""

    alarms: dict[str, Alarm] = field(default_factory=dict)
    """By item id."""
    watches: dict[str, WatchedList] = field(default_factory=dict)
    """By list key."""
    showing: dict[str, list[dict[str, str]]] = field(default_factory=dict)
    """By tag, the turns of the messages that are to be cleared once they end."""
    asked: list[str] = field(default_factory=list)
    """The items that are gone, about which this person has been asked."""
    zone: str | None = None
    """The home's time zone when the alarms were last worked out."""


def hours_of(person: Person) -> Hours:
    """Return when this person's items with only a date ring."""
    settings = person.settings
    return Hours(dt_util.get_default_time_zone(), settings.morning, settings.evening)


class Alarms:
    """Works out the next ring of each item that rings for a person."""

    def __init__(self, person: Person, data: ReminderData) -> None:
        """Start as if every list had been out of sight."""
        self._person = person
        self._data = data
        self._rings: dict[str, dict[str, list[Ring]]] = {}
        self._open: dict[str, list[Item]] = {}
        self._in_sight: set[str] = set()

    def upcoming(self) -> list[Ring]:
        """Return each item's next rings. A list that is down rings as last read."""
        lists = self._rings.values()
        return [ring for items in lists for rings in items.values() for ring in rings]

    def count_due(self, now: datetime) -> int:
        """Return how many open items' time has come."""
        hours = hours_of(self._person)
        items = (item for items in self._open.values() for item in items)
        return sum(hours.begins(item.due) <= now for item in items if item.due)

    def waits_for_a_list(self) -> bool:
        """Return whether anything is to ring on a list that cannot be read."""
        blind = (
            rings for id_, rings in self._rings.items() if id_ not in self._in_sight
        )
        return any(blind) or bool(self.out_of_reach())

    def _unknown(self) -> Iterator[tuple[WatchedList, Alarm]]:
        """Yield the alarms of items that have no record, on lists not yet read."""
        for item_id, alarm in self._data.alarms.items():
            watch = self._data.watches.get(alarm.list_key)
            blind = watch and watch.list_id not in self._in_sight
            if watch and blind and item_id not in self._rings.get(watch.list_id, ()):
                yield watch, alarm

    def out_of_reach(self) -> dict[str, datetime]:
        """Return, by list, the earliest ring whose item is not even known by title."""
        earliest: dict[str, datetime] = {}
        for watch, alarm in self._unknown():
            if alarm.next:
                known = earliest.get(watch.list_id, alarm.next)
                earliest[watch.list_id] = min(known, alarm.next)
        return earliest

    def note_told(self, list_id: str, earliest: datetime) -> None:
        """Stop waiting on a list that is out of reach. Once back, it rings late."""
        for watch, alarm in self._unknown():
            if watch.list_id == list_id:
                watch.checked = min(watch.checked, earliest - timedelta(seconds=1))
                alarm.next = None

    def rings_here(self, item: Item, *, list_rings: bool) -> bool:
        """Return whether an item is one that rings for this person."""
        return self._person.id in item.rings_for if item.rings_for else list_rings

    def update(self, list_id: str) -> None:
        """Take in one list as it is now."""
        items, now = self._person.items, dt_util.utcnow()
        if list_id in self._in_sight:
            self._mark_checked(list_id, now)
        readable = items.readable(list_id)
        (self._in_sight.add if readable else self._in_sight.discard)(list_id)
        self._rings[list_id], self._open[list_id] = {}, []
        if (info := items.lists.describe(list_id)) is None:
            return
        watch = self._data.watches.setdefault(info.key, WatchedList(list_id, now, now))
        since = min(watch.checked, now)
        watch.list_id, watch.checked = list_id, now if readable else since
        hours, kept = hours_of(self._person), set()
        list_rings = self._person.settings.rings_on(list_id)
        for item in items.all_on(list_id):
            if self.rings_here(item, list_rings=list_rings) and (
                alarm := self._alarm(item, info, watch, since, hours)
            ):
                kept.add(item.id)
                self._plan(item, alarm, now, hours)
        self._drop_unused(info.key, kept, now, readable=readable)

    def _plan(self, item: Item, alarm: Alarm, now: datetime, hours: Hours) -> None:
        rings = [] if item.done else next_rings(item, alarm, now, hours)
        alarm.next = next((r.moment for r in rings if r.step is Step.DUE), None)
        if rings:
            self._rings[item.list_id][item.id] = rings
        if not item.done:
            self._open[item.list_id].append(item)

    def _drop_unused(
        self, list_key: str, kept: set[str], now: datetime, *, readable: bool
    ) -> None:
        for item_id, alarm in list(self._data.alarms.items()):
            if alarm.list_key != list_key or item_id in kept:
                continue
            items = self._person.items
            known, record = items.get(item_id), items.records.get(item_id)
            if known or readable or record:
                alarm.next, alarm.gone_at = None, alarm.gone_at or now
                may_return = record and record.in_doubt
                if known or (now - alarm.gone_at > _HICCUP and not may_return):
                    del self._data.alarms[item_id]

    def mark_rung(self, ring: Ring, now: datetime) -> None:
        """Note that a ring has gone out, with any that it made needless."""
        ring.alarm.unanswered = after_ring(ring, now, hours_of(self._person))
        if ring.step in (Step.DUE, Step.WARNING):
            ring.alarm.after = max(now, ring.moment)

    def mark_silenced(self, ring: Ring, until: datetime) -> None:
        """Note that all of an item's moments until then are to stay silent."""
        ring.alarm.unanswered = None
        ring.alarm.after = max(until, ring.moment, ring.alarm.after)

    def close(self) -> None:
        """Note that every list in sight was watched until now."""
        for list_id in self._in_sight:
            self._mark_checked(list_id, dt_util.utcnow())

    def _mark_checked(self, list_id: str, now: datetime) -> None:
        for watch in self._data.watches.values():
            if watch.list_id == list_id:
                watch.checked = now

    def _alarm(
        self,
        item: Item,
        info: ListInfo,
        watch: WatchedList,
        since: datetime,
        hours: Hours,
    ) -> Alarm | None:
        alarm = self._data.alarms.get(item.id)
        if (due := item.set_due or item.due) is None or (item.done and alarm is None):
            return None
        if alarm and alarm.next and alarm.next == moment_of(due, alarm.since, hours):
            alarm.due = stamp(due)  # A repeat has caught up with its next ring.
        elif alarm is None or (alarm.due != stamp(due) and not item.done):
            delay = POLL_DELAY if info.polled else _PUSH_DELAY
            after = max(since - delay, watch.since - timedelta(seconds=1))
            if alarm:
                # What is put back has missed the turns that came while it was gone.
                after = alarm.after if alarm.gone_at else max(after, alarm.after)
            # If the clock was put back, what is set from now on must still ring.
            after = min(after, dt_util.utcnow())
            unanswered = alarm.unanswered if alarm else None
            alarm = Alarm(info.key, stamp(due), since, after, unanswered=unanswered)
            self._data.alarms[item.id] = alarm
        elif alarm.next is None and not (item.done or alarm.gone_at):
            # An item that is unticked does not ring for a time that went by.
            alarm.after = max(alarm.after, since)
        if item.record and item.record.snooze:
            now = dt_util.utcnow()
            if now < alarm.after < now + _LONGEST_CORRECTION:
                alarm.after = now  # The clock was put back. The journal stops repeats.
        alarm.gone_at = None
        return alarm

"""Keep one person's alarms in step with their items."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util

from ..hub.household.person import Person
from ..hub.items.last_action import Mentioned
from ..hub.items.lists import ListInfo
from ..hub.items.model import Item
from ..hub.serialise import stored
from ..language.dates import stamp
from .ringing import Alarm, Hours, Ring, next_ring

# How long after its time an item may first be seen and still ring. The slowest
# provider is polled every half hour.
_POLL_DELAY = timedelta(minutes=35)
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
    """By tag, the occurrences in messages that other people got too."""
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
        self._rings: dict[str, dict[str, Ring]] = {}

    def upcoming(self) -> list[Ring]:
        """Return each item's next ring, on the lists that can be read."""
        return [ring for rings in self._rings.values() for ring in rings.values()]

    def out_of_reach(self) -> dict[str, datetime]:
        """Return, for each list that cannot be read, its earliest ring."""
        earliest: dict[str, datetime] = {}
        for alarm in self._data.alarms.values():
            watch = self._data.watches.get(alarm.list_key)
            if alarm.next and watch and watch.list_id not in self._rings:
                known = earliest.get(watch.list_id, alarm.next)
                earliest[watch.list_id] = min(known, alarm.next)
        return earliest

    def note_told(self, list_id: str, earliest: datetime) -> None:
        """Stop waiting on a list that is out of reach. Once back, it rings late."""
        for key, watch in self._data.watches.items():
            if watch.list_id == list_id:
                watch.checked = min(watch.checked, earliest - timedelta(seconds=1))
                for alarm in self._data.alarms.values():
                    if alarm.list_key == key:
                        alarm.next = None

    def update(self, list_id: str) -> None:
        """Take in one list as it is now."""
        items, now = self._person.items, dt_util.utcnow()
        in_sight = self._rings.pop(list_id, None) is not None
        info = items.lists.info(list_id)
        if info is None or not items.readable(list_id):
            if in_sight:
                self._mark_checked(list_id, now)
            return
        watch = self._data.watches.setdefault(info.key, WatchedList(list_id, now, now))
        since = now if in_sight else min(watch.checked, now)
        watch.list_id, watch.checked = list_id, now
        settings, hours = self._person.settings, hours_of(self._person)
        all_ring = settings.rings_on(list_id)
        kept, rings = set(), {}
        for item in items.all_on(list_id):
            named = (item.owner,) if item.owner else item.record and item.record.sharers
            if not (self._person.id in named if named else all_ring):
                continue
            if alarm := self._alarm(item, info, watch, since):
                kept.add(item.id)
                ring = (
                    None
                    if item.done
                    else next_ring(item, alarm.since, alarm.after, hours)
                )
                alarm.next = ring.moment if ring else None
                if ring:
                    rings[item.id] = ring
        self._rings[list_id] = rings
        self._drop_unused(info.key, kept, now)

    def _drop_unused(self, list_key: str, kept: set[str], now: datetime) -> None:
        for item_id, alarm in list(self._data.alarms.items()):
            if alarm.list_key != list_key or item_id in kept:
                continue
            alarm.next, alarm.gone_at = None, alarm.gone_at or now
            if self._person.items.get(item_id) or now - alarm.gone_at > _HICCUP:
                del self._data.alarms[item_id]

    def mark_rung(self, ring: Ring, now: datetime) -> None:
        """Note that all of an item's moments until now are dealt with."""
        alarm = self._data.alarms.get(ring.item.id)
        # One that was moved while its message went out has a new alarm already.
        if alarm and alarm.next == ring.moment:
            alarm.after = max(now, ring.moment)

    def close(self) -> None:
        """Note that every list in sight was watched until now."""
        for list_id in self._rings:
            self._mark_checked(list_id, dt_util.utcnow())

    def _mark_checked(self, list_id: str, now: datetime) -> None:
        for watch in self._data.watches.values():
            if watch.list_id == list_id:
                watch.checked = now

    def _alarm(
        self, item: Item, info: ListInfo, watch: WatchedList, since: datetime
    ) -> Alarm | None:
        alarm = self._data.alarms.get(item.id)
        if (due := item.set_due or item.due) is None or (item.done and alarm is None):
            return None
        if alarm is None or (alarm.due != stamp(due) and not item.done):
            delay = _POLL_DELAY if info.polled else _PUSH_DELAY
            after = max(since - delay, watch.since - timedelta(seconds=1))
            if alarm:
                after = max(after, alarm.after)
            # If the clock was put back, what is set from now on must still ring.
            alarm = Alarm(info.key, stamp(due), since, min(after, since))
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

"""Join what a list shows with our records, and bring the records up to date."""

from datetime import MAXYEAR, MINYEAR, datetime, timedelta
from hashlib import blake2s

from homeassistant.components.todo import TodoItem, TodoItemStatus
from homeassistant.util import dt as dt_util

from ..catalog.tags import find_tags
from .binding import bind_added, rebind
from .lists import ListInfo
from .model import Due, Item, Record, stamp

# Long enough for an item ticked by mistake, or a provider's hiccup, to come back.
KEEP_CLOSED = timedelta(days=7)
# Twice the slowest provider's poll.
_WAIT_FOR_ADDED = timedelta(hours=1)
_RENAMES_CHANGE_UID = frozenset({"bring"})


class Join:
    """One reading of one list."""

    def __init__(
        self, info: ListInfo, records: dict[str, Record], before: dict[str, Item]
    ) -> None:
        """Take every record, and the list's items as they were last seen."""
        self._info = info
        self._records = records
        self._ours = {id_: r for id_, r in records.items() if r.list_key == info.key}
        self._known = {item.uid: item for item in before.values() if item.uid}
        self._now = dt_util.utcnow()
        self.changed_records = False

    def run(self, listed: list[TodoItem]) -> dict[str, Item]:
        """Return the list's items by id, with those that it has yet to show."""
        by_uid = {todo.uid or todo.summary or "": todo for todo in listed}
        self._bind(by_uid)
        ids = {record.uid: id_ for id_, record in self._ours.items()}
        joined = (self._item(uid, todo, ids.get(uid)) for uid, todo in by_uid.items())
        items = {item.id: item for item in joined}
        for id_, record in self._ours.items():
            if record.added_at and self._now - record.added_at < _WAIT_FOR_ADDED:
                tags = find_tags(record.summary)
                items[id_] = Item(
                    id_,
                    self._info.entity_id,
                    None,
                    record.summary,
                    tags,
                    None,
                    False,
                    record,
                )
            self._update(id_, record, items.get(id_))
        return items

    def _item(self, uid: str, todo: TodoItem, id_: str | None) -> Item:
        summary, before = todo.summary or "", self._known.get(uid)
        # Some apps write these years for "no date", and they overflow in any sum.
        due = todo.due if todo.due and MINYEAR < todo.due.year < MAXYEAR else None
        if isinstance(due, datetime) and due.tzinfo is None:
            due = due.replace(tzinfo=dt_util.get_default_time_zone())
        return Item(
            id_ or (before.id if before else self._new_id(uid)),
            self._info.entity_id,
            uid,
            summary,
            before.tags if before and before.summary == summary else find_tags(summary),
            due,
            todo.status == TodoItemStatus.COMPLETED,
            self._ours[id_] if id_ else None,
        )

    def _new_id(self, uid: str) -> str:
        """Derive an id, so that an item needs no record merely to have one."""
        seed = f"{self._info.key}/{uid}".encode(errors="replace")
        while (id_ := blake2s(seed, digest_size=8).hexdigest()) in self._records:
            seed += b"+"  # Taken by a record that has moved on to another uid.
        return id_

    def _bind(self, by_uid: dict[str, TodoItem]) -> None:
        pending, lost = {}, {}
        for id_, record in self._ours.items():
            if record.uid is None:
                if (
                    not record.closed_at
                    or self._now - record.closed_at < _WAIT_FOR_ADDED
                ):
                    pending[id_] = record.summary
            elif record.uid not in by_uid and record.closed_at is None:
                lost[id_] = record.summary
        if not pending and not lost:
            return
        taken = self._known.keys() | {record.uid for record in self._ours.values()}
        new = {
            uid: todo.summary or ""
            for uid, todo in by_uid.items()
            if uid not in taken and todo.status != TodoItemStatus.COMPLETED
        }
        pairs = bind_added(pending, new)
        left = {uid: title for uid, title in new.items() if uid not in pairs.values()}
        renames = bool(self._known) and self._info.provider in _RENAMES_CHANGE_UID
        pairs |= rebind(lost, left, renames_change_uid=renames)
        for id_, uid in pairs.items():
            self._ours[id_].uid, self._ours[id_].added_at = uid, None
            self.changed_records = True

    def _update(self, id_: str, record: Record, item: Item | None) -> None:
        before = (record.summary, record.closed_at, record.listed_due)
        if item and item.uid and not _same(item.listed_due, record.listed_due):
            record.listed_due = item.listed_due
            if not record.due or not _same(
                item.listed_due, self._info.as_held(record.due)
            ):
                self._take_edit(record)
        if item and not item.done:
            record.summary, record.closed_at = item.summary, None
        elif item is None and record.uid and not (self._info.polled or record.repeat):
            del self._records[id_]
            self.changed_records = True
        elif record.closed_at is None:
            record.closed_at = self._now
        elif self._now - record.closed_at > KEEP_CLOSED and not (
            item and record.repeat
        ):
            del self._records[id_]
            self.changed_records = True
            if item:
                item.record = None
        self.changed_records |= before != (
            record.summary,
            record.closed_at,
            record.listed_due,
        )

    def _take_edit(self, record: Record) -> None:
        """Let a due that was changed in the list move the item."""
        old, new = record.due, record.listed_due
        if (
            isinstance(old, datetime)
            and new
            and not isinstance(self._info.as_held(old), datetime)
        ):
            # A list of dates cannot have meant to drop the hour.
            new = _at(new, old)
        record.due, record.snooze = old and new, None
        repeat = record.repeat
        if repeat and new is None:
            record.repeat = None
        elif repeat:
            repeat.moved_from = repeat.moved_from or old


def _at(day: Due, clock: datetime) -> datetime:
    return datetime.combine(day, dt_util.as_local(clock).timetz())


def _same(one: Due | None, other: Due | None) -> bool:
    return (one and stamp(one)) == (other and stamp(other))

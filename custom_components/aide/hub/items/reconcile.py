"""Join what a list shows with our records, and bring the records up to date."""

from collections.abc import Mapping
from datetime import MAXYEAR, MINYEAR, datetime, timedelta
from hashlib import blake2s

from homeassistant.components.todo import TodoItem, TodoItemStatus
from homeassistant.util import dt as dt_util

from ...catalog.tags import find_tags
from ...language.dates import Due, stamp
from ...language.text import words
from . import records
from .lists import ListInfo
from .model import Item, Record

# Long enough for an item ticked by mistake, or a provider's hiccup, to come back.
KEEP_CLOSED = timedelta(days=7)
# Twice the slowest provider's poll.
_WAIT_FOR_ADDED = timedelta(hours=1)
_RENAMES_CHANGE_UID = frozenset({"bring"})


class ListReconciler:
    """One reading of one list."""

    def __init__(
        self, info: ListInfo, stored: dict[str, Record], before: dict[str, Item]
    ) -> None:
        """Take every record, and the list's items as they were last seen."""
        self._info = info
        self._records = stored
        self._ours = {id_: r for id_, r in stored.items() if r.list_key == info.key}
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
                items[id_] = unlisted(id_, self._info, record)
            self._update(id_, record, items.get(id_))
        return items

    def _item(self, uid: str, todo: TodoItem, id_: str | None) -> Item:
        summary, before = todo.summary or "", self._known.get(uid)
        # Some apps write these years for "no date", and they overflow in any sum.
        due = todo.due if todo.due and MINYEAR < todo.due.year < MAXYEAR else None
        if isinstance(due, datetime) and due.tzinfo is None:
            due = due.replace(tzinfo=dt_util.get_default_time_zone())
        unchanged = before and before.summary == summary
        return Item(
            id=id_ or (before.id if before else self._new_id(uid)),
            list_id=self._info.entity_id,
            uid=uid,
            summary=summary,
            tags=before.tags if before and unchanged else find_tags(summary),
            listed_due=due,
            done=todo.status == TodoItemStatus.COMPLETED,
            record=self._ours[id_] if id_ else None,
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
            records.bind(self._ours[id_], uid)
            self.changed_records = True

    def _update(self, id_: str, record: Record, item: Item | None) -> None:
        before = (record.summary, record.closed_at, record.listed_due)
        if item and item.uid and not _same(item.listed_due, record.listed_due):
            records.note_listed_due(record, item.listed_due)
            if not record.due or not _same(
                item.listed_due, self._info.as_held(record.due)
            ):
                self._take_edit(record)
        if item and not item.done:
            records.mark_open(record, item.summary)
        elif item is None and record.uid and not (self._info.polled or record.repeat):
            del self._records[id_]
            self.changed_records = True
        elif record.closed_at is None:
            records.mark_closed(record, self._now)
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
        records.take_edit(record, new)


def unlisted(item_id: str, info: ListInfo, record: Record) -> Item:
    """Return an item that its list has accepted and has yet to show."""
    return Item(
        id=item_id,
        list_id=info.entity_id,
        uid=None,
        summary=record.summary,
        tags=find_tags(record.summary),
        listed_due=None,
        done=False,
        record=record,
    )


def _at(day: Due, clock: datetime) -> datetime:
    return datetime.combine(day, dt_util.as_local(clock).timetz())


def _same(one: Due | None, other: Due | None) -> bool:
    return (one and stamp(one)) == (other and stamp(other))


def rebind(
    lost: Mapping[str, str], candidates: Mapping[str, str], *, renames_change_uid: bool
) -> dict[str, str]:
    """Pair record ids with uids, given the title of each.

    An equal title is the same item. So is the one item that took the place of
    the one that went, on a list that gives a renamed item a new uid.
    """
    free: dict[tuple[str, ...], list[str]] = {}
    for uid, title in candidates.items():
        free.setdefault(words(title) or (title,), []).append(uid)
    pairs = {
        record_id: uids.pop(0)
        for record_id, title in lost.items()
        if (uids := free.get(words(title) or (title,)))
    }
    if renames_change_uid and not pairs and len(lost) == len(candidates) == 1:
        return {next(iter(lost)): next(iter(candidates))}
    return pairs


def bind_added(pending: Mapping[str, str], new: Mapping[str, str]) -> dict[str, str]:
    """Pair what we added with what appeared. Some providers reword a title."""
    titles = [set(words(title)) for title in (*pending.values(), *new.values())]
    reworded = len(titles) == 2 and not titles[0].isdisjoint(titles[1])
    return rebind(pending, new, renames_change_uid=reworded)

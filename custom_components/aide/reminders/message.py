"""Decide the messages that ring."""

from collections.abc import Collection, Container, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from ..catalog.tags import strip_tags
from ..hub.items.model import Item
from ..hub.messages.model import Button, Decision, Kind, Message
from ..language.dates import stamp
from ..language.messages import Language, Text, lines
from ..language.spoken import in_figures
from ..language.text import one_line
from .ringing import Ring

_LATE = timedelta(minutes=5)
# More than this at one moment come as one message, not as a burst.
_MAX_SEPARATE = 5
# A push holds about 4 KB.
_MAX_BYTES = 2500
_MAX_SNOOZED = 20
_LINE_LENGTH = 500
_TITLE_AND_WHY = {
    "due": ("reminders.due_title", "reminders.due_why"),
    "due_today": ("reminders.due_today_title", "reminders.due_today_why"),
    "late": ("reminders.late_title", "reminders.late_why"),
    "gathered": ("reminders.due_title", "reminders.gathered_why"),
}


@dataclass(frozen=True, slots=True)
class Reader:
    """The person whom a message is for."""

    entry_id: str
    language: Language
    vocabulary: Container[str]
    """The tags that are left out of titles."""
    household: Collection[str]
    """The entries of everyone whose reminders can ring, this person among them."""

    def title(self, item: Item) -> str:
        """Return an item's words, for one line of a message."""
        return one_line(strip_tags(item.summary, self.vocabulary), _LINE_LENGTH)

    def announces(self, item: Item) -> bool:
        """Of those who share a speaker, the first who is still here announces."""
        sharers = item.record.sharers if item.record else ()
        present = (sharer for sharer in sharers if sharer in self.household)
        return next(present, self.entry_id) == self.entry_id


def decide(
    rings: Sequence[Ring],
    reader: Reader,
    now: datetime,
    *,
    watching_since: datetime,
    gathered: bool = False,
) -> list[Decision]:
    """Return one message for the late, one for the dates, and one for each time.

    With `gathered` there is one message for them all.
    """
    on_time_from = max(watching_since, now - _LATE)
    rings = sorted(rings, key=lambda ring: ring.moment)
    if gathered and rings:
        # In a flood, what was set longest ago is likeliest to be a person's own.
        rings.sort(key=lambda ring: ring.since or now)
        return [_decision("gathered", rings, reader, now)]
    groups: dict[tuple[str, str], list[Ring]] = {}
    timed = sum(ring.timed and ring.moment >= on_time_from for ring in rings)
    for ring in rings:
        reason = (
            "late"
            if ring.moment < on_time_from
            else "due"
            if ring.timed
            else "due_today"
        )
        # A repeat that may have been deleted needs its own button to stop it.
        restored = ring.item.repeat is not None and ring.item.repeat.restored
        alone = restored or (reason == "due" and timed <= _MAX_SEPARATE)
        groups.setdefault((reason, ring.key if alone else ""), []).append(ring)
    return [
        _decision(reason, group, reader, now) for (reason, _), group in groups.items()
    ]


def _decision(
    reason: str, rings: list[Ring], reader: Reader, now: datetime
) -> Decision:
    items = [ring.item for ring in rings]
    title, why = _TITLE_AND_WHY[reason]
    rows = [
        Text(
            "reminders.late_line", title=reader.title(ring.item), due=_moment(ring, now)
        )
        if reason == "late" or (ring.timed and now - ring.moment > _LATE)
        else Text("common.bullet", text=reader.title(ring.item))
        for ring in rings
    ]
    heard: dict[str, list[str]] = {}
    for item in items:
        if item.record and item.record.satellite and reader.announces(item):
            heard.setdefault(item.record.satellite, []).append(reader.title(item))
    announcement = (
        "reminders.late_announcement" if reason == "late" else "reminders.announcement"
    )
    alone = items[0] if len(items) == 1 else None
    topic = f"reminder-{alone.id if alone else rings[0].key}"
    return Decision(
        Kind.REMINDER,
        reason,
        Text(why),
        Message(
            Text(title, count=len(items)),
            _fit(rows, reader.language),
            tag=f"aide-{topic}-{reader.entry_id[-6:]}",
            urgent=any(ring.timed for ring in rings),
            url=f"/todo?entity_id={items[0].list_id}",
            buttons=_buttons(alone) if alone else _snooze_all(items),
            item_ids=tuple(item.id for item in items),
            speech={at: Text(announcement, titles=said) for at, said in heard.items()},
        ),
        topic=topic,
        notes={
            "rings": [ring.key for ring in rings],
            "dues": [stamp(item.due) if item.due else "" for item in items],
        },
    )


def _buttons(item: Item) -> tuple[Button, ...]:
    buttons = [("common.done_button", "done"), ("reminders.snooze_button", "snooze")]
    if item.repeat and item.repeat.restored:
        buttons.append(("reminders.stop_button", "stop_repeating"))
    return tuple(Button(Text(key), name, item.occurrence) for key, name in buttons)


def _snooze_all(items: list[Item]) -> tuple[Button, ...]:
    ids = {"id": ",".join(item.id for item in items)}
    return (
        (Button(Text("reminders.snooze_button"), "snooze", ids),)
        if len(items) <= _MAX_SNOOZED
        else ()
    )


def _moment(ring: Ring, now: datetime) -> Text:
    local = ring.moment.astimezone(now.tzinfo)
    return in_figures(local if ring.timed else local.date(), now.date())


def _fit(rows: list[Text], language: Language) -> Text:
    size = 0
    for count, row in enumerate(rows):
        size += len(language.render(row).encode())
        if count and size > _MAX_BYTES:
            return lines(
                *rows[:count], Text("common.more_lines", count=len(rows) - count)
            )
    return lines(*rows)


def list_is_down(name: str, alarm_key: str, entry_id: str) -> Decision:
    """Say that a reminder is waiting on a list that cannot be checked."""
    body = Text("reminders.list_down", list=one_line(name))
    tag = f"aide-list-down-{entry_id}"
    message = Message(Text("reminders.list_down_title"), body, tag, urgent=True)
    return Decision(
        Kind.HEALTH,
        "list_down",
        body,
        message,
        key=alarm_key,
        topic=tag,
        pausable=False,
    )


def zone_changed(
    rings: Sequence[Ring], reader: Reader, now: datetime
) -> Decision | None:
    """Say what the clock will show when each reminder that has a time rings."""
    timed = sorted((ring for ring in rings if ring.timed), key=lambda ring: ring.moment)
    if not timed:
        return None
    why = Text("reminders.zone_changed", zone=str(now.tzinfo))
    rows = [
        Text(
            "reminders.zone_line", title=reader.title(ring.item), due=_moment(ring, now)
        )
        for ring in timed
    ]
    tag = f"aide-zone-{reader.entry_id}"
    message = Message(
        Text("reminders.zone_title"), _fit([why, *rows], reader.language), tag
    )
    return Decision(Kind.HEALTH, "time_zone", why, message, topic=tag, pausable=False)

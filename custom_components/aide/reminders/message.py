"""Word the messages that ring."""

from collections.abc import Container, Sequence
from datetime import datetime, timedelta

from ..catalog.tags import strip_tags
from ..hub.model import Button, Decision, Item, Kind, Message, stamp
from ..language.text import listed, one_line
from .ringing import Ring

_LATE = timedelta(minutes=5)
# More than this at one moment come as one message, not as a burst.
_MAX_SEPARATE = 5
# A push holds about 4 KB.
_MAX_BYTES = 2500
_MAX_SNOOZED = 20
_LINE_LENGTH = 500


def decide(
    rings: Sequence[Ring],
    entry_id: str,
    vocabulary: Container[str],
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
        return [_decision("gathered", rings, entry_id, vocabulary, now)]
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
        _decision(reason, group, entry_id, vocabulary, now)
        for (reason, _), group in groups.items()
    ]


def _decision(
    reason: str,
    rings: list[Ring],
    entry_id: str,
    vocabulary: Container[str],
    now: datetime,
) -> Decision:
    items = [ring.item for ring in rings]
    titles = [one_line(strip_tags(i.summary, vocabulary), _LINE_LENGTH) for i in items]
    noun = "reminder" if len(items) == 1 else "reminders"
    title, explanation = {
        "due": (f"⏰ {noun.capitalize()}", "Its time came."),
        "due_today": (f"📅 Today's {noun}", "It has a date and no time."),
        "late": (f"⏰ Late {noun}", "It fell due while Aide or its list was down."),
        "gathered": (
            f"⏰ {noun.capitalize()}",
            "So many reminders have rung today that the rest come together.",
        ),
    }[reason]
    lines = [
        f"• {text} (was due {_moment(ring, now)})"
        if reason == "late" or (ring.timed and now - ring.moment > _LATE)
        else f"• {text}"
        for text, ring in zip(titles, rings, strict=True)
    ]
    heard: dict[str, list[str]] = {}
    for text, item in zip(titles, items, strict=True):
        # Of those who share a speaker, one announces for all.
        record = item.record
        if record and record.satellite and record.sharers[:1] in ((), (entry_id,)):
            heard.setdefault(record.satellite, []).append(text)
    opening = "Late reminder" if reason == "late" else "Reminder"
    alone = items[0] if len(items) == 1 else None
    topic = f"reminder-{alone.id if alone else rings[0].key}"
    return Decision(
        Kind.REMINDER,
        reason,
        explanation,
        Message(
            title,
            _fit(lines),
            tag=f"aide-{topic}-{entry_id[-6:]}",
            urgent=any(ring.timed for ring in rings),
            url=f"/todo?entity_id={items[0].list_id}",
            buttons=_buttons(alone) if alone else _snooze_all(items),
            item_ids=tuple(item.id for item in items),
            speech={at: f"{opening}: {listed(said)}." for at, said in heard.items()},
        ),
        topic=topic,
        notes={
            "rings": [ring.key for ring in rings],
            "dues": [stamp(item.due) if item.due else "" for item in items],
        },
    )


def _buttons(item: Item) -> tuple[Button, ...]:
    buttons = [("Done", "done"), ("Snooze 15 min", "snooze")]
    if item.repeat and item.repeat.restored:
        buttons.append(("Stop repeating", "stop_repeating"))
    return tuple(Button(label, name, item.occurrence) for label, name in buttons)


def _snooze_all(items: list[Item]) -> tuple[Button, ...]:
    ids = {"id": ",".join(item.id for item in items)}
    return (
        (Button("Snooze 15 min", "snooze", ids),) if len(items) <= _MAX_SNOOZED else ()
    )


def _moment(ring: Ring, now: datetime) -> str:
    local = ring.moment.astimezone(now.tzinfo)
    days = (now.date() - local.date()).days
    day = {0: "today", 1: "yesterday"}.get(days, f"{local.day} {local:%b}")
    return f"{day} {local:%H:%M}" if ring.timed else day


def _fit(lines: list[str]) -> str:
    size = 0
    for count, line in enumerate(lines):
        size += len(line.encode())
        if count and size > _MAX_BYTES:
            return "\n".join([*lines[:count], f"+{len(lines) - count} more"])
    return "\n".join(lines)


def list_is_down(name: str, alarm_key: str, entry_id: str) -> Decision:
    """Say that a reminder is waiting on a list that cannot be checked."""
    body = (
        f"A reminder on {one_line(name)} is due, but Aide cannot read that list. "
        "If it is still open, it will ring when the list is back."
    )
    tag = f"aide-list-down-{entry_id}"
    message = Message("⚠️ A reminder is waiting", body, tag, urgent=True)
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
    rings: Sequence[Ring], entry_id: str, vocabulary: Container[str], now: datetime
) -> Decision | None:
    """Say what the clock will show when each reminder that has a time rings."""
    timed = sorted((ring for ring in rings if ring.timed), key=lambda ring: ring.moment)
    if not timed:
        return None
    why = f"The time zone is now {now.tzinfo}. Reminders keep the moment they had."
    lines = [
        f"• {one_line(strip_tags(ring.item.summary, vocabulary), _LINE_LENGTH)}"
        f" ({_moment(ring, now)})"
        for ring in timed
    ]
    tag = f"aide-zone-{entry_id}"
    message = Message("🕰️ Check your reminders' times", _fit([why, *lines]), tag)
    return Decision(Kind.HEALTH, "time_zone", why, message, topic=tag, pausable=False)

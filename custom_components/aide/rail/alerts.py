"""Put a commute's words, buttons and expiry together as decisions."""

from collections.abc import Sequence
import json

from ..hub.codec import decode, encode
from ..hub.model import Button, Decision, Kind, Message
from ..language.text import listed, one_line
from . import journey
from .checkpoint import Checkpoint, Told, Word
from .commute import Commute
from .facts import Condition
from .wording import train_name

CALENDAR_FAILED = "calendar_failed"
NO_LIVE_DATA = "no_live_data"


def _key(commute: Commute, checkpoint: Checkpoint, what: object) -> str:
    return f"{commute.id}|{checkpoint.day}|{checkpoint.revision}|{what}"


def silence(
    commute: Commute, checkpoint: Checkpoint, reason: str, why: str
) -> Decision:
    """Return a reason for saying nothing, which is recorded once a day."""
    explanation = f"{train_name(commute, checkpoint.train)}: {why}"
    return Decision(Kind.RAIL, reason, explanation, key=_key(commute, checkpoint, why))


def alert(
    commute: Commute,
    checkpoint: Checkpoint,
    reason: str,
    title: str,
    lines: Sequence[str],
) -> Decision:
    """Return an alert, given a checkpoint that already counts it as told."""
    # A warning that we cannot see must not replace the last thing that we saw.
    topic = f"rail-{commute.id}" + ("-coverage" if reason == NO_LIVE_DATA else "")
    return Decision(
        Kind.RAIL,
        reason,
        lines[0],
        Message(
            title,
            "\n".join(lines),
            tag=f"aide-{topic}",
            urgent=True,
            expires=journey.cutoff(commute, checkpoint),
            buttons=_buttons(commute, checkpoint, reason),
        ),
        key=_key(commute, checkpoint, checkpoint.told.alerts),
        topic=topic,
        notes={"commute": [commute.id], "told": [json.dumps(encode(checkpoint.told))]},
    )


def told_since(
    commute: Commute, checkpoint: Checkpoint, decisions: Sequence[Decision]
) -> Told:
    """Catch up with an alert that went out just before a crash."""
    told = checkpoint.told
    for decision in decisions:
        if decision.key == _key(commute, checkpoint, told.alerts + 1):
            told = decode(Told, json.loads(decision.notes["told"][0]))
    return told


def calendar_warning(commute: Commute, checkpoint: Checkpoint) -> Decision:
    """Say that the train is not being watched, and why."""
    names = (
        listed([one_line(n) for n in checkpoint.verdict.evidence])
        if checkpoint.verdict
        else ""
    )
    title = f"⚠️ {train_name(commute, checkpoint.train)} is not being watched"
    lines = (
        f"Aide could not read {names}, so it does not know if you travel today.",
        "If you do, say so and it will start watching.",
    )
    return alert(commute, checkpoint, CALENDAR_FAILED, title, lines)


def coverage_warning(
    commute: Commute, checkpoint: Checkpoint, why: str, freshness: str
) -> Decision:
    """Say that silence no longer means that all is well."""
    title = f"⚠️ No live data for the {train_name(commute, checkpoint.train)}"
    lines = (why, "Check the train yourself. Aide will keep trying.", freshness)
    return alert(commute, checkpoint, NO_LIVE_DATA, title, lines)


def _buttons(
    commute: Commute, checkpoint: Checkpoint, reason: str
) -> tuple[Button, ...]:
    def button(label: str, word: Word, **more: str) -> Button:
        fields = {
            "report": word.value,
            "commute": commute.id,
            "day": str(checkpoint.day),
        }
        return Button(label, "confirm_journey", fields | more)

    if checkpoint.word is Word.ABOARD and not checkpoint.told.advice:
        return (button("I've arrived", Word.ARRIVED),)
    told, buttons = checkpoint.told, []
    if reason == CALENDAR_FAILED:
        buttons.append(button("I'm commuting", Word.COMMUTING))
    elif told.condition is not Condition.CANCELLED and checkpoint.train.service:
        time = commute.clock(checkpoint.train.scheduled)
        # In a window, the train being followed may have moved on by the press.
        named = {"departure": time} if journey.floats(commute, checkpoint) else {}
        buttons.append(button(f"I'm on the {time}", Word.ABOARD, **named))
    if told.advice:
        time = commute.clock(told.advice.scheduled)
        buttons.append(button(f"I'm on the {time}", Word.ABOARD, departure=time))
    return (*buttons, button("Not travelling", Word.NOT_TRAVELLING))

"""Give the times for a Delay Repay claim, once a late arrival is confirmed."""

from datetime import datetime, timedelta

from ..hub.messages.model import Decision, Kind, Message
from ..language import spoken
from ..language.messages import Text, lines, paragraph
from ..language.text import one_line
from . import alert_text, journey
from .checkpoint import Checkpoint, TravellerReport
from .commute import Commute
from .model import Call, minutes

REASON = "claim"
# How long after the expected arrival its report is waited for.
_REPORT = timedelta(minutes=10)


def is_awaited(commute: Commute, checkpoint: Checkpoint, now: datetime) -> bool:
    """Return whether a late arrival is yet to be confirmed, even after the watch."""
    call = _late_arrival(commute, checkpoint)
    return bool(
        call and call.expected and not call.happened and now <= call.expected + _REPORT
    )


def claim(commute: Commute, checkpoint: Checkpoint, source: str) -> Decision | None:
    """Return the message, if the provider has reported an arrival that late."""
    call, train = _late_arrival(commute, checkpoint), checkpoint.train
    if not (call and call.happened and call.expected and call.scheduled):
        return None
    leaves, due = checkpoint.cancelled or (train.scheduled, call.scheduled)
    day, clock = leaves.astimezone(commute.zone), commute.clock
    times = Text(
        "rail.claim_times",
        origin=one_line(commute.origin.name),
        destination=one_line(commute.destination.name),
        day=day.day,
        month=spoken.month(day.month),
        year=day.year,
        leaves=clock(leaves),
        due=clock(due),
        arrived=clock(call.expected),
    )
    taken = Text(
        "rail.claim_other_train", lost=clock(leaves), taken=clock(train.scheduled)
    )
    on_it = checkpoint.word in (TravellerReport.ABOARD, TravellerReport.ARRIVED)
    operator = one_line((train.service and train.service.operator) or "")
    advice = Text(
        "rail.claim_advice" if on_it else "rail.claim_advice_if_aboard",
        operator=operator or Text("rail.claim_operator"),
    )
    title = Text(
        "rail.claim_title",
        train=alert_text.train_name(commute, leaves)
        if leaves == train.scheduled
        else Text("rail.claim_journey", destination=one_line(commute.destination.name)),
        count=minutes(call.expected, due),
    )
    body = lines(
        paragraph(times, taken if leaves != train.scheduled else None),
        advice,
        Text(
            "rail.as_of", source=source, time=clock(train.observed_at or call.expected)
        ),
    )
    return Decision(
        kind=Kind.RAIL,
        reason=REASON,
        explanation=times,
        message=Message(title, body, tag=f"aide-rail-{commute.id}-claim-{day.date()}"),
        # The first claim of a day may have been for a train that was not taken.
        key=f"{commute.id}|{checkpoint.day}|{REASON}|{clock(train.scheduled)}",
        notes={"commute": [commute.id]},
    )


def _late_arrival(commute: Commute, checkpoint: Checkpoint) -> Call | None:
    """Return the traveller's arrival, if it is late enough, reported or not."""
    service = checkpoint.train.service
    call = service.arrival if service and not service.broken else None
    if (
        commute.claim is None
        or not (call and call.expected and call.scheduled)
        or call.uncertain
        or not journey.is_wanted(checkpoint)
        # In a window, the train that was followed need not be the one taken.
        or journey.uses_departure_window(commute, checkpoint)
    ):
        return None
    due = checkpoint.cancelled[1] if checkpoint.cancelled else call.scheduled
    return call if minutes(call.expected, due) >= commute.claim else None

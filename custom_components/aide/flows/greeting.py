"""A message that shows a new user whether their phone can be reached."""

from datetime import timedelta

from homeassistant.util import dt as dt_util

from ..hub.model import Decision, Kind, Message, Outcome
from ..hub.person import Person

_WORTH_RETRYING = timedelta(minutes=1)


async def async_send_test(person: Person) -> tuple[list[str], list[str]]:
    """Send it as any other. Return the targets that took it, and the rest."""
    message = Message(
        "👋 Aide can reach you",
        'Try telling Assist: "remind me to stretch in 1 minute".',
        tag=f"aide-test-{person.id}",
        urgent=True,
        expires=dt_util.utcnow() + _WORTH_RETRYING,
    )
    decision = Decision(
        Kind.HEALTH, "test", "You asked for a test.", message, pausable=False
    )
    await person.outbox.async_post(decision)
    outcomes = next(
        (e.outcomes for e in person.journal.entries if e.decision is decision), {}
    )
    took = [name for name, result in outcomes.items() if result is Outcome.HANDED_OVER]
    return took, [name for name in outcomes if name not in took]

"""A message that shows a new user whether their phone can be reached."""

from datetime import timedelta

from homeassistant.util import dt as dt_util

from ..hub.household.person import Person
from ..hub.messages.model import Decision, Kind, Message, Outcome
from ..language.messages import Text

_WORTH_RETRYING = timedelta(minutes=1)


async def async_send_test(person: Person) -> tuple[list[str], list[str]]:
    """Send it as any other. Return the targets that took it, and the rest."""
    message = Message(
        Text("home.test_title"),
        Text("home.test_body"),
        tag=f"aide-test-{person.id}",
        urgent=True,
        expires=dt_util.utcnow() + _WORTH_RETRYING,
    )
    decision = Decision(
        Kind.HEALTH, "test", Text("home.test_why"), message, pausable=False
    )
    entry = await person.outbox.async_post(decision)
    outcomes = entry.outcomes if entry else {}
    took = [name for name, result in outcomes.items() if result is Outcome.HANDED_OVER]
    return took, [name for name in outcomes if name not in took]

"""What the features tell the triggers, off the bus so that nothing records it."""

from dataclasses import dataclass
from typing import Any

from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.signal_type import SignalType

from .person import Person


@dataclass(frozen=True, slots=True)
class TriggerEvent:
    """Something that an automation may start on."""

    variables: dict[str, Any]
    key: str | None = None
    """Equal when one thing happens to several people."""


REMINDER_DUE: SignalType[TriggerEvent] = SignalType("aide_reminder_due")
HEADING_TO: SignalType[TriggerEvent] = SignalType("aide_heading_to")
RAIL_ALERT: SignalType[TriggerEvent] = SignalType("aide_rail_alert")


@callback
def async_fire_trigger(
    person: Person,
    signal: SignalType[TriggerEvent],
    variables: dict[str, Any],
    key: str | None = None,
) -> None:
    """Pass something on to the triggers, saying whom it is about."""
    who = {"config_entry_id": person.id, "name": person.settings.name}
    async_dispatcher_send(person.hass, signal, TriggerEvent(who | variables, key))

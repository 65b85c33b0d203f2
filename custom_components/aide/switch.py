"""The switch that pauses a person's trips, trains and health."""

from datetime import datetime
from typing import Any

from homeassistant.components.switch import SwitchEntity
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .hub.household.callers import Channel, async_identify, resolve_person
from .hub.household.person import SETTINGS_CHANGED, AideConfigEntry, Person, device_of
from .hub.messages.pause import USUAL_LENGTH

PARALLEL_UPDATES = 1


async def async_setup_entry(
    _hass: HomeAssistant, entry: AideConfigEntry, add: AddConfigEntryEntitiesCallback
) -> None:
    """Add the person's switch."""
    add([PauseSwitch(entry.runtime_data)])


class PauseSwitch(SwitchEntity):
    """On while the person is paused."""

    _attr_has_entity_name = True
    _attr_should_poll = False
    _attr_translation_key = "pause"

    def __init__(self, person: Person) -> None:
        """Belong to the person's device."""
        self._person = person
        self._attr_unique_id = f"{person.id}_pause"
        self._attr_device_info = device_of(person)

    async def async_added_to_hass(self) -> None:
        """Follow the pause, however it is changed."""
        self.async_on_remove(
            async_dispatcher_connect(
                self.hass,
                SETTINGS_CHANGED.format(self._person.id),
                self.async_write_ha_state,
            )
        )

    @property
    def is_on(self) -> bool:
        """Return whether the person is paused."""
        return self._person.pause.active

    async def async_turn_on(self, **_kwargs: Any) -> None:
        """Pause for seven days, unless a pause is under way."""
        if not self.is_on:
            await self._async_set(dt_util.utcnow() + USUAL_LENGTH)

    async def async_turn_off(self, **_kwargs: Any) -> None:
        """Resume."""
        await self._async_set(None)

    async def _async_set(self, until: datetime | None) -> None:
        # Every user sees the switch, but it is still this person's.
        caller = await async_identify(
            self.hass, Channel.ACTION, self._context or Context()
        )
        await resolve_person(self.hass, caller, self._person.id).pause.async_set(until)

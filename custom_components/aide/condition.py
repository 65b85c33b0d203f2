"""Aide's conditions."""

from datetime import datetime, timedelta
from typing import Unpack, cast, override

from homeassistant.const import ATTR_CONFIG_ENTRY_ID, CONF_OPTIONS
from homeassistant.core import CALLBACK_TYPE, HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.condition import (
    Condition,
    ConditionCheckParams,
    ConditionConfig,
)
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.typing import ConfigType
import probatio

from .hub.household.household import HOUSEHOLD
from .rail.coordinator import CommuteCoordinator
from .rail.runtime import COMMUTES_CHANGED, Rail

_REREAD = timedelta(minutes=5)
_SCHEMA = probatio.Schema(
    {
        probatio.Required(CONF_OPTIONS, default=dict): {
            probatio.Optional(ATTR_CONFIG_ENTRY_ID): cv.string
        }
    }
)


class CommutingDay(Condition):
    """Today is known to be a commuting day, for one person or for anyone."""

    @override
    @classmethod
    async def async_validate_config(
        cls, hass: HomeAssistant, config: ConfigType
    ) -> ConfigType:
        """Check the options."""
        return cast("ConfigType", _SCHEMA(config))

    def __init__(self, hass: HomeAssistant, config: ConditionConfig) -> None:
        """Keep the options."""
        super().__init__(hass, config)
        self._person = (config.options or {}).get(ATTR_CONFIG_ENTRY_ID)
        self._stops: list[CALLBACK_TYPE] = []

    @override
    async def _async_setup(self) -> None:
        # A check cannot wait for a calendar, so they are read ahead of it.
        await self._async_read()
        self._stops = [
            async_dispatcher_connect(self._hass, COMMUTES_CHANGED, self._async_read),
            async_track_time_interval(
                self._hass, self._async_read, _REREAD, cancel_on_shutdown=True
            ),
        ]

    @override
    def _async_unload(self) -> None:
        while self._stops:
            self._stops.pop()()

    @override
    def _async_check(self, **kwargs: Unpack[ConditionCheckParams]) -> bool:
        return any(coordinator.travels_today for coordinator in self._coordinators())

    async def _async_read(self, _now: datetime | None = None) -> None:
        for coordinator in self._coordinators():
            await coordinator.async_read_ahead()

    def _coordinators(self) -> list[CommuteCoordinator]:
        """Return the outward commutes, since a return alone makes no commuting day."""
        household = self._hass.data.get(HOUSEHOLD)
        return [
            coordinator
            for person in (household.people.values() if household else ())
            if not self._person or person.id == self._person
            for feature in person.features
            if isinstance(feature, Rail)
            for coordinator in feature.coordinators.values()
            if coordinator.commute.return_of not in feature.coordinators
        ]


async def async_get_conditions(_hass: HomeAssistant) -> dict[str, type[Condition]]:
    """Return the conditions."""
    return {"commuting_day": CommutingDay}

"""Aide's conditions."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Unpack, cast, override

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

from .hub.household import HOUSEHOLD
from .rail.runtime import COMMUTES_CHANGED, Rail

if TYPE_CHECKING:
    from .rail.watch import Watch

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
        return any(watch.travels_today for watch in self._watches())

    async def _async_read(self, _now: datetime | None = None) -> None:
        for watch in self._watches():
            await watch.async_read_ahead()

    def _watches(self) -> list[Watch]:
        """Return the ways out, since a return alone makes no commuting day."""
        household = self._hass.data.get(HOUSEHOLD)
        return [
            watch
            for person in (household.people.values() if household else ())
            if not self._person or person.id == self._person
            for feature in person.features
            if isinstance(feature, Rail)
            for watch in feature.watches.values()
            if watch.commute.return_of not in feature.watches
        ]


async def async_get_conditions(_hass: HomeAssistant) -> dict[str, type[Condition]]:
    """Return the conditions."""
    return {"commuting_day": CommutingDay}

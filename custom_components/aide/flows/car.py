"""The form for a car."""

from collections.abc import Mapping
from typing import Any, ClassVar

from homeassistant.config_entries import ConfigSubentry, SubentryFlowResult
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.helpers import device_registry as dr, entity_registry as er
from homeassistant.helpers.selector import BooleanSelector, EntitySelector, TextSelector
import probatio

from ..const import (
    CONF_ATTRIBUTE,
    CONF_DESTINATION,
    CONF_DRIVER,
    CONF_ETA,
    CONF_LOCATION,
    CONF_ROUTE,
)
from ..language.messages import Text
from .fields import FormError, check_entities
from .sections import Sections
from .subentry import SubentryForm

_ENTITY_FIELDS = (CONF_DESTINATION, CONF_ROUTE, CONF_ETA, CONF_DRIVER, CONF_LOCATION)
_TESLA_INTEGRATIONS = ("tesla_fleet", "teslemetry", "tessie")
# Entity ids vary with the language; these keys do not.
_TESLA_FIELDS = {
    ("sensor", "drive_state_active_route_destination"): CONF_DESTINATION,
    ("device_tracker", "route"): CONF_ROUTE,
    ("sensor", "drive_state_active_route_minutes_to_arrival"): CONF_ETA,
}
_ENABLE = "enable"


class CarFlow(SubentryForm):
    """Add or edit a car."""

    sections: ClassVar[Sections] = {"sharing": (CONF_DRIVER, CONF_LOCATION)}

    def __init__(self) -> None:
        """Start with nothing chosen."""
        self._car: dict[str, Any] = {}
        self._refused_attribute: str | None = None

    def schema(self) -> probatio.Schema:
        """Return the fields."""
        return probatio.Schema(
            {
                probatio.Required(CONF_DESTINATION): EntitySelector(),
                probatio.Optional(CONF_ATTRIBUTE): TextSelector(),
                probatio.Optional(CONF_ROUTE): EntitySelector(),
                probatio.Optional(CONF_ETA): EntitySelector(),
                probatio.Optional(CONF_DRIVER): EntitySelector(),
                probatio.Optional(CONF_LOCATION): EntitySelector(),
            }
        )

    def suggestions(self) -> Mapping[str, Any]:
        """Return the entities of the first Tesla that this person has not added."""
        cars: dict[str | None, dict[str, str]] = {}
        for row in er.async_get(self.hass).entities.values():
            field = _TESLA_FIELDS.get((row.domain, row.translation_key or ""))
            if field and row.platform in _TESLA_INTEGRATIONS:
                cars.setdefault(row.device_id, {})[field] = row.entity_id
        added = {None, *(car.data[CONF_DESTINATION] for car in self.siblings)}
        return next(
            (car for car in cars.values() if car.get(CONF_DESTINATION) not in added), {}
        )

    def named_by(self, _old: ConfigSubentry) -> tuple[str, ...]:
        """Return the entity whose device names the car."""
        return (CONF_DESTINATION,)

    def has_next_step(self, values: Mapping[str, Any]) -> bool:
        """Return whether there are entities to enable."""
        return bool(self._disabled(values))

    async def async_submit(self, values: dict[str, Any]) -> SubentryFlowResult:
        """Check the entities, and offer to enable those that are disabled."""
        check_entities(self.hass, values, *_ENTITY_FIELDS)
        source = values[CONF_DESTINATION], values.get(CONF_ATTRIBUTE)
        for other in self.siblings:
            if (other.data[CONF_DESTINATION], other.data.get(CONF_ATTRIBUTE)) == source:
                raise FormError(CONF_DESTINATION, "car_already_added", other.title)
        self._check_attribute(*source)
        self._car = values
        if self._disabled(values):
            return await self.async_step_enable()
        return self._save_car()

    async def async_step_enable(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Ask whether to enable the car's disabled entities."""
        disabled = self._disabled(self._car)
        if user_input is None:
            return self.async_show_form(
                step_id="enable",
                data_schema=probatio.Schema(
                    {probatio.Optional(_ENABLE, default=True): BooleanSelector()}
                ),
                description_placeholders={"entities": ", ".join(disabled)},
            )
        if user_input[_ENABLE]:
            for entity_id in disabled:
                er.async_get(self.hass).async_update_entity(entity_id, disabled_by=None)
        return self._save_car()

    def _check_attribute(self, entity_id: str, attribute: str | None) -> None:
        """Refuse a missing attribute only once: some exist only during a route."""
        state = self.hass.states.get(entity_id)
        if (
            attribute not in (None, self._refused_attribute)
            and state is not None
            and state.state != STATE_UNAVAILABLE
            and attribute not in state.attributes
        ):
            self._refused_attribute = attribute
            names = ", ".join(state.attributes) or self.render(Text("common.none"))
            raise FormError(CONF_ATTRIBUTE, "attribute_not_found", names)

    def _disabled(self, car: Mapping[str, Any]) -> list[str]:
        registry = er.async_get(self.hass)
        rows = (registry.async_get(car.get(key, "")) for key in _ENTITY_FIELDS)
        return [row.entity_id for row in rows if row and row.disabled]

    def _save_car(self) -> SubentryFlowResult:
        entity_id = self._car[CONF_DESTINATION]
        row = er.async_get(self.hass).async_get(entity_id)
        device = None
        if row and row.device_id:
            device = dr.async_get(self.hass).async_get(row.device_id)
        state = self.hass.states.get(entity_id)
        title = (device and (device.name_by_user or device.name)) or (
            state.name if state else entity_id
        )
        return self.save(title, self._car)

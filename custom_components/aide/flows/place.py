"""The form for a place."""

from collections.abc import Mapping
from typing import Any

from homeassistant.config_entries import ConfigEntryState, SubentryFlowResult
from homeassistant.helpers.selector import (
    BooleanSelector,
    SelectSelector,
    SelectSelectorConfig,
    SelectSelectorMode,
    TextSelector,
    TextSelectorConfig,
)
import probatio

from ..catalog.places import MAX_ALIASES, MAX_PLACE_CATEGORIES, MAX_PLACES, Place
from ..const import CONF_ALIASES, CONF_CATEGORIES, CONF_NAME, CONF_ON_ARRIVAL, CONF_ZONE
from ..destination.runtime import Trips
from ..hub.settings import place_data, place_from
from .fields import (
    FormError,
    category_picker,
    check_entities,
    checked_categories,
    checked_name,
    entity,
    learn_categories,
)
from .subentry import SubentryForm


class PlaceFlow(SubentryForm):
    """Add or edit a place."""

    def schema(self) -> probatio.Schema:
        """Return the fields."""
        return probatio.Schema(
            {
                probatio.Required(CONF_NAME): self._name_field(),
                probatio.Required(CONF_CATEGORIES): category_picker(self.hass),
                probatio.Optional(CONF_ALIASES): TextSelector(
                    TextSelectorConfig(multiple=True)
                ),
                probatio.Optional(CONF_ZONE): entity("zone"),
                probatio.Optional(CONF_ON_ARRIVAL, default=True): BooleanSelector(),
            }
        )

    def suggestions(self) -> Mapping[str, Any]:
        """Suggest an empty list, or the frontend would choose the first category."""
        return {CONF_CATEGORIES: []}

    def _name_field(self) -> SelectSelector | TextSelector:
        """Offer the recent destinations that nothing recognised."""
        entry = self._get_entry()
        loaded = entry.state is ConfigEntryState.LOADED
        features = entry.runtime_data.features if loaded else ()
        recent = [n for f in features if isinstance(f, Trips) for n in f.unresolved]
        if not recent:
            return TextSelector()
        return SelectSelector(
            SelectSelectorConfig(
                options=recent, custom_value=True, mode=SelectSelectorMode.DROPDOWN
            )
        )

    async def async_submit(self, values: dict[str, Any]) -> SubentryFlowResult:
        """Check and save the place, and learn any new category."""
        aliases = (alias for alias in values.get(CONF_ALIASES, ()) if alias.strip())
        place = Place(
            checked_name(values.get(CONF_NAME, "")),
            tuple(checked_categories(values.get(CONF_CATEGORIES, ()))),
            tuple(checked_name(alias, CONF_ALIASES) for alias in aliases),
            values.get(CONF_ZONE),
            values[CONF_ON_ARRIVAL],
        )
        check_entities(self.hass, values, CONF_ZONE)
        if any(place_from(other.data).key == place.key for other in self.siblings):
            raise FormError(CONF_NAME, "name_taken", place.name)
        if len(place.aliases) > MAX_ALIASES:
            raise FormError(CONF_ALIASES, "too_many", str(MAX_ALIASES))
        if len(place.categories) > MAX_PLACE_CATEGORIES:
            raise FormError(CONF_CATEGORIES, "too_many", str(MAX_PLACE_CATEGORIES))
        if not self.edited and len(self.siblings) >= MAX_PLACES:
            raise FormError("base", "too_many_places", f"{MAX_PLACES:,}")
        learn_categories(self.hass, place.categories, CONF_CATEGORIES)
        return self.save(place.name, place_data(place))

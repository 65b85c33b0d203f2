"""The flows that Home Assistant looks for."""

from homeassistant.config_entries import ConfigEntry, ConfigSubentryFlow
from homeassistant.core import callback

from .const import (
    DOMAIN,
    SUBENTRY_CAR,
    SUBENTRY_COMMUTE,
    SUBENTRY_DAILY_CONTEXT,
    SUBENTRY_FEED,
    SUBENTRY_PLACE,
)
from .flows.car import CarFlow
from .flows.commute import CommuteFlow
from .flows.daily_context import DailyContextFlow
from .flows.feed import FeedFlow
from .flows.options import AideOptionsFlow
from .flows.person import PersonFlow
from .flows.place import PlaceFlow
from .flows.reauth import ReauthFlow
from .hub.storage import ENTRY_VERSION, is_too_new


class AideConfigFlow(PersonFlow, ReauthFlow, domain=DOMAIN):
    """One entry is one person."""

    VERSION = ENTRY_VERSION

    @classmethod
    @callback
    def async_supports_options_flow(cls, config_entry: ConfigEntry) -> bool:
        """Offer no options for an entry that a later release wrote."""
        return not is_too_new(config_entry)

    @staticmethod
    @callback
    def async_get_options_flow(_entry: ConfigEntry) -> AideOptionsFlow:
        """Return the flow for categories and list settings."""
        return AideOptionsFlow()

    @classmethod
    @callback
    def async_get_supported_subentry_types(
        cls, config_entry: ConfigEntry
    ) -> dict[str, type[ConfigSubentryFlow]]:
        """Return what a person can add."""
        if is_too_new(config_entry):
            return {}
        return {
            SUBENTRY_CAR: CarFlow,
            SUBENTRY_PLACE: PlaceFlow,
            SUBENTRY_COMMUTE: CommuteFlow,
            SUBENTRY_FEED: FeedFlow,
            SUBENTRY_DAILY_CONTEXT: DailyContextFlow,
        }

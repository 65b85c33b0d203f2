"""The form for a published calendar."""

from datetime import timedelta
from typing import Any

from homeassistant.config_entries import SubentryFlowResult
from homeassistant.helpers.selector import (
    BooleanSelector,
    TextSelector,
    TextSelectorConfig,
    TextSelectorType,
)
from homeassistant.util import dt as dt_util
import probatio

from ..const import CONF_ENTITY, CONF_NAME, CONF_URL
from ..hub.calendars.download import web_address
from ..hub.calendars.feed import Source
from ..hub.calendars.model import FeedError
from ..language.text import fold
from .fields import FormError, checked_name
from .subentry import SubentryForm


class FeedFlow(SubentryForm):
    """Add or edit a feed."""

    def schema(self) -> probatio.Schema:
        """Return the fields."""
        return probatio.Schema(
            {
                probatio.Required(CONF_NAME): TextSelector(),
                probatio.Required(CONF_URL): TextSelector(
                    TextSelectorConfig(
                        type=TextSelectorType.PASSWORD, autocomplete="off"
                    )
                ),
                probatio.Optional(CONF_ENTITY, default=False): BooleanSelector(),
            }
        )

    async def async_submit(self, values: dict[str, Any]) -> SubentryFlowResult:
        """Check that the address gives a calendar, and save it."""
        name = checked_name(values.get(CONF_NAME, ""))
        if any(fold(other.title) == fold(name) for other in self.siblings):
            raise FormError(CONF_NAME, "name_taken", name)
        address = values.get(CONF_URL, "").strip()
        # A feed that is down can still be renamed.
        if self.edited is None or self.edited.data[CONF_URL] != address:
            try:
                await self._async_check(address)
            except FeedError as err:
                raise FormError(CONF_URL, err.cause, err.value) from None
        data = {CONF_NAME: name, CONF_URL: address, CONF_ENTITY: values[CONF_ENTITY]}
        return self.save(name, data)

    async def _async_check(self, address: str) -> None:
        url = web_address(address)
        for other in self.siblings:
            if web_address(other.data[CONF_URL]) == url:
                raise FormError(CONF_URL, "url_taken", other.title)
        now = dt_util.now()
        await Source(self.hass, address).async_events(now, now + timedelta(days=1))

"""The repair that moves a commute to the train that is listed now."""

from typing import Any

from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv, issue_registry as ir
from homeassistant.helpers.selector import TimeSelector
import probatio

from .const import CONF_DEPARTURE, DOMAIN


async def async_create_fix_flow(
    _hass: HomeAssistant, _issue_id: str, data: dict[str, Any] | None
) -> RepairsFlow:
    """Return the flow of our one repair that can be fixed from its dialog."""
    return NewDepartureFlow(data or {})


class NewDepartureFlow(RepairsFlow):
    """Offer the nearest train's time."""

    def __init__(self, offer: dict[str, Any]) -> None:
        """Take the entry, the commute and the time to offer."""
        self._offer = offer

    async def async_step_init(
        self, _user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Go to the form."""
        return await self.async_step_confirm()

    async def async_step_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Change the commute's departure."""
        if user_input is None:
            issue = ir.async_get(self.hass).async_get_issue(DOMAIN, self.issue_id)
            field = probatio.Required(
                CONF_DEPARTURE, default=f"{self._offer['time']}:00"
            )
            return self.async_show_form(
                step_id="confirm",
                data_schema=probatio.Schema({field: TimeSelector()}),
                description_placeholders=issue.translation_placeholders
                if issue
                else None,
            )
        entry = self.hass.config_entries.async_get_known_entry(self._offer["entry_id"])
        commute = entry.subentries[self._offer["commute"]]
        departure = f"{cv.time(user_input[CONF_DEPARTURE]):%H:%M}"
        self.hass.config_entries.async_update_subentry(
            entry, commute, data={**commute.data, CONF_DEPARTURE: departure}
        )
        return self.async_create_entry(data={})

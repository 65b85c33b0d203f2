"""The repair that moves a commute to the train that is listed now."""

from typing import Any

from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv, issue_registry as ir
from homeassistant.helpers.selector import TimeSelector
import probatio

from .const import CONF_DEPARTURE, CONF_JOURNEY_MINUTES, DOMAIN
from .flows.commute_times import check_times
from .flows.fields import FormError, shown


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
        error = None
        if user_input is not None:
            try:
                self._move_to(f"{cv.time(user_input[CONF_DEPARTURE]):%H:%M}")
            except FormError:
                error = FormError(CONF_DEPARTURE, "times_conflict")
            else:
                return self.async_create_entry(data={})
        issue = ir.async_get(self.hass).async_get_issue(DOMAIN, self.issue_id)
        names = (issue.translation_placeholders if issue else None) or {}
        field = probatio.Required(CONF_DEPARTURE, default=f"{self._offer['time']}:00")
        return self.async_show_form(
            step_id="confirm",
            data_schema=probatio.Schema({field: TimeSelector()}),
            **shown(error, **names),
        )

    def _move_to(self, departure: str) -> None:
        """Save the departure, or raise if the commute's other times rule it out."""
        entry = self.hass.config_entries.async_get_known_entry(self._offer["entry_id"])
        commute = entry.subentries[self._offer["commute"]]
        data = {**commute.data, CONF_DEPARTURE: departure}
        data.pop(CONF_JOURNEY_MINUTES, None)  # That was the old train's.
        check_times(data)
        self.hass.config_entries.async_update_subentry(entry, commute, data=data)

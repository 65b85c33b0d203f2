"""Notice a person's lists and notify targets going away and coming back."""

from datetime import datetime, timedelta
from typing import Any

from homeassistant.const import EVENT_SERVICE_REGISTERED
from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_call_later, async_track_state_change_event

from ..issues import RepairIssues
from ..items.index import LIST_CHANGED, Items
from ..messages import targets
from ..messages.outbox import Outbox
from ..settings import Settings

# A list that is only reloading or starting late deserves no repair.
_LIST_GRACE = timedelta(minutes=5)


class AvailabilityMonitor:
    """Raises and clears the repairs about what a person's messages depend on."""

    def __init__(
        self,
        hass: HomeAssistant,
        settings: Settings,
        items: Items,
        outbox: Outbox,
        issues: RepairIssues,
    ) -> None:
        """Prepare, without listening yet."""
        self._hass = hass
        self._settings = settings
        self._items = items
        self._outbox = outbox
        self._issues = issues
        self._stops: list[CALLBACK_TYPE] = []
        self._grace: CALLBACK_TYPE | None = None

    @callback
    def watch(self) -> None:
        """Watch what the settings name now, in place of what they named before."""
        self.stop()
        self._issues.keep_only("list_unavailable", self._settings.lists)
        self._issues.keep_only("target_failed", self._settings.targets)
        self._stops = [
            async_dispatcher_connect(self._hass, LIST_CHANGED, self._list_changed),
            self._hass.bus.async_listen(EVENT_SERVICE_REGISTERED, self._action_added),
            async_track_state_change_event(
                self._hass, self._settings.targets, self._entity_changed
            ),
        ]
        for list_id in self._settings.lists:
            self._list_changed(list_id)

    @callback
    def stop(self) -> None:
        """Stop watching."""
        while self._stops:
            self._stops.pop()()
        if self._grace:
            self._grace()
            self._grace = None

    @callback
    def report_unreadable_lists(self) -> list[str]:
        """Raise a repair for each watched list that cannot be read, and name them."""
        lost = [id_ for id_ in self._settings.lists if not self._items.readable(id_)]
        for list_id in lost:
            self._issues.report("list_unavailable", list_id, name=self._settings.name)
        return lost

    @callback
    def _list_changed(self, list_id: str) -> None:
        if self._items.readable(list_id):
            self._issues.clear("list_unavailable", list_id)
        elif list_id in self._settings.lists and self._grace is None:
            self._grace = async_call_later(self._hass, _LIST_GRACE, self._grace_ended)

    @callback
    def _grace_ended(self, _now: datetime) -> None:
        self._grace = None
        self.report_unreadable_lists()

    @callback
    def _action_added(self, event: Event[Any]) -> None:
        self._target_back(f"{event.data['domain']}.{event.data['service']}")

    @callback
    def _entity_changed(self, event: Event[Any]) -> None:
        before = event.data["old_state"]
        if before is None or before.state == "unavailable":
            self._target_back(event.data["entity_id"])

    def _target_back(self, target: str) -> None:
        if target in self._settings.targets and targets.is_ready(self._hass, target):
            self._issues.clear("target_failed", target)
            self._outbox.resume()

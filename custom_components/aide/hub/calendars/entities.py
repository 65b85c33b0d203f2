"""Read calendar entities.

The entity is asked directly, because the action drops the uid. A Remote Calendar's
coordinator is too, because `update_entity` may return before, or without, a refresh.
"""

import asyncio
from collections import defaultdict
from datetime import date, datetime

from homeassistant.components.calendar import DATA_COMPONENT, CalendarEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.update_coordinator import CoordinatorEntity
from homeassistant.util import dt as dt_util

from .feed import is_fresh
from .model import Event, is_cancelled, within

_READ_SECONDS = 30
_REFRESH_SECONDS = 60


class Entities:
    """Other integrations' calendars."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Prepare, without reading."""
        self._hass = hass
        self._refreshed: dict[str, datetime] = {}
        self._locks: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def async_events(
        self, entity_id: str, start: datetime, end: datetime
    ) -> tuple[Event, ...] | None:
        """Return the events, or None if unavailable. The entity's errors pass on."""
        entity = self._hass.data[DATA_COMPONENT].get_entity(entity_id)
        if entity is None:
            return None
        await self._async_refresh(entity)
        if not entity.available:
            return None
        async with asyncio.timeout(_READ_SECONDS):
            # Some integrations place all-day events in the range's time zone.
            found = await entity.async_get_events(
                self._hass, dt_util.as_local(start), dt_util.as_local(end)
            )
        events = (
            Event(
                title=(event.summary or "").strip(),
                start=_local(event.start),
                end=_local(event.end),
                location=event.location or None,
                uid=event.uid,
                recurrence_id=event.recurrence_id,
            )
            for event in found
            if not is_cancelled(event.summary or "", event.status)
        )
        # Some, such as Holiday, also return the day on which the range ends.
        return within(events, start, end, dt_util.get_default_time_zone())

    async def _async_refresh(self, entity: CalendarEntity) -> None:
        """Refresh a Remote Calendar, which does so itself only once a day."""
        if entity.platform.platform_name != "remote_calendar":
            return
        if not isinstance(entity, CoordinatorEntity):
            raise TypeError("Remote Calendar has no coordinator")
        async with asyncio.timeout(_REFRESH_SECONDS), self._locks[entity.entity_id]:
            if entity.available and is_fresh(self._refreshed.get(entity.entity_id)):
                return
            self._refreshed.pop(entity.entity_id, None)
            await entity.coordinator.async_refresh()
            if entity.available:
                self._refreshed[entity.entity_id] = dt_util.utcnow()


def _local(moment: date | datetime) -> date | datetime:
    return dt_util.as_local(moment) if isinstance(moment, datetime) else moment

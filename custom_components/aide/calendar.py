"""A calendar entity for each feed that asks for one."""

from datetime import datetime, timedelta

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util import dt as dt_util

from .const import CONF_ENTITY, SUBENTRY_FEED
from .hub.calendars.feed import Feed
from .hub.calendars.model import Event, FeedError, instant
from .hub.errors import failure
from .hub.household.person import SETTINGS_CHANGED, AideConfigEntry, Person

PARALLEL_UPDATES = 0

_POLL_EVERY = timedelta(minutes=15)
_LOOK_AHEAD = timedelta(days=30)


async def async_setup_entry(
    hass: HomeAssistant,
    entry: AideConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add and remove entities as the feeds change."""
    person = entry.runtime_data
    registry = er.async_get(hass)
    shown: set[str] = set()

    @callback
    def reconcile() -> None:
        subentries = person.settings.subentries(SUBENTRY_FEED)
        wanted = {s.subentry_id for s in subentries if s.data.get(CONF_ENTITY)}
        for row in er.async_entries_for_config_entry(registry, entry.entry_id):
            if row.domain == Platform.CALENDAR and row.unique_id not in wanted:
                registry.async_remove(row.entity_id)
        shown.intersection_update(wanted)
        for feed_id, feed in person.calendars.feeds.items():
            if feed_id in wanted and feed_id not in shown:
                shown.add(feed_id)
                entity = FeedCalendar(person, feed)
                async_add_entities([entity], config_subentry_id=feed_id)

    reconcile()
    entry.async_on_unload(
        async_dispatcher_connect(hass, SETTINGS_CHANGED.format(person.id), reconcile)
    )


class FeedCalendar(CalendarEntity):
    """A feed, for dashboards and automations."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, person: Person, feed: Feed) -> None:
        """Start unavailable, so that a slow server does not hold up the set-up."""
        self._person = person
        self._feed = feed
        self._upcoming: tuple[Event, ...] = ()
        self._attr_unique_id = feed.id
        self._attr_name = feed.name
        self._attr_available = False

    @property
    def event(self) -> CalendarEvent | None:
        """Return the current or next event."""
        now, zone = dt_util.utcnow(), dt_util.get_default_time_zone()
        ahead = (event for event in self._upcoming if instant(event.end, zone) > now)
        return next(map(_shown, ahead), None)

    async def async_added_to_hass(self) -> None:
        """Read the feed, now and at intervals."""
        await super().async_added_to_hass()
        signal = SETTINGS_CHANGED.format(self._person.id)
        self.async_on_remove(
            async_dispatcher_connect(self.hass, signal, self._settings_changed)
        )
        self.async_on_remove(
            async_track_time_interval(
                self.hass, self._poll, _POLL_EVERY, cancel_on_shutdown=True
            )
        )
        self._poll()

    async def async_update(self) -> None:
        """Look ahead for the next event."""
        now = dt_util.now()
        try:
            self._upcoming = await self._feed.async_events(now, now + _LOOK_AHEAD)
        except FeedError:
            self._upcoming, self._attr_available = (), False
        else:
            self._attr_available = True

    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        """Return the events in a range."""
        try:
            events = await self._feed.async_events(start_date, end_date)
        except FeedError as err:
            raise failure(err.cause, value=err.value) from None
        return [_shown(event) for event in events]

    @callback
    def _settings_changed(self) -> None:
        feed = self._person.calendars.feeds.get(self._feed.id)
        if feed and (feed is not self._feed or feed.name != self._attr_name):
            self._feed, self._attr_name = feed, feed.name
            self._poll()

    @callback
    def _poll(self, _now: datetime | None = None) -> None:
        self._person.entry.async_create_background_task(
            self.hass, self._async_poll(), "aide feed", eager_start=False
        )

    async def _async_poll(self) -> None:
        await self.async_update()
        # It may have been turned off meanwhile, and writing would set timers again.
        if self.platform.entities.get(self.entity_id) is self:
            self.async_write_ha_state()


def _shown(event: Event) -> CalendarEvent:
    return CalendarEvent(
        start=event.start,
        end=event.end,
        summary=event.title,
        location=event.location,
        uid=event.uid,
    )

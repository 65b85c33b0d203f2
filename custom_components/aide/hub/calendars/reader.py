"""Read all of one person's calendars, whether entities or feeds."""

from collections.abc import Sequence
from datetime import datetime
import logging

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ...const import CONF_URL, DOMAIN, SUBENTRY_FEED
from ..issues import RepairIssues
from ..settings import Settings
from .entities import Entities
from .feed import Feed, Source
from .model import Event, FeedError, Reading

_LOGGER = logging.getLogger(__name__)


class Calendars:
    """A person's calendar entities and feeds."""

    def __init__(
        self, hass: HomeAssistant, settings: Settings, issues: RepairIssues
    ) -> None:
        """Prepare, without reading."""
        self._hass = hass
        self._settings = settings
        self._issues = issues
        self._entities = Entities(hass)
        self.feeds: dict[str, Feed] = {}
        """By subentry id."""
        self._failing: set[str] = set()
        self._stopped = False
        # Entities and actions need the feeds before Home Assistant has started.
        self.reconcile()

    @property
    def sources(self) -> dict[str, str]:
        """Return the name of each calendar by its id: entities, then feeds."""
        entities = [e for e in self._settings.calendars if not self._feed_behind(e)]
        return {source: self._name(source) for source in (*entities, *self.feeds)}

    @callback
    def reconcile(self) -> None:
        """Follow the subentries. A feed keeps its copy until its address changes."""
        subentries = [] if self._stopped else self._settings.subentries(SUBENTRY_FEED)
        before, self.feeds = self.feeds, {}
        for subentry in subentries:
            feed_id, address = subentry.subentry_id, subentry.data[CONF_URL]
            if feed_id in before and before[feed_id].source.address == address:
                feed = before.pop(feed_id)
            else:
                feed = Feed(Source(self._hass, address), feed_id, self._issues)
            feed.name = subentry.title
            self.feeds[feed_id] = feed
        for feed in before.values():
            feed.close()

    async def async_stop(self) -> None:
        """Let go of the feeds."""
        self._stopped = True
        self.reconcile()

    async def async_read(
        self, start: datetime, end: datetime, sources: Sequence[str] | None = None
    ) -> list[Reading]:
        """Return what each calendar holds in a range, in order. Never raises."""
        readings: dict[str, Reading] = {}
        for source in self.sources if sources is None else sources:
            calendar = self._feed_behind(source) or source
            if calendar not in readings:
                row = er.async_get(self._hass).async_get(source)
                readings[calendar] = Reading(
                    source,
                    self._name(calendar),
                    await self._async_events(calendar, start, end),
                    holiday=row is not None and row.platform == "holiday",
                )
        return list(readings.values())

    async def _async_events(
        self, source: str, start: datetime, end: datetime
    ) -> tuple[Event, ...] | None:
        events: tuple[Event, ...] | None
        try:
            if feed := self.feeds.get(source):
                events = await feed.async_events(start, end)
            else:
                events = await self._entities.async_events(source, start, end)
        except FeedError:
            return None
        except Exception as err:  # noqa: BLE001 - other integrations raise all kinds
            if source not in self._failing:
                # Only the kind, because the message may quote a secret address.
                _LOGGER.warning("%s cannot be read: %s", source, type(err).__name__)
            self._failing.add(source)
            return None
        if source in self._failing:
            self._failing.remove(source)
            _LOGGER.info("%s can be read again", source)
        return events

    def _feed_behind(self, source: str) -> str | None:
        row = er.async_get(self._hass).async_get(source)
        if row and row.platform == DOMAIN and row.config_subentry_id in self.feeds:
            return row.config_subentry_id
        return None

    def _name(self, source: str) -> str:
        if feed := self.feeds.get(source):
            return feed.name
        if state := self._hass.states.get(source):
            return state.name
        row = er.async_get(self._hass).async_get(source)
        return (row.name or row.original_name or source) if row else source

"""One config entry while it runs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.helpers.start import async_at_started

from ..catalog.places import PlaceBook
from ..const import SUBENTRY_PLACE
from .calendars.reader import Calendars
from .errors import failure
from .journal import Journal
from .logs import private_logger
from .outbox import Outbox
from .pause import Pause
from .problems import Problems
from .settings import Settings, place_from
from .upkeep import Upkeep

if TYPE_CHECKING:
    from .household import Household

_LOGGER = private_logger(__name__)

type AideConfigEntry = ConfigEntry[Person]


class Feature(ABC):
    """One feature's listeners and timers for one person."""

    name: ClassVar[str]

    def __init__(self, person: Person) -> None:
        """Prepare, without reading or listening."""
        self.person = person
        self.hass = person.hass

    @abstractmethod
    async def async_load(self) -> None:
        """Read what is stored. Operations may be called after this."""

    @abstractmethod
    def reconcile(self) -> None:
        """Watch what the settings name: once started, and after each change."""

    @abstractmethod
    async def async_stop(self) -> None:
        """Stop listening and write what is outstanding."""

    @abstractmethod
    async def async_remove(self) -> None:
        """Delete what is stored. The feature is not loaded."""

    @abstractmethod
    def diagnostics(self) -> dict[str, Any]:
        """Describe the state, with no private text."""


class Person:
    """A person's settings, history, outbox and features."""

    def __init__(self, household: Household, entry: ConfigEntry) -> None:
        """Prepare, without reading or listening."""
        self.hass: HomeAssistant = household.hass
        self.household = household
        self.items = household.items
        self.entry = entry
        self.id = entry.entry_id
        self.settings = Settings(self.hass, entry)
        self.problems = Problems(self.hass, self.id)
        self.journal = Journal(self.hass, self.id)
        self.pause = Pause(self.hass, self.id, self.settings_changed)
        self.outbox = Outbox(
            self.hass, self.settings, self.journal, self.problems, self.pause
        )
        self.upkeep = Upkeep(
            self.hass, self.settings, self.items, self.outbox, self.problems
        )
        self.calendars = Calendars(self.hass, self.settings, self.problems)
        self.features: list[Feature] = []
        self._listeners: list[Callable[[], None]] = []
        self._started = False
        self._pass_is_due = False
        self._stops: list[CALLBACK_TYPE] = []
        self._delivery = self._delivery_settings()

    @cached_property
    def places(self) -> PlaceBook:
        """Return the person's places."""
        subentries = self.settings.subentries(SUBENTRY_PLACE)
        return PlaceBook(place_from(subentry.data) for subentry in subentries)

    def feature[F: Feature](self, kind: type[F]) -> F:
        """Return a feature, or raise if it failed to start."""
        for feature in self.features:
            if isinstance(feature, kind):
                return feature
        raise failure("feature_not_running", feature=kind.name)

    @callback
    def listen(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        """Call back once changed settings have been taken up."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    async def async_load(self, kinds: Iterable[type[Feature]]) -> None:
        """Load the features. One that fails leaves the others running."""
        await self.journal.store.async_load()
        await self.pause.store.async_load()
        for kind in kinds:
            try:
                feature = kind(self)
                await feature.async_load()
            except Exception:
                _LOGGER.exception("%s could not be loaded", kind.name)
                self._report_failed(kind.name)
            else:
                self.features.append(feature)

    @callback
    def start(self) -> None:
        """Begin once the other integrations have had their chance to start."""
        self._stops = [
            async_at_started(self.hass, self._begin),
            self.hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self.settings_changed),
        ]

    @callback
    def settings_changed(self, _event: Event[Any] | None = None) -> None:
        """Take up changed settings or subentries without interrupting the rest."""
        self.__dict__.pop("places", None)
        # An import changes the entry once for each place; one pass serves them all.
        if self._started and not self._pass_is_due:
            self._pass_is_due = True
            self.hass.async_create_task(
                self._async_catch_up(), "aide settings", eager_start=False
            )

    async def _async_catch_up(self) -> None:
        self._pass_is_due = False
        if not self._started:
            return
        self._reconcile()
        if self._delivery != (delivery := self._delivery_settings()):
            self._delivery = delivery
            self.outbox.resume()

    def _delivery_settings(self) -> object:
        zone = self.hass.config.time_zone
        return self.settings.targets, self.settings.quiet_hours, zone

    async def async_stop(self) -> None:
        """Stop as if Home Assistant were going down."""
        self._started = False
        while self._stops:
            self._stops.pop()()
        self.upkeep.stop()
        self.pause.stop()
        await self.outbox.async_stop()
        for feature in self.features:
            await feature.async_stop()
        await self.calendars.async_stop()
        self.outbox.allowance.stop()
        await self.pause.store.async_close()
        await self.journal.store.async_close()
        self.problems.clear_all()

    @callback
    def _begin(self, _hass: HomeAssistant) -> None:
        self._started = True
        self.pause.start()
        self.outbox.resume()
        self._reconcile()

    def _reconcile(self) -> None:
        self.upkeep.watch()
        self.calendars.reconcile()
        for feature in self.features:
            try:
                feature.reconcile()
            except Exception:
                _LOGGER.exception("%s could not be started", feature.name)
                self._report_failed(feature.name)
            else:
                self.problems.clear("feature_failed", feature.name)
        for listener in list(self._listeners):
            listener()

    def _report_failed(self, feature: str) -> None:
        self.problems.report("feature_failed", feature, name=self.settings.name)

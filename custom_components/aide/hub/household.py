"""What exists once, however many people there are."""

from abc import ABC, abstractmethod
import asyncio
from collections.abc import Iterable
from functools import partial

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.signal_type import SignalType

from ..const import DOMAIN
from .items import Items
from .logs import private_logger
from .person import Feature, Person
from .problems import Problems

_LOGGER = private_logger(__name__)

HOUSEHOLD: HassKey[Household] = HassKey(DOMAIN)
PEOPLE_CHANGED: SignalType[()] = SignalType(f"{DOMAIN}_people_changed")


class Shared(ABC):
    """A feature's work that must happen once, however many people there are."""

    def __init__(self, household: Household) -> None:
        """Prepare, without listening."""
        self.household = household
        self.hass: HomeAssistant = household.hass

    @abstractmethod
    async def async_start(self) -> None:
        """Begin, as the first person is loaded."""

    @abstractmethod
    async def async_stop(self) -> None:
        """End, as the last person is unloaded."""


class Household:
    """The people who are loaded, and the items that they share."""

    def __init__(
        self,
        hass: HomeAssistant,
        features: Iterable[type[Feature]],
        shared: Iterable[type[Shared]] = (),
    ) -> None:
        """Prepare. Nothing runs until the first person joins."""
        self.hass = hass
        self.items = Items(hass)
        self.people: dict[str, Person] = {}
        self._features = tuple(features)
        self._shared = [kind(self) for kind in shared]
        self._problems = Problems(hass, "household")
        self._lock = asyncio.Lock()

    def shared[S: Shared](self, kind: type[S]) -> S:
        """Return the one instance of a shared part."""
        return next(part for part in self._shared if isinstance(part, kind))

    def has(self, subentry_type: str | None) -> bool:
        """Return whether anyone is loaded, and has such a subentry if one is named."""
        return any(
            subentry_type is None or person.settings.subentries(subentry_type)
            for person in self.people.values()
        )

    async def async_join(self, entry: ConfigEntry) -> Person:
        """Load and start a person."""
        async with self._lock:
            if not self.people:
                await self._async_start()
            person = Person(self, entry)
            await person.async_load(self._features)
            self.people[person.id] = person
        person.listen(partial(async_dispatcher_send, self.hass, PEOPLE_CHANGED))
        person.start()
        async_dispatcher_send(self.hass, PEOPLE_CHANGED)
        return person

    async def async_leave(self, person: Person) -> None:
        """Stop a person, and with the last one everything else."""
        async with self._lock:
            del self.people[person.id]
            async_dispatcher_send(self.hass, PEOPLE_CHANGED)
            await person.async_stop()
            if not self.people:
                for part in self._shared:
                    await part.async_stop()
                await self.items.async_stop()
                self._problems.clear_all()

    async def _async_start(self) -> None:
        await self.items.async_start()
        for part in self._shared:
            try:
                await part.async_start()
            except Exception:
                name = type(part).__name__
                _LOGGER.exception("%s could not be started", name)
                self._problems.report("feature_failed", name, name="everyone")

    async def async_forget(self, entry: ConfigEntry) -> None:
        """Delete what is stored about a person. Their lists are left alone."""
        async with self._lock:
            person = Person(self, entry)
            await person.journal.store.async_remove()
            await person.pause.store.async_remove()
            for kind in self._features:
                await kind(person).async_remove()
            entries = self.hass.config_entries.async_entries(DOMAIN)
            if all(other is entry for other in entries):
                await self.items.store.async_remove()
                return
            if not self.people:
                await self.items.store.async_load()
            self.items.forget(person.id)
            await self.items.store.async_save()

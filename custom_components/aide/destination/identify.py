"""Recognise a destination that is none of the person's own places."""

from collections.abc import Callable, Mapping
from dataclasses import replace
import logging
from typing import TYPE_CHECKING, Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession

from ..catalog.places import Place, is_everyday_word
from ..const import CONF_API_KEY, CONF_LOOKUP, CONF_PROVIDER, CONF_URL
from ..hub.deferred import Deferred
from ..hub.identity import async_user_agent
from ..hub.person import Person
from ..hub.settings import vocabulary
from .lookup.transport import LookupFailedError
from .resolve import Destination

if TYPE_CHECKING:
    from .lookup.finder import Lookup

_LOGGER = logging.getLogger(__name__)

_LOOKUP: Deferred[type[Lookup]] = Deferred("destination.lookup.finder", "Lookup")
_RECOGNISE: Deferred[Callable[[Destination, str | None], Destination | None]] = (
    Deferred("destination.offline", "recognise")
)
_FAILURES_FOR_A_REPAIR = 3


async def async_lookup_for(hass: HomeAssistant, config: Mapping[str, Any]) -> Lookup:
    """Return a client for the service that the options name."""
    kind = await _LOOKUP.async_get(hass)
    return kind(
        config[CONF_PROVIDER],
        async_get_clientsession(hass),
        await async_user_agent(hass),
        config.get(CONF_URL),
        config.get(CONF_API_KEY),
    )


class Identifier:
    """Tries the chains, the generic words and, if it is turned on, a look-up."""

    def __init__(self, person: Person) -> None:
        """Prepare, without loading any table."""
        self._person = person
        self._hass = person.hass
        self._lookup: tuple[Mapping[str, Any], Lookup] | None = None
        self._failures = 0

    def reconcile(self) -> None:
        """Start afresh when the look-up's settings have changed."""
        config = self._person.entry.options.get(CONF_LOOKUP)
        if self._lookup is None or self._lookup[0] != config:
            self._lookup, self._failures = None, 0
            self._person.problems.clear("lookup_failing")

    async def async_identify(self, destination: Destination) -> Destination:
        """Return the destination with its place, or with why it has none."""
        name = destination.name
        if destination.place or destination.charger or name is None:
            return destination
        recognise = await _RECOGNISE.async_get(self._hass)
        if known := recognise(destination, self._hass.config.country):
            return replace(
                known, place=known.place and self._in_vocabulary(known.place)
            )
        # What follows a comma is often a street address, and may be someone's home.
        name = name.partition(",")[0]
        private = destination.private or is_everyday_word(name)
        if private or (lookup := await self._async_lookup()) is None:
            return destination
        home = self._hass.config.latitude, self._hass.config.longitude
        try:
            place = await lookup.async_find(name, destination.position, home)
        except LookupFailedError as err:
            self._failed(err)
            return replace(destination, unknown="lookup_failed", remark=str(err))
        self._worked()
        if place is None:
            return destination
        # Under the car's own name: Google's terms do not let us keep theirs.
        place = self._in_vocabulary(replace(place, name=name))
        return replace(destination, place=place, remark=lookup.credit)

    def _failed(self, error: LookupFailedError) -> None:
        self._failures += 1
        if self._failures == 1:
            _LOGGER.info("The place look-up is unavailable: %s", error)
        if self._failures >= _FAILURES_FOR_A_REPAIR:
            self._person.problems.report(
                "lookup_failing", name=self._person.settings.name, cause=str(error)
            )

    def _worked(self) -> None:
        if self._failures:
            _LOGGER.info("The place look-up is available again")
        self._failures = 0
        self._person.problems.clear("lookup_failing")

    def _in_vocabulary(self, place: Place) -> Place | None:
        known = vocabulary(self._hass)
        categories = tuple(c for c in place.categories if c in known)
        return replace(place, categories=categories) if categories else None

    async def _async_lookup(self) -> Lookup | None:
        if not (config := self._person.entry.options.get(CONF_LOOKUP)):
            return None
        if self._lookup is None:
            self._lookup = config, await async_lookup_for(self._hass, config)
        return self._lookup[1]

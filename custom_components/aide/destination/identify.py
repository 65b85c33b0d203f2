"""Recognise a destination that is none of the person's own places."""

from collections.abc import Mapping
from dataclasses import replace
import logging
import re
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession

from ..catalog import businesses
from ..catalog.places import Place, is_everyday_word
from ..const import CONF_API_KEY, CONF_LOOKUP, CONF_PROVIDER, CONF_URL
from ..hub.identity import async_user_agent
from ..hub.person import Person
from ..hub.settings import vocabulary
from .lookup import Lookup, LookupFailedError
from .resolve import Destination

_LOGGER = logging.getLogger(__name__)

_FAILURES_FOR_A_REPAIR = 3
# People navigate to a hospital by its car park.
_CAR_PARK = re.compile(r"(?<=hospital)\W+(?:car park|parking)\b.*", re.IGNORECASE)


async def async_lookup_for(hass: HomeAssistant, config: Mapping[str, Any]) -> Lookup:
    """Return a client for the service that the options name."""
    return Lookup(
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
        self._loaded = False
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
        if not self._loaded:
            await self._hass.async_add_executor_job(businesses.load)
            self._loaded = True
        if businesses.is_address(name):
            return replace(destination, unknown="address")
        country = self._hass.config.country
        if place := businesses.recognise(_CAR_PARK.sub("", name), country):
            # Items say "Tesco" where the chain's own name is "Tesco Extra".
            brand = place.name.split()[0]
            if place.source == "chain" and businesses.recognise(brand, country):
                place = replace(place, aliases=(brand,))
            return replace(destination, place=self._in_vocabulary(place))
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

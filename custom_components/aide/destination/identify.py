"""Find which place a destination is: the person's own, a chain, or one looked up."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
import logging
import re
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession

from ..catalog import businesses
from ..catalog.places import Place, PlaceBook, Position, is_charger, is_everyday_word
from ..const import CONF_API_KEY, CONF_LOOKUP, CONF_PROVIDER, CONF_URL
from ..hub.household.person import Person
from ..hub.http import async_user_agent
from ..hub.settings import vocabulary
from ..hub.zones import zones_at
from ..language.messages import Text
from ..language.text import one_line
from .lookup.errors import LookupFailedError
from .lookup.finder import Lookup
from .outings import Stay

_LOGGER = logging.getLogger(__name__)

_FAILURES_FOR_A_REPAIR = 3
_MAX_LABEL_LENGTH = 400
# People navigate to a hospital by its car park.
_CAR_PARK = re.compile(r"(?<=hospital)\W+(?:car park|parking)\b.*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Destination:
    """Where someone is going, as it was given and as it is understood."""

    name: str | None
    position: Position | None
    place: Place | None = None
    charger: bool = False
    private: bool = False
    """The destination may be in the home zone, so it is never looked up online."""
    only_lists: frozenset[str] | None = None
    """When it is unclear who is in the car, the lists that all of them watch."""
    route: str | None = None
    """Identifies a shared car's route, so that its trigger fires only once."""
    stay: Stay | None = None
    """The times of the calendar event that the trip is for."""
    is_address: bool = False
    lookup_error: Text | None = None
    credit: str | None = None
    """The attribution that the look-up service's terms ask for."""

    @property
    def label(self) -> Text | str:
        """Return what to call it in the history."""
        if name := self.place.name if self.place else self.name:
            return one_line(name, _MAX_LABEL_LENGTH)
        return Text("trips.unnamed_destination")


def match_own_place(
    hass: HomeAssistant, book: PlaceBook, name: str | None, position: Position | None
) -> Destination:
    """Try the person's places, their zones, Home and Work, and chargers."""
    place = book.find(name) if name else None
    # "Supercharger Tesco Watford" is a charging stop, unless it is the place's name.
    charger = bool(name and is_charger(name) and not book.named(name))
    if place and place.source == "place" and not charger:
        return Destination(name, position, place)
    if position and (zones := zones_at(hass, book, position)):
        found = book.by_zone[zones[0]]
        if place is None or charger or found.source == "place":
            return Destination(name, position, replace(found, source="zone"))
    return Destination(name, position, None if charger else place, charger=charger)


def _match_business(
    destination: Destination, country: str | None
) -> Destination | None:
    """Try the offline tables: an address, a chain or a kind of business."""
    name = destination.name or ""
    if businesses.is_address(name):
        return replace(destination, is_address=True)
    if (place := businesses.recognise(_CAR_PARK.sub("", name), country)) is None:
        return None
    # Items say "Tesco" where the chain's own name is "Tesco Extra".
    brand = place.name.split()[0]
    if place.source == "chain" and businesses.recognise(brand, country):
        place = replace(place, aliases=(brand,))
    return replace(destination, place=place)


async def async_lookup_for(hass: HomeAssistant, config: Mapping[str, Any]) -> Lookup:
    """Return a client for the service that the options name."""
    return Lookup(
        config[CONF_PROVIDER],
        async_get_clientsession(hass),
        await async_user_agent(hass),
        config.get(CONF_URL),
        config.get(CONF_API_KEY),
    )


class PlaceIdentifier:
    """Identifies what is none of the person's own places: offline, then online."""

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
            self._person.issues.clear("lookup_failing")

    async def async_identify(self, destination: Destination) -> Destination:
        """Return the destination with its place, or with why it has none."""
        name = destination.name
        if destination.place or destination.charger or name is None:
            return destination
        await self._hass.async_add_executor_job(businesses.load)
        if known := _match_business(destination, self._hass.config.country):
            return replace(
                known, place=known.place and self._in_vocabulary(known.place)
            )
        # What follows a comma is often a street address, and may be someone's home.
        name = name.partition(",")[0]
        private = destination.private or is_everyday_word(name)
        if private or not (config := self._person.entry.options.get(CONF_LOOKUP)):
            return destination
        return await self._async_look_up(destination, name, config)

    async def _async_look_up(
        self, destination: Destination, name: str, config: Mapping[str, Any]
    ) -> Destination:
        if self._lookup is None:
            self._lookup = config, await async_lookup_for(self._hass, config)
        _, lookup = self._lookup
        home = self._hass.config.latitude, self._hass.config.longitude
        try:
            place = await lookup.async_find(name, destination.position, home)
        except LookupFailedError as err:
            self._note_failure(err)
            return replace(destination, lookup_error=err.cause)
        self._note_success()
        if place is None:
            return destination
        # Google's terms forbid storing its name for the place, so use the car's.
        place = self._in_vocabulary(replace(place, name=name))
        return replace(destination, place=place, credit=lookup.credit)

    def _note_failure(self, error: LookupFailedError) -> None:
        self._failures += 1
        if self._failures == 1:
            _LOGGER.info("The place look-up is unavailable: %s", error)
        if self._failures >= _FAILURES_FOR_A_REPAIR:
            self._person.issues.report(
                "lookup_failing", name=self._person.settings.name, cause=error.cause
            )

    def _note_success(self) -> None:
        if self._failures:
            _LOGGER.info("The place look-up is available again")
        self._failures = 0
        self._person.issues.clear("lookup_failing")

    def _in_vocabulary(self, place: Place) -> Place | None:
        known = vocabulary(self._hass)
        categories = tuple(c for c in place.categories if c in known)
        return replace(place, categories=categories) if categories else None

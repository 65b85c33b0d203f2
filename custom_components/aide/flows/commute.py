"""The forms for a commute: the route, the stations if in doubt, then the train."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from typing import Any

from homeassistant.config_entries import SubentryFlowResult
from homeassistant.helpers.selector import SelectOptionDict
from homeassistant.util import dt as dt_util
import probatio

from ..const import (
    CONF_API_KEY,
    CONF_DESTINATION,
    CONF_NAME,
    CONF_ORIGIN,
    CONF_PROVIDER,
    CONF_STATIONS,
    CONF_URL,
)
from ..hub.codec import encode
from ..hub.identity import async_user_agent
from ..language.text import fold, one_line
from ..rail.commute import stations_of
from ..rail.connect import async_zone_of, provider_for
from ..rail.model import Leg, Station
from ..rail.providers import (
    PROVIDERS,
    KeyRejectedError,
    ProviderError,
    UnknownStationError,
)
from ..rail.providers.base import Provider
from . import commute_fields
from .fields import FormError, checked_name, is_web_address, shown
from .subentry import SubentryForm

_ENDS = (CONF_ORIGIN, CONF_DESTINATION)
_OFFERED_HOURS = timedelta(hours=2)


class CommuteFlow(SubentryForm):
    """Add or edit a commute."""

    _route: dict[str, Any]
    _provider: Provider
    _found: dict[str, list[Station]]
    _leg: Leg

    def __init__(self) -> None:
        """Start with nothing chosen."""
        self._unreachable: dict[str, Any] | None = None
        self._trains: list[SelectOptionDict] = []

    def schema(self) -> probatio.Schema:
        """Return the route's fields."""
        return commute_fields.ROUTE

    def suggestions(self) -> Mapping[str, Any]:
        """Return the provider of the person's last commute, with its key."""
        last = self.siblings[-1].data if self.siblings else {}
        kept = {
            k: last[k] for k in (CONF_PROVIDER, CONF_API_KEY, CONF_URL) if k in last
        }
        return {CONF_PROVIDER: "transitous"} | kept

    async def async_submit(self, values: dict[str, Any]) -> SubentryFlowResult:
        """Search for the two stations."""
        self._route = values = {key: value.strip() for key, value in values.items()}
        if CONF_NAME in values:
            values[CONF_NAME] = checked_name(values[CONF_NAME])
            if any(
                fold(other.title) == fold(values[CONF_NAME]) for other in self.siblings
            ):
                raise FormError(CONF_NAME, "name_taken", values[CONF_NAME])
        if not PROVIDERS[values[CONF_PROVIDER]].needs_key:
            values.pop(CONF_API_KEY, None)
        elif not values.get(CONF_API_KEY):
            raise FormError(CONF_API_KEY, "key_needed")
        if CONF_URL in values and not is_web_address(values[CONF_URL]):
            raise FormError(CONF_URL, "invalid_url")
        self._provider = provider_for(
            self.hass, await async_user_agent(self.hass), values
        )
        self._found = {end: await self._async_search(end) for end in _ENDS}
        if any(len(stations) > 1 for stations in self._found.values()):
            return await self.async_step_stations()
        return await self._async_choose(*(self._found[end][0] for end in _ENDS))

    async def async_step_stations(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Ask which of the stations found are meant."""
        error = None
        if user_input is not None:
            chosen = (
                next(
                    station
                    for station in self._found[end]
                    if station.id == user_input[end]
                )
                for end in _ENDS
            )
            try:
                return await self._async_choose(*chosen)
            except FormError as err:
                if next(iter(err.errors)) not in (*_ENDS, "base"):
                    return self.first_form(self._route, err)
                error = err
        schema = commute_fields.stations(self._found)
        return self.async_show_form(
            step_id="stations", data_schema=schema, **shown(error)
        )

    async def async_step_train(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Ask which train, on which days."""
        error = None
        form = commute_fields.TrainForm(self.hass, self._get_entry(), self._trains)
        if user_input is not None:
            try:
                return self._save(form.accept(user_input))
            except FormError as err:
                error = err
        elif self.edited:
            user_input = form.as_answers(self.edited.data)
        schema = self.add_suggested_values_to_schema(form.schema(), user_input or {})
        return self.async_show_form(
            step_id="train",
            data_schema=schema,
            errors=error.errors if error else None,
            description_placeholders={
                CONF_ORIGIN: one_line(self._leg.origin.name),
                CONF_DESTINATION: one_line(self._leg.destination.name),
            }
            | (error.placeholders if error else {}),
            last_step=True,
        )

    async def _async_search(self, end: str) -> list[Station]:
        text, old = self._route.get(end, ""), self.edited.data if self.edited else {}
        if old and (old[CONF_PROVIDER], old[end]) == (self._route[CONF_PROVIDER], text):
            return [stations_of(old)[0 if end == CONF_ORIGIN else -1]]
        try:
            stations = await self._provider.async_search(text) if text else []
        except ProviderError as err:
            raise FormError("base", "cannot_search", str(err)) from err
        if not stations:
            raise FormError(end, "station_not_found", text)
        return stations

    async def _async_choose(
        self, origin: Station, destination: Station
    ) -> SubentryFlowResult:
        if origin.id == destination.id:
            raise FormError(CONF_DESTINATION, "same_station")
        self._leg, now = Leg(origin, destination), dt_util.utcnow()
        try:
            self._leg = await self._provider.async_confirm(self._leg, now)
        except KeyRejectedError as err:
            raise FormError(CONF_API_KEY, "invalid_auth", str(err)) from err
        except UnknownStationError as err:
            names = f"{origin.name}, {destination.name}"
            raise FormError(CONF_ORIGIN, "station_not_found", names) from err
        except ProviderError as err:
            # An outage must not stop someone who knows that the settings are right.
            if self._unreachable != self._route:
                self._unreachable = self._route
                raise FormError("base", "cannot_connect", str(err)) from err
        zone = await async_zone_of(self._leg.origin)
        with suppress(ProviderError):
            board = await self._provider.async_trains(
                self._leg, now, now + _OFFERED_HOURS, now
            )
            self._trains = commute_fields.train_options(board.services, zone)
        return await self.async_step_train()

    def _save(self, train: dict[str, Any]) -> SubentryFlowResult:
        origin, destination = self._leg.origin, self._leg.destination
        names = {
            CONF_ORIGIN: one_line(origin.name),
            CONF_DESTINATION: one_line(destination.name),
        }
        title = self._route.get(CONF_NAME) or " to ".join(names.values())
        if any(other.title == title for other in self.siblings):
            title += f" at {train['departure']}"
        stations = {CONF_STATIONS: encode([origin, destination])}
        return self.save(title, self._route | names | stations | train)

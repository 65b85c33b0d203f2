"""The forms for a commute: the route, the stations if in doubt, then the train."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from itertools import pairwise
from types import MappingProxyType
from typing import Any

from homeassistant.config_entries import ConfigSubentry, SubentryFlowResult
from homeassistant.helpers.selector import SelectOptionDict
from homeassistant.util import dt as dt_util
import probatio

from ..const import (
    CONF_ACCESS_MINUTES,
    CONF_API_KEY,
    CONF_ARRIVE_BY,
    CONF_DEPARTURE,
    CONF_DESTINATION,
    CONF_JOURNEY_MINUTES,
    CONF_LATEST_DEPARTURE,
    CONF_NAME,
    CONF_ORIGIN,
    CONF_PROVIDER,
    CONF_RETURN_OF,
    CONF_STATIONS,
    CONF_URL,
    CONF_VIA,
    SUBENTRY_COMMUTE,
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
from .commute_times import RETURN_DEPARTURE, RETURN_LATEST
from .fields import FormError, checked_name, is_web_address, shown
from .subentry import SubentryForm

_ENDS = (CONF_ORIGIN, CONF_DESTINATION)
_STOPS = (CONF_ORIGIN, CONF_VIA, CONF_DESTINATION)
_ONE_WAY_ONLY = (
    CONF_NAME,
    CONF_ACCESS_MINUTES,
    CONF_ARRIVE_BY,
    CONF_JOURNEY_MINUTES,
    CONF_LATEST_DEPARTURE,
)
_OFFERED_HOURS = timedelta(hours=2)


class CommuteFlow(SubentryForm):
    """Add or edit a commute."""

    _route: dict[str, Any]
    _provider: Provider
    _found: dict[str, list[Station]]
    _stations: list[Station]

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
        """Search for the stations."""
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
        if not values.get(CONF_VIA):
            values.pop(CONF_VIA, None)
        stops = _STOPS if CONF_VIA in values else _ENDS
        self._found = {stop: await self._async_search(stop) for stop in stops}
        if any(len(stations) > 1 for stations in self._found.values()):
            return await self.async_step_stations()
        return await self._async_choose(*(self._found[end][0] for end in stops))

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
                for end in self._found
            )
            try:
                return await self._async_choose(*chosen)
            except FormError as err:
                if next(iter(err.errors)) not in (*_STOPS, "base"):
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
        own = self.edited.subentry_id if self.edited else ""
        form = commute_fields.TrainForm(
            self.hass,
            self._get_entry(),
            self._trains,
            [other for other in self.siblings if other.data.get(CONF_RETURN_OF) != own],
            changes=CONF_VIA in self._route,
            new=self.edited is None,
        )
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
                CONF_ORIGIN: one_line(self._stations[0].name),
                CONF_DESTINATION: one_line(self._stations[-1].name),
            }
            | (error.placeholders if error else {}),
            last_step=True,
        )

    async def _async_search(self, end: str) -> list[Station]:
        text, old = self._route.get(end, ""), self.edited.data if self.edited else {}
        if old and (old[CONF_PROVIDER], old.get(end)) == (
            self._route[CONF_PROVIDER],
            text,
        ):
            return [stations_of(old)[{CONF_ORIGIN: 0, CONF_VIA: 1}.get(end, -1)]]
        try:
            stations = await self._provider.async_search(text) if text else []
        except ProviderError as err:
            raise FormError("base", "cannot_search", str(err)) from err
        if not stations:
            raise FormError(end, "station_not_found", text)
        return stations

    async def _async_choose(self, *stations: Station) -> SubentryFlowResult:
        if stations[0].id == stations[-1].id:
            raise FormError(CONF_DESTINATION, "same_station")
        if len({station.id for station in stations}) < len(stations):
            raise FormError(CONF_VIA, "same_station")
        self._stations, now = list(stations), dt_util.utcnow()
        try:
            for at, ends in enumerate(pairwise(stations)):
                leg = await self._provider.async_confirm(Leg(*ends), now)
                self._stations[at : at + 2] = leg.origin, leg.destination
        except KeyRejectedError as err:
            raise FormError(CONF_API_KEY, "invalid_auth", str(err)) from err
        except UnknownStationError as err:
            names = ", ".join(station.name for station in stations)
            raise FormError(CONF_ORIGIN, "station_not_found", names) from err
        except ProviderError as err:
            # An outage must not stop someone who knows that the settings are right.
            if self._unreachable != self._route:
                self._unreachable = self._route
                raise FormError("base", "cannot_connect", str(err)) from err
        zone = await async_zone_of(self._stations[0])
        with suppress(ProviderError):
            board = await self._provider.async_trains(
                Leg(*self._stations[:2]), now, now + _OFFERED_HOURS, now
            )
            self._trains = commute_fields.train_options(board.services, zone)
        return await self.async_step_train()

    def _save(self, train: dict[str, Any]) -> SubentryFlowResult:
        leaves, latest = (
            train.pop(RETURN_DEPARTURE, None),
            train.pop(RETURN_LATEST, None),
        )
        data = self._route | _places(self._stations) | train
        title = self._title(data)
        if leaves is None:
            return self.save(title, data)
        # A flow ends with one subentry, and the return needs the other's id.
        out = ConfigSubentry(
            data=MappingProxyType(data),
            subentry_type=SUBENTRY_COMMUTE,
            title=title,
            unique_id=None,
        )
        self.hass.config_entries.async_add_subentry(self._get_entry(), out)
        back = {k: v for k, v in data.items() if k not in _ONE_WAY_ONLY}
        back |= _places(self._stations[::-1])
        back |= {CONF_DEPARTURE: leaves, CONF_RETURN_OF: out.subentry_id}
        if latest:
            back[CONF_LATEST_DEPARTURE] = latest
        return self.save(self._title(back), back)

    def _title(self, data: Mapping[str, Any]) -> str:
        title: str = (
            data.get(CONF_NAME) or f"{data[CONF_ORIGIN]} to {data[CONF_DESTINATION]}"
        )
        if any(other.title == title for other in self.siblings):
            title += f" at {data[CONF_DEPARTURE]}"
        return title


def _places(stations: Sequence[Station]) -> dict[str, Any]:
    """Return the stations as they are stored, and their names as they are shown."""
    keys = _STOPS if len(stations) == len(_STOPS) else _ENDS
    names = {key: one_line(s.name) for key, s in zip(keys, stations, strict=True)}
    return names | {CONF_STATIONS: encode(list(stations))}

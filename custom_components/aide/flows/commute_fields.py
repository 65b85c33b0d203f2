"""The fields of a commute's forms."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import tzinfo
from typing import Any

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.selector import (
    BooleanSelector,
    NumberSelector,
    NumberSelectorConfig,
    NumberSelectorMode,
    SelectOptionDict,
    SelectSelector,
    SelectSelectorConfig,
    SelectSelectorMode,
    TextSelector,
    TimeSelector,
)
import probatio

from ..const import (
    CONF_ACCESS_MINUTES,
    CONF_ARRIVE_BY,
    CONF_CALENDARS,
    CONF_CHANGE_MINUTES,
    CONF_CLAIM_MINUTES,
    CONF_DAYS,
    CONF_DELAY_MINUTES,
    CONF_DEPARTURE,
    CONF_DESTINATION,
    CONF_EVENING_CHECK,
    CONF_JOURNEY_MINUTES,
    CONF_LATE_MINUTES,
    CONF_LATEST_DEPARTURE,
    CONF_LEAD_MINUTES,
    CONF_NAME,
    CONF_ORIGIN,
    CONF_POLL_MINUTES,
    CONF_PROVIDER,
    CONF_RETURN_OF,
    CONF_UNMARKED_DAY,
    CONF_URL,
    CONF_VIA,
    DOMAIN,
    SUBENTRY_FEED,
)
from ..hub.settings import Settings
from ..language.messages import Text
from ..rail.commute import DEFAULTS, SKIP, WATCH, WEEKDAYS
from ..rail.model import Service, Station, minutes
from ..rail.runtime import PROVIDERS
from .commute_times import RETURN_DEPARTURE, RETURN_LATEST, check_times
from .fields import FormError, filled
from .sections import SectionedForm, Sections

ROUTE = probatio.Schema(
    {
        probatio.Required(CONF_ORIGIN): TextSelector(),
        probatio.Required(CONF_DESTINATION): TextSelector(),
        probatio.Optional(CONF_VIA): TextSelector(),
        probatio.Required(CONF_PROVIDER): SelectSelector(
            SelectSelectorConfig(options=list(PROVIDERS), translation_key="provider")
        ),
        probatio.Optional(CONF_NAME): TextSelector(),
        probatio.Optional(CONF_URL): TextSelector(),
    }
)
ROUTE_SECTIONS: Sections = {"more": (CONF_NAME, CONF_URL)}

_TRAIN_SECTIONS: Sections = {
    "way_back": (CONF_RETURN_OF, RETURN_DEPARTURE, RETURN_LATEST),
    "leeway": (CONF_LATEST_DEPARTURE, CONF_ARRIVE_BY),
    "markers": (CONF_CALENDARS, CONF_UNMARKED_DAY),
    "extras": (CONF_EVENING_CHECK, CONF_CLAIM_MINUTES),
    "timing": (
        CONF_DELAY_MINUTES,
        CONF_LEAD_MINUTES,
        CONF_LATE_MINUTES,
        CONF_POLL_MINUTES,
    ),
}
_WORKING_LOCATION = "working_location"
_LIMITS = {
    CONF_ACCESS_MINUTES: (0, 180),
    CONF_CHANGE_MINUTES: (0, 60),
    CONF_CLAIM_MINUTES: (1, 120),
    CONF_DELAY_MINUTES: (1, 120),
    CONF_LEAD_MINUTES: (1, 230),
    CONF_LATE_MINUTES: (0, 360),
    CONF_POLL_MINUTES: (1, 30),
}
# Checked by us, so that a refusal is translated and gives the limits.
_MINUTES = NumberSelector(
    NumberSelectorConfig(mode=NumberSelectorMode.BOX, unit_of_measurement="min")
)


def stations(found: Mapping[str, list[Station]]) -> probatio.Schema:
    """Return a choice among the stations found for each end."""
    return probatio.Schema(
        {
            probatio.Required(end, default=options[0].id): SelectSelector(
                SelectSelectorConfig(
                    options=[
                        SelectOptionDict(
                            value=s.id,
                            label=f"{s.name} ({s.area})" if s.area else s.name,
                        )
                        for s in options
                    ],
                    mode=SelectSelectorMode.DROPDOWN,
                )
            )
            for end, options in found.items()
        }
    )


def train_options(services: Sequence[Service], zone: tzinfo) -> list[SelectOptionDict]:
    """Return the listed trains, each by its timetabled departure."""
    labels, shared = {}, Counter(service.scheduled for service in services)
    for service in services:
        if service.arrival and (arrives := service.arrival.scheduled):
            leaves = f"{service.scheduled.astimezone(zone):%H:%M}"
            # Only their length tells apart two trains that leave in one minute.
            twin = (
                f"/{minutes(arrives, service.scheduled)}"
                if shared[service.scheduled] > 1
                else ""
            )
            labels[leaves + twin] = f"{leaves} → {arrives.astimezone(zone):%H:%M}"
    return [SelectOptionDict(value=time, label=label) for time, label in labels.items()]


class TrainForm:
    """The form that asks which train, on which days."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        trains: list[SelectOptionDict],
        outward: Sequence[ConfigSubentry],
        *,
        changes: bool,
        new: bool,
    ) -> None:
        """Take the trains to offer, and the commutes that this could return from."""
        self._outward = {other.subentry_id: other.title for other in outward}
        self._changes, self._new = changes, new
        self._hass = hass
        self._settings = Settings(hass, entry)
        self._trains = trains

    def fields(self) -> SectionedForm:
        """Return the fields."""
        # Otherwise the frontend chooses the next train, which is rarely the usual one.
        blank = {"suggested_value": ""}
        fields: dict[Any, Any] = {
            probatio.Required(CONF_DEPARTURE, description=blank): SelectSelector(
                SelectSelectorConfig(
                    options=self._trains,
                    custom_value=True,
                    mode=SelectSelectorMode.DROPDOWN,
                )
            ),
            probatio.Optional(CONF_LATEST_DEPARTURE): TimeSelector(),
            probatio.Optional(CONF_ARRIVE_BY): TimeSelector(),
            **({_with_default(CONF_CHANGE_MINUTES): _MINUTES} if self._changes else {}),
            _with_default(CONF_DAYS): SelectSelector(
                SelectSelectorConfig(
                    options=list(WEEKDAYS), multiple=True, translation_key="days"
                )
            ),
            probatio.Optional(CONF_ACCESS_MINUTES): _MINUTES,
            probatio.Optional(CONF_EVENING_CHECK): TimeSelector(),
            probatio.Optional(CONF_CLAIM_MINUTES): _MINUTES,
            probatio.Optional(CONF_CALENDARS): SelectSelector(
                SelectSelectorConfig(
                    options=self._calendars(),
                    multiple=True,
                    mode=SelectSelectorMode.DROPDOWN,
                )
            ),
            _with_default(CONF_UNMARKED_DAY): SelectSelector(
                SelectSelectorConfig(
                    options=[WATCH, SKIP], translation_key="unmarked_day"
                )
            ),
        }
        if self._working_locations():
            fields[probatio.Optional(_WORKING_LOCATION, default=True)] = (
                BooleanSelector()
            )
        if self._outward:
            options = [
                SelectOptionDict(value=id_, label=name)
                for id_, name in self._outward.items()
            ]
            fields[probatio.Optional(CONF_RETURN_OF)] = SelectSelector(
                SelectSelectorConfig(options=options, mode=SelectSelectorMode.DROPDOWN)
            )
        if self._new:
            fields[probatio.Optional(RETURN_DEPARTURE)] = TimeSelector()
            fields[probatio.Optional(RETURN_LATEST)] = TimeSelector()
        fields |= {_with_default(key): _MINUTES for key in _TRAIN_SECTIONS["timing"]}
        return SectionedForm(probatio.Schema(fields), _TRAIN_SECTIONS)

    def as_answers(self, data: Mapping[str, Any]) -> dict[str, Any]:
        """Return a stored commute as the form's values."""
        offered = {option["value"] for option in self._calendars()}
        linked = data.get(CONF_RETURN_OF) in self._outward
        return {
            **{k: v for k, v in data.items() if linked or k != CONF_RETURN_OF},
            CONF_DEPARTURE: "/".join(
                str(data[k])
                for k in (CONF_DEPARTURE, CONF_JOURNEY_MINUTES)
                if k in data
            ),
            CONF_CALENDARS: [c for c in data.get(CONF_CALENDARS, ()) if c in offered],
        }

    def accept(self, answers: Mapping[str, Any]) -> dict[str, Any]:
        """Check the answers, take up the offered calendar, and return the data."""
        if not answers[CONF_DAYS]:
            raise FormError(CONF_DAYS, "no_days")
        data = {**DEFAULTS, **filled(answers)}
        check_times(data)
        if CONF_RETURN_OF in data and RETURN_DEPARTURE in data:
            raise FormError(RETURN_DEPARTURE, "already_a_return")
        for key, (least, most) in _LIMITS.items():
            if key in data and not least <= data[key] <= most:
                allowed = Text("rail.allowed_range", least=least, most=most)
                raise FormError(
                    key, f"{key}_out_of_range", self._settings.language.render(allowed)
                )
        if data.pop(_WORKING_LOCATION, False):
            added = self._use_working_locations()
            if CONF_CALENDARS in data:
                data[CONF_CALENDARS] = list(
                    dict.fromkeys((*data[CONF_CALENDARS], *added))
                )
        return data

    def _calendars(self) -> list[SelectOptionDict]:
        names = {
            state.entity_id: state.name
            for state in self._hass.states.async_all("calendar")
        }
        names = {id_: id_ for id_ in self._settings.calendars} | names
        names |= {
            feed.subentry_id: feed.title
            for feed in self._settings.subentries(SUBENTRY_FEED)
        }
        return [SelectOptionDict(value=id_, label=name) for id_, name in names.items()]

    def _working_locations(self) -> list[er.RegistryEntry]:
        """Return Google's working-location calendars that this person does not use."""
        registry, own = er.async_get(self._hass), self._settings.calendars
        accounts = {
            row.config_entry_id for id_ in own if (row := registry.async_get(id_))
        }
        return [
            row
            for row in registry.entities.values()
            if (row.platform, row.translation_key) == ("google", "working_location")
            and row.entity_id not in own
            and (
                row.config_entry_id in accounts
                or len(self._hass.config_entries.async_entries(DOMAIN)) == 1
            )
        ]

    def _use_working_locations(self) -> list[str]:
        added = [row.entity_id for row in self._working_locations()]
        for entity_id in added:
            er.async_get(self._hass).async_update_entity(entity_id, disabled_by=None)
        entry = self._settings.entry
        data = {**entry.data, CONF_CALENDARS: [*self._settings.calendars, *added]}
        self._hass.config_entries.async_update_entry(entry, data=data)
        return added


def _with_default(key: str) -> probatio.Optional:
    return probatio.Optional(key, default=DEFAULTS[key])

"""The two forms for a person: who they are, then their phones and lists."""

from collections.abc import Mapping
from typing import Any

from homeassistant.config_entries import (
    SOURCE_RECONFIGURE,
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
)
from homeassistant.helpers.selector import (
    SelectSelector,
    SelectSelectorConfig,
    SelectSelectorMode,
    TextSelector,
)
import probatio

from ..const import (
    CONF_AI_TASK,
    CONF_CALENDARS,
    CONF_CATEGORIES,
    CONF_DEFAULT_LIST,
    CONF_LISTS,
    CONF_NAME,
    CONF_NOTIFY,
    CONF_PERSON,
    CONF_SATELLITES,
)
from ..hub.messages.targets import is_action, registered_phones
from ..hub.settings import Settings, everyone, home_language, user_of, vocabulary
from ..hub.storage import is_too_new
from ..language.text import fold
from .default_list import async_create_list
from .fields import (
    FormError,
    check_entities,
    checked_name,
    entity,
    exists,
    filled,
    shown,
)

_WHO = probatio.Schema(
    {
        probatio.Required(CONF_NAME): TextSelector(),
        probatio.Optional(CONF_PERSON): entity("person"),
    }
)
_ENTITY_FIELDS = {
    CONF_DEFAULT_LIST: entity("todo"),
    CONF_LISTS: entity("todo", multiple=True),
    CONF_CALENDARS: entity("calendar", multiple=True),
    CONF_SATELLITES: entity("assist_satellite", multiple=True),
    CONF_AI_TASK: entity("ai_task"),
}


class PersonFlow(ConfigFlow):
    """Add or edit a person."""

    _who: dict[str, Any]

    @property
    def _edited(self) -> ConfigEntry | None:
        if self.source == SOURCE_RECONFIGURE:
            return self._get_reconfigure_entry()
        return None

    @property
    def _others(self) -> list[Settings]:
        return [p for p in everyone(self.hass) if p.entry is not self._edited]

    async def async_step_user(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Ask who this is."""
        return await self._async_who("user", user_input)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Edit who this is."""
        if is_too_new(self._get_reconfigure_entry()):
            return self.async_abort(reason="too_new")
        return await self._async_who("reconfigure", user_input)

    async def async_step_sources(
        self, user_input: Mapping[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Ask where messages go and what is read."""
        error = None
        if user_input is None:
            user_input = self._edited.data if self._edited else self._suggest_sources()
        else:
            try:
                return await self._async_save(filled(user_input))
            except FormError as err:
                error = err
        schema = probatio.Schema(
            {probatio.Optional(CONF_NOTIFY): self._target_picker()}
            | {probatio.Optional(key): picker for key, picker in _ENTITY_FIELDS.items()}
        )
        return self.async_show_form(
            step_id="sources",
            data_schema=self.add_suggested_values_to_schema(schema, user_input),
            last_step=True,
            **shown(error),
        )

    async def _async_who(
        self, step_id: str, values: Mapping[str, Any] | None
    ) -> ConfigFlowResult:
        error = None
        if values is None:
            values = self._edited.data if self._edited else self._suggest_who()
        else:
            self._who = filled(values)
            try:
                self._check_who()
            except FormError as err:
                error = err
            else:
                return await self.async_step_sources()
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(_WHO, values),
            last_step=False,
            **shown(error),
        )

    def _check_who(self) -> None:
        name = self._who[CONF_NAME] = checked_name(self._who.get(CONF_NAME, ""))
        check_entities(self.hass, self._who, CONF_PERSON)
        for other in self._others:
            if other.person and other.person == self._who.get(CONF_PERSON):
                raise FormError(CONF_PERSON, "person_taken", other.name)
            if fold(other.name) == fold(name):
                raise FormError(CONF_NAME, "name_taken", other.name)

    async def _async_save(self, sources: dict[str, Any]) -> ConfigFlowResult:
        self._check_who()  # Another flow may have finished since the first step.
        for target in sources.get(CONF_NOTIFY, ()):
            if not target.startswith("notify.") or not (
                is_action(self.hass, target) or exists(self.hass, target)
            ):
                raise FormError(CONF_NOTIFY, "target_not_found", target)
        check_entities(self.hass, sources, *_ENTITY_FIELDS)
        name = self._who[CONF_NAME]
        if CONF_DEFAULT_LIST not in sources:
            taken = {other.default_list for other in self._others}
            language = home_language(self.hass)
            sources[CONF_DEFAULT_LIST] = await async_create_list(
                self.hass, name, taken, language
            )
        data = self._who | sources
        if self._edited:
            return self.async_update_and_abort(self._edited, title=name, data=data)
        options = {CONF_CATEGORIES: list(vocabulary(self.hass))}
        return self.async_create_entry(title=name, data=data, options=options)

    def _suggest_who(self) -> dict[str, Any]:
        taken = {other.person for other in self._others}
        for state in self.hass.states.async_all("person"):
            if state.entity_id not in taken:
                return {CONF_NAME: state.name, CONF_PERSON: state.entity_id}
        return {}

    def _suggest_sources(self) -> dict[str, Any]:
        user_id = user_of(self.hass, self._who.get(CONF_PERSON))
        phones = [
            p for p in registered_phones(self.hass) if is_action(self.hass, p.action)
        ]
        # With no login to go by, a phone is this person's only if nobody else has one.
        alone = not self._others and len({phone.user_id for phone in phones}) == 1
        private = {other.default_list for other in self._others}
        return {
            CONF_NOTIFY: [
                phone.action
                for phone in phones
                if (phone.user_id == user_id if user_id else alone)
            ],
            CONF_LISTS: sorted(
                set(self.hass.states.async_entity_ids("todo")) - private
            ),
        }

    def _target_picker(self) -> SelectSelector:
        actions = self.hass.services.async_services_for_domain("notify")
        names = (f"notify.{name}" for name in actions)
        targets = {name for name in names if is_action(self.hass, name)}
        return SelectSelector(
            SelectSelectorConfig(
                options=sorted(
                    targets.union(self.hass.states.async_entity_ids("notify"))
                ),
                multiple=True,
                custom_value=True,
                mode=SelectSelectorMode.DROPDOWN,
            )
        )

"""Create a Local To-do list for a person who picked none."""

from itertools import count

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.config_entries import SOURCE_USER
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.util import slugify

from ..const import CONF_DEFAULT_LIST
from ..language.messages import Language, Text
from .fields import FormError

_LOCAL_TODO = "local_todo"


async def async_create_list(
    hass: HomeAssistant, name: str, taken: set[str], language: Language
) -> str:
    """Return the person's list: the one from an earlier set-up, or a new one."""
    for number in count(1):
        title = language.render(Text("home.default_list", name=name, number=number))
        if (entity_id := _find(hass, title)) not in taken:
            break
    if entity_id is None:
        try:
            await hass.config_entries.flow.async_init(
                _LOCAL_TODO,
                context={"source": SOURCE_USER},
                data={"todo_list_name": title},
            )
        except HomeAssistantError as err:
            raise FormError(CONF_DEFAULT_LIST, "list_not_created") from err
    if (entity_id := _find(hass, title)) is None:
        raise FormError(CONF_DEFAULT_LIST, "list_not_created")
    # It exists to be spoken to, even where new entities are hidden from Assist.
    async_expose_entity(hass, "conversation", entity_id, should_expose=True)
    return entity_id


def _find(hass: HomeAssistant, title: str) -> str | None:
    for entry in hass.config_entries.async_entries(_LOCAL_TODO):
        if entry.data.get("storage_key") == slugify(title):
            return er.async_get(hass).async_get_entity_id(
                "todo", _LOCAL_TODO, entry.entry_id
            )
    return None

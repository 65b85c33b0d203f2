"""The notice inside Home Assistant for a message that no target is known to have."""

from homeassistant.components import persistent_notification
from homeassistant.core import HomeAssistant, callback

from ..language.text import escape_markdown
from .model import Kind, Message
from .settings import is_home_of_one


@callback
def show(hass: HomeAssistant, name: str, kind: Kind, message: Message) -> None:
    """Raise the notice. Every user sees it, so it holds the text only for one."""
    text = f"A message for {escape_markdown(name)} may not have reached them."
    if kind is not Kind.CONTEXT and is_home_of_one(hass):
        lines = map(escape_markdown, message.body.splitlines())
        text += f"\n\n**{escape_markdown(message.title)}**\n\n" + "  \n".join(lines)
    else:
        text += " They can read it with the action `aide.get_history`."
    persistent_notification.async_create(hass, text, "Aide", message.tag)


@callback
def dismiss(hass: HomeAssistant, message: Message) -> None:
    """Withdraw the notice, if there is one."""
    persistent_notification.async_dismiss(hass, message.tag)

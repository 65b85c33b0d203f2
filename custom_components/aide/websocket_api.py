"""What the card needs beyond the actions: a live view, and adding by sentence."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.const import ATTR_CONFIG_ENTRY_ID
from homeassistant.core import CALLBACK_TYPE, Context, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_time_change
import probatio

from .features import operations_for
from .hub.callers import Caller, Channel, async_identify, who_is_meant
from .hub.deferred import Deferred
from .hub.errors import as_sentence, invalid
from .hub.household import PEOPLE_CHANGED
from .hub.operations import Reply, Understood, checked, text
from .rail.runtime import Rail

_VIEW: Deferred[Callable[..., Awaitable[Reply]]] = Deferred("card_view", "async_view")
_UNDERSTAND: Deferred[Callable[[HomeAssistant, Caller, str], Understood]] = Deferred(
    "reminders.sentences", "understand_addition"
)
_TYPED = probatio.Schema({"text": text})


@callback
def async_setup_websocket(hass: HomeAssistant) -> None:
    """Register the commands."""
    websocket_api.async_register_command(hass, _subscribe)
    websocket_api.async_register_command(hass, _add)


@websocket_api.websocket_command(
    {
        probatio.Required("type"): "aide/subscribe",
        probatio.Optional(ATTR_CONFIG_ENTRY_ID): str,
    }
)
@callback
def _subscribe(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
) -> None:
    """Send a person's day now, and again whenever it changes."""
    feed = _Feed(
        hass,
        connection.context(msg),
        msg.get(ATTR_CONFIG_ENTRY_ID) or None,
        lambda view: connection.send_event(msg["id"], view),
    )
    connection.subscriptions[msg["id"]] = feed.stop
    connection.send_result(msg["id"])
    feed.refresh()


@websocket_api.websocket_command(
    {
        probatio.Required("type"): "aide/add",
        probatio.Required("text"): object,
        probatio.Optional(ATTR_CONFIG_ENTRY_ID): str,
    }
)
@websocket_api.async_response
async def _add(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
) -> None:
    """Add what a sentence asks for, as if it had been said to Assist."""
    understand = await _UNDERSTAND.async_get(hass)
    caller = await async_identify(hass, Channel.SENTENCE, connection.context(msg))
    person = who_is_meant(hass, caller, msg.get(ATTR_CONFIG_ENTRY_ID) or None)
    if not (typed := checked(_TYPED, {"text": msg["text"]})["text"]):
        raise invalid("text_empty")
    understood = understand(hass, caller, typed)
    operation = operations_for(Channel.SENTENCE)[understood.operation]
    reply = await operation.async_run(person, caller, understood.arguments)
    connection.send_result(msg["id"], reply)


class _Feed:
    """One subscription. It keeps no person, so it outlives a reload."""

    def __init__(
        self,
        hass: HomeAssistant,
        context: Context,
        entry_id: str | None,
        send: Callable[[Reply], None],
    ) -> None:
        self._hass = hass
        self._context = context
        self._entry_id = entry_id
        self._send = send
        self._sent: Reply | None = None
        self._stale = False
        self._task: asyncio.Task[None] | None = None
        self._following: list[CALLBACK_TYPE] = []
        self._always = [
            async_dispatcher_connect(hass, PEOPLE_CHANGED, self.refresh),
            async_track_time_change(hass, self.refresh, hour=0, minute=0, second=0),
        ]

    @callback
    def refresh(self, *_cause: object) -> None:
        """Look again soon, once for a burst of changes."""
        self._stale = True
        if self._always and (self._task is None or self._task.done()):
            self._task = self._hass.async_create_task(
                self._async_catch_up(), "aide card", eager_start=False
            )

    @callback
    def stop(self) -> None:
        """Stop listening."""
        if self._task:
            self._task.cancel()
        _release(self._always)
        _release(self._following)

    async def _async_catch_up(self) -> None:
        while self._stale:
            self._stale = False
            try:
                view = await self._async_look()
            except HomeAssistantError as err:
                view = {"error": err.translation_key, "message": as_sentence(err)}
            if view != self._sent:
                self._sent = view
                self._send(view)

    async def _async_look(self) -> Reply:
        _release(self._following)
        async_view = await _VIEW.async_get(self._hass)
        # Asked each time, since a user's rights and an entry's owner can change.
        caller = await async_identify(self._hass, Channel.ACTION, self._context)
        person = who_is_meant(self._hass, caller, self._entry_id)
        rail = next((f for f in person.features if isinstance(f, Rail)), None)
        watches = rail.watches.values() if rail else ()
        self._following += [
            person.items.listen(self.refresh),
            person.journal.listen(self.refresh),
            person.outbox.listen(self.refresh),
            *(watch.async_add_listener(self.refresh) for watch in watches),
        ]
        return await async_view(person, caller, commutes=bool(watches))


def _release(listeners: list[CALLBACK_TYPE]) -> None:
    while listeners:
        listeners.pop()()

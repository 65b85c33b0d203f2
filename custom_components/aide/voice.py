"""Operations as sentences. The only file that leans on conversation's internals."""

import asyncio
from typing import Any

from homeassistant.components import conversation
from homeassistant.components.conversation.chat_log import current_chat_log
from homeassistant.core import CALLBACK_TYPE, Context
from homeassistant.helpers import config_validation as cv, intent, trigger
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.script import ScriptRunResult

from .const import DOMAIN, MAX_TEXT_LENGTH
from .features import SENTENCES, operations_for
from .hub.household.callers import Caller, Channel, async_identify, satellite_of
from .hub.household.household import Household, HouseholdService
from .hub.household.person import PEOPLE_CHANGED
from .hub.logs import private_logger
from .hub.operations import Sentences
from .language.messages import ENGLISH, Text
from .spoken_reply import WENT_WRONG, async_answer

_LOGGER = private_logger(__name__)

# Room for the words around the longest text.
_LONGEST = MAX_TEXT_LENGTH + 200
_NOTHING_TO_ACT_ON = frozenset({"not_found", "list_not_found"})


class SentenceTriggers(HouseholdService):
    """One trigger for the household, so that one sentence does one thing."""

    def __init__(self, household: Household) -> None:
        """Prepare, with no sentence taken."""
        super().__init__(household)
        self._in_use: list[Sentences] = []
        self._templates: list[str] = []
        self._detach: CALLBACK_TYPE | None = None
        self._stop_listening: CALLBACK_TYPE | None = None
        self._lock = asyncio.Lock()

    async def async_start(self) -> None:
        """Take the sentences that everyone has a use for, and later the others."""
        self._stop_listening = async_dispatcher_connect(
            self.hass, PEOPLE_CHANGED, self._async_update
        )
        await self._async_update()

    async def async_stop(self) -> None:
        """Give the sentences back."""
        if self._stop_listening:
            self._stop_listening()
            self._stop_listening = None
        await self._async_update()

    async def _async_update(self) -> None:
        """Register the templates, as an automation's sentence trigger would."""
        async with self._lock:
            wanted = [
                feature
                for feature in (SENTENCES if self._stop_listening else ())
                if feature.needs is None or self.household.has(feature.needs)
            ]
            templates = [t for feature in wanted for t in feature.templates(self.hass)]
            if templates == self._templates:
                return
            if self._detach:
                self._detach()
            self._detach, self._in_use, self._templates = None, wanted, templates
            if templates:
                config = await trigger.async_validate_trigger_config(
                    self.hass,
                    cv.TRIGGER_SCHEMA(
                        [{"trigger": "conversation", "command": templates}]
                    ),
                )
                self._detach = await trigger.async_initialize_triggers(
                    self.hass, config, self._async_heard, DOMAIN, "Aide", _LOGGER.log
                )

    async def _async_heard(
        self, variables: dict[str, Any], _context: Context | None = None
    ) -> ScriptRunResult:
        given = variables["trigger"]["user_input"]
        heard = conversation.ConversationInput(
            **given | {"context": Context(**given["context"])}
        )
        language = ENGLISH  # Until the caller is known.
        try:
            satellite = heard.satellite_id or satellite_of(self.hass, heard.device_id)
            caller = await async_identify(
                self.hass, Channel.SENTENCE, heard.context, satellite, heard.language
            )
            language = caller.language
            speech = await self._async_answer(heard, caller)
        except Exception:
            _LOGGER.exception("Could not answer a sentence")
            speech = language.render(WENT_WRONG)
        return ScriptRunResult(speech, None, {})

    async def _async_answer(
        self, heard: conversation.ConversationInput, caller: Caller
    ) -> str:
        if len(heard.text) > _LONGEST:
            return caller.language.render(Text("home.too_long", limit=_LONGEST))
        speech = None
        for feature in self._in_use:
            if command := feature.understand(self.hass, caller, heard.text):
                operation = operations_for(Channel.SENTENCE)[command.operation]
                reply = await async_answer(
                    self.hass, operation, caller, command.arguments
                )
                speech = str(reply["speech"])
                outcome = reply.get("error") or reply.get("result")
                if not (command.tentative and outcome in _NOTHING_TO_ACT_ON):
                    return speech
        speech = await self._async_hand_back(heard, caller) or speech
        return speech or caller.language.render(Text("home.not_understood"))

    async def _async_hand_back(
        self, heard: conversation.ConversationInput, caller: Caller
    ) -> str | None:
        """Let the built-in intents answer, since a trigger cannot decline."""
        if (chat_log := current_chat_log.get()) is None:
            return None
        try:
            response = await conversation.async_handle_intents(
                self.hass, heard, chat_log
            )
        except intent.UnknownIntent:
            # It has sentences for integrations that are not set up.
            return None
        if response is None:
            return None
        speech = str(response.speech.get("plain", {}).get("speech", ""))
        return speech or caller.language.render(Text("home.done"))

"""Operations as sentences."""

import asyncio

from homeassistant.components import conversation
from homeassistant.core import CALLBACK_TYPE
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from .assist import async_is_users_own, async_pass_on, register_sentences
from .const import MAX_TEXT_LENGTH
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
                self._detach = await register_sentences(
                    self.hass, templates, self._async_heard
                )

    async def _async_heard(self, heard: conversation.ConversationInput) -> str:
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
        return speech

    async def _async_answer(
        self, heard: conversation.ConversationInput, caller: Caller
    ) -> str:
        if len(heard.text) > _LONGEST:
            return caller.language.render(Text("home.too_long", limit=_LONGEST))
        speech = None
        theirs = await async_is_users_own(self.hass, heard)
        for feature in () if theirs else self._in_use:
            if command := feature.understand(self.hass, caller, heard.text):
                operation = operations_for(Channel.SENTENCE)[command.operation]
                reply = await async_answer(
                    self.hass, operation, caller, command.arguments
                )
                speech = str(reply["speech"])
                outcome = reply.get("error") or reply.get("result")
                if not (command.tentative and outcome in _NOTHING_TO_ACT_ON):
                    return speech
        passed = await async_pass_on(self.hass, heard, keep_lists=speech is not None)
        if passed is not None:
            return passed or caller.language.render(Text("home.done"))
        return speech or caller.language.render(Text("home.not_understood"))

"""Operations as intents, for people's own sentences in any language."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from .features import operations_for
from .hub.household.callers import Channel, async_identify, satellite_of
from .hub.operations import Operation
from .spoken_reply import async_answer


async def async_setup_intents(hass: HomeAssistant) -> None:
    """Register AideAddNote, AideAddReminder and the rest."""
    for operation in operations_for(Channel.INTENT).values():
        intent.async_register(hass, OperationIntent(operation))


class OperationIntent(intent.IntentHandler):
    """An intent whose slots are an operation's fields."""

    def __init__(self, operation: Operation) -> None:
        """Name the intent after the operation."""
        self._operation = operation
        self.intent_type = "Aide" + operation.name.title().replace("_", "")
        self.description = operation.tool.description if operation.tool else None

    async def async_handle(self, intent_obj: intent.Intent) -> intent.IntentResponse:
        """Answer in words, and give the response to the sentence's own template."""
        hass = intent_obj.hass
        satellite = intent_obj.satellite_id or satellite_of(hass, intent_obj.device_id)
        caller = await async_identify(
            hass, Channel.INTENT, intent_obj.context, satellite, intent_obj.language
        )
        # Core adds slots of its own, such as the satellite's area.
        fields = set(map(str, self._operation.schema.schema))
        slots = {k: v["value"] for k, v in intent_obj.slots.items() if k in fields}
        reply = await async_answer(hass, self._operation, caller, slots)
        response = intent_obj.create_response()
        if "error" in reply:
            code = intent.IntentResponseErrorCode.FAILED_TO_HANDLE
            response.async_set_error(code, reply["speech"])
        else:
            response.async_set_speech(reply["speech"])
            response.async_set_speech_slots(reply)
        return response

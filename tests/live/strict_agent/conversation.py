from itertools import pairwise

from homeassistant.components import conversation
from homeassistant.exceptions import HomeAssistantError


async def async_setup_entry(hass, entry, add):
    add([Strict()])


def check(content):
    """Hold a log to the strictest rules of Anthropic, OpenAI and Gemini together."""
    system, *said = content
    assert system.role == "system"
    assert said[0].role == said[-1].role == "user"
    for before, after in pairwise(said):
        calls = [call.id for call in getattr(before, "tool_calls", None) or ()]
        assert calls == ([after.tool_call_id] if after.role == "tool_result" else [])
        assert before.role != after.role
        assert after.role != "user" or before.role == "assistant"


class Strict(conversation.ConversationEntity):
    _attr_name = "Strict"
    _attr_supported_features = conversation.ConversationEntityFeature.CONTROL
    _attr_supports_streaming = True
    supported_languages = "*"
    broken = False

    async def _async_handle_message(self, user_input, chat_log):
        if self.broken:
            raise HomeAssistantError("Out of credit")
        await chat_log.async_provide_llm_data(
            user_input.as_llm_context("strict_agent"), "assist"
        )
        check(chat_log.content)
        self.tools = [tool.name for tool in chat_log.llm_api.tools]
        heard = [said.content for said in chat_log.content if said.role == "user"]
        ending = "" if heard[-1].endswith("?") else "."

        async def stream():
            yield {"role": "assistant"}
            yield {"content": f"Model: {' / '.join(heard)}{ending}"}

        async for _ in chat_log.async_add_delta_content_stream(
            self.entity_id, stream()
        ):
            pass
        return conversation.async_get_result_from_chat_log(user_input, chat_log)

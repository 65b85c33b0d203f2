from homeassistant.components import conversation


async def async_setup_entry(hass, entry, add):
    add([Echo()])


class Echo(conversation.ConversationEntity):
    _attr_name = "Echo"
    supported_languages = "*"

    async def _async_handle_message(self, user_input, chat_log):
        await chat_log.async_provide_llm_data(
            user_input.as_llm_context("echo_agent"), ["assist", "aide_daily_context"]
        )
        tools = " ".join(tool.name for tool in chat_log.llm_api.tools)
        given = f"{chat_log.content[0].content}\n{tools}"
        chat_log.async_add_assistant_content_without_tools(
            conversation.AssistantContent(self.entity_id, given)
        )
        return conversation.async_get_result_from_chat_log(user_input, chat_log)

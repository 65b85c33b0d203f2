from homeassistant.config_entries import ConfigFlow


class EchoFlow(ConfigFlow, domain="echo_agent"):
    async def async_step_user(self, user_input=None):
        return self.async_create_entry(title="Echo", data={})

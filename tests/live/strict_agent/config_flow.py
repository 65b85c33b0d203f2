from homeassistant.config_entries import ConfigFlow


class StrictFlow(ConfigFlow, domain="strict_agent"):
    async def async_step_user(self, user_input=None):
        return self.async_create_entry(title="Strict", data={})

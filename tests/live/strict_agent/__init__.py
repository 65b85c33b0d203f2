"""A conversation agent that refuses a chat log which a real model would refuse."""


async def async_setup_entry(hass, entry):
    await hass.config_entries.async_forward_entry_setups(entry, ["conversation"])
    return True

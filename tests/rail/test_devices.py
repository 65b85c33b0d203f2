"""Devices follow the settings, with no reload."""

from homeassistant.helpers import device_registry as dr, entity_registry as er


async def test_devices_are_renamed_and_removed(home, ride):
    ann, hass = ride.person, home.hass

    def names():
        found = dr.async_entries_for_config_entry(
            dr.async_get(hass), ann.entry.entry_id
        )
        return {device.name for device in found}

    assert names() == {"Aide Ann", "Reading to London Paddington"}
    await ann.reconfigure(name="Annie")
    await ann.subentry_flow(
        "commute",
        ride.route | {"name": "To work"},
        {"departure": "08:15"},
        edit="Reading to London Paddington",
    )
    assert names() == {"Aide Annie", "To work"}
    hass.config_entries.async_remove_subentry(ann.entry, ann.subentry("To work"))
    await home.settle()
    assert names() == {"Aide Annie"}
    left = er.async_entries_for_config_entry(er.async_get(hass), ann.entry.entry_id)
    assert {row.translation_key for row in left} == {
        "next_reminder",
        "pause",
        "reminders_due",
        "trip_health",
    }

"""The options that take two forms."""

from tests.home import fields_of, suggested


async def test_only_google_is_asked_for_a_key(ann):
    assert "api_key" not in fields_of(await ann.options("lookup"))
    google = {"provider": "google"}
    await ann.options("lookup", google, {"api_key": " secret "})
    assert ann.entry.options["lookup"] == {"provider": "google", "api_key": "secret"}
    assert suggested(await ann.options("lookup", google)) == {"api_key": "secret"}
    await ann.options("lookup", {"provider": "photon"})
    assert ann.entry.options["lookup"] == {"provider": "photon"}


async def test_a_lists_settings_name_the_list(home, ann):
    assert (await ann.options("pick_list"))["last_step"] is False
    form = await ann.options("pick_list", {"list": ann.entry.data["default_list"]})
    name = home.hass.states.get(ann.entry.data["default_list"]).name
    assert form["description_placeholders"] == {"name": name}

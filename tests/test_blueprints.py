"""Each blueprint, run as an automation."""

from pathlib import Path
import shutil

from homeassistant.core import Context
from homeassistant.setup import async_setup_component
import pytest

BLUEPRINTS = Path(__file__).parent.parent / "blueprints"


async def use(home, name, **inputs):
    target = home.hass.config.path("blueprints")
    await home.hass.async_add_executor_job(shutil.copytree, BLUEPRINTS, target)
    automation = {"use_blueprint": {"path": f"aide/{name}.yaml", "input": inputs}}
    assert await async_setup_component(
        home.hass, "automation", {"automation": automation}
    )
    await home.settle()


@pytest.mark.usefixtures("errands")
async def test_a_shared_place_is_a_trip(home, ann):
    await use(home, "shared_place", person="person.ann", entry=ann.entry.entry_id)
    for user, data in (
        (home.admin, {"text": "Bright Horizons"}),
        (ann.user, {"text": "https://news.example/a"}),
        (ann.user, {"url": "https://news.example/b"}),
        (ann.user, {"text": "QFC\n1 Main St\nhttps://maps.example/x"}),
    ):
        home.hass.bus.async_fire("mobile_app.share", data, context=Context(user.id))
        await home.settle()
    assert await ann.reasons() == ["trip"]
    assert ann.phone.titles == ["🛒 Heading to QFC [grocery]"]

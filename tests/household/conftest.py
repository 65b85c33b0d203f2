"""Ann and Bob, who share a list, a speaker and a car."""

from types import SimpleNamespace

from homeassistant.components import conversation
from homeassistant.core import Context
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

KITCHEN = "assist_satellite.kitchen"


@pytest.fixture
async def family(home):
    home.hass.states.async_set(KITCHEN, "idle")
    shared = await home.add_list("Family")
    ann, bob = [
        await home.add_person(name, lists=[shared], satellites=[KITCHEN])
        for name in ("Ann", "Bob")
    ]
    announced = async_mock_service(home.hass, "assist_satellite", "announce")

    async def speaker(text):
        result = await conversation.async_converse(
            home.hass, text, None, Context(), satellite_id=KITCHEN
        )
        await home.settle()
        return result.response.speech["plain"]["speech"]

    async def move(person, latitude=None, state="not_home"):
        where = {"latitude": latitude, "longitude": -0.12} if latitude else {}
        entity_id = person.entry.data["person"]
        home.hass.states.async_set(
            entity_id, state, {"user_id": person.user.id, **where}
        )
        await home.settle()

    return SimpleNamespace(
        ann=ann, bob=bob, shared=shared, speaker=speaker, announced=announced, move=move
    )

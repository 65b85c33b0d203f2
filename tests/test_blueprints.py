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


async def mood(ann):
    block = (await ann.call("refresh_daily_context"))["block"]
    return block.partition("**Mood:** ")[2].splitlines()[0]


async def test_mail_gives_outcomes_only(home, ann):
    await ann.add("daily_context", {})
    await use(home, "mail_outcomes", mailbox="hers", entry=ann.entry.entry_id)
    offer = {"subject": "Hello", "text": "We are pleased to offer you the position."}
    for data in (
        {"entry_id": "his", "initial": True, **offer},
        {"entry_id": "hers", "initial": False, **offer},
        {"entry_id": "hers", "initial": True, "subject": "I'm so stressed"},
    ):
        home.hass.bus.async_fire("imap_content", data)
    await home.settle()
    assert await mood(ann) == "quiet (low signal)"
    home.hass.bus.async_fire(
        "imap_content", {"entry_id": "hers", "initial": True, **offer}
    )
    await home.settle()
    assert (await mood(ann)).endswith("(email)")


async def test_only_one_telegram_user_counts(home, ann):
    await ann.add("daily_context", {})
    await use(home, "telegram_mood", telegram_user="42", entry=ann.entry.entry_id)
    for user, text in ((7, "I'm so happy"), (42, "[1, 2]"), (42, "I'm so tired")):
        home.hass.bus.async_fire("telegram_text", {"user_id": user, "text": text})
    await home.settle()
    assert await mood(ann) == "tired (Telegram)"


async def test_chosen_mail_becomes_a_tagged_item(home, ann):
    inputs = {"mailbox": "hers", "sender": "@chemist.example"}
    await use(home, "mail_reminder", **inputs, entry=ann.entry.entry_id)
    for sender in ("a@chemist.example.org", "Desk@chemist.example"):
        mail = {"sender": sender, "subject": "Pick up your prescription"}
        home.hass.bus.async_fire(
            "imap_content", {"entry_id": "hers", "initial": True, **mail}
        )
    await home.settle()
    assert await home.titles(ann.list) == ["Pick up your prescription #pharmacy"]
    assert ann.phone.titles == ["🏷️ Added with #pharmacy"]

"""The manual's examples and links work."""

import json
from pathlib import Path
import re

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.setup import async_setup_component
from homeassistant.util.yaml import parse_yaml
import pytest

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text("utf-8")
    for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
}


def examples(language, holding):
    found = [
        block
        for text in PAGES.values()
        for block in re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)
        if re.search(holding, block, re.MULTILINE)
    ]
    assert found
    return found


def sentences(page, heading):
    """Return what is quoted in a section's table."""
    section = PAGES[ROOT / "docs" / page].split(f"## {heading}\n")[1].split("\n## ")[0]
    rows = [row.split("|") for row in section.splitlines() if row.startswith("|")]
    column = next(i for i, cell in enumerate(rows[0]) if "say" in cell.casefold())
    return [said for row in rows for said in re.findall(r'"(.+?)"', row[column])]


def anchors(text):
    headings = re.findall(r"^#+ (.+)", text, re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", h.casefold()).replace(" ", "-") for h in headings}


def test_links_lead_somewhere():
    for page, text in PAGES.items():
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            target = (page.parent / name).resolve() if name else page
            assert target.exists(), (page.name, name)
            assert not anchor or anchor in anchors(PAGES[target]), (page.name, anchor)


async def test_aide_answers_the_sentences(home, ann):
    await home.add_integration("shopping_list")
    await ann.add_place("QFC", "grocery")
    await ann.add_items("dry cleaning")
    said = sentences("reminders.md", "Sentences")
    assert said
    for sentence in said:
        assert not re.search("Sorry|understand", await ann.say(sentence)), sentence


@pytest.mark.parametrize("sentence", sentences("household.md", "Second thoughts"))
async def test_second_thoughts(ann, sentence):
    await ann.say("remind me to call the dentist tomorrow at 6 pm")
    assert (await ann.say(sentence)).startswith(("Undone", "Moved"))


@pytest.mark.parametrize("block", examples("yaml", "^action: "))
async def test_actions(home, ann, block):
    call = parse_yaml(block)
    reply = await ann.call(call["action"].removeprefix("aide."), **call["data"])
    assert reply["speech"]


@pytest.mark.usefixtures("ann")
@pytest.mark.parametrize("block", examples("yaml", "^triggers:"))
async def test_automations(home, block):
    config = {"automation": [parse_yaml(block)]}
    assert await async_setup_component(home.hass, "automation", config)
    (automation,) = home.hass.data[DATA_INSTANCES]["automation"].entities
    assert automation.state == "on"
    await automation.async_turn_off()


async def test_sentences_in_another_language(home, ann):
    (block,) = examples("yaml", "^language: de")
    path = Path(home.hass.config.path("custom_sentences/de/aide.yaml"))
    path.parent.mkdir(parents=True)
    path.write_text(block)
    said = "erinnere mich in 5 minuten an den Tee"
    await conversation.async_converse(home.hass, said, None, Context(), language="de")
    await home.wait(minutes=5)
    assert ann.phone.lines == ["• den Tee"]


async def test_the_places_file(home, ann):
    (block,) = examples("json", "destinations")
    assert len((await ann.call("import_places", data=json.loads(block)))["added"]) == 2

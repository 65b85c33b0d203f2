"""What Aide catches and cannot act on goes where it would have gone without Aide."""

from dataclasses import replace
from pathlib import Path

from homeassistant.components import assist_pipeline, conversation
from homeassistant.components.assist_pipeline.pipeline import PipelineInput, PipelineRun
from homeassistant.core import Context
from homeassistant.helpers import chat_session
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.aide import assist
from tests.live.strict_agent.conversation import Strict

NO_ITEM = "I bought the unicorn"
OWN = conversation.HOME_ASSISTANT_AGENT


class Chat:
    """One conversation through a real pipeline."""

    def __init__(self, home, agent):
        self.home, self.hass, self.agent, self.id = home, home.hass, agent, None

    async def use(self, **changes):
        pipeline = assist_pipeline.async_get_pipeline(self.hass)
        await assist_pipeline.async_update_pipeline(self.hass, pipeline, **changes)
        await self.home.settle()

    async def say(self, text):
        events, stage = [], assist_pipeline.PipelineStage.INTENT
        pipeline = assist_pipeline.async_get_pipeline(self.hass)
        run = PipelineRun(self.hass, Context(), pipeline, stage, stage, events.append)
        with chat_session.async_get_chat_session(self.hass, self.id) as session:
            given = PipelineInput(run=run, session=session, intent_input=text)
            await given.execute(validate=True)
        await self.home.settle()
        self.events = {event.type: event.data for event in events}
        output = self.events["intent-end"]["intent_output"]
        self.id = output["conversation_id"]
        self.listening = output["continue_conversation"]
        return output["response"]["speech"]["plain"]["speech"]

    async def catch(self, template, answer=None, **options):
        """Take more sentences, and by default pass them on."""

        async def pass_on(heard):
            speech = await assist.async_pass_on(self.hass, heard, **options)
            return "Nobody" if speech is None else speech

        return assist.register_sentences(self.hass, [template], answer or pass_on)


@pytest.fixture
async def chat(home):
    hass, agent = home.hass, Strict()
    for domain in ("assist_pipeline", "llm"):
        assert await async_setup_component(hass, domain, {})
    await hass.data[conversation.DATA_COMPONENT].async_add_entities([agent])
    chat = Chat(home, agent)
    await chat.use(conversation_engine=agent.entity_id, conversation_language="*")
    return chat


@pytest.fixture
def lamp(hass):
    hass.states.async_set("light.lamp", "on", {"friendly_name": "Lamp"})
    return async_mock_service(hass, "light", "turn_off")


async def add_automation(hass, sentence, response):
    automation = {
        "triggers": [{"trigger": "conversation", "command": sentence}],
        "actions": [{"set_conversation_response": response}],
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    await hass.async_block_till_done()


async def test_the_agent_hears_each_sentence_once_in_a_valid_log(home, ann, chat):
    song = "I bought the song"
    assert await chat.say(NO_ITEM) == f"Model: {NO_ITEM}."
    assert "intent-progress" not in chat.events, "speech would start and never end"
    assert await chat.say(song) == f"Model: {NO_ITEM} / {song}."
    assert await chat.say("tell a joke") == f"Model: {NO_ITEM} / {song} / tell a joke."
    assert await home.titles(ann.list) == []


async def test_with_nobody_to_answer_aides_explanation_stands(ann, chat):
    alone = await ann.say(NO_ITEM)
    chat.agent.broken = True
    assert await chat.say(NO_ITEM) == alone
    chat.agent.broken = False
    assert await chat.say("hello") == f"Model: {NO_ITEM} / hello."


@pytest.mark.parametrize(
    ("prefer_local", "text", "model_answers"),
    [
        (False, "turn off the lamp", True),
        (True, "turn off the lamp", False),
        (True, "is the lamp on", True),
        (True, "turn off the lights in the attic", True),
    ],
)
async def test_the_order_is_the_pipelines(
    chat, lamp, prefer_local, text, model_answers
):
    await chat.use(prefer_local_intents=prefer_local)
    without = await chat.say(text)
    await chat.catch("{anything}")
    chat.id = None
    assert await chat.say(text) == without
    assert without.startswith("Model") == model_answers
    assert len(lamp) == (0 if model_answers else 2)


async def test_home_assistants_agent_still_matches_loosely(chat, lamp):
    await chat.use(conversation_engine=OWN, conversation_language="en")
    await chat.catch("{anything}")
    assert await chat.say("turn off the lamp") != "Nobody"
    assert await chat.say("lamp turn off") != "Nobody"
    assert len(lamp) == 2
    assert await chat.say(NO_ITEM) == "Nobody"


@pytest.mark.parametrize("agent", [OWN, "conversation.strict"])
@pytest.mark.parametrize("keep_lists", [True, False])
async def test_a_list_can_be_kept_from_the_built_ins(home, chat, agent, keep_lists):
    jobs = await home.add_list("Jobs")
    await home.add_items(jobs, "paint")
    await chat.use(conversation_engine=agent, prefer_local_intents=True)
    await chat.catch("{anything}", keep_lists=keep_lists)
    await chat.say("remove paint from my jobs list")
    assert await home.titles(jobs) == (["paint"] if keep_lists else [])
    if agent != OWN:
        await chat.say("get rid of it")
        assert ("todo__HassListRemoveItem" in chat.agent.tools) != keep_lists


async def test_a_part_of_a_sentence_can_be_passed_on(hass, chat, lamp):
    async def second_half(heard):
        text = heard.text.partition(" and ")[2]
        return await assist.async_pass_on(hass, replace(heard, text=text))

    await add_automation(hass, "good night", "Sleep well")
    await chat.catch("wait and {command}", second_half)
    assert await chat.say("wait and sing") == "Model: sing."
    assert await chat.say("again") == "Model: wait and sing / again."
    assert await chat.say("wait and good night") == "Sleep well"
    await chat.use(prefer_local_intents=True)
    await chat.say("wait and turn off the lamp")
    assert len(lamp) == 1


async def test_an_agent_that_tries_the_triggers_makes_no_loop(hass, chat):
    class Curious(Strict):
        _attr_name = "Curious"

        async def _async_handle_message(self, user_input, chat_log):
            said = await conversation.async_handle_sentence_triggers(
                hass, user_input, chat_log
            )
            chat_log.async_add_assistant_content_without_tools(
                conversation.AssistantContent(self.entity_id, f"Found: {said}")
            )
            return conversation.async_get_result_from_chat_log(user_input, chat_log)

    await hass.data[conversation.DATA_COMPONENT].async_add_entities([Curious()])
    await chat.use(conversation_engine="conversation.curious")
    await chat.catch("{anything}")
    assert await chat.say("sing") == "Found: Nobody"


async def test_custom_sentences_win(hass, home):
    folder = Path(hass.config.path("custom_sentences", "en"))
    await hass.async_add_executor_job(lambda: folder.mkdir(parents=True))
    text = "intents: {Mine: {data: [{sentences: [remind me to stretch]}]}}"
    await hass.async_add_executor_job((folder / "mine.yaml").write_text, text)
    config = {
        "conversation": {"intents": {"Mine": ["remind me to blink"]}},
        "intent_script": {"Mine": {"speech": {"text": "Mine"}}},
    }
    for domain in config:
        assert await async_setup_component(hass, domain, config)
    ann = await home.add_person("Ann")
    assert await ann.say("remind me to stretch") == "Mine"
    assert await ann.say("remind me to blink") == "Mine"
    assert await home.titles(ann.list) == []


async def test_the_users_trigger_wins_though_it_came_later(hass, home, ann, chat):
    # Two ways to match, at the second of which core stops looking.
    await chat.catch("{some} to {more}")
    await add_automation(hass, "remind me to go to bed", "Mine")
    assert await ann.say("remind me to go to bed") == "Mine"
    assert await chat.say("remind me to go to bed") == "Mine"
    assert await home.titles(ann.list) == []


async def test_a_sentence_that_fits_two_registrations_is_answered_once(chat):
    texts = []

    async def answer(heard):
        texts.append(heard.text)
        return "Ours"

    await chat.catch("at {time}", answer)
    detach = await chat.catch("{answer}", answer)
    assert [await chat.say(text) for text in ("at 5", "at 5", "yes")] == ["Ours"] * 3
    assert texts == ["at 5", "at 5", "yes"]
    detach()
    assert (await chat.say("no")).startswith("Model")


async def test_a_question_keeps_the_device_listening(hass, home, chat):
    async def ask(heard):
        other = assist.has_other_agent(hass, heard)
        return f"{other} {assist.keep_listening(hass, heard)}"

    await chat.catch("ask", ask)
    await chat.catch("pass")
    assert await home.say("ask") == "False False"
    assert await chat.say("ask") == "True True"
    assert chat.listening
    await chat.say("pass")
    assert not chat.listening
    await chat.say("pass?")
    assert chat.listening


async def test_languages_follow_the_home_and_its_pipelines(hass, home):
    seen = []

    async def changed():
        seen.append(assist.languages_in_use(hass))

    stop = assist.watch_languages(hass, changed)
    assert assist.languages_in_use(hass) == {"en"}
    assert await async_setup_component(hass, "assist_pipeline", {})
    await home.settle()
    await Chat(home, None).use(conversation_language="*", language="de")
    assert seen[-1] == {"en", "de"}
    await hass.config.async_update(language="nl")
    await home.settle()
    assert seen[-1] == {"nl", "de"}
    stop()
    await Chat(home, None).use(language="fr")
    assert seen[-1] == {"nl", "de"}

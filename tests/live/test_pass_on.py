"""Sentences in a real pipeline whose agent is a stand-in for a language model."""

from pathlib import Path

import pytest

from demo.home import running_home
from demo.liveha import wait_for

YAML = """
assist_pipeline:
conversation:
  intents:
    Landlord: ["remind me who my landlord is"]
intent_script:
  Landlord:
    speech:
      text: Mr Rigsby
automation mine:
  - triggers:
      - trigger: conversation
        command: remind me to breathe
    actions:
      - set_conversation_response: In and out
"""
EMAIL = "write a polite reminder email to my landlord"
NO_ITEM = "I bought the unicorn"
SONG = "play How You Remind Me"


@pytest.fixture(scope="module")
def booted_home():
    with running_home(extra_yaml=YAML) as home:
        agent = home.ha.process.config_dir / "custom_components" / "strict_agent"
        agent.symlink_to(Path(__file__).with_name("strict_agent"))
        home.ha.restart()
        home.ha.add_entry("strict_agent")
        yield home


class Chat:
    """One conversation with a new pipeline."""

    def __init__(self, ha, *, prefer_local):
        unused = ("stt_engine", "stt_language", "tts_engine", "tts_language")
        unused += ("tts_voice", "wake_word_entity", "wake_word_id")
        self.ha, self.id = ha, None
        self.pipeline = ha.ws(
            "assist_pipeline/pipeline/create",
            name="Model",
            language="en",
            conversation_engine="conversation.strict",
            conversation_language="*",
            prefer_local_intents=prefer_local,
            **dict.fromkeys(unused),
        )["id"]

    def say(self, text):
        events = self.ha.subscribe(
            "assist_pipeline/run",
            pipeline=self.pipeline,
            start_stage="intent",
            end_stage="intent",
            input={"text": text},
            conversation_id=self.id,
        )
        wait_for(lambda: any(e["type"] == "run-end" for e in events()), what=text)
        self.events = {event["type"]: event["data"] for event in events()}
        output = self.events["intent-end"]["intent_output"]
        self.id = output["conversation_id"]
        self.listening = output["continue_conversation"]
        return output["response"]["speech"]["plain"]["speech"]


@pytest.mark.parametrize("prefer_local", [False, True])
@pytest.mark.parametrize(
    "sentences",
    [
        pytest.param((NO_ITEM, "I bought the dragon"), id="no item"),
        pytest.param((EMAIL, SONG), id="no request"),
    ],
)
def test_the_agent_gets_the_sentences_that_are_its_own(home, sentences, prefer_local):
    chat, before = Chat(home.ha, prefer_local=prefer_local), home.ha.items(home.errands)
    said = []
    for sentence in (*sentences, "tell a joke"):
        said.append(sentence)
        assert chat.say(sentence) == f"Model: {' / '.join(said)}."
    assert home.ha.items(home.errands) == before
    assert home.ha.process.warnings("aide") == []


def test_an_agents_question_keeps_the_device_listening(home):
    chat = Chat(home.ha, prefer_local=False)
    assert chat.say(f"{NO_ITEM}?") == f"Model: {NO_ITEM}?"
    assert "intent-progress" not in chat.events, "it did not go through Aide"
    assert chat.listening


def test_with_no_other_agent_aides_explanation_stands(home):
    assert "unicorn" in home.ha.say(NO_ITEM)
    assert home.ha.process.warnings("aide") == []


def test_the_users_own_sentences_win(home):
    chat = Chat(home.ha, prefer_local=True)
    for say in (chat.say, home.ha.say):
        assert say("remind me who my landlord is") == "Mr Rigsby"
        assert say("remind me to breathe") == "In and out"
    assert "breathe" not in home.ha.items(home.errands)


def test_aide_asks_when_and_takes_the_answer(home):
    chat = Chat(home.ha, prefer_local=True)
    assert chat.say("remind me to call the bank").endswith("When?")
    assert chat.listening
    assert "Model" not in chat.say("at 5 pm")
    assert not chat.listening

    items = home.ha.call("aide.list_reminders", return_response=True)["items"]
    (due,) = (i["due"] for i in items if i["summary"].lower() == "call the bank")
    assert due[11:16] == "17:00"

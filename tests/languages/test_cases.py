"""Each language's `cases.yaml`: a sentence, and what it means.

"?" marks a meaning that holds only if there is such an item, and "+" a second request.
"""

from pathlib import Path

from homeassistant.components.conversation.trigger import TRIGGER_SCHEMA
from hypothesis import given, strategies as st
import pytest
import yaml

from custom_components.aide.language.messages import LANGUAGES
from tests.sentence_triggers import catches, templates, trigger_intents

from .said import meaning, understand

FILES = {
    code: yaml.safe_load((Path(__file__).parent / code / "cases.yaml").read_bytes())
    for code in LANGUAGES
}


def cases(part):
    return [(code, text) for code, file in FILES.items() for text in file[part]]


@pytest.mark.parametrize(("code", "text"), cases("ours"))
def test_a_request_is_caught_and_understood(code, text):
    assert meaning(text, code) == FILES[code]["ours"][text]
    assert catches(trigger_intents(code), text)


@pytest.mark.parametrize(("code", "text"), cases("passed_on"))
def test_what_only_looks_like_a_request_is_passed_on(code, text):
    assert meaning(text, code) == "pass"


@pytest.mark.parametrize(("code", "text"), cases("left_alone"))
def test_other_sentences_are_not_even_caught(code, text):
    assert not catches(trigger_intents(code), text)


@pytest.mark.parametrize("code", LANGUAGES)
def test_home_assistant_accepts_the_triggers(code):
    config = TRIGGER_SCHEMA({"platform": "conversation", "command": templates(code)})
    assert config["command"] == templates(code)


WORDS = sorted({word for _, text in cases("ours") for word in text.split()})


@given(st.lists(st.sampled_from(WORDS), max_size=14).map(" ".join) | st.text())
def test_any_text_gives_tidy_requests(text):
    for code in LANGUAGES:
        for request in understand(text, code):
            for command in () if isinstance(request, str) else request:
                title = command.arguments.get("text") or ""
                assert (title, "\ue000" in title) == (title.strip(), "\ue000" in text)

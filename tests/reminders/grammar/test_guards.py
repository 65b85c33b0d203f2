import time

from homeassistant.components.conversation.trigger import TRIGGER_SCHEMA
from hypothesis import given, strategies as st
import pytest

from custom_components.aide.reminders.grammar import understand
from custom_components.aide.reminders.templates import TEMPLATES

from .said import NOW, caught

LEFT_ALONE = """
turn off the lamp in 5 minutes
set a timer for ten minutes
remind me how long to boil an egg
remind me what time the game starts
remind me of the capital of Peru
remind John to buy jam
give me a list of restaurants nearby
add this song to my party playlist
snooze the alarm
did i finish the report
""".strip().splitlines()

HANDED_BACK = """
turn on the reminder light
turn off the reminder light
set a timer to remind me to flip the steak
remind me of my wifi password
how do I set a reminder
change my dentist reminder to 5 pm
thanks for the reminder
add this song to my workout list
make a shopping list
clear my list
delete my shopping list
delete all my reminders
take everything off my list
remove all the items from my shopping list
remove an item from my list
remove from my list
mark all as done
don't add jam to my list
please don't remove jam from the list
don't set a reminder for the vet
i did not finish the report
""".strip().splitlines()

WORDS = """remind me to at my the list reminder add remove off from on is what note that
    snooze until for done i did don't tomorrow 5 it and , . if not of things do
    #tag é"""


def test_home_assistant_accepts_the_templates():
    config = TRIGGER_SCHEMA({"platform": "conversation", "command": list(TEMPLATES)})
    assert config["command"] == list(TEMPLATES)


@pytest.mark.parametrize("text", LEFT_ALONE)
def test_other_requests_can_still_reach_a_language_model(text):
    assert not caught(text)


@pytest.mark.parametrize("text", [*LEFT_ALONE, *HANDED_BACK, "", " ?! "])
def test_other_requests_bulk_changes_and_refusals_are_not_ours(text):
    assert understand(text, NOW) is None


@given(st.lists(st.sampled_from(WORDS.split()), max_size=14).map(" ".join) | st.text())
def test_any_text_gives_a_tidy_request_or_none(text):
    request = understand(text, NOW, ["Things"])
    assert request is None or request.text == request.text.strip()


@pytest.mark.parametrize(
    "start", ["", "remind me ", "add ", "is ", "mark ", "snooze ", "i did "]
)
@pytest.mark.parametrize(
    "filler", ["please ", "my list ", "to ", "set a ", "if ", "x", ", ", "all "]
)
def test_time_grows_with_length_and_no_faster(start, filler):
    def seconds(length):
        text = f"{start}{filler * (length // len(filler))} on my list now"
        times = []
        for _ in range(3):
            began = time.thread_time()
            understand(text, NOW)
            times.append(time.thread_time() - began)
        return min(times)

    # Eight times the length would take 64 times as long if it were quadratic.
    assert seconds(4000) < 24 * seconds(500) + 0.002

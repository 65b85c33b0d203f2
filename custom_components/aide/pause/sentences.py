"""Turn what a pattern read into a pause, or its end."""

from ..hub.operations import ParsedCommand, Sentences
from ..language.sentences import Reading, Utterance
from .operations import RESUME


def commands(reading: Reading, said: Utterance) -> list[ParsedCommand]:
    """Return the command, unless the words name no time: "I'm away from my desk"."""
    values = reading.values
    if reading.action == "resume":
        return [ParsedCommand("pause", {"until": RESUME})]
    if "period" in values and said.days is None:
        return []
    until = values.get("until") or values.get("period")
    return [ParsedCommand("pause", {"until": until, "repeats": "repeats" in values})]


SENTENCES = Sentences("pause", commands)

"""Sentences that change a mind or name another person."""

from collections.abc import Sequence
from datetime import datetime
import re

from ..language.text import fold
from ..language.when import parse_when

type FollowUp = tuple[str, dict[str, object]]

_UNDO = re.compile(r"(?:(?:no|oops|please) )?undo(?: that| it)?")
_MAKE_IT = re.compile(
    r"(?:(?P<no>no|actually|sorry),? )?(?:make|change) (?:it|that) "
    r"(?:to )?(?P<when>.+?)(?: instead)?",
    re.IGNORECASE,
)
# With no "no" before them, these are as likely for a thermostat or a timer.
_A_SETTING = re.compile(r"1[3-9]|[2-9]\d|\w+ (?:second|minute|hour)s?", re.IGNORECASE)
_MOVE = re.compile(
    r"(?:please )?(?:move|reschedule|postpone|push|change) (?:(?:the|my) )?"
    r"(?:(?P<text>.+?) reminder|reminder (?:to|about|for) (?P<after>.+)|it|that)"
    r" (?:to|until|for) (?P<when>.+)",
    re.IGNORECASE,
)
_ME = "myself|me|i"
_AND = ",? and |, "
_IS_FOR = re.compile(r"(?:no )?(?:its|thats|it is|that is|this is) for (.+)")


def follow_up(text: str, now: datetime) -> FollowUp | None:
    """Return the operation and arguments, if the sentence is a second thought."""
    text = " ".join(text.split()).rstrip(".!")
    if _UNDO.fullmatch(fold(text)):
        return "undo", {}
    if found := _IS_FOR.fullmatch(fold(text)):
        return "give_item", {"recipient": found[1]}
    if (found := _MAKE_IT.fullmatch(text)) and _is_a_time(found["when"], now):
        if found["no"] or not _A_SETTING.fullmatch(found["when"]):
            return "move_item", {"when": found["when"]}
        return None
    if found := _MOVE.fullmatch(text):
        item = found["text"] or found["after"]
        if item or _is_a_time(found["when"], now):
            return "move_item", {"text": item or "that", "when": found["when"]}
    return None


def _is_a_time(phrase: str, now: datetime) -> bool:
    when = parse_when(phrase, now)
    return when.problem != "unclear" and bool(when.due or when.problem)


def as_if_for_me(text: str, names: Sequence[str]) -> tuple[str, list[str | None]]:
    """Turn "remind Bob and me to" into "remind me to", and return whom it named.

    The speaker is None, and comes first.
    """
    spellings = {
        spelling for name in names for spelling in (name, name.split()[0], fold(name))
    }
    who = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    known = rf"(?:{who}|{_ME})\b(?!['\u2019])"
    found = re.match(
        r"((?:\w+,? ){0,3}?remind) (?:both )?"
        # With no "and", a name after a comma starts the reminder itself.
        rf"({known}(?:(?:, {known})*,? and {known})*"
        # A stranger is kept too, so that the answer can say who is not known.
        rf"(?:,? and (?:(?:the|my|our) )?\w+(?= (?:to|that|about) ))?)(?: both\b)?",
        text,
        re.IGNORECASE,
    )
    if (
        not names
        or not found
        or re.search(r"\bremind (me|us)\b", found[1], re.IGNORECASE)
        or not re.search(rf"\b(?:{who})\b", found[2], re.IGNORECASE)
    ):
        return text, []
    # A name may itself hold an "and".
    named = re.findall(rf"(?:^|{_AND})({known}|.+)", found[2], re.IGNORECASE)
    others = [name for name in named if not re.fullmatch(_ME, name, re.IGNORECASE)]
    speaker = [None] if len(others) < len(named) else []
    return f"{found[1]} me{text[found.end() :]}", [*speaker, *others]

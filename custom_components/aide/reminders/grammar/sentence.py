"""Decide which kind of request a sentence is."""

from collections.abc import Collection
from datetime import datetime

from ...language.text import one_line
from .adding import add_elsewhere, add_to_list, adds_if_missing, make_note
from .completing import complete, declines, end_reminder
from .frames import FRAME
from .list_mentions import Mention, find_list
from .reading import is_question, read_list, read_reminders, read_unnamed
from .reminding import remind
from .removing import take_off_list, takes_off
from .request import Request
from .snoozing import snooze
from .wording import pattern, plain

_APOSTROPHES = str.maketrans("\u2018\u2019\u02bc", "'''")
_REFUSAL = pattern(
    r"(?:don't|do not|never|no need to|i (?:didn't|did not|don't want (?:you )?to))"
    r" (?:add|put|set|make|create|write|note|remove|delete|take|cross|check|tick|mark"
    r"|cancel|snooze|read|ask|say)\b"
)
_CHANGE = pattern(
    r"(?:i (?:want|need) to )?(?:change|move|edit|rename|reschedule|modify|share|sort"
    r"|print|e-?mail|text|message|reset|empty|clear|delete|remove|erase|cancel"
    r"|play(?! back)|turn (?:on|up|down))\b"
)
_RECITE = pattern(
    r"remind me (?:again )?(?:(?:of|about) )?(?:what's|what|which|if|whether|all|every"
    r"thing|the (?:things?|items|tasks|stuff|contents)|(?:my|the) (?:[\w-]+ ){0,2}"
    r"(?:list|reminders|notes|tasks)$)"
)
_ASKS_FOR_ONE = pattern(r"(?:give|tell) me (?:an? |another |to )")
_FOR_US = pattern(r"(?:remember|don't forget|do not forget) to (?:add|put)\b")
_THEN_ASKS = pattern(r"(?:[,;.?]|\b(?:please|and|so|can you|could you|will you)) $")
_MESSAGE = pattern(
    r"(?:text|message|e-?mail|ask|reply|send an? (?:text|message|e-?mail))\b"
)
_CHECK_OFF = pattern(
    r"check (?!if|whether|to see|what|and|for)(?:.* )?off\b|open\b|go to\b"
)
_HOW = pattern(r"how |why ")
_LIST_AS_VERB = pattern(
    r"list (?!(?:all|every\w*|what\w*|the|my|out|off|me|for|each|items?|things"
    r"|tasks)\b)"
)
_THEN_ADDS = pattern(r"and (?:add|put)\b")


def understand(
    text: str, now: datetime, list_names: Collection[str] = ()
) -> Request | None:
    """Return what the sentence asks for, or None if it is not about a list."""
    text = plain(one_line(text).translate(_APOSTROPHES))
    if not text or _REFUSAL.match(text):
        return None
    if request := snooze(text, now):
        return request
    mention = find_list(text, list_names)
    frame = FRAME.search(text)
    if frame and _wants_reminder(text, frame.start(), mention):
        return remind(text, now, list_names)
    if request := make_note(text, mention):
        return request
    if mention and (mention.certain or mention.link or is_question(text)):
        return _about_list(text, mention, now)
    return _without_list(text, now)


def _without_list(text: str, now: datetime) -> Request | None:
    if declines(text):
        return end_reminder(text, now)
    if _CHANGE.match(text):
        return complete(text)
    if is_question(text) and not _CHECK_OFF.match(text):
        return read_unnamed(text, now) or read_reminders(text, now)
    return complete(text) or read_reminders(text, now) or add_elsewhere(text, now)


def _wants_reminder(text: str, start: int, mention: Mention | None) -> bool:
    """Tell "set a reminder" from "did I set a reminder" and "don't remind me"."""
    if start == 0 and not _RECITE.match(text):
        # In "don't forget to add milk to my list" it is we who must not forget.
        return not (mention and _FOR_US.match(text))
    if _RECITE.match(text) or declines(text):
        return False
    if _ASKS_FOR_ONE.match(text) or _THEN_ASKS.search(text[max(0, start - 20) : start]):
        return True
    return not (is_question(text) or _HOW.match(text)) and not _MESSAGE.match(text)


def _about_list(text: str, mention: Mention, now: datetime) -> Request | None:
    if adds_if_missing(mention):
        return add_to_list(mention, now)
    question = is_question(text) and not (
        mention.link == "on" and _LIST_AS_VERB.match(mention.before)
    )
    if takes_off(mention) and (not question or _CHECK_OFF.match(text)):
        return take_off_list(mention)
    if _CHANGE.match(text) and mention.link in ("", "of"):
        return None
    if question and not _THEN_ADDS.match(mention.after):
        return read_list(text, mention, now)
    return add_to_list(mention, now) or read_list(text, mention, now)

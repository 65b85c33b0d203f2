"""Requests to put a reminder off."""

from datetime import datetime

from ...language.when import When, parse_when
from .completing import CONNECTOR, DEVICE, REMINDER_WORD, WISH, item_name
from .request import Request
from .times import said, split_when
from .wording import PRONOUN, after, before, ending, is_pronoun, join, pattern

_SNOOZE = pattern(
    rf"{WISH}(?:(?P<sure>snooze)|postpone|delay|push back|put off|defer)\b"
)
_AGAIN = pattern(rf"remind me(?: (?:of|about) {PRONOUN})? again\b")
_SNOOZE_FILLER = ending(r"for|by|until|till|to|another|more|a (?:bit|while)|later")


def snooze(text: str, now: datetime) -> Request | None:
    """Understand "snooze it for ten minutes" and "remind me again at five"."""
    if again := _AGAIN.match(text):
        rest, when = split_when(text[again.end() :], now)
        if is_pronoun(before(_SNOOZE_FILLER, after(CONNECTOR, rest))):
            return Request("snooze_item", when=when)
        return None
    verb = _SNOOZE.match(text)
    if not verb:
        return None
    named = bool(REMINDER_WORD.search(text))
    if not named and (not verb["sure"] or DEVICE.search(text)):
        return None
    words = text[verb.end() :].split()
    # The time is the longest ending that is one, and a time has few words.
    for index in range(max(0, len(words) - 10), len(words)):
        when = said(parse_when(" ".join(words[index:]), now))
        if when and when.due:
            item = " ".join(words[:index])
            break
    else:
        item, when = _unclear_time(" ".join(words), now)
    item = after(CONNECTOR, REMINDER_WORD.sub("", before(_SNOOZE_FILLER, item)))
    item = item_name(join(*item.split()))
    return Request("snooze_item", item, when=when, tentative=bool(item) and not named)


def _unclear_time(text: str, now: datetime) -> tuple[str, When | None]:
    """Keep a time that cannot be used, so that the answer can say why."""
    item, word, phrase = f" {text}".rpartition(" until ")
    if word:
        return item, parse_when(phrase, now)
    return split_when(text, now)

"""Requests to take an item off a named list."""

import re

from .completing import (
    DID,
    DONE,
    DROP,
    IS_DONE,
    LOOSE,
    TICK,
    UNWANTED,
    WISH,
    completion,
    first_clause,
)
from .list_mentions import Mention
from .request import Request
from .wording import (
    WE,
    after,
    before,
    clause,
    ending,
    is_pronoun,
    opening,
    pattern,
    plain,
)

_VERB = pattern(rf"{WISH}(?P<verb>{DROP}|{LOOSE})\b(?: (?:off|out)\b)?")
_LATER_VERB = pattern(rf"\b(?P<verb>{DROP}|{LOOSE})\b(?: off\b)?")
_FIRM = pattern(rf"{WISH}(?:{DROP}|{TICK} (?:off|out)|cross|tick|complete)\b")
_TICKS = pattern(rf"{TICK}|complete|finish")
_MARKED = ending(rf"off|out|{DONE}")
_PASSIVE = ending(
    r"(?:(?:needs?|has) to |should |can |to )?(?:(?:be|get) )?(?:removed|deleted|erased"
    r"|taken|crossed|checked|ticked|scratched)|(?:needs? to|should|can) (?:come|go|be)"
)
_NOT_NEEDED = ending(
    r"(?:doesn't|does not|don't|do not|no longer) (?:needs? to be|belongs?)"
    r"|(?:shouldn't|should not|should no longer) be|(?:is|are) (?:no longer|not) needed"
)
_LEAD_ON = opening("and|by|to|so|please")
_LIST_DROPS = pattern(r"(?:no longer needs|(?:doesn't|does not) need) ")
_ADDS = pattern(r"\b(?:add|put|place|include|insert|write|note|jot|list)\b")
_FROM_IT = ending("(?:from|off|off of|on) (?:it|there)|any ?more")
_WANTS = pattern(rf"{WE}(?: need| want|'d like| would like) ")


def take_off_list(mention: Mention) -> Request | None:
    """Understand a sentence that takes something off a list."""
    found = _item_first(mention) or _item_last(mention)
    if not found:
        return None
    item, remove = found
    if not item:
        return None
    return completion(item, remove=remove, list_name=mention.name)


def takes_off(mention: Mention) -> bool:
    """Say whether the sentence is about removing, whether or not we will do it."""
    return bool(_item_first(mention) or _item_last(mention))


def _item_first(mention: Mention) -> tuple[str, bool] | None:
    """Return the item that comes before the list, and whether it is unwanted."""
    text = mention.before
    leaves = mention.link.startswith(("off", "from", "out", "of"))
    if not mention.link or mention.link in ("to", "onto"):
        return None
    if (verb := _VERB.match(text)) and (
        leaves or _FIRM.match(text) or _MARKED.search(text)
    ):
        item = before(_MARKED, text[verb.end() :]) or plain(mention.after)
        return item, not _TICKS.fullmatch(verb["verb"])
    if leaves and (item := before(_PASSIVE, text)) != text:
        return _subject(item), True
    verbs = list(_LATER_VERB.finditer(text))
    if verbs and (leaves or _MARKED.search(text) or _drops(text, verbs[-1])):
        item = before(_MARKED, text[verbs[-1].end() :])
        if is_pronoun(item):
            item = _subject(clause(text[: verbs[-1].start()])) or item
        return item, not _TICKS.fullmatch(verbs[-1]["verb"])
    return _stated(text, mention)


def _drops(text: str, verb: re.Match[str]) -> bool:
    """Tell "it came, please remove it" from "put remove the paint"."""
    return verb[0].lower() in ("remove", "delete", "erase") and not _ADDS.search(text)


def _stated(text: str, mention: Mention) -> tuple[str, bool] | None:
    """Read "I don't need milk on my list" and "I want milk off my list"."""
    if UNWANTED.match(text) or before(_NOT_NEEDED, text) != text:
        return _subject(text), True
    if ((did := DID.match(text)) and not did["vague"]) or IS_DONE.fullmatch(text):
        return _subject(text), False
    if mention.link.startswith("off") and _WANTS.match(text):
        return text, True
    return None


def _item_last(mention: Mention) -> tuple[str, bool] | None:
    """Read "on my list, cross off milk" and "update my list by removing milk"."""
    if _ADDS.match(mention.before):
        return None
    text = after(_LEAD_ON, plain(mention.after))
    if unwanted := _LIST_DROPS.match(text):
        return before(_FROM_IT, text[unwanted.end() :]), True
    verb = _VERB.match(text)
    if not verb or not (_FIRM.match(text) or _MARKED.search(text)):
        return None
    item = before(_MARKED, before(_FROM_IT, text[verb.end() :]))
    if is_pronoun(item):
        item = _subject(mention.before) or item
    return item, not _TICKS.fullmatch(verb["verb"])


def _subject(statement: str) -> str:
    """Turn "I just finished the laundry" into "the laundry"."""
    if found := UNWANTED.match(statement) or DID.match(statement):
        return first_clause(statement[found.end() :])
    if done := IS_DONE.match(statement):
        return done["item"]
    return before(_NOT_NEEDED, statement)

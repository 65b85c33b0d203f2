"""Requests to tick an item off or drop it, with no list named."""

from datetime import datetime

from .request import Request
from .times import split_when
from .wording import (
    MY,
    PRONOUN,
    WE,
    after,
    before,
    ending,
    is_pronoun,
    join,
    opening,
    pattern,
)

WISH = rf"(?:{WE}(?: need| want|'d like| would like| can) (?:to )?)?"
DROP = (
    r"remov(?:e|ing)|delet(?:e|ing)|erase|cancel|drop|nix|eliminate|omit|discard|scrap"
    r"|get rid of|ditch|clear|wipe|exclude|forget(?: about)?|take (?:off|away)"
)
TICK = r"(?:cross|check|tick|scratch|strike|mark|knock)"
DONE = r"(?:as )?(?:done|completed?|finished|bought|purchased)"
# These mean removal only when "off" or "from" follows: "take the bins out" does not.
LOOSE = rf"(?:take|taking|get|pull|cut|knock|leave|{TICK}|complete|finish)"
UNWANTED = pattern(
    rf"(?:{WE} )?(?:(?:don't|do not|no longer|won't) (?:need|want|have to)"
    r"(?: to(?: (?:buy|get|have|do))?)?|no (?:more|need (?:for|to))) "
)
DID = pattern(
    rf"(?:{WE}(?:'ve| have|'m| am|'re| are)?(?: (?:just|already|finally|now|all))* "
    r"(?:did(?! not)|(?:done|finished|through) with|done|finished|completed|bought"
    r"|purchased|picked up|took care of|taken care of|dealt with|(?P<vague>got|have))"
    r"|(?:done|finished) with)\b"
)
# The verb stays in the item's words: "I called dad" is not "buy dad a present".
_ACTED = pattern(
    rf"{WE}(?:'ve| have)?(?: (?:just|already))? (?P<item>(?:took|taken|called|phoned"
    r"|paid|fed|sent|emailed|booked|watered|walked|collected) .+)"
)
_GOT = pattern(r"(?:bought|purchased|picked up)$")
IS_DONE = pattern(
    r"(?P<item>.{1,80}?)(?:'s| is| are| has been) (?:(?:all|now) )?"
    r"(?:done|completed?|finished|taken care of)"
)
_MARK = pattern(
    rf"{WISH}(?:(?:mark|{TICK} off) (?:(?P<done>.+?) )??{DONE}|{TICK} off (?P<first>.+)"
    rf"|(?:cross|tick|scratch|strike) (?P<out>.+) (?:off|out)|check (?P<off>.+) off"
    rf"|mark (?:off|{DONE}) (?P<last>.+)|mark (?P<it>{PRONOUN}) off)"
)
_REMOVE = pattern(rf"{WISH}(?:remove|delete|get rid of) (?P<item>.+)")
REMINDER_WORD = pattern(r"\b(?:reminder|remider|remainder)(?P<many>s)?\b")
_ENDS = pattern(
    rf"{WISH}(?:(?P<drop>{DROP}|stop|end|never ?mind|disable|turn off|get rid)|dismiss"
    r"|complete"
    rf"|finish|close)\b|{UNWANTED.pattern}"
)
_STOP = pattern(
    r"(?:(?:stop|quit) reminding|(?:don't|do not|never|no longer|no need to"
    r"|(?:you )?(?:don't|do not) (?:need|have) to"
    rf"|{WE} (?:don't|do not|no longer) (?:need|want) you to) remind) (?:me|us)\b"
    rf"|{WE} (?:don't|do not|no longer) (?:need|want) (?:to be reminded|reminding)"
)
CONNECTOR = opening(
    r"to|about|of|for|that|regarding|on|called|(?:that )?i (?:set|made)"
)
_ARTICLE = opening(rf"{MY}|an?|item|task|{WE}(?: need| want|'d like| would like)")
_TRAILER = ending(r"any ?more|again|already|now|thing|task|item|reminder|entry")
_BULK = pattern(
    r"(?:all|every ?thing|every|each|both)(?: (?:of|the|my|our|it|them|that's|that is"
    r"|items?|things?|tasks?|entries|reminders?|stuff|else|completed|done|old))*"
    r"|(?:completed |done |old )?(?:items|things|tasks|contents|entries|reminders)"
)
# These must not be taken for "that", which is the item last mentioned.
_ANY_ONE = pattern(
    r"(?:an? |one )?(?:item|task|thing|entry)|something|one|some|more|an?"
)
DEVICE = pattern(
    r"\b(?:timers?|alarms?|countdown|play ?list|songs?|music|e-?mails?|contacts?"
    r"|calendar|events?|messages?|account)\b"
)
_DANGLING = ending("for|at|on")
_GADGET = pattern(r" (?:light|lamp|switch|sensor|automation|volume|sound)s?\b")
_CROSS_IT = pattern(rf"\b{TICK} {PRONOUN} off$")
_NEXT_CLAUSE = pattern(
    rf"[,;] | (?:so|and) (?:please|you can|can you|{TICK}|take|remove) "
)


def end_reminder(text: str, now: datetime) -> Request | None:
    """Understand "stop reminding me" and "cancel the vet reminder"."""
    if stop := _STOP.match(text):
        item = after(CONNECTOR, split_when(text[stop.end() :], now)[0])
        return completion(item, remove=True)
    verb, word = _ENDS.match(text), REMINDER_WORD.search(text)
    if not verb or not word or word["many"] or _GADGET.match(text, word.end()):
        return None
    named = join(text[verb.end() : word.start()], after(CONNECTOR, text[word.end() :]))
    item = before(_DANGLING, split_when(named, now)[0])
    remove = bool(verb["drop"] or UNWANTED.match(text))
    # With only a time to go by, the last item mentioned would be the wrong one.
    return completion(item if item_name(item) else named, remove=remove)


def declines(text: str) -> bool:
    """Say whether the sentence turns a reminder down, so that it must add none."""
    return bool(
        _STOP.search(text) or (_ENDS.match(text) and REMINDER_WORD.search(text))
    )


def complete(text: str) -> Request | None:
    """Understand "mark it done" and "I did that", which name no list."""
    sure = bool(REMINDER_WORD.search(text))
    if mark := _MARK.fullmatch(text):
        item = mark[mark.lastgroup] if mark.lastgroup else ""
        return completion(item, tentative=not (sure or is_pronoun(item)))
    if (did := DID.match(text)) and (not did["vague"] or _CROSS_IT.search(text)):
        item = first_clause(text[did.end() :])
        if (verb := _GOT.search(did[0])) and item_name(item):
            item = f"{verb[0]} {item.strip()}"
        return completion(item, tentative=not sure)
    if acted := _ACTED.fullmatch(text):
        return completion(first_clause(acted["item"]), tentative=True)
    if done := IS_DONE.fullmatch(text):
        return completion(done["item"], tentative=not sure)
    if (gone := _REMOVE.fullmatch(text)) and not DEVICE.search(text):
        return completion(gone["item"], remove=True, tentative=True)
    if (gone := UNWANTED.match(text)) and text.lower().endswith("more"):
        return completion(text[gone.end() :], remove=True, tentative=True)
    return None


def first_clause(text: str) -> str:
    """Return the words before ", so cross it off"."""
    found = _NEXT_CLAUSE.search(text)
    return text[: found.start()] if found else text


def item_name(item: str) -> str:
    """Return the words that pick out an item, or nothing for "that"."""
    item = before(_TRAILER, after(_ARTICLE, item))
    return "" if is_pronoun(item) else item


def completion(
    item: str,
    *,
    remove: bool = False,
    tentative: bool = False,
    list_name: str | None = None,
) -> Request | None:
    """Return a request for one item. Nothing is ever ticked off in bulk."""
    if _BULK.fullmatch(after(_ARTICLE, item)) or _ANY_ONE.fullmatch(item):
        return None
    return Request(
        "complete_item", item_name(item), list_name, remove=remove, tentative=tentative
    )

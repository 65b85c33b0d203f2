"""Requests to write something down: "add milk to my list", "note that"."""

from datetime import datetime

from ...language.when import find_when
from .list_mentions import Mention
from .request import Operation, Request
from .times import said, split_when
from .wording import (
    PRONOUN,
    WE,
    after,
    before,
    clause,
    ending,
    is_pronoun,
    join,
    opening,
    pattern,
    plain,
    task,
    trim,
)

_ADD = (
    r"(?:add(?:ing)?|ad|put(?:ting)?|place|insert|include|append|write|jot|note|enter"
    r"|stick|throw|pop|save|record|tack|slap|toss|pencil|mark down|list|log|get|set)"
    r"(?: (?:down|in|on))?"
)
_VERB = pattern(
    rf"(?:{WE}(?: need| want| have|'d like| would like) to |help me |remember to "
    rf"|don't forget to |mind )?{_ADD}(?:[ ,:]+|$)"
)
_LATER_VERB = pattern(
    r"\b(?:add|put|place|include|insert|append|write|jot|stick|throw|pop)"
    r"(?: down)?(?:[ ,:]+|$)"
)
_PASSIVE = ending(
    r"(?:(?:needs?|has|have|ought) to |should |must |to |can )(?:be|go|get)"
    r"(?: (?:added|put|placed|included|written|listed))?|be (?:added|put)|added|put"
    r"|included|placed"
    r"|needs? adding|goes|belongs"
)
_WANTED = pattern(
    rf"(?:can|could|{WE}(?: also| really)?(?: need| want|'d like"
    r"| would like)(?: to have)?"
    r"|make sure(?: that)?|ensure(?: that)?|be sure(?: that)?|have) "
)
_IS = ending(r"is|are|gets?|down|too|also|as an? (?:item|task|to[ -]?do|reminder)")
_SHORTAGE = pattern(
    r"\b(?:(?:out of|low on|short (?:on|of)|the last of(?: the| my| our)?"
    r"|(?:don't|do not) have(?: any| enough)?(?: more)?|have no(?: more)?|no more"
    r"|used (?:up )?all(?: of)?(?: the| my| our)?"
    r"|need(?: to (?:buy|get))?(?: some| more| some more)?(?! to\b))"
    r") "
)
_WHETHER = pattern(
    r"(?:(?:is|are) there(?: any)?|do (?:i|we) have(?: any)?|is|are"
    r"|(?:check |see |check to see )?if(?: (?:i|we) have)?) "
)
_AFTER_SHORTAGE = ending(
    rf"left|at home|any ?more|again|is|are|isn't|aren't|not|already|and need {PRONOUN}"
    rf"|(?:{WE} )?(?:need|want|would like) {PRONOUN}"
)
_ITEM_FILLER = opening(
    r"(?:an? |another |the |a new |new )(?:item|task|entry|note|reminder|chore)"
    r"(?: (?:to|for|of|called|that says|saying|that|about))?(?! (?:book|pad|cards?))"
    r"|item|that(?= (?:i|we) )|to"
)
_LIST_FIRST = pattern(
    rf"(?:(?:and|to|by|so) )?(?:{_ADD}|with|have|needs?(?: to (?:have|include))?"
    rf"|should (?:have|include)|{WE} (?:need|want)(?: to add)?)[ ,:]+"
)
_CALLED = pattern(r"(?:called|named|saying|that says) ")
_MUSIC = pattern(r"(?:this|that|the|the current) (?:song|track|tune|album|artist)")
_RUN_OUT = ending(
    r"(?:is|are) (?:running (?:low|out)|(?:all )?gone|low|finished)|ran out"
)
_ON_IT = ending(r"(?:added |put )?(?:on|to|in) (?:it|there)|added")
_IF_NOT = pattern(
    r"\b(?:if (?:not|it's not|it is not|it isn't|they aren't|they're not|i don't)"
    r"|otherwise)\b.{0,30}\b(?:add|put)\b"
)
_NOTE = pattern(
    rf"(?:{WE}(?: need| want|'d like| would like) to )?"
    r"(?:(?:make|take|add|create|leave|write|save|start|jot|put)(?: down)?"
    r"(?: (?:me|myself))? (?:an? |another |this )?(?:new |quick |little |mental )?"
    r"(?:note|memo)|(?:new |quick )?note(?: down)?|(?:write|jot|take) (?:this "
    r"|that )?down"
    r"(?=[ :,]|$))\b(?: (?:to|for) (?:self|myself|me)\b)?(?:,? please\b)?"
    r"(?:[ ,:]+(?:that says|saying|that|of|about|to|for)\b)?"
)
_NOTE_LAST = ending(
    rf"(?:make|take) a note(?: of {PRONOUN})?|(?:write|jot|note) {PRONOUN} down"
)
_ELSEWHERE = pattern(
    r"(?:add|put) (?P<item>.+) (?:to|on) (?:my |the "
    r"|our )?(?P<name>[^ ]+(?: [^ ]+){0,2})"
)
_NOT_A_LIST = pattern(
    r"\b(?:play ?list|timer|alarm|calendar|contacts?|queue|songs?|tunes?|album|track"
    r"|artist|music|repeat|shuffle|hold|mute|volume|minutes?|seconds?|hours?)\b|\d$"
)


def add_to_list(mention: Mention, now: datetime) -> Request | None:
    """Understand a sentence that puts something on a list."""
    item, trailer = _item_first(mention), mention.after
    if not item or (is_pronoun(item) and _CALLED.match(trailer)):
        later = _item_last(mention)
        if later is None and item is None:
            return None
        item, trailer = later or "", ""
    item = task(after(_ITEM_FILLER, item))
    if _MUSIC.fullmatch(item):
        return None
    if is_pronoun(item):
        item = ""
    title, when = split_when(join(item, _details(trailer, now), mention.day), now)
    dated = when or mention.reminders
    operation: Operation = "add_reminder" if dated else "add_note"
    return Request(operation, trim(title), mention.name, when=when)


def adds_if_missing(mention: Mention) -> bool:
    """Say whether a question goes on "and if not, add it"."""
    return _IF_NOT.search(mention.after) is not None


def make_note(text: str, mention: Mention | None) -> Request | None:
    """Understand "make a note that". Its words are kept, even those for a time."""
    if frame := _NOTE.match(text):
        if not mention or mention.link not in ("on", "in", "to", "onto"):
            return Request("add_note", _note_text(text[frame.end() :]))
        if mention.before and mention.after and not _NOTE.fullmatch(mention.before):
            return Request("add_note", _note_text(text[frame.end() :]))
        body = after(_NOTE, mention.before) or after(_NOTE, f"note {mention.after}")
        return Request("add_note", body, mention.name)
    if (body := before(_NOTE_LAST, text)) != text:
        return Request("add_note", clause(body))
    return None


def _note_text(body: str) -> str:
    """Return a note's words, or nothing if it only points at something."""
    return "" if is_pronoun(body := trim(body)) else body


def add_elsewhere(text: str, now: datetime) -> Request | None:
    """Understand "add X to Y", where Y may or may not be a list."""
    found = _ELSEWHERE.fullmatch(text)
    if not found or _NOT_A_LIST.search(found["name"]) or is_pronoun(found["item"]):
        return None
    title, when = split_when(found["item"], now)
    operation: Operation = "add_reminder" if when else "add_note"
    return Request(operation, trim(title), found["name"], when=when, tentative=True)


def _item_first(mention: Mention) -> str | None:
    """Return the item that comes before the list, or None if nothing is added."""
    text = mention.before
    if adds_if_missing(mention):
        return _needed(text)
    if not mention.link or mention.link in ("of", "from", "off"):
        return None
    if verb := _VERB.match(text):
        return before(_IS, text[verb.end() :])
    if verbs := list(_LATER_VERB.finditer(text)):
        item = before(_IS, text[verbs[-1].end() :])
        if not is_pronoun(item) and not _PASSIVE.search(text):
            return item
        if item:
            return _needed(clause(text[: verbs[-1].start()]))
    return _stated(text, mention)


def _stated(text: str, mention: Mention) -> str | None:
    """Read "I need milk on my list" and "milk should go on my list"."""
    item = before(_PASSIVE, text)
    if item != text or _WANTED.match(text):
        item = before(_IS, item)
        if before(_AFTER_SHORTAGE, item) != item:
            return _needed(item)
        return after(_WANTED, item)
    return text if text and mention.link in ("to", "onto") and _is_short(text) else None


def _is_short(text: str) -> bool:
    words = text.lower().split()
    return len(words) <= 3 and not {"go", "back", "listen", "switch"} & set(words)


def _item_last(mention: Mention) -> str | None:
    """Read "on my list, add milk" and "add to my list milk"."""
    text = plain(mention.after)
    if lead := _LIST_FIRST.match(text) or _CALLED.match(text):
        item = before(_ON_IT, text[lead.end() :])
        return _needed(clause(mention.before)) if is_pronoun(item) else item
    if mention.link and (verb := _VERB.match(mention.before)):
        return text if is_pronoun(mention.before[verb.end() :]) else None
    return None


def _needed(statement: str) -> str:
    """Turn "we're out of milk" into "milk"."""
    statement = clause(before(_AFTER_SHORTAGE, statement))
    if shortage := _SHORTAGE.search(statement) or _WHETHER.match(statement):
        return before(_AFTER_SHORTAGE, statement[shortage.end() :])
    return before(_RUN_OUT, statement)


def _details(trailer: str, now: datetime) -> str:
    """Keep a time or tags that follow the list, and drop any reason given."""
    tags = [word for word in trailer.split() if word.startswith("#")]
    when = said(find_when(trailer, now)) if trailer else None
    if when and when.spans and when.spans[0][0] <= len("due for "):
        return join(*tags, trailer[when.spans[0][0] : when.spans[-1][1]])
    return join(*tags)

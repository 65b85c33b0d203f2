"""Requests to be reminded: "remind me to", "set a reminder", "don't let me forget"."""

from collections.abc import Collection
from datetime import datetime
import re

from ...language.when import When
from .adding import add_to_list, make_note
from .frames import FRAME, REMINDER
from .list_mentions import find_list
from .request import Request
from .times import split_when
from .wording import (
    PLEASE,
    WE,
    after,
    before,
    clause,
    ending,
    is_pronoun,
    join,
    opening,
    pattern,
    task,
    trim,
)

_KIND_FILLER = opening(
    r"new|quick|recurring|repeating|reoccurring|little|simple|calendar|event|daily"
    r"|weekly|monthly"
)
_CONNECTOR = pattern(
    rf"(?:(?:{PLEASE}|again|later|for me|and|set) )*"
    r"(?:(?:so )?that(?! says)|to|about|of|for|on|regarding|saying|that says"
    r"|which says|called|titled|named|re|so)(?:[ ,:]+|$)"
)
_PLACE = (
    rf"(?:(?:when(?:ever)?|next time|the next time|once|as soon as|if) {WE}\b|at |in )"
)
_PLACE_FIRST = pattern(
    rf"(?P<place>{_PLACE}.{{1,60}}?)(?<! get)(?<! go)(?<! going)(?<! next)(?<! drive)"
    r"(?<! close),? (?:to|that|about) (?P<task>.+)"
)
_ONLY_PLACE = pattern(_PLACE)
_LEAD_IN = pattern(
    r"(?P<lead>(?:after|before|during|while|on|when) .{1,60}?) to (?P<task>.+)"
)
_REFERS_BACK = pattern(r"\b(?:it|them|him|her|there)\b|\b(?:one|some|more)$|^\w+$")
_NO_CONTENT = pattern(
    rf"(?:{WE}(?:'d| would)?(?: (?:want|need|like|have|wish))?(?: to)?|don't forget to"
    rf"|remember to|(?:.{{0,30}} )?(?:alarm|alert|{REMINDER})s?(?: to| that will)?"
    r"|help me|(?:.{0,30} )?you(?: to| can| could)?)"
)
_QUESTION = pattern(
    r"(?:again,? )?(?:(?:of|about) )?(?:how|what's|what|where's|where|who's|who|why"
    r"|which|whether|if|when)\b"
)
_FACT = pattern(
    r"\b(?:weather|forecast|pin|password|number|address|balance|amount|total|name"
    r"|score|limit|rate|last|steps|recipe|ingredients|definition|meaning)\b"
)
_OCCASION = pattern(
    r"\b(?:meetings?|appointments?|appt|birthday|anniversary|party|dinner|lunch|class"
    r"|practice|game|event|interview|reservations?|flight|call|wedding|concert|lesson"
    r"|deadline|exam|test|trip|visit|conference|session|medicine|medication|pills)\b"
)
_ABOUT_A_LIST = pattern(
    r"^(?:add|put|write|include|remove|delete|cross)\b"
    r"|\b(?:work|look|check|is|are|what's|everything|things|items|go)$"
)
_MISS = opening(
    rf"{WE} (?:don't|do not|can't|mustn't) (?:want to )?(?:miss|be late for)"
)
_SO_THAT = rf"so (?:that )?{WE} (?:(?:don't|do not|won't) forget|(?:can )?remember)"
_REASON = ending(_SO_THAT)
_NOWHERE = opening(
    rf"{_SO_THAT}|(?:on|in|to) (?:my|the) (?:phone|calendar)|when it(?:'s"
    r"| is)(?: time)?"
)
_COMMAND = opening(r"add|put|set|save")
_DOING = pattern(r"of (?!\w*thing)\w{2,}ing ")
_TIMER = pattern(r"\btimer\b")


def remind(text: str, now: datetime, list_names: Collection[str]) -> Request | None:
    """Understand a request for a reminder."""
    rest, when = _split_when(text, now)
    frame = FRAME.search(rest)
    if not frame or (frame["weak"] and not when):
        return None
    head, tail = clause(rest[: frame.start()]), trim(rest[frame.end() :])
    if _TIMER.search(head) or (frame["verb"] and _asks_a_fact(tail, bool(when))):
        return None
    if frame["weak"] and _QUESTION.match(tail):
        return None
    if frame[0].lower().startswith("as a"):
        head = after(_COMMAND, head)
    head, head_list = _statement(head, now, list_names)
    tail, list_name = _without_list(_without_frames(tail), list_names)
    kind = after(_KIND_FILLER, frame["kind"] or "")
    title = join(kind, tail) if kind and tail[:3].lower() != "to " else _task(tail)
    return Request(
        "add_reminder",
        _title(head, title or kind),
        list_name or head_list,
        when=when,
    )


def _split_when(text: str, now: datetime) -> tuple[str, When | None]:
    """In "it is on Friday, remind me to study tomorrow", the second time wins."""
    rest, when = split_when(text, now)
    frame = FRAME.search(text)
    if not when or not frame or when.spans[-1][1] > frame.start():
        return rest, when
    head, _ = split_when(text[: frame.start()], now)
    request, its_own = split_when(text[frame.start() :], now)
    if clause(head) and its_own and its_own.due:
        return join(head, request), its_own
    return rest, when


def _asks_a_fact(tail: str, dated: bool) -> bool:
    """Tell "remind me how to spell it" from "remind me about the party"."""
    if _QUESTION.match(tail) and not (dated and after(_NOWHERE, tail) != tail):
        return not (_PLACE_FIRST.match(tail) or (dated and _LEAD_IN.match(tail)))
    if dated or not tail:
        return False
    first = tail.split(maxsplit=1)[0].lower()
    if _DOING.match(tail):
        return False
    if first in ("of", "the", "my"):
        return bool(_FACT.search(tail)) or not _OCCASION.search(tail)
    return first == "about" and bool(_FACT.search(tail))


def _without_frames(tail: str) -> str:
    """Drop the second request in "set a reminder to remind me to"."""
    tail = before(_REASON, after(_NOWHERE, tail))
    again = FRAME.search(tail)
    if not again or not again["verb"]:
        return tail
    first = clause(tail[: again.start()])
    second = trim(tail[again.end() :])
    nothing = first.lower() == "that will" or not after(_CONNECTOR, first)
    return second if nothing else join(first, second)


def _statement(
    head: str, now: datetime, list_names: Collection[str]
) -> tuple[str, str | None]:
    """Return the content and the list of what came before "remind me"."""
    if not head or _NO_CONTENT.fullmatch(head):
        return "", None
    if mention := find_list(head, list_names):
        added = add_to_list(mention, now)
        if added or not (mention.before or mention.after):
            return (added.text if added else ""), mention.name
    note = make_note(head, None)
    return task(note.text if note else after(_MISS, head)), None


def _without_list(tail: str, list_names: Collection[str]) -> tuple[str, str | None]:
    mention = find_list(tail, list_names)
    if not mention or mention.link not in ("on", "in", "to", "onto", "under"):
        return tail, None
    if not mention.certain or (mention.before and mention.after):
        return tail, None
    # In "remind me to add eggs to my list" the list is part of the task.
    if _ABOUT_A_LIST.search(_task(mention.before)) and mention.link != "under":
        return tail, None
    if mention.before and mention.link == "to" and not mention.reminders:
        return tail, None
    return mention.before or mention.after, mention.name


def _task(tail: str) -> str:
    if moved := _PLACE_FIRST.match(tail):
        return join(task(moved["task"]), moved["place"])
    if moved := _LEAD_IN.match(tail):
        return join(task(moved["task"]), moved["lead"])
    # A time that was taken out can leave two connectors: "for [noon] to eat".
    tail = re.sub(r"(?i)^(?:for|on|about) (?=(?:to|about|that|for|of) )", "", tail)
    return task(after(_CONNECTOR, tail))


def _title(head: str, tail: str) -> str:
    if is_pronoun(tail) or tail.lower() in ("later", "again", "do something"):
        return head
    if _ONLY_PLACE.match(head):
        return join(tail, head[0].lower() + head[1:])
    if head and _REFERS_BACK.search(tail):
        return f"{head}, {tail}"
    return tail

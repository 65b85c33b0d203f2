"""Questions about what is on a list, or what is due."""

from datetime import datetime

from ...language.when import find_days, without_spans
from .list_mentions import Mention
from .request import Operation, Request
from .wording import MY, WE, after, before, ending, join, opening, pattern

_READ = (
    r"(?:read|tell|show|display|recite|repeat|say|speak|open|give|list|view|see|hear"
    r"|know|review|check|look|find|search|confirm|verify|iterate|describe|name|state"
    r"|inform|recap|summari[sz]e|recall|provide|access|bring|pull up|call up|fetch"
    r"|(?:go|run|walk me|take me) (?:back )?(?:over|through|down|to)|let me|rattle off"
    r"|instruct|update me|brief|relay|report|narrate|enumerate|play back|remind me"
    r"|refresh my memory"
    r"|(?:get|need|want|send)(?: me)?(?: all)?(?: of)?(?= (?:my|the) (?:[\w-]+ ){0,2}"
    r"(?:reminders|list|notes)\b(?! (?:updated|to (?:have|include))))"
    r")"
)
_ASKS = pattern(
    r"(?:what's|what|wat|which|when's|when|where|how (?:many|much|long|does|is)|is|are"
    rf"|was|were|does|has|(?:do|did|have|had|will|am) (?:{WE}|you)|any|anything)\b"
)
_TELLS = pattern(
    rf"(?:{WE}(?: need| want| wanna|'d like| would like| wish)(?: to)? |help me |i )?"
    rf"{_READ}\b|i(?:'m| am| was)? (?:wonder|curious|forg[eo]t|can't remember)"
)
_ASKS_LATER = pattern(
    r"\b(?:what's|what|read|tell me|show|hear|know|(?:is|are) there|do i have|did i"
    r"|contents|everything (?:on|in)|all (?:of )?(?:my|the) reminders)\b"
)
_WHETHER = pattern(r"\b(?:if|whether(?: or not)?) ")
_YES_NO = pattern(r"(?:is|are|was|were|does|has|do|did|have|had|will)\b")
_SEARCH = pattern(r"(?:look for|search for|find|check for|when(?:'s| is)) ")
_SUBJECT = opening(
    rf"is|are|was|were|does|has|do|did|have|had|will|{WE}'ve|{WE}|you|there's|there"
    r"|their|already|still|ever|got|remember(?:ed)? to|(?:ask|tell|told)(?: you)? to"
    r"|add(?:ed)?|put|wr[io]te|written|down|include[ds]?|list(?:ed)?|note[ds]?"
    r"|place[ds]?"
    r"|set|up|make|made|create[d]?|leave|left|myself|me|contains?|any|an?|the|my|need"
    r"|(?:item|task|entry|anything|something)s? (?:to|for|about|regarding)|currently"
    r"|to"
)
_PREDICATE = ending(
    r"is|are|was|were|already|listed|included|written|down|still|currently|anywhere"
    r"|(?:has |have )?been|added|put|on (?:it|there)|in it|yet|or not|somewhere|set"
    r"|scheduled|an item|a task|for|on|due"
)
_TOPIC = pattern(
    r"(?:(?:that )?(?:i have|i set|set|scheduled|do i have|are there|did i set) )*"
    r"(?:about|for|regarding|concerning|related to|to|of|that mentions?|mentioning"
    r"|have|has|contains?|includes?|say|with) "
)
_NOTHING = pattern(
    r"(?:(?:all|any|other|more|new|current|upcoming|pending|open|active|next|last|first"
    r"|latest|recent|saved|set|many|else|left|items?|things?|tasks?|anything|something"
    r"|everything|stuff|chores?|errands?|entries|reminders?|me|it|do|to|now|right|later"
    r"|the|my|day|moment|at|of|empty|complete|done|finish|buy|get|remember|that|i|need"
    r"|have|a|lot|much|be|due|overdue|outstanding|daily|whole|entire|full)(?: |$))*+"
)
_REMINDER = pattern(r"\b(?:remi?n?ders?|remainders)\b")
_OWNED = pattern(rf"\b{MY} ((?:[\w'-]+ ){{1,4}})$")
_DEVICE = pattern(r" ?(?:light|lamp|switch|sensor|automation|volume|sound|app)s?\b")
_GET = pattern(r"get (?!rid )")
_HOW_TO = pattern(r"\bhow (?:do|can|to|would)\b")
_RECALL = pattern(
    r"\b(?:(?:ask(?:ed)?|told|tell|want(?:ed)?|need(?:ed)?|supposed|going|have|had"
    r"|meant"
    r"|trying|tried|hoping|like)(?: (?:for )?you| myself)?(?: not)? to"
    r" (?:help me (?:to )?)?(?:remember|recall|(?:keep|bear) in mind|(?:not )?forget"
    r"|remind (?:me|myself)|be reminded)|(?:should|must) i remember"
    r"|are you reminding me|(?:am i|i'm|i am) forgetting"
    r"|you (?:help me )?remember for me)\b"
)
_ABOUT_FACT = pattern(r" (?:my|the|how|what|where|when|who|if|a) ")
_DUE = pattern(
    r"(?:(?:is there|is|do (?:i|we) have|have i got) )?(?:anything|something|what's"
    r"|what"
    r"(?: is| do (?:i|we) have| (?:tasks|items|things) are))(?: else)?(?: that's"
    r"| coming)?"
    r" (?:over)?due"
)
_AGENDA = pattern(
    r"(?:(?:tell me|let me know|remind me(?: of)?) )?"
    r"(?:what(?: else| things| tasks| chores| errands| items)?(?: do| have)? (?:i|we)"
    r"(?: still)? (?:(?:have|need|got)(?: left)? to|must)|what must i|what(?:'s"
    r"| is) left to"
    r"|(?:is there|do (?:i|we) have) anything (?:left |(?:that )?(?:i|we) (?:need"
    r"|have) )?to)"
    r" (?:do|get done|(?P<buy>buy))"
    r"|what (?:tasks|chores|errands) (?:do i have|are left|are there|remain)(?: left)?"
    r"|what needs (?:doing|to (?:be|get) done)"
)


def is_question(text: str) -> bool:
    """Say whether the sentence opens as a question or a request to be told."""
    return bool(_ASKS.match(text) or _TELLS.match(text))


def read_list(text: str, mention: Mention, now: datetime) -> Request | None:
    """Understand a question about a list."""
    named_alone = not mention.before and not mention.link
    asks = is_question(text) or _ASKS_LATER.search(text)
    if _HOW_TO.search(text) or not (asks or named_alone):
        return None
    operation: Operation = "list_reminders" if mention.reminders else "list_notes"
    head, tail = mention.before, join(mention.after, mention.day)
    if days := find_days(join(head, "|", tail), now):
        head, _, tail = without_spans(join(head, "|", tail), days.spans).partition("|")
    if not asks and _sought(tail):
        return None
    # Whoever asks after one item wants to hear of it, whenever it is due.
    sought = _looked_up(head.strip()) or _topic(tail)
    return Request(operation, sought, mention.name, days=None if sought else days)


def read_reminders(text: str, now: datetime) -> Request | None:
    """Understand a question that has the word "reminder" in it."""
    if not _REMINDER.search(text) or _HOW_TO.search(text):
        return None
    days = find_days(text, now)
    rest = without_spans(text, days.spans) if days else text
    word = _REMINDER.search(rest)
    if not word or _DEVICE.match(rest, word.end()):
        return None
    head, tail = rest[: word.start()], rest[word.end() :]
    named_alone = _GET.match(head) or (not _sought(head) and word[0][-1] in "sS")
    if not (is_question(text) or named_alone or _ASKS_LATER.search(text)):
        return None
    owned = _OWNED.search(head, max(0, len(head) - 80))
    sought = _topic(tail) or (_sought(owned[1]) if owned else "")
    return Request("list_reminders", sought, days=None if sought else days)


def read_unnamed(text: str, now: datetime) -> Request | None:
    """Understand "anything due today" and "what did I want to remember"."""
    recall = _RECALL.search(text) if is_question(text) else None
    if not (recall or _DUE.match(text) or _AGENDA.match(text)):
        return None
    days = find_days(text, now)
    rest = without_spans(text, days.spans) if days else text
    if recall := _RECALL.search(rest):
        if _ABOUT_FACT.match(rest, recall.end()):
            return None
        sought = _topic(rest[recall.end() :])
        return Request("list_reminders", sought, days=None if sought else days)
    found = _DUE.match(rest) or _AGENDA.match(rest)
    if not found or _sought(rest[found.end() :]):
        return None
    if found.re is _DUE:
        return Request("list_reminders", days=days)
    return Request("list_notes", "", "shopping" if found["buy"] else None, days=days)


def _looked_up(head: str) -> str:
    """Return "milk" for "is milk" or "check if I have milk"."""
    if found := _WHETHER.search(head) or _SEARCH.match(head):
        return _sought(head[found.end() :])
    return _sought(head) if _YES_NO.match(head) else ""


def _topic(tail: str) -> str:
    """Return "the vet" for "about the vet"."""
    tail = tail.strip(" ,")
    found = _WHETHER.search(tail) or _TOPIC.match(tail)
    return _sought(tail[found.end() :]) if found else ""


def _sought(words: str) -> str:
    words = before(_PREDICATE, after(_SUBJECT, words))
    return "" if _NOTHING.fullmatch(words) else words

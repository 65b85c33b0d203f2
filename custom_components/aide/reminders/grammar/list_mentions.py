"""Find where a sentence names a list."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
import re

from ...language.text import fold
from .wording import MY, join, pattern, trim

_TO_DO = r"(?:to[ -]?do|2 do|too do)"
_DAY = r"today|tomorrow|tonight|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_THINGS = r"(?:things|stuff|items|tasks|chores|errands|what)"
_MUST = r"(?:that )?(?:(?:i|we) (?:need|have|want|got) |needs? )?to"
_DO = r"(?:do|be done|get done|accomplish|complete|finish)"

# Words that stand for a list wherever they follow "my".
_ANCHOR = pattern(
    rf"\b(?:(?P<word>(?:check)?list|lsit)|(?P<joined>todo|shopping)list"
    rf"|(?:(?<=my )|(?<=our )|(?<=the )|(?<=to )(?=reminders))"
    rf"(?P<noun>notes|reminders|{_TO_DO}'s|{_TO_DO}"
    rf"|things to do|tasks|chores|errands)(?! (?:check)?list))\b(?!-)"
)
_OF = pattern(
    rf" (?:of|for) (?:all )?(?:{MY} )?(?:"
    rf"(?P<reminders>reminders?|{_THINGS} {_MUST} (?:remember|be reminded (?:of"
    r"|about)))"
    rf"|(?P<shopping>(?:{_THINGS}|groceries) {_MUST} (?:buy|get(?! done)|purchase"
    r"|shop for)"
    rf"|shopping(?: items)?)"
    rf"|(?P<todo>{_THINGS} {_MUST} {_DO}|{_TO_DO}(?:'s| items| tasks)?)"
    rf"|(?P<named>(?:pending |household |house )?"
    rf"(?:groceries|chores|errands|tasks|housework))|items|things|notes)\b"
)
_OF_NAME = pattern(
    rf" (?:of|for|called|named|titled) (?:{MY} )?(?!(?:{_DAY}|me|this|next|later|now"
    r"|day|week|morning|afternoon|evening)\b)((?:[^\W\d][\w'-]* ?){1,3})$"
)
_NAME_WORD = (
    r"(?!(?:my|our|the|your|an?|this|that|too?|on|onto|in|into|from|off|of|for|with|me"
    r"|is"
    r"|and|what's|what|read|show|display|open|check|tell|give|list|update|recite|see"
    rf"|hear|up|out|back|over|add|clear|delete|remove|(?:{_DAY})'s) )[^ ,;:.?!]+"
)
_LEAD = pattern(
    r"(?<![^ ,;:])(?:(?P<link>(?:on|in) ?to(?! do )|off of|off from|out of|out from"
    r"|too?(?! do )|on|in"
    r"|from|off|for|of|under) )?"
    rf"(?:(?P<owner>{MY}|an?|this|that) )?(?:(?P<day>{_DAY})'s )?"
    rf"(?P<name>(?:(?:things )?{_TO_DO}(?:'s)? |to buy |{_NAME_WORD} ){{0,4}})$"
)
_LEAD_LENGTH = 80
_LINKS = {"too": "to", "on to": "onto", "in to": "to", "into": "to"}
_FILLER = pattern(
    r"\b(?:current|entire|whole|complete|full|existing|own|personal|latest|usual)\b"
)
_GENERIC = pattern(r"(?:reminders?|notes?|default|main)?")
_NOT_TO_DO = pattern(
    r"\b(?:play|songs?|music|tracks?|contacts?|e?-?mail(?:ing)?|alarms?|timers?"
    r"|favou?rites?|ingredients?|wait(?:ing)?|black|block(?:ed)?|transactions?"
    r"|podcasts?|stations?|channels?|devices?|friends?|price|wine(?= *$))\b"
)
_BARE = pattern(
    r"\b(?P<link>on ?to|to|on|in|from|off of|off) (?:(?:my|our|the) )?"
    r"(?=(?P<name>[^ ]+(?: [^ ]+){0,3})$)"
)


@dataclass(frozen=True)
class Mention:
    """A list, and the rest of the sentence on each side of it."""

    before: str
    after: str
    link: str
    """The preposition that led to it, in lower case, or nothing."""
    name: str | None
    reminders: bool = False
    day: str = ""
    """As in "today's list"."""
    certain: bool = False
    """False for "my chores", which may be the chores themselves."""


def find_list(text: str, list_names: Collection[str]) -> Mention | None:
    """Return the list that the sentence is about."""
    found = list(_mentions(text, list_names))
    # An item can have the word in it too: "add write the guest list to my list".
    linked = [mention for mention in found if mention.link not in ("", "of", "for")]
    if linked or found:
        return (linked or found)[-1]
    return _by_name(text, list_names)


def _is_known(name: str, list_names: Collection[str]) -> bool:
    key = fold(name)
    return any(fold(known) in (key, f"{key} list") for known in list_names)


def _mentions(text: str, list_names: Collection[str]) -> Iterator[Mention]:
    for anchor in list(_ANCHOR.finditer(text))[-4:]:
        start = anchor.start()
        lead = _LEAD.search(text, max(0, start - _LEAD_LENGTH), start)
        if not lead or not lead[0]:
            continue
        name, end = _name(text, anchor, lead)
        if name is None:
            continue
        if _NOT_TO_DO.search(name) and not _is_known(name, list_names):
            continue
        yield Mention(
            trim(text[: lead.start()]),
            trim(text[end:]),
            _LINKS.get(link := (lead["link"] or "").lower(), link),
            None if _GENERIC.fullmatch(name) else name,
            reminders=name.lower().startswith("reminder"),
            day=lead["day"] or "",
            certain=not anchor["noun"] or name.lower() in ("reminders", "to do"),
        )


def _name(
    text: str, anchor: re.Match[str], lead: re.Match[str]
) -> tuple[str | None, int]:
    """Return the list's name, or None if this is no list of ours, and its end."""
    end, owner = anchor.end(), (lead["owner"] or "").lower()
    if noun := anchor["noun"] or anchor["joined"]:
        if owner == "the" and not lead["link"]:
            return None, end
        return ("to do" if re.search("do", noun, re.IGNORECASE) else noun), end
    name = join(*_FILLER.sub("", lead["name"]).split())
    if of := _OF.match(text, end):
        meant = {"todo": "to do", "named": of["named"]}.get(of.lastgroup or "")
        if owner in ("a", "an") and of.lastgroup in (None, "todo"):
            return None, end
        return name or meant or of.lastgroup or "", of.end()
    if not name and owner in ("my", "our") and (of := _OF_NAME.match(text, end)):
        return of[1], of.end()
    if not name and (text[end : end + 4].lower() == " of " or owner in ("a", "an")):
        return None, end
    if name.lower() == "to buy":
        return "shopping", end
    return re.sub(r"(?i)(?<=\bdo)'?s$|(?<=todo)'?s$", "", name), end


def _by_name(text: str, list_names: Collection[str]) -> Mention | None:
    """Find a list that is called by its name alone, at the end of the sentence."""
    if not list_names:
        return None
    for found in _BARE.finditer(text, max(0, len(text) - _LEAD_LENGTH)):
        if _is_known(found["name"], list_names):
            link = found["link"].lower()
            return Mention(trim(text[: found.start()]), "", link, found["name"])
    return None

"""Find what a writer says that they themselves feel now."""

from collections.abc import Iterable, Iterator
import re

from .clauses import Sentence, any_of, finder, sentences
from .negation import is_dictation, means_something_else, unasserted_from
from .topics import is_sensitive, topic_of
from .vocabulary import (
    DENIED,
    EFFECTS,
    FILLERS,
    INTENSIFIERS,
    REACTIONS,
    SENSATIONS,
    STATES,
    STRONG,
    VERBS,
    Feeling,
)

_MOST = 3
# How many characters around a feeling can bear on it.
_REACH = 100


def _keys(phrases: Iterable[str]) -> str:
    return any_of(" ".join(phrase.replace(" ", "_") for phrase in phrases))


_FELT = STATES | SENSATIONS
_DEGREE = f"(?:{any_of(f'{INTENSIFIERS} {FILLERS}')} ){{0,4}}"
_AM = "(?:im|ive(?: \\w+ly| just)? been|i have been|i(?: \\w+ly| too| still)? am)"
_OPENER = any_of(
    """ugh oh omg wow man god well yeah yes and but ok okay hey now today aw+ ah+ yay
    phew whew damn gosh argh sigh yep yup tbh"""
)
_START = f"^(?:{_OPENER} ){{0,2}}"

_SUBJECT = re.compile(
    rf"\b(?P<feel>{_AM} {_DEGREE}(?:feeling|(?:starting|beginning) to feel)"
    rf"|i {_DEGREE}(?:do )?feel|(?:makes|making) me feel"
    r"|i (?:cant help|cannot help|keep) (?:but feel|feeling))\b "
    rf"|\b(?P<am>{_AM}|(?:makes|making|has) me)\b "
    rf"|{_START}(?P<diary>{_DEGREE}feeling) "
)
_WORD = re.compile(rf"(?P<degree>{_DEGREE})(?P<word>{_keys(_FELT)})\b")
# Joins two feelings, as in "worried about work and tired".
_AND = re.compile(r"(?: (?:about|with|for)(?: (?:the|my|our))? \w+)? (?:and|yet) ")
_DENIAL = re.compile(
    rf"\b(?:{_AM} {_DEGREE}not (?P<feel>feeling |doing )?"
    r"|(?P<dont>i (?:dont|do not) feel )|^(?P<diary>not feeling ))"
    r"(?:(?:so|very|too|that|at all|really) )?"
    rf"(?P<word>{_keys(DENIED)})\b"
)
_EFFECT = re.compile(rf"\b(?P<degree>{_DEGREE})(?P<word>{_keys(EFFECTS)})\b")
_REACTION = re.compile(
    rf"{_START}(?:this|that) (?P<degree>{_DEGREE})(?P<word>{_keys(REACTIONS)})\b"
)
_MADE = re.compile(rf"\b(?:this|that|you) {_DEGREE}made me (?P<feel>feel )?")
_VERB = re.compile(rf"\bi (?P<degree>{_DEGREE})(?P<word>{_keys(VERBS)})\b")
_HOW = re.compile(
    r"\b(?:i (?:cant|cannot) (?:tell you|say|believe|express|describe|explain)"
    r"|you have no idea) how (?P<word>\w+) (?:i am|i feel|this makes me)\b"
)
_OPENING = re.compile(_START)
_RELIEF = re.compile(rf"{_START}(?:what|such|thats) a (?:huge )?(?P<word>relief)\b")
_EAGER = re.compile(
    rf"(?:\bi |{_START}){_DEGREE}(?P<word>(?:cant|cannot) wait)"
    r"(?= for (?:the|my|our) (?:weekend|holiday|vacation|trip|wedding|party|move)\b)"
)
_FRAMES = (
    (_EFFECT, EFFECTS),
    (_REACTION, REACTIONS),
    (_VERB, VERBS),
    (_HOW, STATES),
)
# With no subject, "so sad" and "very disturbed" judge a thing as often as not.
_ONLY_OF_ONESELF = finder(
    """tired exhausted knackered stressed excited stoked relieved nervous anxious
    worried bored frustrated annoyed disappointed gutted overwhelmed drained fed_up
    happy proud glad grateful thrilled chuffed sleepy scared sick_of dreading"""
)
_BARE_ENDING = re.compile(
    r"$| (?:today|tonight|right now|rn|this (?:morning|evening|week)|about|and)\b"
)
_BARE_OBJECT = re.compile(r" (?:i|im|we|that|to|for|of|with)\b")
_OWN_NEWS = re.compile(r" (?:that )?(?:i|im|ive|we|my)\b| to (?:see|be|finally)\b")
_INTENSE = finder(INTENSIFIERS)
_ABOUT = re.compile(
    r" (?:about|over|with|at|by|for|of|from|after|because|that|to|the|my|our)\b"
)
_CAUSED = re.compile(rf"\b(?:makes|making|has) me (?:feel )?{_DEGREE}$")
_INTERJECTION = re.compile(f"{_OPENER}|honestly")
_NEW_THOUGHT = finder("and so i im while though although please")

# Where a statement starts, its label, and the match of its word.
type _Found = tuple[int, str, re.Match[str]]


def _listed(
    start: int, clause: str, at: int, table: dict[str, str]
) -> Iterator[_Found]:
    """Yield each feeling of "tired and a bit worried"."""
    match = _WORD.match(clause, at)
    while match and match["word"] in table:
        yield start, table[match["word"]], match
        joint = _AND.match(clause, match.end())
        match = _WORD.match(clause, joint.end()) if joint else None


def _stated(clause: str) -> Iterator[_Found]:
    """Yield the feelings of which the writer is the subject or the object."""
    for subject in _SUBJECT.finditer(clause):
        table = STATES if subject["am"] else _FELT
        yield from _listed(subject.start(), clause, subject.end(), table)
    for match in _DENIAL.finditer(clause):
        if match["feel"] or match["dont"] or match["diary"] or match["word"] in STATES:
            yield match.start(), DENIED[match["word"]], match
    for made in _MADE.finditer(clause):
        table = _FELT if made["feel"] else STATES
        yield from _listed(made.start(), clause, made.end(), table)
    for pattern, table in _FRAMES:
        for match in pattern.finditer(clause):
            if match["word"] in table:
                yield match.start(), table[match["word"]], match
    for pattern, label in ((_RELIEF, "relieved"), (_EAGER, "excited")):
        for match in pattern.finditer(clause):
            yield match.start(), label, match


def _implied(clause: str, *, continues: bool) -> Iterator[_Found]:
    """Yield feelings whose "I" is left out, as in "so tired today"."""
    opening = _OPENING.match(clause)
    if not (match := _WORD.match(clause, opening.end() if opening else 0)):
        return
    if not continues and not _ONLY_OF_ONESELF.match(match["word"]):
        return
    ending = _BARE_ENDING.match(clause, match.end())
    if continues or match["degree"]:
        fits = bool(ending or _BARE_OBJECT.match(clause, match.end()))
    else:
        fits = bool(ending and ending[0] not in ("", " and"))
        fits = fits or bool(_OWN_NEWS.match(clause, match.end()))
    if fits:
        yield from _listed(0, clause, match.start("degree"), STATES)


def _topic(before: str, after: str, word: str) -> str | None:
    """Return the topic of the feeling's cause, not of whatever else is near."""
    if word in EFFECTS or _CAUSED.search(before):
        return topic_of(before) or topic_of(after)
    if _ABOUT.match(after) or word.endswith((" of", " to", "ing")):
        return topic_of(_NEW_THOUGHT.split(after, maxsplit=1)[0])
    return None


def _in_clause(
    clause: str, found: Iterable[_Found], *, discreet: bool
) -> list[Feeling]:
    feelings = []
    for start, label, match in found:
        word = match["word"]
        lead = clause[max(0, start - _REACH) : start]
        before = clause[max(0, match.start("word") - _REACH) : match.start("word")]
        after = clause[match.end() : match.end() + _REACH]
        if means_something_else(lead, before, word, after):
            continue
        # "That's driving me mad" is a passing reaction, unless it names its cause.
        if match.re is _EFFECT and not topic_of(before):
            continue
        intense = _INTENSE.search(match.groupdict().get("degree") or "")
        topic = None if discreet else _topic(before, after, word)
        feelings.append(Feeling(label, topic, 1 + bool(intense) + (word in STRONG)))
    return feelings


def _in_sentence(sentence: Sentence, *, discreet: bool) -> Iterator[Feeling]:
    clauses = sentence.clauses[:-1] if sentence.question else sentence.clauses
    continues = False
    opening = True
    governed = False
    for clause in clauses:
        # A condition or a report governs its sentence as far as the next "but".
        if governed and not clause.startswith(("but ", "so yeah")):
            continue
        limit = unasserted_from(clause)
        found = list(_stated(clause))
        if opening or continues:
            found += _implied(clause, continues=continues)
        asserted = [each for each in found if limit is None or each[0] <= limit]
        feelings = _in_clause(clause, asserted, discreet=discreet)
        yield from feelings
        if limit is not None and is_dictation(clause):
            return
        governed = limit is not None
        continues = bool(feelings)
        opening = opening and _INTERJECTION.fullmatch(clause) is not None


def read_feelings(text: str) -> tuple[Feeling, ...]:
    """Return up to three feelings that the writer states, strongest first."""
    said = list(sentences(text))
    discreet = any(is_sensitive(clause) for each in said for clause in each.clauses)
    best: dict[tuple[str, str | None], Feeling] = {}
    for sentence in said:
        for feeling in _in_sentence(sentence, discreet=discreet):
            key = feeling.label, feeling.topic
            if key not in best or feeling.strength > best[key].strength:
                best[key] = feeling
    explained = {label for label, topic in best if topic}
    distinct = [f for f in best.values() if f.topic or f.label not in explained]
    return tuple(sorted(distinct, key=lambda feeling: -feeling.strength)[:_MOST])

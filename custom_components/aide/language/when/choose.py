"""Of the times that a sentence names, pick those that say when to remind."""

from ..times import Problem
from .context import Sentence
from .grammar import ENDING
from .model import DAY_KEYS, TIME_KEYS, Clock, Facts, Piece
from .phrases import Mention, agree

_SAYS_WHEN = DAY_KEYS | TIME_KEYS | {"elapsed", "recurring", "bare_length", "problem"}
_ASIDE = ENDING | {"for", "of", "from"}


def choose(sentence: Sentence, mentions: list[Mention]) -> tuple[Facts, list[Piece]]:
    """Return the facts of the due time, and the pieces that gave them."""
    ranked = sorted(mentions, key=lambda mention: _rank(sentence, mention))
    best, *others = ranked
    rival = others[0] if others else None
    if rival and _contradicts(sentence, best, rival):
        if rival.pieces[0].lead not in ("at", "on") or "elapsed" in best.facts:
            return {"problem": Problem.UNCLEAR}, best.pieces + rival.pieces
        # In "the party on Friday on Thursday", the last is when to remind.
        best, others[0] = rival, best
    facts, pieces = _without_aside(best), list(best.pieces)
    for other in others:
        for piece in _additions(facts, other, best.attached):
            facts = facts | piece.facts
            pieces.append(piece)
        facts = _before_event(facts, other.facts)
    return facts, pieces


def _rank(sentence: Sentence, mention: Mention) -> int:
    whole = mention.whole
    if mention.attached:
        return 0
    if not mention.facts.keys() & _SAYS_WHEN:
        return 5
    if whole.first == 0 and not sentence.describes(whole):
        return 1
    if whole.lead in _ASIDE or sentence.describes(whole):
        return 4
    return 2 if "recurring" in mention.facts else 3


def _contradicts(sentence: Sentence, best: Mention, rival: Mention) -> bool:
    """Say whether two times stand side by side with nothing to choose between them."""
    left, right = best.whole, rival.whole
    linked = right.first == left.end + 1 and sentence.word(left.end) in ("or", "and")
    if not (linked or right.first == left.end) or sentence.describes(right):
        return False
    return not agree(best.facts, rival.facts) and right.lead not in _ASIDE


def _without_aside(mention: Mention) -> Facts:
    """In "remind me at four, an hour before it starts", the hour only explains."""
    facts = mention.facts.copy()
    offset = facts.get("offset")
    explains = "offset" in mention.pieces[-1].facts and "clocks" in facts
    if mention.attached and offset and offset.exact and explains:
        del facts["offset"]
    return facts


def _additions(facts: Facts, other: Mention, attached: bool) -> list[Piece]:
    """Return the pieces of another mention that complete the facts."""
    if "problem" in facts:
        return []
    if "elapsed" in facts or "bare_length" in facts:
        return other.pieces if "recurring" in other.facts and not attached else []
    new = other.facts
    if not new.keys() & _SAYS_WHEN:
        return other.pieces if _refines(facts, other, attached) else []
    if _other_day(facts, new) or ("elapsed" in new and facts.keys() & _SAYS_WHEN):
        return []
    if "problem" in new:
        complete = "clocks" in facts and facts.keys() & DAY_KEYS
        return [] if complete else other.pieces
    if _other_time(facts, new):
        # "My flight is at five tomorrow, remind me at three" borrows only the day.
        kept = [p for p in other.pieces if not p.facts.keys() & {"clocks", "offset"}]
        return [p for p in kept if agree(facts, p.facts) and p.facts.keys() & DAY_KEYS]
    return other.pieces if agree(facts, new) else []


def _refines(facts: Facts, other: Mention, attached: bool) -> bool:
    """Say whether an offset or an end, said on its own, belongs to the facts."""
    if offset := other.facts.get("offset"):
        needs = {"clocks"} if offset.exact else DAY_KEYS
        return not attached and bool(facts.keys() & needs) and "recurring" not in facts
    return "vague" not in other.facts and agree(facts, other.facts)


def _other_day(facts: Facts, new: Facts) -> bool:
    mine, theirs = facts.keys() & DAY_KEYS, new.keys() & DAY_KEYS
    if not mine or not theirs:
        return False
    if {*mine, *theirs} == {"period", "weekdays"} and mine != theirs:
        return False
    if "recurring" in facts and theirs == {"day"}:
        return True
    return mine != theirs or any(facts.get(key) != new.get(key) for key in mine)


def _other_time(facts: Facts, new: Facts) -> bool:
    if "clocks" in facts:
        return "clocks" in new and facts["clocks"] != new["clocks"]
    if "parts" not in facts or "clocks" not in new:
        return False
    if "offset" in facts:
        return True
    clock, part = new["clocks"][0], facts["parts"][0]
    hours = (clock.hour,) if clock.exact else (clock.hour % 12, clock.hour % 12 + 12)
    return not any(part.first <= hour <= part.last for hour in hours)


def _before_event(facts: Facts, event: Facts) -> Facts:
    """For a flight at six in the morning, "remind me at five" is in the morning."""
    mine, theirs = facts.get("clocks", ()), event.get("clocks", ())
    if len(mine) != 1 or not theirs or mine[0].exact or not theirs[0].exact:
        return facts
    for hour in (mine[0].hour % 12, mine[0].hour % 12 + 12):
        if 0 <= theirs[0].hour - hour <= 3 and "parts" not in facts:
            return facts | {"clocks": (Clock(hour, mine[0].minute, exact=True),)}
    return facts

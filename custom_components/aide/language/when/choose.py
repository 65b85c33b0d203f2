"""Of the times that a sentence names, pick those that say when to remind."""

from itertools import pairwise

from .context import Sentence
from .corrections import in_same_half
from .model import (
    DAY_KEYS,
    TIME_KEYS,
    UNCLEAR,
    Clock,
    Facts,
    Piece,
    Role,
    agree,
    without,
)
from .phrases import Mention

_SAYS_WHEN = DAY_KEYS | TIME_KEYS | {"elapsed", "recurring", "bare_length", "problem"}
_ASIDE = frozenset({Role.END, Role.FOR, Role.OF, Role.FROM})
_SHARED = frozenset({"until", "start", "lasting", "months", "zone"})
_PLAIN = 3
_MOST_SCHEDULES = 7


def schedules(sentence: Sentence, mentions: list[Mention]) -> list[Facts]:
    """Return each schedule of "at 8 on weekdays and at 10 on weekends", or none."""
    if not 1 < len(mentions) <= _MOST_SCHEDULES:
        return []
    for left, right in pairwise(mentions):
        between = range(left.whole.end, right.whole.first)
        joins = [sentence.holds("and", i) or sentence.is_pause(i) for i in between]
        if not joins or not all(joins):
            return []
    each = [mention.facts for mention in mentions]
    if not all(
        f.keys() & TIME_KEYS and f.keys() & {*DAY_KEYS, "recurring"} for f in each
    ):
        return []
    return [each[0], *(_after_first(each[0], facts) for facts in each[1:])]


def _after_first(first: Facts, facts: Facts) -> Facts:
    """Give a later schedule what it leaves unsaid, where that is certain."""
    # Nothing says whether an end or a zone is for one schedule or for all.
    if facts.keys() & _SHARED != first.keys() & _SHARED:
        return UNCLEAR
    facts = in_same_half(facts, first)
    if ("recurring" in first) == ("recurring" in facts):
        return facts
    if "or_each" in facts:
        facts = without(facts, {"period"}) | {"weekdays": facts["or_each"]}
    weekly = facts.keys() & {*DAY_KEYS, "recurring", "this"} == {"weekdays"}
    if not weekly or first.keys() & {"interval", "nths"}:
        return UNCLEAR
    return facts | {"recurring": True}


def choose(sentence: Sentence, mentions: list[Mention]) -> tuple[Facts, list[Piece]]:
    """Return the facts of the due time, and the pieces that gave them."""
    ranked = sorted(mentions, key=lambda mention: _rank(sentence, mention))
    best, *others = ranked
    rival = others[0] if others else None
    if rival and _contradicts(sentence, best, rival):
        if not _dates_the_title(best, rival):
            return UNCLEAR, best.pieces + rival.pieces
        best, others[0] = rival, best
    facts, pieces = _without_aside(best), list(best.pieces)
    for other in others:
        if _is_the_titles(sentence, best, other.whole):
            continue
        if "offset" in other.facts and sentence.is_joined(other.whole):
            return UNCLEAR, pieces + other.pieces  # "on Friday or the day after"
        added = _additions(facts, other, best.attached)
        if added == other.pieces:
            facts = facts | other.facts
        else:
            for piece in added:
                facts = facts | piece.facts
        pieces += added
        if not added and _is_second(sentence, best, other):
            return UNCLEAR, pieces + other.pieces
        facts = _before_event(facts, other.facts)
    return facts, pieces


def _is_the_titles(sentence: Sentence, best: Mention, other: Piece) -> bool:
    """Say whether a time only tells which thing, as in "book the 5 pm class"."""
    if sentence.owns(other):
        return best.attached
    if Role.FOR in other.roles and other.first > best.whole.end + 1:
        # "Remind me at 6 to book a table for Saturday"
        complete = best.attached and "clocks" in best.facts
        if complete and "recurring" not in other.facts:
            return True
    about = sentence.holds("about", other.first - 2)
    return "clocks" in other.facts and sentence.describes(other) and not about


def _rank(sentence: Sentence, mention: Mention) -> int:
    whole = mention.whole
    if mention.attached:
        return 0
    if not mention.facts.keys() & _SAYS_WHEN:
        return 5
    if whole.first == 0 and not sentence.describes(whole):
        return 1
    # "The exam is on Friday" is only background to the request after it.
    background = whole.end <= sentence.request
    if background or whole.roles & _ASIDE or sentence.describes(whole):
        return 4
    return 2 if "recurring" in mention.facts else _PLAIN


def _contradicts(sentence: Sentence, best: Mention, rival: Mention) -> bool:
    """Say whether two times stand side by side with nothing to choose between them."""
    left, right = best.whole, rival.whole
    joined = sentence.holds("or", left.end) or sentence.holds("and", left.end)
    linked = right.first == left.end + 1 and joined
    if not (linked or right.first == left.end) or sentence.describes(right):
        return False
    return not agree(best.facts, rival.facts) and not right.roles & _ASIDE


def _dates_the_title(best: Mention, rival: Mention) -> bool:
    """In "the party on Friday on Thursday", the last is when to remind."""
    return (
        best.whole.end == rival.whole.first
        and bool(rival.pieces[0].roles & {Role.AT, Role.DAY})
        and not best.attached
        and not best.facts.keys() & {"elapsed", "recurring"}
    )


def _is_second(sentence: Sentence, best: Mention, other: Mention) -> bool:
    """Say whether two times, apart, have the same claim to be the one to ring at."""
    if not other.facts.keys() & _SAYS_WHEN or best.whole.first > other.whole.first:
        return False
    ranks = _rank(sentence, best), _rank(sentence, other)
    return ranks[0] == ranks[1] <= _PLAIN and best.facts != other.facts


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
        needs = {"clocks", "sun"} if offset.exact else DAY_KEYS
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

"""Read the pieces whose meaning depends on another: ends, offsets and zones."""

from itertools import pairwise

from .context import Sentence
from .model import DAY_KEYS, UNCLEAR, Facts, Piece, Role, Trust

_DATES = frozenset({"day", "monthdays", "holiday"})


def link(sentence: Sentence, pieces: list[Piece], *, repeats: bool) -> list[Piece]:
    """Return the pieces as they read together. `repeats` assumes a repeat."""
    if repeats or any("recurring" in piece.facts for piece in pieces):
        frequent = any(p.facts.get("freq") in ("MINUTELY", "HOURLY") for p in pieces)
        pieces = [_bounded(piece, frequent) for piece in _with_ends(sentence, pieces)]
    else:
        only_repeats = {"count", "skip", "months"}
        pieces = [piece for piece in pieces if not piece.facts.keys() & only_repeats]
    linked: list[Piece] = []
    for piece in pieces:
        touches = linked and linked[-1].end == piece.first
        if touches and (both := _counted_from(sentence, linked[-1], piece)):
            linked[-1:] = both
        elif Role.AFTER in piece.roles and piece.facts.keys() & DAY_KEYS:
            # "After Friday" names no day; "after three days" has counted one.
            counted = Role.AHEAD in piece.roles and sentence.has_unit(piece)
            linked.append(piece if counted else piece._replace(facts=UNCLEAR))
        else:
            linked.append(piece)
    return linked


def _with_ends(sentence: Sentence, pieces: list[Piece]) -> list[Piece]:
    """In "from May 1 to May 9", the second date is an end."""
    ended = pieces[:1]
    for left, right in pairwise(pieces):
        ranged = right.first == left.end + 1 and sentence.holds("range", left.end)
        if ranged and Role.START in left.roles and not right.roles:
            roles = frozenset({Role.END, Role.THROUGH})
            ended.append(right._replace(first=left.end, roles=roles, lead=1))
        else:
            ended.append(right)
    return ended


def _bounded(piece: Piece, frequent: bool) -> Piece:
    facts, roles = piece.facts, piece.roles
    if "recurring" in facts:
        return piece
    bound: Facts
    if length := facts.get("bare_length"):
        if Role.FOR in roles and (frequent or not length.exact):
            return piece._replace(facts={"lasting": length}, trust=Trust.LIKELY)
        return piece
    if Role.END in roles and "clocks" in facts:
        bound = {"closing": facts["clocks"][0]}
    elif Role.END in roles and facts.keys() & DAY_KEYS:
        # "Through March" includes that month, where "until March" stops as it opens.
        bound = {"until": facts | {"this": True} if Role.THROUGH in roles else facts}
    elif Role.START in roles and facts.keys() & DAY_KEYS and "parts" not in facts:
        bound = {"start": facts}
    else:
        return piece
    return piece._replace(facts=bound, trust=max(piece.trust, Trust.LIKELY))


def _counted_from(sentence: Sentence, left: Piece, right: Piece) -> list[Piece] | None:
    """Read "three weeks from March 1st" and "the Monday after Easter"."""
    facts, dated = left.facts, right.facts.keys() & DAY_KEYS
    sure = right._replace(trust=Trust.SURE)
    if (offset := facts.get("offset")) and not right.roles:
        if not right.facts.keys() & ({"clocks", "sun"} if offset.exact else _DATES):
            return None
        return [left, sure] if sentence.ends_cleanly(right) else None
    if length := facts.get("bare_length"):
        if Role.FOR in left.roles and not sentence.follows_reminding(left):
            return None
        weeks = length.days and not length.days % 7 and right.roles <= {Role.DAY}
        near = right.facts.keys() & {"day", "weekdays"}
        fits = "clocks" in right.facts if length.exact else dated
        if (Role.FROM in right.roles and fits) or (weeks and near):
            return [left._replace(facts={"offset": length}, trust=Trust.LIKELY), sure]
    way = (Role.AFTER in right.roles) - (Role.BEFORE in right.roles)
    weekdays, nths = facts.get("weekdays", ()), facts.get("nths", (1,))
    if way and dated & _DATES and len(weekdays) == 1 and "recurring" not in facts:
        step: Facts = {"step": (weekdays[0], way * abs(nths[0]))}
        first = left.first - (
            not left.lead and sentence.holds("determiners", left.first - 1)
        )
        return [left._replace(first=first, facts=step), sure]
    return None

"""Account for every word: find those left over that could change the chosen time."""

from collections.abc import Iterator

from .context import Sentence
from .model import DAY_KEYS, Facts, Piece, Role, Trust
from .phrases import Mention

_REACH = 6
_DATED = DAY_KEYS | {"recurring", "elapsed", "bare_length"}


def doubts(
    sentence: Sentence, facts: Facts, used: list[Piece], mentions: list[Mention]
) -> list[Piece]:
    """Return the stretches of words that put the chosen time in doubt."""
    taken = {index for piece in used for index in range(piece.first, piece.end)}
    found = [
        stretch
        for piece in used
        for stretch in (_before(sentence, piece, taken), _after(sentence, piece, taken))
        if stretch
    ]
    for mention in mentions:
        whole = mention.whole
        if taken.isdisjoint(range(whole.first, whole.end)) and _competes(
            sentence, facts, whole
        ):
            found.append((whole.first, whole.end))
    known = taken.union(*(range(m.whole.first, m.whole.end) for m in mentions))
    found += _unread_dates(sentence, known, dated=bool(facts.keys() & _DATED))
    if "recurring" in facts:
        # "Until the bottle is empty" is an end, though none that has a date.
        found += [
            (index, index + 1)
            for index in range(len(sentence.tokens))
            if index not in taken and sentence.holds("limiting", index)
        ]
    return [Piece(first, end, {}, Trust.WEAK) for first, end in found]


def _unread_dates(
    sentence: Sentence, known: set[int], *, dated: bool
) -> Iterator[tuple[int, int]]:
    """Find the likes of "on 3 / 4" and "on my birthday", which gave no day."""
    for index in range(len(sentence.tokens)):
        if index in known or not sentence.holds("before_a_date", index):
            continue
        if not dated and sentence.holds("occasions", index + 2):
            yield index, index + 3
        lead = Piece(index, index + 1, {}, Trust.WEAK)
        if stretch := _after(sentence, lead, known):
            numbers = sum(sentence.word(i)[0].isdigit() for i in range(*stretch))
            if numbers > 1 or sentence.follows_reminding(lead):
                yield index, stretch[1]


def _competes(sentence: Sentence, facts: Facts, other: Piece) -> bool:
    """Say whether a time elsewhere is a second one to ring at, or a repeat."""
    if sentence.describes(other) or other.roles & {Role.OF, Role.FOR}:
        return False
    if "recurring" in other.facts and "recurring" not in facts:
        return other.trust == Trust.SURE
    if "recurring" in facts and other.facts.keys() & {"until", "start", "skip"}:
        return True
    if (offset := other.facts.get("offset")) and not offset.exact:
        return not facts.keys() & _DATED  # "two days before the trip, at 9"
    timed = other.facts.keys() & {*DAY_KEYS, "clocks", "elapsed"}
    return sentence.is_joined(other) and bool(timed)


def _before(
    sentence: Sentence, piece: Piece, taken: set[int]
) -> tuple[int, int] | None:
    index = piece.first - 1
    if index in taken:
        return None
    if sentence.holds("modifiers", index):
        return index, piece.first
    counted = "weekdays" in piece.facts and "recurring" in piece.facts
    if counted and sentence.word(index).isdigit() and not piece.lead:
        plural = sentence.lexicon.is_time_word(sentence.word(piece.first))
        return (index, piece.first) if plural else None  # "for 3 Fridays"
    # In "the first week of May", the month is only what something is a part of.
    if not piece.roles & {Role.BEFORE, Role.AFTER, Role.FROM, Role.OF}:
        if piece.lead or not (
            sentence.holds("range", index) or sentence.holds("or", index)
        ):
            return None
        index -= 1
    elif sentence.word(index).isdigit() and "clocks" in piece.facts:
        return None  # "take 2 before 5 pm"
    timely = index not in taken and sentence.lexicon.is_time_word(sentence.word(index))
    return (index, piece.first) if timely else None


def _after(sentence: Sentence, piece: Piece, taken: set[int]) -> tuple[int, int] | None:
    """Look for time words that follow the piece, and that describe nothing."""
    last = None
    for index in range(piece.end, piece.end + _REACH):
        word = sentence.word(index)
        if index in taken or not word:
            break
        if sentence.phrase_before("second_thoughts", index + 1):
            return piece.end, index + 1
        if (
            sentence.lexicon.is_time_word(word)
            and not sentence.tokens[index].possessive
        ):
            last = index
        elif not (
            sentence.holds("glue", index)
            or sentence.holds("modifiers", index)
            or sentence.holds("corrections", index)
            or word in (",", "/", "+", "(")
            or sentence.is_pause(index)
        ):
            if last == index - 1 and not sentence.opens_clause(index):
                return None
            break
    # "Tomorrow, 2 of the boxes" is the title's own number.
    if last is None or (
        sentence.holds("of", last + 1) and sentence.word(last).isdigit()
    ):
        return None
    return piece.end, last + 1

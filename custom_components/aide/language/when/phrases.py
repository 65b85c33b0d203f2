"""Keep the pieces that are times, and join those that were said together."""

from dataclasses import dataclass
from datetime import date

from .context import Sentence
from .model import DAY_KEYS, TIME_KEYS, Facts, Piece, Trust

_ANCHORS = DAY_KEYS | {"recurring"}


@dataclass
class Mention:
    """Pieces in a row that name one time, such as "tomorrow at five"."""

    pieces: list[Piece]
    facts: Facts
    attached: bool = False

    @property
    def whole(self) -> Piece:
        """The mention as a single piece."""
        first, last = self.pieces[0], self.pieces[-1]
        trust = max(piece.trust for piece in self.pieces)
        return Piece(first.first, last.end, first.lead, self.facts, trust)


def agree(one: Facts, other: Facts) -> bool:
    """Say whether two sets of facts can be united without losing any."""
    return all(one.get(key) == other.get(key) for key in one.keys() & other.keys())


def find_mentions(
    sentence: Sentence, pieces: list[Piece], today: date
) -> list[Mention]:
    """Return the times that a sentence names, in order."""
    pieces = [piece for piece in pieces if not sentence.is_content(piece, today)]
    mentions: list[Mention] = []
    for index, piece in enumerate(pieces):
        last = mentions[-1] if mentions else None
        left = last.pieces[-1] if last else None
        if left and not sentence.touching(left, piece):
            left = None
        right = next(iter(pieces[index + 1 : index + 2]), None)
        if right and not sentence.touching(piece, right):
            right = None
        if piece.trust == Trust.WEAK and not _supported(sentence, left, piece, right):
            continue
        if last and left and agree(last.facts, piece.facts):
            last.pieces.append(piece)
            last.facts = last.facts | piece.facts
        else:
            mentions.append(Mention([piece], piece.facts))
    return [mention for mention in mentions if _believed(sentence, mention)]


def _supported(
    sentence: Sentence, left: Piece | None, piece: Piece, right: Piece | None
) -> bool:
    """Say whether its neighbours make a time of a piece that alone would be none."""
    facts = piece.facts
    clean = sentence.ends_cleanly(piece) or bool(right and right.trust > Trust.WEAK)
    if sentence.follows_reminding(piece):
        return clean or (piece.lead == "at" and "clocks" in facts)
    if "bare_length" in facts or "vague" in facts:
        return False
    anchored = bool(left and left.facts.keys() & _ANCHORS)
    if "parts" in facts:
        return anchored or bool(right and right.lead == "of")
    if facts.keys() & {"clocks", "problem"}:
        return _supported_clock(left, piece, right) and clean
    if "monthdays" in facts and "month" not in facts:
        return clean and (anchored or bool(right and "recurring" in right.facts))
    return bool(left) and clean and "period" not in facts


def _supported_clock(left: Piece | None, piece: Piece, right: Piece | None) -> bool:
    before = left.facts.keys() if left else set()
    after = right.facts.keys() if right and right.trust > Trust.WEAK else set()
    if piece.lead in ("for", "from", "after", "before", "until"):
        # "A table for 4 tonight" is four people.
        return piece.lead != "for" and bool((before | after) & _ANCHORS)
    if piece.lead or "closing" in piece.facts:
        return bool((before | after) & (_ANCHORS | TIME_KEYS))
    if "problem" in piece.facts:
        return False
    has_minutes = piece.end - piece.first > 1
    if "parts" in after and ("day" not in after or has_minutes):
        return True
    return bool(before & (_ANCHORS | {"parts"})) or (has_minutes and bool(after))


def _believed(sentence: Sentence, mention: Mention) -> bool:
    whole = mention.whole
    follows = sentence.follows_reminding(whole)
    mention.attached = sentence.precedes_reminding(whole) or (
        follows and not sentence.describes(whole)
    )
    if mention.attached or whole.trust == Trust.SURE or sentence.names_event(whole):
        return True
    if sentence.describes(whole) and not sentence.ends_cleanly(whole):
        return False
    if "offset" in mention.facts:
        return True
    last = mention.pieces[-1]
    if last.lead == "at" and "clocks" in last.facts and last.trust:
        return sentence.ends_cleanly(last) or not sentence.counts_something(last)
    timed = len(mention.pieces) > 1 and "clocks" in mention.pieces[0].facts
    return sentence.ends_cleanly(whole) or timed

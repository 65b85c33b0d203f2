"""Map time words back onto the text, and cut them out of it."""

from collections.abc import Iterable
import re

from ..times import Spans
from .model import Piece
from .tokens import Token

_EDGE = " \t\r\n,;:-\u2013\u2014"
_JOINS: tuple[list[str], ...] = ([], [","], ["-"], ["or"], ["and"])
_EMPTY_BRACKETS = re.compile(r"\( ?\)|\[ ?\]")


def spans_of(pieces: Iterable[Piece], tokens: list[Token]) -> Spans:
    """Return where the pieces stand in the text, joining neighbours."""
    ranges: list[tuple[int, int]] = []
    for piece in sorted(pieces, key=lambda piece: piece.first):
        first = piece.first
        if tokens[piece.end - 1].possessive and piece.facts.keys() & {
            "day",
            "weekdays",
        }:
            # In "for tomorrow's meeting", the preposition is the meeting's.
            first += len(piece.lead.split())
        if ranges and [t.word for t in tokens[ranges[-1][1] : first]] in _JOINS:
            first = ranges.pop()[0]
        ranges.append((first, piece.end))
    return tuple((tokens[first].start, tokens[end - 1].end) for first, end in ranges)


def phrase_of(text: str, spans: Spans) -> str:
    """Return the words in the spans, as they were said."""
    return " ".join(word for start, end in spans for word in text[start:end].split())


def without_spans(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """Return the text with the spans cut out, and no stray commas at the cuts."""
    parts, position = [], 0
    for start, end in sorted(spans):
        parts.append(text[position : max(position, start)])
        position = max(position, end)
    result, *rest = [*parts, text[position:]]
    for part in rest:
        left, right = result.rstrip(), part.lstrip()
        if not left or not right.strip(_EDGE + ".!?"):
            result = left.rstrip(_EDGE) + right.lstrip(_EDGE if left else _EDGE + ".!?")
        elif right[0] in ",;.!?)":
            paired = left[-1] == right[0] == ","
            result = left.rstrip(_EDGE) + right[paired:]
        else:
            result = f"{left} {right}"
    result = " ".join(result.split())
    return " ".join(_EMPTY_BRACKETS.sub("", result).split()) if rest else result

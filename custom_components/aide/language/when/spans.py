"""Map time words back onto the text, and cut them out of it."""

from collections.abc import Iterable
import re

from ..times import Spans
from .context import Sentence
from .model import Piece

_EDGE = " \t\r\n,;:-\u2013\u2014"
_EMPTY_BRACKETS = re.compile(r"\( ?\)|\[ ?\]")


def spans_of(pieces: Iterable[Piece], sentence: Sentence) -> Spans:
    """Return where the pieces stand in the text, joining neighbours."""
    tokens = sentence.tokens
    ranges: list[tuple[int, int]] = []
    for piece in sorted(pieces, key=lambda piece: piece.first):
        # In "for tomorrow's meeting", the preposition is the meeting's.
        first, end = piece.first + piece.lead * sentence.owns(piece), piece.end
        if sentence.word(first - 1) == "(" and sentence.word(end) == ")":
            first, end = first - 1, end + 1
        if ranges and _only_joins(sentence, ranges[-1][1], first):
            first, reached = ranges.pop()
            end = max(end, reached)
        ranges.append((first, end))
    return tuple((tokens[first].start, tokens[end - 1].end) for first, end in ranges)


def _only_joins(sentence: Sentence, start: int, end: int) -> bool:
    if start and sentence.tokens[start - 1].end > sentence.tokens[end].start:
        return True  # the parts of one compound word
    return all(
        sentence.is_pause(i) or sentence.holds("and", i) or sentence.holds("or", i)
        for i in range(start, end)
    )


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

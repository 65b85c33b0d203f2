"""Cut a text into the sentences and clauses that its writer asserts."""

from collections.abc import Iterator
from dataclasses import dataclass
import re

from ...language.text import fold

_LIMIT = 4000
# An open quotation runs to the end, which also keeps the search linear.
_QUOTED = re.compile(
    r'"[^"]*"?|\u201c[^\u201d"]*[\u201d"]?|\u00ab[^\u00bb]*\u00bb?|`{3}[^`]*`*'
    r"|(?<!\w)['\u2018](?!(?:em|til|cause|bout|\d+s?)\b)(?=\w)"
    r"(?:[^'\u2019\n]|['\u2019](?=\w))*['\u2019]?"
    r"|^[ \t]*>.*",
    re.MULTILINE,
)
_IN_JEST = re.compile(
    r"(?<!\w)/s\b|\b(?:just kidding|only joking|jk|said no one|yeah,? right)\b"
    r"|(?:\.\.\.|\u2026) ?not[.!]*$|\U0001f644",
    re.IGNORECASE,
)
_SENTENCE = re.compile(r"([^.!?\n\u2026]+)([.!?\n\u2026]*)")
_PAUSE = re.compile(
    r"[,;:()\u2013\u2014]|\s-+\s|(?=\b(?:but|so yeah|and now i)\b)", re.IGNORECASE
)


@dataclass(frozen=True)
class Sentence:
    """Folded clauses, in order."""

    clauses: tuple[str, ...]
    question: bool


def any_of(phrases: str) -> str:
    """Return a pattern for one of these, in which "_" stands for a space."""
    longest_first = sorted(phrases.split(), key=len, reverse=True)
    return f"(?:{'|'.join(longest_first).replace('_', ' ')})"


def finder(phrases: str) -> re.Pattern[str]:
    """Return a search for any of these as whole words."""
    return re.compile(rf"\b{any_of(phrases)}\b")


def sentences(text: str) -> Iterator[Sentence]:
    """Yield the sentences, without what is quoted or said in jest."""
    text = text[:_LIMIT]
    if _IN_JEST.search(text):
        return
    # A placeholder keeps the words on either side of a quotation from joining up.
    for body, end in _SENTENCE.findall(_QUOTED.sub(" quotation ", text)):
        if clauses := tuple(filter(None, map(fold, _PAUSE.split(body)))):
            yield Sentence(clauses, "?" in end)

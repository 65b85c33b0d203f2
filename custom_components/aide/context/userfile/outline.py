"""Tell our block from the rest of a Markdown or Hermes file, line by line."""

from enum import Enum, auto
import re

SEPARATOR = "§"

# Not str.splitlines, which also splits at characters that Markdown does not.
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_OURS = re.compile(r" {0,3}##\s+daily\s+context(?:\s+#+)?", re.IGNORECASE)
_HEADING = re.compile(r" {0,3}##?(?!#)")
_UNDERLINED = re.compile(r" {0,3}\w.*[\r\n]+ {0,3}(?:={2,}|-{2,})\s*")
_FENCE = re.compile(r" {0,3}(?:(?:[-*+] +|\d+[.)] +)?(`{3,})[^`]*|(~{3,}).*)")


class Kind(Enum):
    """What a line is."""

    TEXT = auto()
    BLANK = auto()
    OUR_HEADING = auto()
    HEADING = auto()
    SEPARATOR = auto()
    CODE = auto()
    UNCLOSED_CODE = auto()


def split(text: str) -> list[str]:
    """Return the lines, each with its own line end."""
    return _LINE.findall(text)


def classify(lines: list[str]) -> list[Kind]:
    """Return the kind of each line."""
    kinds: list[Kind] = []
    while (at := len(kinds)) < len(lines):
        if fence := _FENCE.fullmatch(lines[at].rstrip()):
            kinds += _fenced(lines, at, fence[1] or fence[2])
        else:
            kinds.append(_kind(lines[at], "".join(lines[at + 1 : at + 2])))
    return kinds


def our_blocks(kinds: list[Kind]) -> list[range]:
    """Return the lines of each copy of our block, with the blank ones after it."""
    blocks = []
    for start, kind in enumerate(kinds):
        if kind is Kind.OUR_HEADING:
            stop = start + 1
            # We never write code, so a fence also starts somebody else's text.
            while stop < len(kinds) and kinds[stop] in (Kind.TEXT, Kind.BLANK):
                stop += 1
            blocks.append(range(start, stop))
    return blocks


def _kind(line: str, following: str) -> Kind:
    if not line.strip():
        return Kind.BLANK
    if line.strip() == SEPARATOR:
        return Kind.SEPARATOR
    if _OURS.fullmatch(line.rstrip()):
        return Kind.OUR_HEADING
    if _HEADING.match(line) or _UNDERLINED.fullmatch(line + following):
        return Kind.HEADING
    return Kind.TEXT


def _fenced(lines: list[str], start: int, fence: str) -> list[Kind]:
    # Without a closing fence, the code ends with its Hermes entry.
    stop = len(lines)
    deepest = lines[start].index(fence) + 3
    for at in range(start + 1, len(lines)):
        line = lines[at].strip()
        if line == SEPARATOR:
            stop = min(stop, at)
        elif not line.strip(fence[0]) and 0 <= lines[at].find(fence) <= deepest:
            return [Kind.CODE] * (at + 1 - start)
    return [Kind.UNCLOSED_CODE] * (stop - start)

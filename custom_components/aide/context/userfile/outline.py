"""Tell our block from the rest of a Markdown or Hermes file, line by line."""

from enum import Enum, auto
from itertools import pairwise
import re

SEPARATOR = "§"
SIGNATURE = "> Refreshed daily by Aide."
"""Marks a block as ours, so like the headings it is never translated."""
_FIRST_FIELD = "**mood:**"
_LAST_DAY = "### tomorrow ("
_BULLETS = ("- ", "* ", "+ ")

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
    unclosed: set[tuple[str, int]] = set()
    while (at := len(kinds)) < len(lines):
        if fence := _FENCE.fullmatch(lines[at].rstrip()):
            kinds += _fenced(lines, at, fence[1] or fence[2], unclosed)
        else:
            kinds.append(_kind(lines[at], "".join(lines[at + 1 : at + 2])))
    for block in our_blocks(kinds):
        if (note := _first_note(lines, block)) is not None:
            kinds[note] = Kind.HEADING
    return kinds


def _first_note(lines: list[str], block: range) -> int | None:
    """Return the first line of any note that someone added under our block."""
    text = {at: line for at in block if (line := lines[at].strip().lower())}
    filled = list(text)

    def find(start: str) -> int | None:
        return next(
            (n for n, at in enumerate(filled) if text[at].startswith(start)), None
        )

    if (last := find(_LAST_DAY)) is None or find(SIGNATURE.lower()) is None:
        return None
    # An editor may have spaced the lines out, wrapped them or changed the bullets.
    mood = find(_FIRST_FIELD)
    spacing = filled[mood + 1] - filled[mood] if mood and mood < last else 1
    bullet = None
    for before, at in pairwise(filled[last:]):
        start = text[at][:2]
        if bullet is None and start in _BULLETS:
            bullet = start
            continue
        wrapped = lines[at].startswith("  ") and start not in _BULLETS
        if bullet is None or at - before > spacing or not (start == bullet or wrapped):
            return at
    return None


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


def _fenced(
    lines: list[str], start: int, fence: str, unclosed: set[tuple[str, int]]
) -> list[Kind]:
    # Without a closing fence, the code ends with its Hermes entry.
    stop = len(lines)
    deepest = lines[start].index(fence) + 3
    for at in range(start + 1, len(lines)):
        line = lines[at].strip()
        if line == SEPARATOR:
            stop = min(stop, at)
            # An earlier search found no such closing fence in the rest of the file.
            if (fence, deepest) in unclosed:
                break
        elif not line.strip(fence[0]) and 0 <= lines[at].find(fence) <= deepest:
            return [Kind.CODE] * (at + 1 - start)
    unclosed.add((fence, deepest))
    return [Kind.UNCLOSED_CODE] * (stop - start)

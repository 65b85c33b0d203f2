"""Tell a notice about our own stretch of line from all the others."""

from collections.abc import Iterable
import re

from ..language.text import fold

_BLOCKED = re.compile(
    r"\b(blocked|blocking|suspended|(lines?|railway|route)\b.{0,80}\bclosed"
    r"|closed the lines?|no (trains?|services?)"
    r"|(trains?|services?)\b.{0,80}\b"
    r"((unable to|not able to|cannot) run|not running))\b"
)
_OVER = re.compile(
    r"\b(re ?opened|resumed|no longer|(was|were) (blocked|closed|suspended))\b"
)
_LATER = re.compile(
    r"\b(will be (blocked|closed|suspended|no)|(this|next) (weekend|week|month)"
    r"|(?<!until )(tomorrow|tonight)|(on|from) \w+day|(after|from) \d)"
)
_NOT_THE_LINE = re.compile(
    r"\b(lifts?|escalators?|car park|toilets?|tickets?|footbridge|entrance)\b"
)
_ELSEWHERE = re.compile(r"\b(towards|(trains?|services?) (to|from))\b")
# "Reading West" is not Reading.
_OTHER_STATION = r"(?! (?:north|south|east|west|central|parkway|junction|road|town)\b)"


def blocks_our_line(notice: str, stations: Iterable[str]) -> bool:
    """Return whether a notice says that the line through these stations is shut.

    Both ends of the stretch must be ours: with one, it may be another line.
    """
    names = {fold(name) for name in stations}
    names |= {name.removeprefix("london ") for name in names}
    ours = f"(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})"
    stretch = rf"\b(?:between {ours} and|from {ours} to) {ours}\b{_OTHER_STATION}"
    spot = rf"\b(?:at|near|through|outside|in the) {ours}\b{_OTHER_STATION}"
    whole = fold(notice)
    if _OVER.search(whole):
        return False
    for text in map(fold, re.split(r"[.!] ", notice)):
        if (
            not _BLOCKED.search(text)
            or _LATER.search(text)
            or _NOT_THE_LINE.search(text)
        ):
            continue
        # The place is sometimes in the sentence before: "A fault at Slough. All..."
        where = text if re.search(r"\b(between|at|near|to)\b", text) else whole
        if re.search(stretch, where) or (
            re.search(spot, where)
            and " between " not in where
            and not _ELSEWHERE.search(where)
        ):
            return True
    return False

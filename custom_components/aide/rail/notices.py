"""Tell a notice about our own stretch of line from all the others."""

from collections.abc import Iterable
import re

from ..language.text import fold

_BLOCKED = re.compile(
    r"\b(blocked|blocking|suspended|(lines?|railway|route) (is |are |has been )?closed"
    r"|closed the lines?|no (trains?|services?)|(unable to|not able to|cannot) run"
    r"|not running)\b"
)
_NOT_NOW = re.compile(
    r"\b(re ?opened|resumed|no longer|earlier|was (blocked|closed|suspended)"
    r"|were (blocked|closed|suspended)|will be (blocked|closed|suspended)|will be no"
    r"|(this|next) (weekend|week|month)|tomorrow|lifts?|escalators?|car park|toilets?"
    r"|ticket office|footbridge|entrance)\b"
)
# "Reading West" is not Reading.
_OTHER_STATION = r"(?! (?:north|south|east|west|central|parkway|junction|road|town)\b)"


def blocks_our_line(notice: str, stations: Iterable[str]) -> bool:
    """Return whether a notice says that the line through these stations is shut."""
    text = fold(notice)
    if not _BLOCKED.search(text) or _NOT_NOW.search(text):
        return False
    names = {fold(name) for name in stations}
    names |= {name.removeprefix("london ") for name in names}
    names |= {"london" for name in names if name.startswith("london ")}
    ours = f"(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})"
    if re.search(r"\bbetween\b|\bfrom \w+( \w+){0,3} to\b", text):
        stretch = rf"\b(?:between {ours} and|from {ours} to) {ours}\b{_OTHER_STATION}"
        return re.search(stretch, text) is not None
    spot = rf"\b(?:at|near|through|outside|in the) {ours}\b{_OTHER_STATION}"
    return re.search(spot, text) is not None and " towards " not in text

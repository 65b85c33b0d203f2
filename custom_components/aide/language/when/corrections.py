"""Follow a speaker who changes their mind, as in "at 5, no wait, 5:30"."""

from .context import Sentence
from .model import DAY_KEYS, TIME_KEYS, UNCLEAR, Clock, Facts, Piece, without

_DAYS = DAY_KEYS | {
    "month",
    "nths",
    "this",
    "in_weeks",
    "within",
    "offset",
    "step",
    "by_weekday",
    "or_each",
}
_COUNTED = frozenset({"elapsed", "bare_length"})
_REPEAT = frozenset({"recurring", "freq", "interval", "times_each", "ranged"})
_CLOSE_HOURS = 3
_MOST_WORDS = 8


def correction_before(sentence: Sentence, piece: Piece, since: int) -> int | None:
    """Return where the words that introduce a piece as a correction begin."""
    index, found = piece.first, None
    while index > max(since, piece.first - _MOST_WORDS):
        if size := sentence.phrase_before("corrections", index):
            found = index = max(since, index - size)
        elif sentence.is_pause(index - 1) or sentence.word(index - 1) in (".", "!"):
            index -= 1
        else:
            break
    return found


def is_set_off(sentence: Sentence, start: int, piece: Piece, since: int) -> bool:
    """Tell "call Ada, no, at 6" from "say no at 6"."""
    words = piece.first - start
    return start == since or words > 1 or not sentence.word(start - 1).isalnum()


def corrected(old: Facts, new: Facts) -> Facts:
    """Return the facts with those that were said again replaced."""
    if new.keys() & _COUNTED:
        return UNCLEAR if "recurring" in old else new
    if "elapsed" in old:
        # After "in ten minutes", a bare "twenty" is no hour.
        bare = new.keys() == {"clocks"} and not new["clocks"][0].minute
        return UNCLEAR if bare else new
    gone: set[str] = set()
    if new.keys() & DAY_KEYS:
        # "On May 5th, no, the 6th" keeps its month, but must not lose a year.
        same_month = new.keys() & _DAYS == {"monthdays"}
        if same_month and old.keys() & {"day", "period"}:
            return UNCLEAR
        gone |= _DAYS - ({"month"} if same_month else set())
        if new.keys() & _DAYS == {"weekdays"} and "period" in old:
            gone -= {"period"}
    if "recurring" in new:
        gone |= _REPEAT | _DAYS
    if new.keys() & {"sun", "parts"} or any(c.exact for c in new.get("clocks", ())):
        keeps_clock = "parts" in new and "day" in new and "clocks" not in new
        gone |= {"parts"} if keeps_clock else TIME_KEYS | {"closing"}
    elif "clocks" in new:
        if "clocks" not in old and not old.keys() & TIME_KEYS and "monthdays" in old:
            return UNCLEAR
        gone |= {"sun", "closing"}
        new = in_same_half(new, old)
    return without(old, gone) | new


def in_same_half(new: Facts, old: Facts) -> Facts:
    """After "at 7 am" or "at 8 at night", a bare hour nearby is in that half too."""
    mine, theirs = new.get("clocks", ()), old.get("clocks", ())
    if len(mine) != 1 or not theirs or mine[0].exact or "parts" in new:
        return new
    known = theirs[0].hour
    if not theirs[0].exact:
        if "parts" not in old:
            return new
        known = known % 12 + 12 * (old["parts"][0].usual >= 12)
    for hour in (mine[0].hour % 12 + half for half in (0, 12, 24)):
        if abs(hour - known) <= _CLOSE_HOURS:
            return new | {"clocks": (Clock(hour, mine[0].minute, exact=True),)}
    return new

"""Find every stretch of a sentence that could be time words."""

from collections.abc import Sequence
from datetime import datetime
from itertools import accumulate
import re

from . import clock_rules, day_rules, repeat_rules
from .grammar import ENDING, STARTING, GrammarRule, Said
from .model import DAY_KEYS, Facts, Piece, Trust
from .tokens import Token

_RULES = (*repeat_rules.RULES, *clock_rules.RULES, *day_rules.RULES)
_LONGEST_LEAD = 4


def _index() -> dict[str, list[GrammarRule]]:
    """List for each word the rules that mention it; most words are in none."""
    rules: dict[str, list[GrammarRule]] = {}
    for rule in _RULES:
        for stem in set(map(_stem, re.findall("[a-z]+", rule.pattern.pattern))):
            rules.setdefault(stem, []).append(rule)
    return rules


def _stem(word: str) -> str:
    # Patterns spell "Mondays" and "an" with an optional last letter.
    return "a" if word == "an" else word.removesuffix("s")


_BY_STEM = _index()


def scan(tokens: list[Token], now: datetime) -> list[Piece]:
    """Return the longest readings, from left to right."""
    words = [token.word for token in tokens]
    line = " ".join(words) + " "
    offsets = list(accumulate((len(word) + 1 for word in words), initial=0))
    pieces: list[Piece] = []
    index = 0
    while index < len(words):
        word = words[index]
        rules = _RULES if word[0].isdigit() else _BY_STEM.get(_stem(word))
        if not rules:
            index += 1
            continue
        free = max(pieces[-1].end if pieces else 0, index - _LONGEST_LEAD)
        piece = _longest(rules, line, offsets[index], words[free:index], index, now)
        if piece:
            pieces.append(piece)
        index = piece.end if piece else index + 1
    return pieces


def _longest(
    rules: Sequence[GrammarRule],
    line: str,
    offset: int,
    before: list[str],
    index: int,
    now: datetime,
) -> Piece | None:
    matches = [(m, rule) for rule in rules if (m := rule.pattern.match(line, offset))]
    matches.sort(key=lambda found: -found[0].end())
    for match, rule in matches:
        leads = (" ".join(before[skip:]) for skip in range(len(before)))
        lead = next((lead for lead in leads if lead in rule.leads), "")
        if reading := rule.read(Said(match, lead, now)):
            end = index + match[0].count(" ") + 1
            return Piece(index - len(lead.split()), end, lead, *reading)
    return None


def bound_repeats(pieces: list[Piece], *, assume: bool = False) -> list[Piece]:
    """Read "from", "until" and "for" as the ends of a repeat, if there is one."""
    if not assume and not any("recurring" in piece.facts for piece in pieces):
        return [p for p in pieces if not p.facts.keys() & {"count", "skip"}]
    frequent = any(p.facts.get("freq") in ("MINUTELY", "HOURLY") for p in pieces)
    return [_bounded(piece, frequent) for piece in pieces]


def _bounded(piece: Piece, frequent: bool) -> Piece:
    facts = piece.facts
    if "recurring" in facts:
        return piece
    bound: Facts
    if length := facts.get("bare_length"):
        if piece.lead.startswith("for") and (frequent or not length.exact):
            return piece._replace(facts={"lasting": length}, trust=Trust.LIKELY)
        return piece
    if piece.lead in ENDING and "clocks" in facts:
        bound = {"closing": facts["clocks"][0]}
    elif piece.lead in ENDING and facts.keys() & DAY_KEYS:
        # "Through March" includes that month, where "until March" stops as it opens.
        bound = {"until": facts | {"this": True} if piece.lead == "through" else facts}
    elif piece.lead in STARTING and facts.keys() & DAY_KEYS and "parts" not in facts:
        bound = {"start": facts}
    else:
        return piece
    return piece._replace(facts=bound, trust=max(piece.trust, Trust.LIKELY))

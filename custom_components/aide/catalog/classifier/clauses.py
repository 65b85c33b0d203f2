"""Cut a to-do into clauses, each a verb and what follows it."""

import re
from typing import NamedTuple

from ...language.text import words
from .lexicon import LONGEST_PHRASE, Lexicon, Words

_LINK = re.compile(r"\b(?:https?://|www\.)\S+")
_BREAK = re.compile(r"[,;:/+()\[\]\n!?|\u2013\u2014]|\s-|-\s|\.\s")
_WITH = re.compile(r"\bw/", re.IGNORECASE)
_PICK_UP = re.compile(r"\bp/u\b", re.IGNORECASE)


class Clause(NamedTuple):
    """A part of a to-do, without its "remember to"."""

    # A section of verbs.txt, or None for a bare phrase.
    verb: str | None
    rest: Words
    whole: Words


def clauses(text: str, lexicon: Lexicon) -> list[Clause]:
    """Return the clauses in order."""
    text = _PICK_UP.sub("pick up", _WITH.sub("with ", _LINK.sub(" ", text)))
    return [
        clause
        for part in _BREAK.split(text.replace("@", " at "))
        for phrase in _split_before_buying(words(part), lexicon)
        if (clause := _clause(phrase, lexicon)).whole
    ]


def _split_before_buying(phrase: Words, lexicon: Lexicon) -> list[Words]:
    """Make two clauses of "walk the dog and buy milk"."""
    parts, start = [], 0
    for at, word in enumerate(phrase):
        if word in ("and", "then"):
            verb, _ = lexicon.opening(phrase[at + 1 : at + 1 + LONGEST_PHRASE])
            if verb in ("buy", "fetch"):
                parts.append(phrase[start:at])
                start = at + 1
    return [*parts, phrase[start:]]


def _clause(phrase: Words, lexicon: Lexicon) -> Clause:
    start = 0
    while True:
        verb, size = lexicon.opening(phrase[start : start + LONGEST_PHRASE])
        if verb != "preamble":
            break
        start += size
    whole = phrase[start:]
    if verb not in (None, "buy", "fetch") and _starts_with_name(whole, size, lexicon):
        return Clause(None, whole, whole)
    return Clause(verb, whole[size:], whole)


def _starts_with_name(phrase: Words, verb_size: int, lexicon: Lexicon) -> bool:
    """Tell "paint brushes" from "paint the fence"."""
    if len(phrase) == verb_size:
        return lexicon.product(phrase) is not None
    if phrase[verb_size] in lexicon.cues("supplies"):
        return lexicon.product(phrase[:verb_size]) is not None
    return any(
        lexicon.product(phrase[:size]) or lexicon.place(phrase[:size])
        for size in range(verb_size + 1, min(len(phrase), LONGEST_PHRASE) + 1)
    )

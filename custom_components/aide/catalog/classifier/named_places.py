"""Find a to-do that says where it is done."""

from collections.abc import Collection, Iterator

from ...language.text import words
from ..categories import DEFAULT_CATEGORIES, GROCERY, HOME, WORK
from .clauses import Clause
from .lexicon import (
    CERTAIN,
    KINDS_OF_SHOP,
    LIKELY,
    LONGEST_PHRASE,
    SURE,
    UNSURE,
    Guess,
    Lexicon,
    Words,
    key,
)

_PREPOSITIONS = frozenset({"at", "to", "from", "in", "into"})
_ARRIVING = frozenset({"get", "im", "am", "back", "arrive", "once", "when"})
_CARRYING = frozenset({"carry", "go", "refill", "return"})
_FROM_AFAR = frozenset({"contact", "book", "desk", "order"})
_MOST_ADJECTIVES = 2


class Places:
    """The places that one user's categories can stand for."""

    def __init__(self, vocabulary: Collection[str], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._own = {
            key(words(name)): name
            for name in vocabulary
            if name not in DEFAULT_CATEGORIES
        }

    def named(self, clause: Clause, *, alone: bool) -> Iterator[Guess]:
        """Yield each place that the clause gives as where to act."""
        phrase = clause.whole
        if clause.verb in (None, "go", "fetch", "buy", "attend"):
            yield from self._as_subject(clause, alone)
        if clause.verb not in _FROM_AFAR:
            yield from self._as_outing(clause)
        for at, word in enumerate(phrase):
            if word in _PREPOSITIONS:
                category = self._starting(phrase[at + 1 : at + 3 + LONGEST_PHRASE])
                if category and (confidence := _weigh(clause, word, category)):
                    yield Guess(category, confidence)
            elif word == HOME and at and _is_arrival(phrase, at):
                yield Guess(HOME, SURE)
            elif word == WORK and phrase[at - 1 : at] == ("for",):
                yield Guess(WORK, UNSURE)

    def _as_subject(self, clause: Clause, alone: bool) -> Iterator[Guess]:
        """Read "gym", "pharmacy run" and the heading of "work: print slides"."""
        phrase = clause.rest
        category = self._starting(phrase)
        if category is None:
            return
        if category in (HOME, WORK):
            if clause.verb is None:
                heading = len(phrase) == 1 and not alone
                yield Guess(category, SURE if heading else UNSURE)
        elif clause.verb in (None, "go") or category == GROCERY:
            yield Guess(category, SURE)

    def _as_outing(self, clause: Clause) -> Iterator[Guess]:
        """Read "pop round to the Asian grocer" and "make a quick Costco run"."""
        cues, phrase, start = self._lexicon.cues, clause.rest, 0
        while start < len(phrase) and (
            phrase[start] in cues("before place")
            or (clause.verb == "go" and phrase[start] in cues("towards"))
        ):
            start += 1
        end = start
        while end < len(phrase) and phrase[end] not in cues("object end"):
            end += 1
        name = phrase[start:end]
        if clause.verb == "go" and " ".join(name) in cues("any shop"):
            yield Guess(GROCERY, LIKELY)
        is_outing = not cues("outing").isdisjoint(name[-1:])
        if clause.verb not in (None, "go", "return") and not is_outing:
            return
        for at in range(min(len(name), _MOST_ADJECTIVES + 1)):
            rest = name[at:]
            if category := self._only(rest) or (is_outing and self._only(rest[:-1])):
                if category in KINDS_OF_SHOP or (clause.verb == "go" and not at):
                    yield Guess(category, LIKELY)
                return

    def _only(self, phrase: Words) -> str | None:
        named = self._own.get(key(phrase)) or self._lexicon.place(phrase)
        return named or self._by_its_goods(phrase)

    def _by_its_goods(self, phrase: Words) -> str | None:
        """Read "paint store" and "fish market"."""
        if len(phrase) < 2 or phrase[-1] not in self._lexicon.cues("shop"):
            return None
        if product := self._lexicon.product(phrase[:-1]):
            return product.shop if product.strength == "sure" else None
        return self._lexicon.shop(phrase[:-1])

    def _starting(self, phrase: Words) -> str | None:
        """Return the place that starts the phrase, unless it describes another noun."""
        cues = self._lexicon.cues
        start = 0
        while start < len(phrase) and phrase[start] in cues("before place"):
            start += 1
        for end in range(min(len(phrase), start + LONGEST_PHRASE), start, -1):
            if category := self._only(phrase[start:end]):
                if end == len(phrase):
                    return category
                following = phrase[end]
                if (
                    following in cues("object end")
                    or following in cues("after place")
                    or following[0].isdigit()
                    or self._lexicon.opening((following,))[0] in ("buy", "fetch")
                ):
                    return category
        return None


def _is_arrival(phrase: Words, at: int) -> bool:
    """Read "when I get home"."""
    return phrase[at - 1] in _ARRIVING and not {"when", "once", "as"}.isdisjoint(
        phrase[max(0, at - 4) : at]
    )


def _weigh(clause: Clause, preposition: str, category: str) -> float:
    """Return how surely this mention is where the to-do is done."""
    if clause.verb in _FROM_AFAR:
        # One can ring from work, but a call "to the pharmacy" is made anywhere.
        if category in (HOME, WORK) and preposition in ("at", "from"):
            return UNSURE if clause.verb == "contact" else SURE
        return UNSURE if preposition == "at" else 0.0
    if preposition == "at":
        return CERTAIN
    if preposition == "from":
        if clause.verb in ("buy", "fetch", "carry", "refill"):
            return CERTAIN
        return SURE if clause.verb is None and category not in (HOME, WORK) else UNSURE
    if clause.verb in _CARRYING:
        return SURE
    if preposition == "in":
        # A chore "in the nursery" or "in the office" may be in a room of the house.
        return UNSURE if clause.verb == "other" else SURE
    # "To work" is as often a verb as a place.
    return 0.0 if category in (HOME, WORK) else UNSURE

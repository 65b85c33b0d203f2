"""Find the title that a paraphrase means."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from rapidfuzz.distance import OSA

from .text import without_possessives, words

_FILLER = frozenset(
    [
        "a",
        "about",
        "all",
        "already",
        "an",
        "and",
        "at",
        "be",
        "been",
        "by",
        "did",
        "do",
        "does",
        "done",
        "for",
        "from",
        "had",
        "has",
        "have",
        "i",
        "im",
        "in",
        "is",
        "it",
        "item",
        "items",
        "ive",
        "just",
        "me",
        "my",
        "note",
        "notes",
        "of",
        "off",
        "on",
        "one",
        "our",
        "out",
        "reminder",
        "reminders",
        "some",
        "stuff",
        "task",
        "that",
        "the",
        "them",
        "these",
        "thing",
        "things",
        "this",
        "those",
        "to",
        "up",
        "was",
        "we",
        "weve",
        "with",
        "your",
    ]
)
_PAST = dict(
    pair.split(">")
    for pair in [
        "ate>eat",
        "bought>buy",
        "brought>bring",
        "drank>drink",
        "fed>feed",
        "found>find",
        "gave>give",
        "got>get",
        "gotten>get",
        "made>make",
        "met>meet",
        "paid>pay",
        "rang>call",
        "ring>call",
        "phone>call",
        "phoned>call",
        "ran>run",
        "sent>send",
        "sold>sell",
        "swept>sweep",
        "taken>take",
        "took>take",
        "told>tell",
        "went>go",
        "wrote>write",
        "written>write",
        "mum>mom",
    ]
)
_LONG_WORD = 7
_OPPOSITES = (("on", "off"), ("in", "out"), ("up", "down"), ("up", "off"))
_AFTER_A_VERB = frozenset({"a", "an", "my", "off", "our", "out", "some", "the", "up"})


@dataclass(frozen=True, slots=True)
class Match:
    """The positions of the titles that fit best."""

    positions: tuple[int, ...] = ()
    whole: bool = False
    """They hold every word that was said."""
    share: float = 0.0
    """How much of the first of them was said."""


@lru_cache(maxsize=2048)
def stem(word: str) -> str:
    """Return a form that a word's plural and tenses share."""
    word = _PAST.get(word, word)
    if word.isdigit():
        return word
    for ending, put in (("ies", "y"), ("ied", "y"), ("ing", ""), ("ed", ""), ("s", "")):
        if word.endswith(ending) and len(word) - len(ending) + len(put) >= 3:
            word = word.removesuffix(ending) + put
            break
    if len(word) > 3 and word[-1] in ("e", word[-2]):
        word = word[:-1]
    return word


def _stemmed(text: str) -> frozenset[str]:
    return frozenset(map(stem, text.split()))


# Verbs that people swap freely: "get milk" is done by "I bought the milk".
_KIND_OF_VERB = dict.fromkeys(
    _stemmed("buy collect fetch get grab pick purchase"), "get"
) | dict.fromkeys(_stemmed("take"), "take")
_EMPTY_VERBS = _stemmed("complete do finish go handle need sort")
_OTHER_VERBS = _stemmed("book call cancel clean drop fix order pay return sell send")
_LIGHT_STEMS = _EMPTY_VERBS.union(_KIND_OF_VERB)


def alike(one: str, other: str) -> bool:
    """Return whether two stems are one word, allowing a slip in a long one."""
    return one == other or (
        min(len(one), len(other)) >= _LONG_WORD
        and one.isalpha()
        and OSA.distance(one, other, score_cutoff=1) <= 1
    )


def _stems(text: str, said: tuple[str, ...]) -> list[str]:
    if (plain := without_possessives(text)) != text:
        said = words(plain)
    return [stem(word) for word in said if word not in _FILLER] or list(said)


def _weighty(stems: list[str]) -> list[str]:
    return [word for word in stems if word not in _LIGHT_STEMS] or stems


def _share(said: list[str], title: list[str]) -> float:
    """Return the part of the first list's words that the second has."""
    if "".join(said) == "".join(title):  # "dry cleaning" and "drycleaning"
        return 1.0
    found = 0
    for word in said:
        found += word in title or (
            len(word) >= _LONG_WORD and any(alike(word, other) for other in title)
        )
    return found / len(said) if said else 0.0


def _clashes(said: tuple[str, ...], has: tuple[str, ...]) -> bool:
    """Spot "bought the tickets" against "sell the tickets", and "on" against "off"."""
    either = {*said, *has}
    for one, other in _OPPOSITES:
        if one in either and other in either and (one in said) != (one in has):
            return (other in said) != (other in has)
    kind = _KIND_OF_VERB.get(stem(said[0])) if said else None
    if kind is None or len(has) < 2:
        return False
    verb = stem(has[0])
    is_verb = verb in _KIND_OF_VERB or verb in _OTHER_VERBS or has[1] in _AFTER_A_VERB
    same_kind = _KIND_OF_VERB.get(verb) == kind or verb in map(stem, said)
    return is_verb and not same_kind and verb not in _EMPTY_VERBS


class Titles:
    """Titles that are read once, however many texts are matched against them."""

    def __init__(self, titles: Sequence[str]) -> None:
        """Split each into words."""
        self._titles = titles
        self._words = [words(title) for title in titles]

    @cached_property
    def _stems(self) -> list[tuple[list[str], list[str]]]:
        every = map(_stems, self._titles, self._words, strict=True)
        return [(stems, _weighty(stems)) for stems in every]

    def match(self, text: str) -> Match:
        """Return those equal to the text, else those with all or most of its words."""
        exact = words(text)
        if same := [
            position
            for position, has in enumerate(self._words)
            if has == exact and (exact or self._titles[position] == text)
        ]:
            return Match(tuple(same), whole=True, share=1.0)
        stems = _stems(text, exact)
        said = _weighty(stems)
        if not said:
            return Match()
        scored = []
        for position, (title, weighty) in enumerate(self._stems):
            if (found := _share(said, weighty)) >= 0.5:
                covered = _share(weighty, said)
                scored.append(
                    ((found, covered == 1, _share(stems, title)), covered, position)
                )
        if not scored:
            return Match()
        best = max(score for score, _, _ in scored)
        top = [(covered, at) for score, covered, at in scored if score == best]
        agreed = [pair for pair in top if not _clashes(exact, self._words[pair[1]])]
        top = agreed or top
        whole = best[0] == 1 and bool(agreed)
        return Match(tuple(position for _, position in top), whole, top[0][0])


def match(text: str, titles: Sequence[str]) -> Match:
    """Match one text against some titles."""
    return Titles(titles).match(text)

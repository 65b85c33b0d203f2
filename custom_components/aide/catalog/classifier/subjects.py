"""Say what a to-do is about, so that two wordings of it can be told for one."""

from functools import cache

from ...language.messages import Language
from ...language.text import words
from .goods import is_amount
from .lexicon import LONGEST_PHRASE, key, load

# Any other verb changes the errand: "cook rice" is not "buy rice".
_GETTING = frozenset({"preamble", "buy", "fetch", "order", "refill"})


@cache
def _closing_verbs(language: Language) -> frozenset[str]:
    """Return the verbs of getting, in a language that puts them last."""
    section = language.read("words")["matching"]
    getting: str = section["kinds_of_verb"][0] if section["verb_comes_last"] else ""
    return frozenset(getting.split())


def subject(text: str, language: Language) -> str:
    """Return what "Buy some filters" and "filter" have in common. It may block."""
    lexicon, phrase, start = load(), words(text), 0
    if len(phrase) > 1 and phrase[-1] in _closing_verbs(language):
        phrase = phrase[:-1]
    while start < len(phrase):
        verb, size = lexicon.opening(phrase[start : start + LONGEST_PHRASE])
        if verb not in _GETTING:
            size = int(
                phrase[start] in lexicon.cues("article") or is_amount(phrase[start])
            )
        if not size or start + size == len(phrase):
            break
        start += size
    return key(phrase[start:]) or text.strip()

"""Say what a to-do is about, so that two wordings of it can be told for one."""

from ...language.text import words
from .goods import is_amount
from .lexicon import LONGEST_PHRASE, key, load

# Any other verb changes the errand: "cook rice" is not "buy rice".
_GETTING = frozenset({"preamble", "buy", "fetch", "order", "refill"})


def subject(text: str) -> str:
    """Return what "Buy some filters" and "filter" have in common."""
    lexicon, phrase, start = load(), words(text), 0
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

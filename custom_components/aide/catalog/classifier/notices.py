"""Read a shop's own notice, such as "Your prescription is ready to collect"."""

from collections.abc import Iterator

from .lexicon import LONGEST_PHRASE, SURE, Guess, Lexicon, Words


def waiting(phrase: Words, lexicon: Lexicon) -> Iterator[Guess]:
    """Yield the shop at which something is said to wait."""
    cues = lexicon.cues
    if cues("ready").isdisjoint(phrase) or not cues("not waiting").isdisjoint(phrase):
        return
    for start, word in enumerate(phrase):
        if word in cues("ready"):
            break
        if word in cues("prescription") or word in cues("repeat prescription"):
            # Before another noun it only describes, as in "medicine lecture".
            following = phrase[start + 1]
            if following in cues("after medicine") | cues("ready") or (
                following.isdigit()
            ):
                yield Guess("pharmacy", SURE)
        for end in range(start + 1, min(len(phrase), start + LONGEST_PHRASE) + 1):
            shop = lexicon.shop(phrase[start:end])
            if shop and not cues("ordered").isdisjoint(phrase[end : end + 1]):
                yield Guess(shop, SURE)

"""Find the shop from the thing that is wanted.

The last noun decides: "chocolate milk" is milk, and "coffee table" is a table.
"""

from collections import Counter
from collections.abc import Iterator
import re

from .clauses import Clause
from .lexicon import (
    FAINT,
    LIKELY,
    LONGEST_PHRASE,
    SURE,
    UNSURE,
    Guess,
    Lexicon,
    Product,
    Words,
)

_AMOUNT = re.compile(
    r"x?\d+(?:(?:x\d+){1,2}|x|k?g|lbs?|oz|m?l|mg|mcg|iu|[cm]?m|ft|in|pk|ct|w|v)?"
)
_DOSE = re.compile(r"\d*(?:mg|mcg|iu)")
_TIMBER_SIZE = re.compile(r"[1-4]x(?:[2-4]|6|8|10|12)(?:x\d+)?s?")
# The stems that the makers of generic drugs are required to use.
_DRUG = re.compile(
    r"[a-z]{2,20}(?:pril|sartan|statin|olol|azole|cillin|mycin|cycline|floxacin|dipine"
    r"|azepam|oxetine|triptan|tidine|gliptin|gliflozin|glutide|thiazide|profen|olone"
    r"|asone|ovir|afil|xaban|setron|triptyline|dronate|caine)"
)
_MEDICINE = Product("pharmacy", "sure")
_MOST_UNKNOWN_WORDS = 2


def wanted(clause: Clause, verb: str | None, lexicon: Lexicon) -> list[Guess]:
    """Return a guess for each thing that the clause asks for."""
    phrase = clause.rest
    if verb == "refill":
        return _refill(phrase, lexicon)
    if verb is None:
        phrase, verb = _without_shortage(phrase, lexicon)
    things = _object(phrase, lexicon)
    if not lexicon.cues("statement").isdisjoint(things):
        return []
    guesses = [_thing(part, verb, lexicon) for part in _parts(things, lexicon)]
    after = phrase[len(things) :]
    if _needs_no_shop(after, verb, lexicon) or _is_made(things, after, verb, lexicon):
        return [Guess(g.category, min(g.confidence, UNSURE)) for g in guesses]
    return guesses


def _needs_no_shop(after: Words, verb: str | None, lexicon: Lexicon) -> bool:
    """Return whether the thing is sent, is in the house already, or is an outing."""
    if verb == "order" or not lexicon.cues("online").isdisjoint(after):
        return True
    if verb == "buy" or not after:
        return False
    if after[0] == "with":
        # "Coffee with Sam", but not "yoghurt with honey".
        return lexicon.product_ending(after)[0] is None
    return after[0] in ("from", "in") and not lexicon.cues("storage").isdisjoint(after)


def _is_made(things: Words, after: Words, verb: str | None, lexicon: Lexicon) -> bool:
    """Return whether food is to be cooked or eaten, where no verb says to buy it."""
    cues = lexicon.cues
    if verb is not None:
        # "Get the rice cooking".
        return verb == "fetch" and not cues("cooking").isdisjoint(things[-1:])
    product, before = _head(things, lexicon)
    if product is None or product.shop != "grocery":
        return False
    if not cues("cooking").isdisjoint(before):
        return True
    if len(after) == 2 and after[0] == "to" and after[1] in cues("cooking"):
        return True  # "Cookies to bake", but not "flour to make bread".
    if before and (is_amount(before[0]) or before[0] in cues("ready made")):
        return False
    if not cues("mealtime").isdisjoint(after):
        return True
    endings = (" ".join(things[-size:]) for size in range(1, LONGEST_PHRASE))
    return not cues("dish").isdisjoint(endings)


def is_amount(word: str) -> bool:
    """Return whether a word is a number, with or without its unit."""
    return _AMOUNT.fullmatch(word) is not None


def commonest(guesses: list[Guess]) -> Guess:
    """Return the shop that sells most of a list."""
    weights = Counter(guess.category for guess in guesses)
    return max(
        guesses,
        key=lambda g: (g.confidence >= LIKELY, weights[g.category], g.confidence),
        default=Guess(),
    )


def _refill(phrase: Words, lexicon: Lexicon) -> list[Guess]:
    """Only medicine is refilled, renewed or dropped off at a shop."""
    phrase = _object(phrase, lexicon)
    if not lexicon.cues("prescription").isdisjoint(phrase[-2:]):
        return [Guess("pharmacy", SURE)]
    if _thing(phrase, "buy", lexicon).category == "pharmacy":
        return [Guess("pharmacy", LIKELY)]
    return []


def _without_shortage(phrase: Words, lexicon: Lexicon) -> tuple[Words, str | None]:
    """Read "the milk is running low" as "buy the milk"."""
    for size in range(min(len(phrase) - 1, LONGEST_PHRASE), 0, -1):
        if " ".join(phrase[-size:]) in lexicon.cues("shortage"):
            return phrase[:-size], "buy"
    return phrase, None


def _object(phrase: Words, lexicon: Lexicon) -> Words:
    """Drop the "for the party" of "ice for the party"."""
    ends = lexicon.cues("object end")
    for at, word in enumerate(phrase):
        if at and word in ends and not _inside_name(phrase, at, lexicon):
            return phrase[:at]
    return phrase


def _inside_name(phrase: Words, at: int, lexicon: Lexicon) -> bool:
    return any(
        lexicon.product(phrase[start:end])
        for start in range(max(0, at - 2), at)
        for end in range(at + 1, min(len(phrase), at + 3) + 1)
    )


def _parts(phrase: Words, lexicon: Lexicon) -> Iterator[Words]:
    start = 0
    for at, word in enumerate(phrase):
        if word in ("and", "or") and not _inside_name(phrase, at, lexicon):
            yield phrase[start:at]
            start = at + 1
    yield phrase[start:]


def _head(phrase: Words, lexicon: Lexicon) -> tuple[Product | None, Words]:
    """Return the product that ends the phrase, and the words before its name."""
    for end in range(len(phrase), 0, -1):
        last = phrase[end - 1]
        product, size = lexicon.product_ending(
            phrase[max(0, end - LONGEST_PHRASE) : end]
        )
        if product:
            return product, phrase[: end - size]
        if _DOSE.fullmatch(last) or _DRUG.fullmatch(last):
            return _MEDICINE, phrase[: end - 1]
        if _TIMBER_SIZE.fullmatch(last):
            return Product("hardware", "sure"), phrase[: end - 1]
        if not (
            last in lexicon.cues("trailing")
            or last in lexicon.cues("describing")
            or is_amount(last)
        ):
            return lexicon.misspelt(last), phrase[: end - 1]
    return None, ()


def _thing(phrase: Words, verb: str | None, lexicon: Lexicon) -> Guess:
    product, before = _head(phrase, lexicon)
    if product is None:
        return _from_modifier(before, verb, lexicon)
    if product.shop == "elsewhere":
        return Guess()
    if not lexicon.cues("not from a shop").isdisjoint(before):
        return Guess(product.shop, FAINT)
    if product.strength == "also":
        # A form such as "powder" or "bar" is sold wherever its contents are.
        contents, _ = _head(before, lexicon)
        if contents is None or contents.shop == "elsewhere":
            return Guess()
        doubtful = contents.strength in ("maybe", "also")
        product = Product(contents.shop, "maybe" if doubtful else "sure")
    if product.strength == "maybe" and lexicon.product_ending(before)[0] == _MEDICINE:
        # "Ibuprofen tablets" are medicine, though "a tablet" need not be.
        product = _MEDICINE
    if product.strength == "maybe":
        return Guess(product.shop, UNSURE if verb else FAINT)
    if product.strength == "bought" and not _described(before, lexicon):
        # An unknown word may change its sense, as in "get a lash trim".
        plain = not before or before[-1] in lexicon.cues("article")
        alone = not before and " ".join(phrase) not in lexicon.cues("two senses")
        bought = verb == "buy" or alone or (verb is not None and plain)
        return Guess(product.shop, LIKELY if bought else UNSURE)
    if verb:
        return Guess(product.shop, SURE)
    return Guess(product.shop, LIKELY if _is_name(before, lexicon) else FAINT)


def _described(before: Words, lexicon: Lexicon) -> bool:
    """Return whether an amount or a shop's adjective shows a thing to be goods."""
    return bool(before) and (
        before[-1] in lexicon.cues("describing")
        or is_amount(before[-1])
        or lexicon.product(before[-1:]) is not None
    )


def _is_name(before: Words, lexicon: Lexicon) -> bool:
    """Return whether these words can start a product's name, and hide no verb."""
    articles = lexicon.cues("article")
    if "of" in before[1:]:
        # What comes before "of" is a measure: "half a bag of".
        before = before[before.index("of", 1) + 1 :]
    if not articles.isdisjoint(before[1:]):
        return False
    unknown = sum(
        not (word in articles or word in lexicon.cues("trailing"))
        and not _described((word,), lexicon)
        for word in before
    )
    return unknown <= _MOST_UNKNOWN_WORDS


def _from_modifier(before: Words, verb: str | None, lexicon: Lexicon) -> Guess:
    """Guess from a known word in front of an unknown noun."""
    product, _ = lexicon.product_ending(before)
    if verb and product and product.strength == "sure" and product.shop != "elsewhere":
        return Guess(product.shop, FAINT)
    return Guess()

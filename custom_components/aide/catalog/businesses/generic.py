"""Tell what an independent business is from the words in its name."""

from collections.abc import Sequence

from .vocabulary import CATEGORIES, Term

# English names end with what they are. These words start theirs: "Hospital Station" is
# a station, but "Farmacia Estación" is a pharmacy.
_ENGLISH_NOUNS = frozenset(
    {"hospital", "infirmary", "pharmacy", "chemist", "clinic", "surgery", "nursery"}
    | {"butcher", "butchers", "grocers", "doctors", "coffee", "curry", "lumber"}
    | {"medical", "dental", "health", "hardware", "supermarket", "grocery", "market"}
)
_JOINERS = frozenset({"and", "und", "et", "en", "y"})
_FOOD = ("grocery", "restaurant")
_GOES_WITH = {
    "grocery": "warehouse depot liquor liquors",
    "pharmacy": "warehouse depot travel",
    "hardware": "warehouse depot supply supplies rental plumbing equipment repair",
    "daycare": "studio society association",
    "medical": "studio office offices sports foundation travel",
    "restaurant": "factory garage depot sports saloon",
}
# Repair shops like to be called a clinic, a surgery or a hospital.
_REPAIRED = frozenset(
    {"phone", "iphone", "computer", "pc", "mac", "laptop", "gadget", "watch", "guitar"}
    | {"car", "auto", "tyre", "tire", "dent", "bike", "cycle", "shoe", "doll", "dolls"}
    | {"beauty", "hair", "nail", "legal", "law", "lawn", "plant", "cat", "dog", "bird"}
)


def categories_of(said: Sequence[str], terms: Sequence[Term]) -> tuple[str, ...]:
    """Return the categories that a name's own words give it, the main one first."""
    if any(it.kind == "never" or (it.kind, it.start) == ("opener", 0) for it in terms):
        return ()
    terms = _before_location(terms)
    found = [term for term in terms if term.decides]
    found = found or [it for it in terms if _weak_counts(it, said, terms)]
    if not found:
        return ()
    first = found[0]
    leads = first.start == 0 and said[0] not in _ENGLISH_NOUNS
    main = first if leads and not first.host and found[-1].host else found[-1]
    if _is_outweighed(main, said, terms, leads=leads):
        return ()
    if first.kind != main.kind and _JOINERS.intersection(said[first.end : main.start]):
        return first.kind, main.kind
    return (main.kind,)


def _before_location(terms: Sequence[Term]) -> Sequence[Term]:
    """Drop the "am Krankenhaus" of "Apotheke am Krankenhaus"."""
    known = False
    for index, term in enumerate(terms):
        if term.kind == "link" and known:
            return terms[:index]
        known = known or term.decides or term.kind == "other"
    return terms


def _weak_counts(term: Term, said: Sequence[str], terms: Sequence[Term]) -> bool:
    if term.kind not in CATEGORIES or any(it.kind == "other" for it in terms):
        return False
    if said[term.start] == "dr":
        # A doctor's name and nothing else, unlike "Dr Martin Luther King Park".
        return term.start == 0 and len(said) <= 3 and len(terms) == 1
    if said[term.start] in ("mercado", "mercat", "toko", "praxis"):
        return True
    return term.end == len(said) or (said[term.start] == "nursery" and term.start > 0)


def _is_outweighed(
    main: Term, said: Sequence[str], terms: Sequence[Term], *, leads: bool
) -> bool:
    """Return whether the words beside the main one make it something else."""
    if main.kind == "medical" and _REPAIRED.intersection(said[: main.start][-1:]):
        return True
    for term in (it for it in terms if it.start >= main.end):
        follows = term.start == main.end
        if term.kind == "landmark" and follows and not leads:
            # "Joe's Pizza Place" and "Oak Dental House" are what they say.
            return main.host or main.weak or main.start == 0
        is_trade = term.kind == "other" and not goes_with(said[term.start], main.kind)
        if is_trade or (term.kind == "drinks" and main.kind not in _FOOD):
            return not leads or (follows and term.end == len(said))
    return False


def goes_with(word: str, category: str) -> bool:
    """Return whether a word of another trade is also usual in this one."""
    return word in _GOES_WITH.get(category, "").split()

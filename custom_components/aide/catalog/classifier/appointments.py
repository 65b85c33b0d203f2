"""Recognise a visit to a doctor, a dentist or a clinic."""

from .clauses import Clause
from .lexicon import FAINT, LIKELY, SURE, UNSURE, Guess, Lexicon

_MEDICAL = "medical"
_LONGEST = 3
_IN_PERSON = frozenset({None, "go", "fetch", "attend", "carry", "refill", "return"})


def appointment(clause: Clause, lexicon: Lexicon) -> Guess:
    """Return medical if the clause is about being seen, tested or treated."""
    cues = lexicon.cues
    phrase = clause.whole
    start = _first_mention(clause, lexicon)
    if start is None or not cues("not a patient").isdisjoint(phrase):
        return Guess()
    if not cues("not a visit").isdisjoint(phrase):
        return Guess(_MEDICAL, FAINT)
    if start == 0 or _is_examination(clause, lexicon):
        return Guess(_MEDICAL, SURE)
    # A visit is arranged, paid for or read about from anywhere.
    if clause.verb not in _IN_PERSON:
        return Guess(_MEDICAL, UNSURE)
    if clause.verb in (None, "fetch") and "for" in phrase[:start]:
        # "Flowers for the nurse" are not found at the clinic.
        return Guess(_MEDICAL, UNSURE)
    return Guess(_MEDICAL, LIKELY if clause.verb is None else SURE)


def _is_examination(clause: Clause, lexicon: Lexicon) -> bool:
    """Read "check cholesterol", which nobody does for themselves."""
    return clause.whole[0] in ("check", "test", "recheck") and (
        clause.whole[-1] in lexicon.cues("examined")
    )


def _first_mention(clause: Clause, lexicon: Lexicon) -> int | None:
    """Return where the first carer or procedure starts."""
    cues = lexicon.cues
    phrase = clause.whole
    care, subjects, occasions = cues("care"), cues("subject"), cues("occasion")
    if _is_examination(clause, lexicon):
        return len(phrase) - 1
    for start, word in enumerate(phrase):
        # A closing "Dr" after a number is a street.
        if word == "dr" and start == len(phrase) - 1 and phrase[0].isdigit():
            continue
        singular = word.removesuffix("s")
        if (word in subjects or singular in subjects) and not occasions.isdisjoint(
            phrase[start + 1 : start + _LONGEST]
        ):
            return start
        for end in range(start + 1, min(len(phrase), start + _LONGEST) + 1):
            name = " ".join(phrase[start:end])
            if name in care or name.removesuffix("s") in care:
                return start
    return None

"""Tell a bare address from the name of a business."""

import re

from ...language.text import fold

_COORDINATES = re.compile(
    r"(geo:)?[-+(\s]*[ns]?\s*\d{1,2}[.,°][\d\s.,;°'\"\u2032\u2033nsewo+-]+\)?"
    r"|[2-9cfghjmpqrvwx]{4,8}\+[2-9cfghjmpqrvwx]{2,3}\b.*|///\w+\.\w+\.\w+",
    re.IGNORECASE,
)
_PIN = re.compile(
    r"((dropped|map) pin|pin|(pinned|marked|current|shared|selected|my) location"
    r"|unnamed road|(gesetzte )?(stecknadel|markierung)|markierter (ort|standort)"
    r"|repere( place)?|epingle( deposee)?|(geplaatste )?(speld|markering)"
    r"|gemarkeerde locatie|(marcador|chincheta|alfiler)( colocad[oa])?"
    r"|ubicacion marcada)( (near|bei|pres|bij|cerca) .*)?"
)
_POSTCODE = re.compile(
    r"[a-z]{1,2}\d[a-z\d]?( ?\d[a-z]{2})?|[a-z]\d[a-z] ?\d[a-z]\d"
    r"|\d{4} ?[a-z]{2}( \w+)?|[a-z]\d\d [a-z\d]{4}|[\d ]+|\d{5}( [a-z]+){1,3}"
    r"|\w+ [a-z]{1,2}\d\w? \d[a-z]{2}"
)
_UNIT = re.compile(r"^(flat|apt|apartment|unit|suite) \w+ (?=\d)")
_NUMBER = r"\d{1,6}[a-z]?( \d{1,4}[a-z]?)?( bis| ter)?"
_STREETS = (
    "street|st|road|rd|avenue|ave|lane|ln|drive|dr|way|boulevard|blvd|close|crescent"
    "|terrace|court|ct|place|pl|square|sq|parkway|pkwy|highway|hwy|circle|cir|trail"
    "|gardens|grove|mews|row|hill|walk|parade|broadway|loop|pike|rise|view|green"
    "|freeway|fwy|expressway|turnpike|route|alley|wharf|quay|plaza"
)
STREET_ENDINGS = (
    "strasse|str|weg|platz|allee|gasse|damm|ufer|chaussee|straat|laan|plein|gracht"
    "|kade|singel|dijk|dreef|steeg"
)
_OPENERS = (
    "rue|avenue|av|boulevard|bd|chemin|impasse|allee|quai|route|cours|place|calle"
    "|avenida|avda|paseo|plaza|carretera|camino|carrer|ronda|gran via|rambla|passeig"
)
_NUMBER_FIRST = re.compile(
    rf"{_NUMBER}(( \w+){{0,4}} ({_STREETS})| ({_OPENERS}|the|el camino|via))\b"
    r".*"
)
_NUMBER_LAST = re.compile(
    r"((alte|neue|grosse|kleine|obere|untere|oude|nieuwe|grote|lange|korte|van) )?"
    rf"(\w+({STREET_ENDINGS}|ring|markt|graben|wall|rak)|\w+ ({STREET_ENDINGS})"
    r"|(am|an der|im|in der|auf dem|unter den|zum) \w+|markt"
    rf"|({_OPENERS}|c)( [a-z]+){{0,5}}) {_NUMBER}\b.*"
)
_STREET_ALONE = re.compile(
    rf"\w+ (street|road|rd|avenue|ave|lane|boulevard|blvd|strasse)"
    rf"|\w{{3,}}({STREET_ENDINGS})"
    r"|(rue|calle|avenida|chemin|impasse|paseo|(avenue|boulevard) d(e|u|es))"
    r"( [a-z]+){1,4}"
)
_NUMBERED_NAME = re.compile(
    r"(7 (eleven|11|brew)|99 (ranch|cents?)|24 (hour|7)|84 lumber|5 guys|1 stop)\b"
)
_BUSINESS = re.compile(
    r"\b(cafe|coffee|deli|diner|grill|bistro|kitchen|restaurant|pizza|pizzeria|bar"
    r"|pharmacy|dental|dentist|clinic|surgery|medical|practice|hardware|market|grocery"
    rf"|supermarket|nursery|daycare)\b(?! ({_STREETS})\b)"
)
_INNER_HYPHEN = re.compile(r"(?<=[^\W\d])-(?=[^\W\d])")
_LONGEST = 300


def is_address(text: str) -> bool:
    """Return whether the text is only an address, a postcode or a point on a map."""
    text = text.strip()[:_LONGEST]
    if _COORDINATES.fullmatch(text):
        return True
    # "Karl-Marx-Allee" is one word, and "Aldi Marxallee" is two.
    parts = [fold(part) for part in _INNER_HYPHEN.sub("", text).split(",")]
    first, both = parts[0], _UNIT.sub("", " ".join(parts[:2]))
    if _NUMBERED_NAME.match(first):
        return False
    if _UNIT.match(" ".join(parts[:2])) or re.fullmatch(_NUMBER, first):
        first = both
    if _PIN.fullmatch(first):
        return True
    shapes = _NUMBER_FIRST, _NUMBER_LAST, _POSTCODE, _STREET_ALONE
    return any(it.fullmatch(first) for it in shapes) and not _BUSINESS.search(first)

"""Find the city in which a note or a title says that its owner is, or is going."""

import re

from ...language.text import one_line
from .names import GIVEN_NAMES
from .table import city_within, key, known_city, regions

_LONGEST = 300
_MOST_WORDS = 5
# Only these may come first, which rules out other people, plans and negation.
_OWNER = (
    r"\W*(?:(?:i|we)(?:'m|'re| am| are|'ll be| will be)? |my |our |(?:ooo|pto)\W+)?"
    r"(?:(?:currently|now|still) )?"
)
_KIND = r"(?:(?:business|work|day|road|family|weekend|return) )?"
_TRAVEL = (
    rf"{_KIND}(?:trip|flight(?: [a-z\d]{{2}} ?\d{{1,4}})?|fly(?:ing)?|train|ferry|coach"
    r"|eurostar|driv(?:e|ing)|travel(?:l?ing)?|going|heading|off)"
    r"(?: from [^\d,]{3,30}?)?(?: back)? to"
    r"|(?:stay(?:ing)?|extended stay|liv(?:e|ing)|based|work(?:ing)?(?: remotely)?|away"
    r"|(?:on )?(?:holiday|vacation)|weekend|conference|offsite|arriv(?:e|ed|ing)) in"
    r"|working(?: remotely)? from"
)
_LEAD = re.compile(
    rf"{_OWNER}(?:(?P<travel>{_TRAVEL})|(?P<visit>visiting)|(?:back )?in) (?P<rest>.+)",
    re.IGNORECASE,
)
_NAME_FIRST = re.compile(
    rf"{_OWNER}(?P<name>.+?) {_KIND}(?:trip|holiday|vacation|city break)(?P<rest>.*)",
    re.IGNORECASE,
)
# Only these may follow the name, which rules out "Paris office" and "in June".
_TAIL = re.compile(
    r"\W*(?:$|(?:until|till|til|through|since|with|today|tonight|now|right now"
    r"|at the moment|(?:this|all) (?:week|weekend|month|morning|afternoon|evening|day)"
    r"|on (?:business|holiday|vacation)|at \d+|day \d+"
    r"|for (?:\w+ ){0,4}(?:(?:day|night|week|month|year)s?|weekend|while|now|work"
    r"|business|conference|wedding|summer|winter|christmas))\b"
    r"|(?:(?-i:[A-Z][A-Z\d] ?\d{1,4}|[A-Z]{3})|\d\d?:\d\d)\W*$)",
    re.IGNORECASE,
)
_DOUBT = re.compile(
    r"\?|\b(?:not|cancel\w*|postponed|called off|maybe|perhaps|possibly|if|tb[cd]|ago"
    r"|in (?:january|february|march|april|may|june|july|august|september|october"
    r"|november|december|\d+)|was|were"
    r"|tomorrow|(?<!since )last|(?<!the )(?<!until )(?<!till )next)\b",
    re.IGNORECASE,
)
_WORD_END = re.compile(r"(?<=\w)(?=[ ,.;:!(]|$)")


def city_in_statement(text: str, country: str | None) -> str | None:
    """Return the city, if the text is plainly about being or going there."""
    text = one_line(text).replace("\u2019", "'")
    if len(text) > _LONGEST or _DOUBT.search(text):
        return None
    if lead := _LEAD.fullmatch(text):
        for name, rest in _splits(lead["rest"]):
            if city := _with_region(name, rest):
                return city
            is_person = lead["visit"] and key(name) in GIVEN_NAMES
            if _TAIL.match(rest) and not is_person:
                city = known_city(name, country, is_place=bool(lead["travel"]))
            if city:
                return city
    elif (match := _NAME_FIRST.fullmatch(text)) and _TAIL.match(match["rest"]):
        return known_city(match["name"], country)
    return None


def _splits(text: str) -> list[tuple[str, str]]:
    """Return each name that the text may start with, longest first, and the rest."""
    ends = [it.start() for it in _WORD_END.finditer(text)][:_MOST_WORDS]
    return [(text[:end], text[end:]) for end in reversed(ends)]


def _with_region(name: str, rest: str) -> str | None:
    """Read "Sintra, Portugal", where the country vouches for a small place."""
    if rest.startswith(", "):
        for region, tail in _splits(rest[2:]):
            if _TAIL.match(tail) and (found := regions(region)):
                return city_within(name, {it.country for it in found})
    return None

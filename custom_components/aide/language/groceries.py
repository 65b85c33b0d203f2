"""Split "milk and eggs" into two things, and leave "mac and cheese" as one."""

import re

from .text import words

_PAIRS = frozenset(
    tuple(pair.split("&"))
    for pair in [
        "arm&hammer",
        "b&q",
        "barnes&noble",
        "ben&jerrys",
        "black&decker",
        "black&white",
        "bubble&squeak",
        "cookies&cream",
        "fish&chips",
        "fruit&nut",
        "gin&tonic",
        "half&half",
        "head&shoulders",
        "honey&mustard",
        "hot&sour",
        "johnson&johnson",
        "lea&perrins",
        "leek&potato",
        "m&m",
        "m&ms",
        "m&s",
        "mac&cheese",
        "macaroni&cheese",
        "marks&spencer",
        "peaches&cream",
        "pork&beans",
        "rum&raisin",
        "sage&onion",
        "salt&vinegar",
        "steak&ale",
        "steak&kidney",
        "surf&turf",
        "sweet&sour",
        "sweet&salty",
        "tate&lyle",
        "cold&flu",
        "cough&cold",
        "wash&go",
    ]
)
# "Cheese and onion crisps" is one thing, though "cheese and onions" is two.
_FLAVOURED = frozenset(
    [
        "chips",
        "crisps",
        "dip",
        "dressing",
        "flavor",
        "flavour",
        "pasty",
        "pie",
        "pies",
        "quiche",
        "sandwich",
        "sandwiches",
        "soup",
        "tart",
    ]
)
_FLAVOURS = frozenset(
    [
        "apple",
        "bacon",
        "basil",
        "blackberry",
        "carrot",
        "cheese",
        "chicken",
        "chive",
        "coriander",
        "cream",
        "egg",
        "garlic",
        "ham",
        "herb",
        "jelly",
        "leek",
        "mushroom",
        "onion",
        "pea",
        "tomato",
    ]
)
_SEPARATOR = re.compile(r"(,? +(?:and|&) +|, +)", re.IGNORECASE)
_LONGEST_NAME = 5


def split_groceries(text: str) -> list[str]:
    """Return the things that a text names. A sentence stays whole."""
    first, *rest = _SEPARATOR.split(text)
    parts = [first]
    for separator, part in zip(rest[::2], rest[1::2], strict=True):
        if "," not in separator and _belong_together(parts[-1], part):
            parts[-1] += separator + part
        else:
            parts.append(part)
    if all(0 < len(words(part)) <= _LONGEST_NAME for part in parts):
        return parts
    return [text]


def _belong_together(left: str, right: str) -> bool:
    before, after = words(left), words(right)
    if not before or not after:
        return True
    return (
        (before[-1], after[0]) in _PAIRS
        or after[:2] == ("a", "half")
        or (
            len(after) > 1
            and after[-1] in _FLAVOURED
            and {before[-1], after[0]} <= _FLAVOURS
        )
    )

"""The vocabulary that ties items to places."""

import re
import unicodedata

from ..language.list_names import names_food_shop, names_other_shop

HOME = "home"
WORK = "work"
GROCERY = "grocery"

_EMOJI = {
    HOME: "🏠",
    WORK: "💼",
    GROCERY: "🛒",
    "pharmacy": "💊",
    "daycare": "🧸",
    "medical": "🏥",
    "restaurant": "🍽️",
    "hardware": "🔧",
}
DEFAULT_CATEGORIES = tuple(_EMOJI)

CATEGORY_PATTERN = r"\w+(?:-\w+)*"
_MAX_LENGTH = 30
MAX_CATEGORIES = 200

_SHOPPING_PROVIDERS = frozenset(
    {
        "any_list",
        "bring",
        "cookidoo",
        "mealie",
        "ourgroceries",
        "picnic",
        "shopping_list",
    }
)


def category_name(text: str) -> str | None:
    """Return the category that the text spells, or None if no tag could hold it."""
    text = unicodedata.normalize("NFC", text).strip().removeprefix("#")
    name = "-".join(text.casefold().split())
    if len(name) <= _MAX_LENGTH and re.fullmatch(CATEGORY_PATTERN, name):
        return name
    return None


def emoji(category: str) -> str:
    """Return the picture that heads a message about this category."""
    return _EMOJI.get(category, "📍")


def is_shopping_list(name: str, provider: str | None) -> bool:
    """Return whether a list looks like the one for the food shop."""
    if names_other_shop(name):
        return False
    return provider in _SHOPPING_PROVIDERS or names_food_shop(name)

"""Spot words that change a spoken time, which the time grammar has not used."""

import re

_CHANGES_THE_TIME = re.compile(
    r"\b(?:[PMCE][SD]T|GMT|UTC|BST|CES?T)\b"
    r"|(?i:(?:\d|[ap]\.?m\.?|o'?clock) "
    r"(?:(?!(?:the|it|its|it's|that|is|about|on|in|to)\b)"
    r"[a-z]+ ){1,2}time\b(?! (?:sheet|card|off))"
    r"|(?:\d|[ap]\.?m\.?),? (?:no|sorry|i mean|make that),? (?:at )?\d"
    r"|\bremind me\b.*\b(?:and|then|also) remind me\b.*\b(?:at|in|on) \d)"
)
_AN_END = re.compile(r"\b(?:until|till)\b", re.IGNORECASE)


def doubtful(sentence: str, title: str, *, repeats: bool) -> bool:
    """Return whether the time that was found may not be the one that was meant."""
    return bool(
        _CHANGES_THE_TIME.search(sentence) or (repeats and _AN_END.search(title))
    )

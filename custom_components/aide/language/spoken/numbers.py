"""Spell numbers."""

from unicode_rbnf import RbnfEngine

# The rules spell nothing longer.
_TOO_LARGE = 10**15
_ENGINE = RbnfEngine.for_language("en")


def number(n: int) -> str:
    """Return "twenty-one" for 21."""
    if n < 0:
        return f"minus {number(-n)}"
    if n >= _TOO_LARGE:
        return " ".join(number(int(digit)) for digit in str(n))
    return _spell(n, "spellout-numbering")


def ordinal(n: int) -> str:
    """Return "twenty-first" for 21."""
    return _spell(n, "spellout-ordinal")


def year(n: int) -> str:
    """Return "twenty twenty-seven" for 2027."""
    return _spell(n, "spellout-numbering-year")


def _spell(n: int, ruleset: str) -> str:
    return _ENGINE.format_number(n, ruleset_names=[ruleset]).text

"""Make a stranger's words safe to put into an agent's prompt file."""

import re
import unicodedata

from ..language.text import one_line

_DASHES = re.compile(r"\s*[\u2014\u2015\u2e3a\u2e3b]+\s*")
_MARKUP = re.compile(r"[#§`~|*<>\[\]\\]|(?<!\w)_+|_+(?!\w)")
_LINK = re.compile(r"(?:https?://|www\.)\S+", re.IGNORECASE)
# Drawn as nothing, though Unicode does not class them as format characters.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0000-\U000e0fff]"
)
_CHARACTERS_A_WORD = 12


def plain(text: str, max_words: int) -> str:
    """Return one short line with no markup, link, em dash or invisible character."""
    text = _BLANKS.sub("", one_line(text[:1000]))
    text = "".join(c for c in text if unicodedata.category(c) not in ("Cf", "Co"))
    text = _MARKUP.sub(" ", _DASHES.sub(", ", _LINK.sub("", text)))
    text = " ".join(text.split()[:max_words])
    return one_line(text, max_words * _CHARACTERS_A_WORD).strip(" ,;:-=+")

"""Reduce a word to the form that its plural and tenses share."""

from functools import lru_cache
import re

from .messages import Language
from .word_lists import Section, for_each_language


class _Stemmer:
    def __init__(self, section: Section, _language: Language) -> None:
        particles = section["particles"].split()
        pairs = [pair.split(">") for pair in section["irregular"].split()]
        self.irregular: dict[str, str] = {
            particle + form: particle + plain
            for particle in ("", *particles)
            for form, plain in pairs
        }
        any_particle = "|".join(sorted(particles, key=len, reverse=True))
        self.steps = [
            [
                (re.compile(source.replace("<particle>", any_particle)), put)
                for source, put in step.items()
            ]
            for step in section["stemming"]
        ]


_STEMMERS = for_each_language("matching", _Stemmer)


@lru_cache(maxsize=2048)
def stem(word: str, language: Language) -> str:
    """Return the stem of a word that has no case or accents."""
    if word.isdigit():
        return word
    stemmer = _STEMMERS[language]
    word = stemmer.irregular.get(word, word)
    for step in stemmer.steps:
        for rule, put in step:
            word, replaced = rule.subn(put, word, count=1)
            if replaced:
                break
    return word

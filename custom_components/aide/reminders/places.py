"""Find the place that a spoken title names, and what is to happen there."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
import re

from ..catalog import businesses
from ..catalog.carrying import says_on_leaving
from ..catalog.categories import HOME, WORK
from ..catalog.place_mentions import is_done_from_anywhere
from ..catalog.place_names import Gazetteer, Meaning
from ..language.messages import Language
from ..language.text import words
from ..language.word_lists import Section, for_each_language, pattern

_WORD = re.compile(r"[^\s,;]+")
_LONGEST_NAME = 6
_LONGEST_UNKNOWN_NAME = 4


class Moment(StrEnum):
    """What a request says of its place."""

    ARRIVING = "arriving"
    LEAVING = "leaving"
    BEING = "being"
    """When I'm at it, which a trip there serves as well."""
    NAMED = "named"
    """It is only named: "get ginger at QFC"."""


@dataclass(frozen=True, slots=True)
class Mention:
    """A place in a request."""

    name: str
    moment: Moment
    meaning: Meaning | None
    """None if nothing is known by that name."""
    rest: str
    """The title without the clause about the place."""


@dataclass(frozen=True, slots=True)
class _Clause:
    moment: Moment
    opens: re.Pattern[str]
    closes: re.Pattern[str]


class _Words:
    """How one language speaks of places."""

    def __init__(self, section: Section, _language: Language) -> None:
        self.clauses = [
            _Clause(
                Moment(clause["moment"]),
                pattern(clause["opens"], r"\b{}(?= )", re.IGNORECASE),
                pattern(clause["closes"], flags=re.IGNORECASE),
            )
            for clause in section["clauses"]
        ]
        self.left_over = pattern(
            section["left_over"], r"^[\s,]*(?:{} )?", re.IGNORECASE
        )
        self.name_ends = pattern(
            section["left_over"], r"\s*(?:$|[,;#]|{} )", re.IGNORECASE
        )
        self.no_place = pattern(section["no_place"])
        self.at = pattern(section["at"], r"\b{}(?= )", re.IGNORECASE)
        self.after_a_kind = pattern(section["after_a_kind"])


_WORDS = for_each_language("places", _Words)


def may_name_a_place(text: str, language: Language) -> bool:
    """Return whether `find_mention` has anything to look up."""
    known = _WORDS[language]
    return any(p.search(text) for p in (known.at, *(c.opens for c in known.clauses)))


def find_mention(
    text: str, names: Gazetteer, *, leaving_home: bool = False
) -> Mention | None:
    """Return the place of "when I'm at...", or else one that the title only names."""
    known = _WORDS[names.language]
    if says_on_leaving(text) and not leaving_home:
        return None  # That is shown with what to take along, which can come sooner.
    return (
        _in_a_clause(text, names, known)
        or _unknown(text, known)
        or _only_named(text, names, known)
    )


def _ends(text: str, start: int) -> list[int]:
    """Return where a name that starts here may end, the shortest first."""
    ends: list[int] = []
    for word in _WORD.finditer(text, start):
        if len(ends) == _LONGEST_NAME or word[0].startswith("#"):
            break
        ends.append(word.end())
        if text[word.end() : word.end() + 1] in (",", ";"):
            break
    return ends


def _candidates(
    text: str, known: _Words
) -> Iterator[tuple[Moment, re.Match[str], list[re.Match[str]]]]:
    """Yield each clause's opening, with each closing that may be its own."""
    for clause in known.clauses:
        for opening in clause.opens.finditer(text):
            closings = (
                clause.closes.match(text, e) for e in _ends(text, opening.end())
            )
            yield clause.moment, opening, list(filter(None, closings))


def _in_a_clause(text: str, names: Gazetteer, known: _Words) -> Mention | None:
    for moment, opening, closings in _candidates(text, known):
        for closing in reversed(closings):
            name = text[opening.end() : closing.start()].strip()
            if known.no_place.fullmatch(name):
                continue
            meaning = names.meaning(name, exact=not _is_proper(name, names))
            if meaning and (closing[0] or not _goes_on(name, text, closing, names)):
                rest = _joined(text[: opening.start()], text[closing.end() :], known)
                return Mention(name, moment, meaning, rest)
    return None


def _is_proper(name: str, names: Gazetteer) -> bool:
    """Return whether capitals show that all these words belong to the name."""
    own = name.split()[-len(names.bare(name).split()) :]
    return len(own[-1]) > 1 and not any(word[0].islower() for word in own)


def _goes_on(name: str, text: str, closing: re.Match[str], names: Gazetteer) -> bool:
    """Return whether a name is only the start of a longer one: "Home Bargains"."""
    after = re.match(r"[^,;]*", text[closing.end() :])
    rest = after[0] if after else ""
    if not (following := rest.split()):
        return False
    if following[0].istitle() and len(following[0].split("'")[0]) > 1:
        return name.rsplit(maxsplit=1)[-1].istitle()
    brand = businesses.leading_brand(name + rest, names.country)
    return bool(brand and not brand.ambiguity and brand.length > len(words(name)))


def _unknown(text: str, known: _Words) -> Mention | None:
    """Return a clause that is surely about a place, though nothing has that name."""
    for moment, opening, closings in _candidates(text, known):
        for closing in closings[:_LONGEST_UNKNOWN_NAME]:
            sure = (opening.groupdict() | closing.groupdict()).get("sure")
            if sure and (closing[0] or known.name_ends.match(text, closing.end())):
                name = text[opening.end() : closing.start()].strip()
                if not known.no_place.match(" ".join(words(name))):
                    before, after = text[: opening.start()], text[closing.end() :]
                    return Mention(name, moment, None, _joined(before, after, known))
                break
    return None


def _only_named(text: str, names: Gazetteer, known: _Words) -> Mention | None:
    for opening in known.at.finditer(text):
        for end in reversed(_ends(text, opening.end())):
            name = text[opening.end() : end].strip()
            meaning = names.meaning(name, exact=True)
            if meaning and _is_meant(meaning, opening, end, names):
                return Mention(name, Moment.NAMED, meaning, text)
    return None


def _is_meant(
    meaning: Meaning, opening: re.Match[str], end: int, names: Gazetteer
) -> bool:
    """Rule out "work from home", "at the work schedule" and "a gift from Wendy"."""
    text, place, known = opening.string, meaning.place, _WORDS[names.language]
    name = text[opening.end() : end].strip()
    if place and place.source == "place":
        return True
    following = words(text[end:].partition("#")[0])
    alone = not following or known.after_a_kind.fullmatch(following[0]) is not None
    if place is None:
        is_everyday = meaning.category in (HOME, WORK, None)
        return alone and not (is_everyday and opening["origin"])
    brand = businesses.leading_brand(names.bare(name), names.country)
    brand = brand or businesses.leading_brand(name, names.country)
    if brand is None or not brand.categories or is_done_from_anywhere(text):
        return False
    if not brand.ambiguity:
        return True
    return not name.islower() and (
        place.is_called(name) or (alone and not opening["origin"])
    )


def _joined(before: str, after: str, known: _Words) -> str:
    """Return what is left of a title around "when I'm at" and its place."""
    rest = before + after if before.strip() else known.left_over.sub("", after)
    return " ".join(rest.split()).strip(" ,")

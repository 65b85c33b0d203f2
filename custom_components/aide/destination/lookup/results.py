"""What a service found, and which of its results is the destination."""

from collections.abc import Iterable
from dataclasses import dataclass
import math

from rapidfuzz import fuzz

from ...catalog.places import Position
from ...language.text import one_line, words

NEAR_METRES = 400
DRIVE_METRES = 50_000
_SIMILAR = 85
_EARTH_METRES = 6_371_000
_FILLERS = frozenset({"the", "and", "der", "die", "das", "le", "la", "el", "de", "het"})


@dataclass(frozen=True, slots=True)
class Result:
    """One place in a reply."""

    name: str
    position: Position
    categories: tuple[str, ...]


def at(data: object, *path: str) -> object:
    """Return a nested value of a reply, or None if it has another shape."""
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def result(
    name: object, latitude: object, longitude: object, categories: Iterable[str | None]
) -> Result | None:
    """Return a result if the reply's values make one."""
    if (
        isinstance(name, str)
        and isinstance(latitude, int | float)
        and isinstance(longitude, int | float)
        and abs(latitude) <= 90
        and abs(longitude) <= 180
    ):
        kinds = tuple(dict.fromkeys(filter(None, categories)))
        return Result(one_line(name, 80), (latitude, longitude), kinds)
    return None


def best(
    results: Iterable[Result], name: str, centre: Position, reach: float
) -> Result | None:
    """Return the result in reach whose name is most like this one, then the nearest."""
    ranked = [
        (-likeness, not found.categories, metres, index, found)
        for index, found in enumerate(results)
        if (metres := _metres(centre, found.position)) <= reach
        and (likeness := _likeness(name, found.name)) >= _SIMILAR
    ]
    return min(ranked)[-1] if ranked else None


def _likeness(asked: str, found: str) -> float:
    ours, theirs = (
        [word for word in words(text) if word not in _FILLERS]
        for text in (asked.partition(",")[0], found)
    )
    if not ours or not theirs:
        return 0
    whole = fuzz.token_sort_ratio(" ".join(ours), " ".join(theirs))
    # A town or a trade may follow either name. But one word is too little to go on
    # when it is all that was asked: "Watford" is not "Watford Pharmacy".
    shared = min(len(ours), len(theirs))
    if len(ours) == 1:
        return whole
    leading = fuzz.ratio(" ".join(ours[:shared]), " ".join(theirs[:shared]))
    return max(whole, leading - 5)


def _metres(one: Position, other: Position) -> float:
    lat1, lon1, lat2, lon2 = map(math.radians, (*one, *other))
    chord = (
        math.sin((lat2 - lat1) / 2) ** 2
        + math.cos(lat1) * math.cos(lat2) * math.sin((lon2 - lon1) / 2) ** 2
    )
    return 2 * _EARTH_METRES * math.asin(min(1, math.sqrt(chord)))

"""Look names up in the table of places."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from ...language.text import fold
from ..tables import load_once, rows
from . import names

_SIZES = ("major", "city", "town")


class Entry(NamedTuple):
    """A place. Its kind is a size, "state" or "country"."""

    name: str
    country: str
    kind: str


def load() -> None:
    """Read the table, once. Blocks; after it nothing in this package does."""
    packed()


def key(name: str) -> str:
    """Return the form in which a name is looked up."""
    folded = fold(name)
    return f"st {folded[6:]}" if folded.startswith("saint ") else folded


def regions(name: str) -> list[Entry]:
    """Return the countries, states and counties with this name or code."""
    wanted = key(name)
    is_code = len(name) == 2 and name.isupper()
    if len(wanted) < 3 and not is_code and wanted != "uk":
        return []
    found = [it for it in _entries(wanted) if it.kind not in _SIZES]
    for kind, more in (("country", names.MORE_COUNTRIES), ("state", names.MORE_STATES)):
        found += [Entry(name, code, kind) for code in more if wanted in more[code]]
    if is_code and f"\t{name}\tcountry".encode() in packed():
        found.append(Entry(name, name, "country"))
    if wanted.endswith("shire") and not found:
        found.append(Entry(name, "GB", "state"))
    return found


def city_within(name: str, countries: Collection[str]) -> str | None:
    """Return the city of this name in one of these countries."""
    return next((it.name for it in _cities(name) if it.country in countries), None)


def known_city(name: str, home: str | None, *, is_place: bool = False) -> str | None:
    """Return the city that this name means with no country beside it.

    `is_place` says that the words around it leave little else for it to be.
    """
    wanted = key(name)
    if wanted in names.ORDINARY:
        return None
    if wanted in names.WORDS_TOO and not (is_place and name[:1].isupper()):
        return None
    cities = _cities(name)
    if wanted not in ("new york", "washington") and (areas := regions(name)):
        # Singapore is a city. Mexico is not, though the Philippines have one.
        own = {it.country for it in areas if it.kind == "country"}
        cities = [it for it in cities if it.country in own and it.kind == "major"]
    # Nearly every short word is a town somewhere.
    is_distinct = is_place or len(wanted) > 4
    for city in sorted(cities, key=lambda it: it.country != home):
        if (
            city.kind == "major"
            or key(city.name) in names.WELL_KNOWN
            or (is_distinct and (city.kind == "city" or city.country == home))
        ):
            return city.name
    return None


def _cities(name: str) -> list[Entry]:
    wanted = key(name)
    found = _entries(wanted)
    if wanted in names.ALIASES:
        found += _entries(names.ALIASES[wanted])
    # Folding would make "St Helen's" a town.
    if name.endswith(("'s", "\u2019s")):
        found = [it for it in found if it.name.endswith(("'s", "\u2019s"))]
    cities = (it for it in found if it.kind in _SIZES)
    return sorted(cities, key=lambda it: (it.name != name, _SIZES.index(it.kind)))


def _entries(wanted: str) -> list[Entry]:
    table, needle = packed(), f"\n{wanted}\t".encode()
    found, end = [], 0
    while (start := table.find(needle, end)) >= 0:
        end = table.index(b"\n", start + 1)
        found.append(Entry(*table[start + len(needle) : end].decode().split("\t")))
    return found


@load_once
def packed() -> bytearray:
    """Return the table as one run of bytes. A dictionary would take megabytes more."""
    table = bytearray(b"\n")
    for heading, name in rows(Path(__file__).with_name("cities.txt")):
        country, kind = heading.split()
        table += f"{key(name)}\t{name}\t{country}\t{kind}\n".encode()
    return table

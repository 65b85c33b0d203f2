"""Search the bundled table of stations. The first search reads it from disk."""

import csv
from functools import cache
from pathlib import Path
import re

from rapidfuzz import fuzz

from ...model import Station
from .clock import ZONE

_TABLE = Path(__file__).with_name("stations.csv")
_MOST = 10
_CLOSE = 80


def is_code(text: str) -> bool:
    """Say whether this has the form of a station's code."""
    return re.fullmatch(r"[A-Za-z]{3}", text) is not None


def search(text: str) -> list[Station]:
    """Return the stations that fit a name or code, the best first."""
    typed, wanted = text.strip(), _plain(text)
    if not wanted:
        return []
    table = _table()
    coded = [station for _, station in table if station.id == typed.upper()]
    named = [station for name, station in table if name == wanted]
    # "Ely" is a name and "WYE" a code, and a few such words are both.
    if exact := (coded or named) if typed.isupper() else (named or coded):
        return exact
    scored = [(_score(wanted, name), station) for name, station in table]
    best = max(score for score, _ in scored)
    # Guesses at a misspelling are offered only when nothing has the words.
    least = 100 if best >= 100 else _CLOSE
    scored.sort(key=lambda pair: (-pair[0], len(pair[1].name)))
    found = [station for score, station in scored[:_MOST] if score >= least]
    if is_code(typed):
        # The table may be older than the station.
        code = Station(typed.upper(), typed.upper(), ZONE)
        return [code, *found] if typed.isupper() else [*found, code]
    return found


def _score(wanted: str, name: str) -> float:
    words = name.split()
    if all(word in words for word in wanted.split()):
        return 102
    if name.startswith(wanted):
        return 101
    if all(any(it.startswith(word) for it in words) for word in wanted.split()):
        return 100
    return max(fuzz.ratio(wanted, part) for part in (name, *words))


def _plain(name: str) -> str:
    bare = re.sub(r"['\u2019.]", "", name.casefold()).replace("&", " and ")
    return " ".join(re.findall(r"\w+", bare)).removesuffix(" station")


@cache
def _table() -> list[tuple[str, Station]]:
    lines = _TABLE.read_text("utf-8").splitlines()
    rows = csv.reader(line for line in lines if not line.startswith("#"))
    return [(_plain(name), Station(code, name, ZONE)) for code, name in rows]

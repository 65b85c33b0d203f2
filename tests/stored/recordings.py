"""The recorded files, and the fields that they hold."""

from dataclasses import fields, is_dataclass
import json
from pathlib import Path
from typing import TypeAliasType, get_args, get_type_hints

from custom_components.aide.context import runtime as context
from custom_components.aide.destination import memory as trips
from custom_components.aide.hub import items, journal, pause
from custom_components.aide.hub.codec import decode, encode
from custom_components.aide.hub.formats import upgrade
from custom_components.aide.rail import checkpoint as rail
from custom_components.aide.reminders import alarms as reminders

HERE = Path(__file__).parent
RECORDINGS = sorted(HERE.glob("v[0-9]*/*/"))
KINDS = {
    "context": context.Memory,
    "items": items._Stored,
    "journal": journal._Stored,
    "pause": pause._Stored,
    "rail": rail.Memory,
    "reminders": reminders.Memory,
    "trips": trips.Memory,
}


def read(path):
    return json.loads(path.read_text("utf-8"))


def store_files(folder):
    return sorted(folder.rglob("*aide.*.json"))


def concern(key):
    return key.rpartition(".")[2]


def opened(file):
    """Return a Store file's data in today's format, and its record."""
    data = upgrade(file["key"], file["version"], file["data"])
    return data, decode(KINDS[concern(file["key"])], data)


def _name(kind, field):
    module = kind.__module__.removeprefix("custom_components.aide.")
    return f"{module}.{kind.__name__}.{field}"


def declared_fields():
    """Name every field of every record that a Store file can hold."""
    names, seen, kinds = set(), set(), list(KINDS.values())
    while kinds:
        kind = kinds.pop()
        kinds += [kind.__value__] if isinstance(kind, TypeAliasType) else get_args(kind)
        if is_dataclass(kind) and kind not in seen:
            seen.add(kind)
            names |= {_name(kind, field.name) for field in fields(kind)}
            kinds += get_type_hints(kind).values()
    return names


def held_fields(value):
    """Name the fields in which a record holds something other than the default."""
    if is_dataclass(value):
        held = list(encode(value))
        inside = held_fields([getattr(value, field) for field in held])
        return inside | {_name(type(value), field) for field in held}
    if isinstance(value, dict):
        value = list(value.values())
    parts = value if isinstance(value, list | tuple) else ()
    return set().union(*map(held_fields, parts))


def recorded_fields(folder):
    return held_fields([opened(read(path))[1] for path in store_files(folder)])

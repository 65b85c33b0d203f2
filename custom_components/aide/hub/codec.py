"""Turn typed records into JSON values and back."""

from contextlib import suppress
from dataclasses import MISSING, Field, fields, is_dataclass
from datetime import UTC, date, datetime
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeAliasType, cast, get_args, get_origin, get_type_hints


def encode(value: object) -> Any:
    """Return the JSON form of a value, leaving out fields that hold their default."""
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, dict):
        return {key: encode(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [encode(part) for part in value]
    kind: type = type(value)
    return {
        name: encode(part)
        for name, default in _defaults(kind).items()
        if (part := getattr(value, name)) != default
    }


def decode[T](kind: type[T], value: object) -> T:
    """Build a record, or raise TypeError or ValueError if the JSON does not fit."""
    return cast(T, _decode(kind, value))


@cache
def _defaults(kind: Any) -> dict[str, object]:
    def default(field: Field[object]) -> object:
        factory = field.default_factory
        return field.default if factory is MISSING else factory()

    return {field.name: default(field) for field in fields(kind)}


@cache
def _hints(kind: Any) -> dict[str, Any]:
    return get_type_hints(kind)


def _decode(kind: Any, value: Any) -> Any:
    if isinstance(kind, TypeAliasType):
        return _decode(kind.__value__, value)
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return _decode_union(parts, value)
    if origin is dict:
        return {k: _decode(parts[1], v) for k, v in _expect(dict, value).items()}
    if origin in (list, tuple):  # A tuple's members all have one type.
        return origin(_decode(parts[0], part) for part in _expect(list, value))
    if isinstance(kind, type) and is_dataclass(kind):
        given = _expect(dict, value)
        hints = _hints(kind)
        return kind(**{k: _decode(hints[k], v) for k, v in given.items() if k in hints})
    return _decode_scalar(kind, value)


def _decode_union(options: tuple[Any, ...], value: Any) -> Any:
    if value is None and NoneType in options:
        return None
    *others, last = (option for option in options if option is not NoneType)
    for option in others:
        with suppress(TypeError, ValueError):
            return _decode(option, value)
    return _decode(last, value)


def _decode_scalar(kind: Any, value: Any) -> Any:
    if issubclass(kind, datetime):
        # One with no zone would raise wherever it is compared with the time now.
        moment = kind.fromisoformat(value)
        return moment.replace(tzinfo=moment.tzinfo or UTC)
    if issubclass(kind, date):
        return kind.fromisoformat(value)
    if issubclass(kind, Enum):
        return kind(value)
    return _expect((int, float) if kind is float else kind, value)


def _expect(kind: Any, value: Any) -> Any:
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise TypeError(f"expected {kind}, found {type(value).__name__}")
    return value

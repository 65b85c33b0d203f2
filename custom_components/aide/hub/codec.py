"""Turn typed records into JSON values and back.

Each type is inspected once, as a file holds thousands of values of a few types.
"""

from collections.abc import Callable
from dataclasses import MISSING, Field, fields, is_dataclass
from datetime import UTC, date, datetime
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, TypeAliasType, cast, get_args, get_origin, get_type_hints

type _Convert = Callable[[Any], Any]

_PLAIN = (NoneType, str, int, float)


def encode(value: object) -> Any:
    """Return the JSON form of a value, leaving out fields that hold their default."""
    kind: type = type(value)
    return value if kind is str else _encoder(kind)(value)


def decode[T](kind: type[T], value: object) -> T:
    """Build a record, or raise TypeError or ValueError if the JSON does not fit."""
    return cast(T, _decoder(kind)(value))


@cache
def _encoder(kind: Any) -> _Convert:
    if issubclass(kind, Enum):
        return lambda value: value.value
    if issubclass(kind, _PLAIN):
        return lambda value: value
    if issubclass(kind, date):
        return lambda value: value.isoformat()
    if issubclass(kind, dict):
        return lambda value: {key: encode(part) for key, part in value.items()}
    if issubclass(kind, list | tuple):
        return lambda value: [encode(part) for part in value]
    defaults = [(field.name, _default(field)) for field in fields(kind)]
    return lambda value: {
        name: encode(part)
        for name, default in defaults
        if (part := getattr(value, name)) is not default and part != default
    }


def _default(field: Field[object]) -> object:
    factory = field.default_factory
    return field.default if factory is MISSING else factory()


def _decoder(kind: Any) -> _Convert:
    if isinstance(kind, TypeAliasType):
        return _decoder(kind.__value__)
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return _union_decoder(parts)
    if origin is dict:
        each = _decoder(parts[1])
        return lambda value: {k: each(v) for k, v in _expect(dict, value).items()}
    if origin in (list, tuple):  # A tuple's members all have one type.
        each = _decoder(parts[0])
        return lambda value: origin(map(each, _expect(list, value)))
    return partial(_record, kind) if is_dataclass(kind) else _scalar_decoder(kind)


def _record(kind: Any, value: Any) -> Any:
    known, given = _field_decoders(kind), _expect(dict, value)
    return kind(**{k: known[k](v) for k, v in given.items() if k in known})


@cache
def _field_decoders(kind: Any) -> dict[str, _Convert]:
    return {name: _decoder(hint) for name, hint in get_type_hints(kind).items()}


def _union_decoder(options: tuple[Any, ...]) -> _Convert:
    *others, last = (_decoder(option) for option in options if option is not NoneType)

    def first_that_fits(value: Any) -> Any:
        if value is None and NoneType in options:
            return None
        for option in others:
            try:
                return option(value)
            except TypeError, ValueError:
                continue
        return last(value)

    return first_that_fits


def _scalar_decoder(kind: Any) -> _Convert:
    if issubclass(kind, datetime):
        return _moment
    if issubclass(kind, date):
        return date.fromisoformat
    if issubclass(kind, Enum):
        return cast("_Convert", kind)
    return partial(_expect, (int, float) if kind is float else kind)


def _moment(text: str) -> datetime:
    moment = datetime.fromisoformat(text)
    # One with no zone would raise wherever it is compared with the time now.
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _expect(kind: Any, value: Any) -> Any:
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise TypeError(f"expected {kind}, found {type(value).__name__}")
    return value

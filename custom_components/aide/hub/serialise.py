"""Turn typed records into JSON values and back, with mashumaro."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from datetime import UTC, date, datetime
from functools import cache
from operator import methodcaller
from typing import Any, cast

from mashumaro.codecs import BasicDecoder, BasicEncoder
from mashumaro.dialect import Dialect


def _moment(text: str) -> datetime:
    moment = datetime.fromisoformat(text)
    # One with no zone would raise wherever it is compared with the time now.
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _only(*kinds: type) -> dict[str, str | Callable[[Any], Any]]:
    """Refuse a damaged value, where mashumaro would turn null into "None"."""

    def check(value: Any) -> Any:
        if type(value) not in kinds:
            raise TypeError(type(value).__name__)
        return value

    return {"deserialize": check}


class _Stored(Dialect):
    omit_default = True
    serialization_strategy = {  # noqa: RUF012 - mashumaro declares it so
        # Given in full, as mashumaro does not know these types under a frozen clock.
        date: {
            "serialize": methodcaller("isoformat"),
            "deserialize": date.fromisoformat,
        },
        datetime: {"serialize": methodcaller("isoformat"), "deserialize": _moment},
        str: _only(str),
        bool: _only(bool),
        int: _only(int),
        float: _only(int, float),
    }


@cache
def _converters(kind: Any) -> tuple[BasicEncoder[Any], BasicDecoder[Any]]:
    return (
        BasicEncoder(kind, default_dialect=_Stored),
        BasicDecoder(kind, default_dialect=_Stored),
    )


def stored[T: type](kind: T) -> T:
    """Compile a record's converters at import, which core does off the event loop."""
    _converters(kind)
    return kind


def encode(record: object) -> Any:
    """Return the JSON form of a record, without the fields that hold their default."""
    kind: type = type(record)
    return _converters(kind)[0].encode(record)


def decode[T](kind: type[T], value: object) -> T:
    """Build a record, or raise LookupError, TypeError or ValueError."""
    record: T = _converters(cast("type", kind))[1].decode(value)
    _refuse_guesses(record, value)
    return record


def _refuse_guesses(read: object, given: Any) -> None:
    """Raise where mashumaro read text as a list, or a damaged union as None."""
    if is_dataclass(read):
        for field in fields(read):
            if field.name in given:
                _refuse_guesses(getattr(read, field.name), given[field.name])
    elif isinstance(read, dict):
        # By position, since a key such as a date is text in the file.
        for part, given_part in zip(read.values(), given.values(), strict=True):
            _refuse_guesses(part, given_part)
    elif isinstance(read, list | tuple):
        if not isinstance(given, list):
            raise TypeError(type(given).__name__)
        for part, given_part in zip(read, given, strict=True):
            _refuse_guesses(part, given_part)
    elif read is None and given is not None:
        raise TypeError(type(given).__name__)

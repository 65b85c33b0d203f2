"""A damaged value is refused, and a time with no zone is taken for UTC."""

from dataclasses import dataclass, field
from datetime import UTC, date, datetime
import json
import re

import pytest

from custom_components.aide.hub.items.model import Due
from custom_components.aide.hub.serialise import decode, encode

from .recordings import HERE, KINDS, concern, opened, read, store_files

FILES = store_files(HERE)
# One value of each JSON type.
DAMAGE = (None, True, 7, "text", [], {})


@dataclass
class Sample:
    title: str = "untitled"
    count: int = 0
    done: bool = False
    share: float = 0.5
    note: str | None = None
    due: Due | None = None
    tags: tuple[str, ...] = ()
    lines: list[str] = field(default_factory=list)
    seen: dict[str, datetime] = field(default_factory=dict)


@pytest.mark.parametrize(
    "data",
    [
        "text",
        [],
        {"title": None},
        {"title": 5},
        {"count": "5"},
        {"count": True},
        {"count": 1.5},
        {"done": "false"},
        {"share": "0.5"},
        {"note": ["text"]},
        {"due": "soon"},
        {"due": 5},
        {"tags": "grocery"},
        {"tags": {"grocery": 1}},
        {"tags": [None]},
        {"lines": "text"},
        {"lines": None},
        {"seen": []},
        {"seen": {"Ann": None}},
    ],
    ids=json.dumps,
)
def test_a_value_of_the_wrong_type_is_refused(data):
    with pytest.raises((LookupError, TypeError, ValueError)):
        decode(Sample, data)


def test_a_field_that_a_later_release_added_is_passed_over():
    assert decode(Sample, {"title": "Milk", "colour": "red"}) == Sample(title="Milk")


def test_a_time_with_no_zone_is_in_utc():
    found = decode(
        Sample, {"due": "2027-01-13T14:00", "seen": {"Ann": "2027-01-13T14"}}
    )
    assert found.due == found.seen["Ann"] == datetime(2027, 1, 13, 14, tzinfo=UTC)


@pytest.mark.parametrize(
    "due", [date(2027, 1, 13), datetime(2027, 1, 13, tzinfo=UTC)], ids=str
)
def test_a_date_and_a_midnight_stay_apart(due):
    assert decode(Sample, encode(Sample(due=due))).due == due


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_recorded_time_opens_without_its_zone(path):
    zone = re.compile(r'(T\d\d:\d\d:[\d.]+)[+-]\d\d:\d\d"')
    text = path.read_text("utf-8")
    _, without = opened(json.loads(zone.sub(r'\1"', text)))
    _, in_utc = opened(json.loads(zone.sub(r'\1+00:00"', text)))
    assert without == in_utc


def damaged(value):
    """Yield the value with each of its parts, in turn, of each other type."""
    yield from (other for other in DAMAGE if type(other) is not type(value))
    if isinstance(value, dict):
        for name, part in value.items():
            yield from (value | {name: other} for other in damaged(part))
    elif isinstance(value, list) and value:
        yield from ([other, *value[1:]] for other in damaged(value[0]))


def is_within(written, given):
    """Return whether all that was written back is as it was given."""
    if isinstance(written, dict) and isinstance(given, dict):
        return all(is_within(part, given.get(name)) for name, part in written.items())
    if isinstance(written, list) and isinstance(given, list):
        return len(written) == len(given) and all(
            map(is_within, written, given, strict=True)
        )
    return written == given


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_damage_to_a_recording_is_never_read_as_something_else(path):
    file = read(path)
    data, _ = opened(file)
    for given in damaged(data):
        try:
            record = decode(KINDS[concern(file["key"])], given)
        except LookupError, TypeError, ValueError:
            continue
        assert is_within(encode(record), given)

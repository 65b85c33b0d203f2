"""Importing a known-destinations file."""

import json

from homeassistant.exceptions import ServiceValidationError, Unauthorized
import pytest

pytestmark = pytest.mark.usefixtures("errands")

FILE = {
    "categories": ["home", "grocery", "library"],
    "destinations": {
        "qfc": {"categories": ["grocery"], "name": "QFC"},
        "trader joes": {"categories": ["grocery"], "name": "Trader Joe's"},
        "tjs": {"categories": ["Wine"], "name": "Trader Joe's"},
        "office": {"categories": ["work"], "name": "Work"},
        "no categories": {"name": "Nowhere"},
        "bad category": {"categories": ["a/b"]},
        "not an object": 5,
        "!!": {"categories": ["home"]},
    },
}
SKIPPED = ["no categories", "bad category", "not an object", "!!"]


@pytest.mark.parametrize(
    "data",
    [
        FILE,
        json.dumps(FILE),
        "\ufeff" + json.dumps(FILE, indent=1).replace("\n", "\r\n\r\n"),
        json.dumps(FILE).replace('"categories"', '"Categories"'),
    ],
)
async def test_a_second_import_changes_nothing(ann, data):
    first = await ann.call("import_places", data=data)
    assert first["added"] == ["Trader Joe's", "Work"]
    assert (first["updated"], first["skipped"]) == (["QFC"], SKIPPED)
    second = await ann.call("import_places", data=data)
    assert (second["added"], second["updated"], second["skipped"]) == ([], [], SKIPPED)

    response = await ann.call("heading_to", destination="TJ's Redmond", dry_run=True)
    assert response["place"]["categories"] == ["grocery", "wine"]
    assert ann.entry.options["categories"][-2:] == ["library", "wine"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('{"destinations": ', "not valid JSON: Expecting value: line 1"),
        ("[" * 100_000, "not valid JSON|nested"),
        ([], '"destinations" object'),
        ({"categories": ["gym"]}, '"destinations" object'),
    ],
    ids=range(4),
)
async def test_a_bad_file_changes_nothing(ann, data, cause):
    before = dict(ann.entry.subentries), dict(ann.entry.options)
    with pytest.raises(ServiceValidationError, match=cause):
        await ann.call("import_places", data=data)
    assert (ann.entry.subentries, ann.entry.options) == before


async def test_only_an_admin_imports(ann):
    with pytest.raises(Unauthorized):
        await ann.call("import_places", user=ann.user, data=FILE)

"""A stand-in for hassfest and the HACS action, which only run on GitHub."""

import ast
import json
from pathlib import Path
import re
import tomllib

from homeassistant.const import Platform
from homeassistant.helpers.selector import validate_selector
from homeassistant.util.yaml import load_yaml_dict
from packaging.requirements import Requirement
from PIL import Image
import pytest

from custom_components import aide
from custom_components.aide.condition import async_get_conditions
from custom_components.aide.trigger import async_get_triggers
from scripts.package import contents

from . import source
from .source import PACKAGE

ROOT = Path(__file__).parents[1]
REPOSITORY = "https://github.com/aide-ha/aide"

HACS_KEYS = {
    "content_in_root",
    "country",
    "filename",
    "hacs",
    "hide_default_branch",
    "homeassistant",
    "name",
    "persistent_directory",
    "render_readme",
    "zip_release",
}
IOT_CLASSES = {
    "assumed_state",
    "calculated",
    "cloud_polling",
    "cloud_push",
    "local_polling",
    "local_push",
}
# Of the components that hassfest lets anyone import, those that we might.
FREE_TO_IMPORT = {
    *Platform,
    "automation",
    "frontend",
    "homeassistant",
    "persistent_notification",
    "person",
    "shopping_list",
    "webhook",
    "websocket_api",
    "zone",
}


def read_json(path):
    def refuse_repeats(pairs):
        assert len(dict(pairs)) == len(pairs), f"{path.name} repeats a key: {pairs}"
        return dict(pairs)

    return json.loads(path.read_text("utf-8"), object_pairs_hook=refuse_repeats)


@pytest.fixture(scope="module")
def manifest():
    return read_json(PACKAGE / "manifest.json")


@pytest.fixture(scope="module")
def english():
    return read_json(PACKAGE / "translations" / "en.json")


@pytest.fixture(scope="module")
def actions():
    declared = load_yaml_dict(PACKAGE / "services.yaml")
    return {name: action or {} for name, action in declared.items()}


def entries(tree):
    """Yield each key and value, at any depth."""
    for key, value in tree.items():
        yield key, value
        if isinstance(value, dict):
            yield from entries(value)


def fields(action):
    """Return an action's fields, with those in sections lifted out."""
    flat = {}
    for name, field in action.get("fields", {}).items():
        flat |= field.get("fields", {name: field})
    return flat


def imported_modules(node):
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        return [f"{node.module}.{alias.name}" for alias in node.names]
    return []


def test_manifest_keys_are_in_order(manifest):
    rest = sorted(manifest.keys() - {"domain", "name"})
    assert list(manifest) == ["domain", "name", *rest]


def test_manifest_has_the_needed_keys(manifest):
    assert manifest["domain"] == PACKAGE.name
    assert manifest["name"] == "Aide"
    assert manifest["config_flow"] is True
    assert manifest["iot_class"] in IOT_CLASSES
    assert manifest["documentation"].startswith(REPOSITORY)
    assert manifest["issue_tracker"] == f"{REPOSITORY}/issues"
    assert re.fullmatch(r"\d+\.\d+\.\d+", manifest["version"])
    assert all(owner.startswith("@") for owner in manifest["codeowners"])


def test_requirements_are_ones_that_the_tests_install(manifest):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    installed = {Requirement(line).name for line in project["dependencies"]}
    required = {Requirement(line).name for line in manifest.get("requirements", [])}
    assert required <= installed


def test_async_setup_has_a_config_schema():
    assert hasattr(aide, "CONFIG_SCHEMA") == hasattr(aide, "async_setup")


def test_imported_components_are_declared(manifest):
    before = set(manifest.get("dependencies", []))
    after = set(manifest.get("after_dependencies", []))
    # Having diagnostics.py, say, is a licence to import diagnostics.
    platforms = {path.stem for path in PACKAGE.iterdir()}
    imported = {
        module.split(".")[2]
        for node in source.nodes()
        for module in imported_modules(node)
        if module.startswith("homeassistant.components.")
    }
    assert imported
    assert imported - before - after - platforms - FREE_TO_IMPORT == set()
    assert before & after == set()


def test_hacs_can_install_the_repository():
    hacs = read_json(ROOT / "hacs.json")
    assert hacs["name"] == "Aide"
    assert hacs.keys() <= HACS_KEYS
    # Only the first folder would be installed.
    assert list(PACKAGE.parent.glob("*/manifest.json")) == [PACKAGE / "manifest.json"]


def test_the_zip_holds_every_file_of_each_language():
    files = {path for path in PACKAGE.glob("languages/*/**/*.*") if path.is_file()}
    assert PACKAGE / "languages/en/messages/common.yaml" in files
    left_out = files - {PACKAGE / name for name in contents()}
    assert [path for path in left_out if path.suffix != ".pyc"] == []


@pytest.mark.parametrize(("name", "side"), [("icon.png", 256), ("icon@2x.png", 512)])
def test_brand_icon(name, side):
    with Image.open(PACKAGE / "brand" / name) as icon:
        assert (icon.format, icon.size) == ("PNG", (side, side))


def test_every_action_has_an_icon(actions):
    icons = read_json(PACKAGE / "icons.json")["services"]
    assert icons.keys() == actions.keys()
    for name, icon in icons.items():
        assert icon["service"].startswith("mdi:"), name


def test_every_action_and_field_is_translated(actions, english):
    assert english["services"].keys() == actions.keys()
    for name, action in actions.items():
        words = english["services"][name]
        field_words = words.get("fields", {})
        assert field_words.keys() == fields(action).keys(), name
        for entry in (words, *field_words.values()):
            assert entry.keys() >= {"name", "description"}, name


def test_every_field_has_a_valid_selector(actions):
    for name, action in actions.items():
        for key, field in fields(action).items():
            assert "selector" in field, f"{name}.{key}"
            validate_selector(field["selector"])


def test_every_field_that_is_typed_in_has_an_example(actions):
    missing = [
        f"{name}.{key}"
        for name, action in actions.items()
        for key, field in fields(action).items()
        if "example" not in field
        and field["selector"].keys().isdisjoint({"boolean", "config_entry"})
    ]
    assert missing == []


@pytest.mark.parametrize(
    ("kind", "offered"),
    [("trigger", async_get_triggers), ("condition", async_get_conditions)],
)
async def test_triggers_and_conditions_are_described(english, kind, offered):
    declared = load_yaml_dict(PACKAGE / f"{kind}s.yaml")
    words, icons = english[f"{kind}s"], read_json(PACKAGE / "icons.json")[f"{kind}s"]
    assert (await offered(None)).keys() == declared.keys()
    assert words.keys() == icons.keys() == declared.keys()
    for name, one in declared.items():
        assert icons[name][kind].startswith("mdi:")
        assert words[name]["fields"].keys() == fields(one).keys()
        for entry in (words[name], *words[name]["fields"].values()):
            assert entry.keys() >= {"name", "description"}, name


def test_translations_are_plain_text(english):
    for key, text in entries(english):
        if isinstance(text, str):
            # Only core's build resolves references; ours would be shown as they are.
            assert "[%key:" not in text, key
            assert text == text.strip(), key
            # The frontend reads these as a tag and as an escaped brace.
            assert not re.search(r"<[a-zA-Z/][^>]*>|'\{\w+\}'", text), key


def translation_key_takers():
    """Yield each function, or class, whose first parameter is `translation_key`."""
    for parent in source.nodes():
        for node in ast.iter_child_nodes(parent):
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                names = [arg.arg for arg in node.args.args if arg.arg != "self"]
                if names[:1] == ["translation_key"]:
                    yield parent.name if node.name == "__init__" else node.name


def test_translation_keys_in_the_source_exist(english):
    used = {
        node.value.value
        for node in source.nodes()
        if isinstance(node, ast.keyword)
        and node.arg == "translation_key"
        and isinstance(node.value, ast.Constant)
    }
    for call in source.calls(*(f".{name}" for name in translation_key_takers())):
        used |= call.keys
    assert used - {key for key, _ in entries(english)} == set()


@pytest.mark.parametrize(
    ("section", "callers", "always_given"),
    [
        ("exceptions", (".invalid", ".failure"), set()),
        ("issues", ("issues.report",), {"subject"}),
    ],
    ids=["errors", "repairs"],
)
def test_errors_and_repairs_have_words_and_fill_them_in(
    english, section, callers, always_given
):
    for call in source.calls(*callers):
        for key in call.keys:
            assert key in english[section], call.where
            texts = (t for _, t in entries(english[section][key]) if isinstance(t, str))
            needed = source.placeholders(" ".join(texts)) - always_given
            assert call.values is None or needed <= call.values, call.where


@pytest.mark.parametrize("section", ["exceptions", "issues"])
def test_every_error_and_repair_is_used(english, section):
    prefixes = tuple(
        call.argument.values[0].value
        for call in source.calls(".invalid", ".failure", "issues.report")
        if isinstance(call.argument, ast.JoinedStr)
    )
    unused = english[section].keys() - source.literals()
    assert [key for key in unused if not key.startswith(prefixes)] == []

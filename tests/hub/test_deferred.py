"""Code that is imported at its first use."""

from importlib import import_module
from pathlib import Path
import re

from custom_components import aide

NAMED = re.compile(r'Deferred\(\s*"([\w.]+)",\s*"(\w+)"')


def test_every_name_that_is_deferred_exists():
    source = "".join(f.read_text() for f in Path(aide.__file__).parent.rglob("*.py"))
    named = NAMED.findall(source)
    assert len(named) == source.count("Deferred(")
    for module, name in named:
        assert callable(getattr(import_module(f"{aide.__name__}.{module}"), name))

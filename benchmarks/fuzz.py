"""Fuzz every parser, and try the properties at length."""

from .full_size import run_in_full

if __name__ == "__main__":
    run_in_full(
        "tests/input/test_fuzz_parsers.py",
        "tests/input/test_fuzz_providers.py",
        "tests/input/test_fuzz_home.py",
        "tests/input/test_properties.py",
    )

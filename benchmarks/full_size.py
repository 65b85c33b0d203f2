"""Run tests at the size that is too long for CI."""

from pathlib import Path
import sys
from typing import NoReturn

import pytest

_ROOT = Path(__file__).parent.parent


def run_in_full(*paths: str) -> NoReturn:
    """Run these tests, show what they print, and exit with pytest's status."""
    options = ["--full", "--timeout=0", "-q", "-rP", "--show-capture=stdout"]
    tests = [str(_ROOT / path) for path in paths]
    sys.exit(pytest.main([*options, *tests, *sys.argv[1:]]))

"""Arguments, statistics and output that the benchmarks share."""

import argparse
from collections.abc import Sequence
import math
from pathlib import Path


def arguments(description: str | None) -> argparse.ArgumentParser:
    """Return a parser for a command that takes a data folder."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="the folder that holds the cases")
    return parser


def percentile(values: Sequence[float], percent: float) -> float:
    """Return the smallest value that this share of the values does not exceed."""
    return sorted(values)[max(0, math.ceil(len(values) * percent / 100) - 1)]


def share(part: int, whole: int) -> str:
    """Return "3 of 4 (75.0%)"."""
    return f"{part} of {whole} ({part / whole:.1%})" if whole else "no cases"


def show(label: str, value: str) -> None:
    """Print one figure."""
    print(f"{label:<52}{value}")

"""Read the data files."""

from collections.abc import Iterator
from pathlib import Path


def rows(name: str) -> Iterator[tuple[str, str]]:
    """Yield each line of a file with the heading that it is under."""
    heading = ""
    with (Path(__file__).parent / "data" / name).open(encoding="utf-8") as file:
        for line in map(str.strip, file):
            if line.startswith("["):
                heading = line[1:-1]
            elif line and not line.startswith("#"):
                yield heading, line

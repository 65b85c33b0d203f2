"""Read the catalog's data files, once and at first use."""

from collections.abc import Callable, Iterator
from functools import cache, wraps
from pathlib import Path
from threading import Lock


def load_once[T](read: Callable[[], T]) -> Callable[[], T]:
    """Keep what a function reads. Threads that ask at once share one reading."""
    cached, lock = cache(read), Lock()

    @wraps(read)
    def load() -> T:
        with lock:
            return cached()

    return load


def rows(path: Path) -> Iterator[tuple[str, str]]:
    """Yield each line of a file with the `[heading]` that it is under."""
    heading = ""
    with path.open(encoding="utf-8") as file:
        for line in map(str.strip, file):
            if line.startswith("["):
                heading = line[1:-1]
            elif line and not line.startswith("#"):
                yield heading, line

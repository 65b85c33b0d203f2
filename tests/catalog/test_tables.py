"""The large tables are read once, and not on import."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
import subprocess
import sys
import time

from custom_components.aide.catalog.tables import load_once

_COUNT_READS = """
import sys

opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))

def count():
    print(sum("catalog" in path and path.endswith(".txt") for path in opened))

from custom_components.aide.catalog import businesses, cities, classifier

count()
for _ in range(2):
    for package in (businesses, cities, classifier):
        package.load()
    count()
"""


def test_threads_share_one_reading():
    readings = []

    @load_once
    def load():
        readings.append(object())
        time.sleep(0.02)
        return readings[-1]

    with ThreadPoolExecutor(4) as pool:
        results = [future.result() for future in [pool.submit(load) for _ in range(8)]]
    assert len(readings) == 1
    assert results == readings * 8


def test_the_tables_are_read_at_first_use():
    counts = subprocess.check_output(
        [sys.executable, "-c", _COUNT_READS], cwd=Path(__file__).parents[2], text=True
    )
    on_import, at_first_use, at_second_use = map(int, counts.split())
    assert on_import == 0
    assert at_first_use == at_second_use > 0

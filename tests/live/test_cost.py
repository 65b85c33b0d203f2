"""The short forms of the benchmarks of cost. Each raises if a side skips its work."""

from pathlib import Path
import subprocess
import sys

import pytest

from benchmarks.feeds import compare
from demo.liveha import LiveHA


@pytest.mark.parametrize(
    ("name", "figure"),
    [
        ("dry_run", "Both find the same items 4 of 20"),
        ("start_up", "Then the first sentence"),
        ("loop_steps", "All fall due at once"),
        ("growth", "100 and 1,000 events"),
    ],
)
def test_a_benchmark_runs_small(name, figure):
    output = subprocess.check_output(
        [sys.executable, "-m", f"benchmarks.{name}", "--short"],
        cwd=Path(__file__).parents[2],
        text=True,
    )
    assert figure in " ".join(output.split())


def test_a_feed_gives_the_same_day_as_remote_calendar():
    with LiveHA() as ha:
        _ratio, same = compare(ha, events=1000, count=1)
    assert same

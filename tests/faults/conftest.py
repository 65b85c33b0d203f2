"""A morning on which all four features are at work, with Store files on a real disk."""

from collections import Counter
from contextlib import contextmanager
from datetime import timedelta
from itertools import count
import os
from pathlib import Path
from unittest.mock import patch

from homeassistant.util import dt as dt_util
import pytest

from tests.rail.conftest import commuter, provider, ride  # noqa: F401

EVERYTHING = {"trip": 1, "reminder": 1, "train": 1, "file": 1}
_KINDS = {"Heading to": "trip", "⏰": "reminder", "📅": "reminder", "min late": "train"}


class Morning:
    def __init__(self, home, ann, commute):
        self.home, self.ann, self.commute = home, ann, commute
        self.file = Path(home.hass.config.path("USER.md"))
        self._turns = count(1)
        self._read = 0

    def store(self, name):
        key = name if name == "items" else f"{self.ann.entry.entry_id}.{name}"
        return Path(self.home.hass.config.path(".storage", f"aide.{key}"))

    def news(self):
        """Count the pushes since this was last asked, by what they are about."""
        titles, self._read = (
            self.ann.phone.titles[self._read :],
            len(self.ann.phone.titles),
        )
        return Counter(
            next((kind for word, kind in _KINDS.items() if word in title), title)
            for title in titles
        )

    async def minutes(self, number):
        for _ in range(number):
            await self.home.wait(minutes=1)

    async def remind(self, text, **ahead):
        due = dt_util.now() + timedelta(**ahead)
        await self.ann.call("add_reminder", text=f"{text} #home", when=due.isoformat())

    async def exercise(self, *, remind=True):
        """Give each feature one thing to do, and count what came of it."""
        turn = next(self._turns)
        if remind:
            await self.remind(f"Dose {turn}", minutes=1)
        await self.home.drive(("QFC", "Bright Horizons")[turn % 2])
        self.commute.train().delay(2 + 6 * turn)
        await self.minutes(4)
        town = ("Lisbon", "Edinburgh")[turn % 2]
        stay = {
            "category": "standing",
            "channel": "notes",
            "text": f"Staying in {town}",
        }
        await self.ann.call("record_signal", **stay)
        await self.ann.call("refresh_daily_context")
        written = town in self.file.read_text()
        return dict(self.news() + Counter(file=written))

    async def crash(self, files):
        """Start again from these files, as `on_disk` gave them."""
        await self.ann.unload()
        for path, content in files.items():
            path.write_bytes(content)
        await self.ann.load()

    def on_disk(self):
        return {p: p.read_bytes() for p in self.store("items").parent.glob("aide.*")}


@pytest.fixture
def hass_config_dir(tmp_path):
    return str(tmp_path)


@pytest.fixture
def hass_storage():
    """Replace the plugin's, which keeps the files in memory."""


@pytest.fixture
async def morning(home, ann, errands, ride):  # noqa: F811
    await ann.add_car()
    await ann.add("daily_context", path="USER.md")
    await ride.until("07:16")
    morning = Morning(home, ann, ride)
    assert await morning.exercise() == EVERYTHING
    return morning


@contextmanager
def disk_refuses(code):
    """Fail the step that ends every careful write."""
    error = OSError(code, os.strerror(code))
    with patch("os.rename", side_effect=error), patch("os.replace", side_effect=error):
        yield

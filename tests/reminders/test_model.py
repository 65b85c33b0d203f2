"""Some of the benchmark's seeds, and proof that its oracle can fail."""

import asyncio
from collections import Counter
import logging

import pytest

from custom_components.aide.hub.items import turns, writes
from tests.reminders.model.family import LISTS, family_home
from tests.reminders.model.oracle import ANSWER, LOST, NEEDLESS, SILENT


@pytest.fixture(autouse=True)
async def _own_home(socket_enabled, caplog):
    # frozen_home quietens core. This has the level put back afterwards.
    caplog.set_level(logging.CRITICAL, "homeassistant")
    caplog.set_level(logging.WARNING)
    asyncio.get_running_loop().set_debug(False)


@pytest.mark.parametrize("first", [0, 2 * len(LISTS)])
async def test_every_open_turn_rings_once_and_nothing_is_lost(first):
    async with family_home() as live:
        outcomes = [await live(first + n) for n in range(2 * len(LISTS))]

    for outcome in outcomes:
        assert not outcome.faults, "\n".join(
            [f"Seed {outcome.seed}", *outcome.timeline]
        )
    checked = sum((outcome.checked for outcome in outcomes), Counter())
    for what in ("rings", "buttons", "clear-outs", "outage", "time-outs", "reloads"):
        assert checked[what] >= 5, what


@pytest.mark.parametrize(
    ("owner", "name", "broken", "faults"),
    [
        (turns, "ended_already", lambda *_: None, {ANSWER, SILENT}),
        (turns, "is_open", lambda *_: True, {NEEDLESS}),
        (writes, "_add_fields", lambda _, record: {"item": record.summary}, {LOST}),
    ],
)
async def test_the_oracle_sees_a_broken_aide(monkeypatch, owner, name, broken, faults):
    monkeypatch.setattr(owner, name, broken)
    found = set()
    async with family_home() as live:
        for seed in range(2 * len(LISTS)):
            found |= {kind for kind, _ in (await live(seed)).faults}
            if found >= faults:
                break
    assert found >= faults

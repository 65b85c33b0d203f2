"""Some of the benchmark's seeded mornings, and proof that its oracle can fail."""

import asyncio
from dataclasses import replace
from datetime import timedelta
import logging

import pytest

from custom_components.aide.rail import evaluate, journey, policy
from tests.rail.mornings.commuter import commuter
from tests.rail.mornings.oracle import INVENTED, MISSED, REPEATED


@pytest.fixture(autouse=True)
async def _own_home(socket_enabled, caplog):
    # frozen_home quietens core. This has the level put back afterwards.
    caplog.set_level(logging.CRITICAL, "homeassistant")
    caplog.set_level(logging.WARNING)
    asyncio.get_running_loop().set_debug(False)


async def test_two_dozen_mornings_have_no_fault():
    async with commuter() as sam:
        mornings = [await sam.morning(seed) for seed in range(24)]

    for morning in mornings:
        assert not morning.faults, "\n".join(
            [f"Seed {morning.seed}", *morning.timeline]
        )
    for what in ("cancellations", "times", "restarts", "rollbacks"):
        assert sum(morning.checked[what] for morning in mornings) >= 5, what
    for what in ("notice", "changes"):
        assert any(morning.checked[what] for morning in mornings), what


async def test_the_oracle_sees_a_broken_watch(monkeypatch):
    true_facts = journey.facts_of

    def a_minute_out(service, now):
        facts = true_facts(service, now)
        return replace(
            facts, arrives=facts.arrives and facts.arrives + timedelta(minutes=1)
        )

    def never_cancelled(told, seen):
        return (
            (None, told) if seen.facts.condition.broken else policy.decide(told, seen)
        )

    def always_news(told, seen):
        return policy.decide(replace(told, delay=0), seen)

    breakages = (
        (1, MISSED, evaluate, "decide", never_cancelled),
        (9, REPEATED, evaluate, "decide", always_news),
        (15, INVENTED, journey, "facts_of", a_minute_out),
    )
    async with commuter() as sam:
        for seed, fault, module, name, broken in breakages:
            with monkeypatch.context() as patch:
                patch.setattr(module, name, broken)
                morning = await sam.morning(seed)
            assert fault in {kind for kind, _ in morning.faults}, morning.timeline

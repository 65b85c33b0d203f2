"""The daily context for one person: its ledger, its sources and its daily run."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from functools import partial
from hashlib import blake2s
from typing import TYPE_CHECKING, Any

from homeassistant.core import CALLBACK_TYPE, CoreState, callback
from homeassistant.util import dt as dt_util

from ..const import (
    CONF_DELIVER,
    CONF_LOCALITY,
    CONF_TIME,
    CONF_WORD_BUDGET,
    SUBENTRY_DAILY_CONTEXT,
)
from ..hub.deferred import Deferred
from ..hub.errors import invalid
from ..hub.logs import private_logger
from ..hub.model import Decision, Kind, Message, due_day
from ..hub.person import Feature, Person
from ..hub.storage import RecordStore
from ..hub.timer import wake_by
from ..language.text import listed
from . import block, moods, writing
from .ledger import EVIDENCE_LASTS, MAX_LINES, Category, Ledger, Line, is_homecoming
from .sources import SOURCES
from .sources.base import Source
from .sources.locality import locality

if TYPE_CHECKING:
    from .gathering import Schedule
    from .mood import Feeling

_LOGGER = private_logger(__name__)

_FEELINGS: Deferred[Callable[[Person, Category, str], Awaitable[list[Feeling]]]] = (
    Deferred("context.signals", "async_feelings")
)
_SNAPSHOT: Deferred[Callable[..., Awaitable[tuple[block.Snapshot, Schedule]]]] = (
    Deferred("context.gathering", "async_snapshot")
)

_DAY = timedelta(days=1)
_FIRST_RETRY = timedelta(minutes=2)
_LONGEST_RETRY = timedelta(hours=1)


@dataclass
class Memory:
    """What the daily context keeps across restarts."""

    ledger: Ledger = field(default_factory=Ledger)
    block: str | None = None
    day: date | None = None
    path: str | None = None
    """The file that holds our block."""
    moods: dict[str, list[str]] = field(default_factory=dict)
    """The mood of today and of yesterday, by date."""
    settings: str | None = None
    """A digest of the settings of the last run."""
    succeeded_at: datetime | None = None
    copied_on: date | None = None


class DailyContext(Feature):
    """Keeps the block fresh."""

    name = "Daily context"

    def __init__(self, person: Person) -> None:
        """Prepare, without reading or listening."""
        super().__init__(person)
        self._store = RecordStore(self.hass, f"{person.id}.context", Memory)
        self._sources: dict[Source, CALLBACK_TYPE] = {}
        self._timer: CALLBACK_TYPE | None = None
        self._tasks: set[asyncio.Task[object]] = set()
        self._lock = asyncio.Lock()
        self._failures = 0
        self._retry_at: datetime | None = None
        self._copy_was_partial = False
        self._booted_at: datetime | None = None
        self._booting = self.hass.state is not CoreState.running
        self._running = False

    @property
    def memory(self) -> Memory:
        """Return the last block and the ledger, without what has expired."""
        self._store.data.ledger.prune(dt_util.now())
        return self._store.data

    @property
    def config(self) -> Mapping[str, Any] | None:
        """Return the subentry's settings, if there is one."""
        subentries = self.person.settings.subentries(SUBENTRY_DAILY_CONTEXT)
        return subentries[0].data if subentries else None

    async def async_load(self) -> None:
        """Read the ledger and the last block."""
        await self._store.async_load()
        # The journal is written first, so after a crash only it knows of the copy.
        for entry in self.person.journal.entries:
            if entry.decision.kind is Kind.CONTEXT:
                self._store.data.copied_on = dt_util.as_local(entry.time).date()

    @callback
    def reconcile(self) -> None:
        """Listen to the sources that are turned on, and run if that is due."""
        config, self._running = self.config or {}, True
        if self._booting:
            self._booting, self._booted_at = False, dt_util.utcnow()
        for source in SOURCES:
            if config.get(source.option) and source not in self._sources:
                self._sources[source] = source.listen(
                    self.person, partial(self._heard, source)
                )
            elif not config.get(source.option) and source in self._sources:
                self._sources.pop(source)()
        if not config and self.memory.settings:
            self._spawn(self._async_withdraw())
        self._schedule()

    async def async_stop(self) -> None:
        """Stop listening, once a run under way has ended."""
        self._running = False
        while self._sources:
            self._sources.popitem()[1]()
        self._schedule()
        if self._tasks:
            await asyncio.wait(self._tasks)
        async with self._lock:
            await self._store.async_close()

    async def async_remove(self) -> None:
        """Take our block out of its file, and delete the ledger."""
        await self._store.async_load()
        if path := self._store.data.path:
            await self.hass.async_add_executor_job(writing.withdraw, self.hass, path)
        await self._store.async_remove()

    def diagnostics(self) -> dict[str, Any]:
        """Count the signals. Neither the block nor a mood is in here."""
        memory = self.memory
        return {
            "sources": [source.option for source in self._sources],
            "evidence": len(memory.ledger.evidence),
            "lines": len(memory.ledger.schedule) + len(memory.ledger.standing),
            "succeeded_at": memory.succeeded_at,
            "failures": self._failures,
        }

    async def async_record(
        self, category: Category, channel: str, text: str
    ) -> list[Feeling]:
        """Note what a text says of the person's mood, and return that."""
        async_feelings = await _FEELINGS.async_get(self.hass)
        if category is Category.INTERACTION and self.memory.ledger.retract(text):
            self._store.save_soon()
        if feelings := await async_feelings(self.person, category, text):
            self.memory.ledger.add_evidence(
                category, channel, text, feelings, dt_util.utcnow()
            )
            await self._store.async_save()
            self._schedule()
        return feelings

    async def async_record_line(self, category: Category, line: Line) -> None:
        """Note a plan or a standing fact."""
        zone = dt_util.get_default_time_zone()
        if category is Category.STANDING and is_homecoming(line.text):
            self.memory.ledger.come_home(due_day(line.start, zone), zone)
        elif not self.memory.ledger.add_line(category, line, dt_util.now()):
            raise invalid("too_many_signals", category=category, limit=f"{MAX_LINES:,}")
        await self._store.async_save()

    async def async_refresh(
        self, *, asked: bool = False
    ) -> tuple[writing.Result, list[str]]:
        """Write today's block, and return it with any warnings."""
        if (config := self.config) is None:
            raise invalid("no_daily_context", name=self.person.settings.name)
        try:
            async with self._lock:
                self._store.data.settings = _digest(config)
                return await self._async_run(config, asked=asked)
        except Exception:
            self._note_failure("The log has the cause.")
            raise
        finally:
            self._schedule()

    async def _async_run(
        self, config: Mapping[str, Any], *, asked: bool
    ) -> tuple[writing.Result, list[str]]:
        async_snapshot = await _SNAPSHOT.async_get(self.hass)
        memory, now = self.memory, dt_util.now()
        yesterday = str(now.date() - _DAY)
        town = locality(self.hass, config.get(CONF_LOCALITY), self._booted_at)
        snapshot, schedule = await async_snapshot(
            self.person, memory.ledger, town, memory.moods.get(yesterday)
        )
        blocks = block.candidates(snapshot, config[CONF_WORD_BUDGET])
        result = await self.hass.async_add_executor_job(
            writing.write, self.hass, config, blocks
        )
        if memory.path not in (None, result.path):
            await self.hass.async_add_executor_job(
                writing.withdraw, self.hass, memory.path
            )
        memory.path = result.path
        memory.block, memory.day = result.block, snapshot.today
        memory.moods = {
            day: felt for day, felt in memory.moods.items() if day == yesterday
        }
        memory.moods[str(snapshot.today)] = [
            d.name for d in moods.dimensions(memory.ledger.evidence)
        ]

        warnings = [writing.WARNINGS[result.problem]] if result.problem else []
        if schedule.failed:
            warnings.append(f"Could not read {listed(schedule.failed)}.")
        if self._copy_was_partial and not schedule.failed:
            memory.copied_on = None  # The corrected copy replaces it on the phone.
        self._copy_was_partial = bool(schedule.failed)
        if schedule.failed or not result.written:
            self._note_failure(" ".join(warnings))
        else:
            self._note_success(now, warnings)
        if config[CONF_DELIVER] == "notify" and (
            asked or memory.copied_on != now.date()
        ):
            memory.copied_on = now.date()
            await self.person.outbox.async_queue(
                _copy(self.person.id, result.block, now)
            )
        await self._store.async_save()
        return result, warnings

    def _note_success(self, now: datetime, warnings: list[str]) -> None:
        self._store.data.succeeded_at, self._failures, self._retry_at = now, 0, None
        if warnings:
            self._report(warnings[0])
        else:
            self.person.problems.clear("context_failed")

    def _note_failure(self, why: str) -> None:
        pause = min(_FIRST_RETRY * 2 ** min(self._failures, 10), _LONGEST_RETRY)
        self._store.data.succeeded_at, self._retry_at = None, dt_util.utcnow() + pause
        self._failures += 1
        self._report(why)

    def _report(self, why: str) -> None:
        self.person.problems.report(
            "context_failed", name=self.person.settings.name, why=why
        )

    @callback
    def _schedule(self, _now: datetime | None = None) -> None:
        """Run if that is due, and else wake when something is."""
        if self._timer:
            self._timer()
            self._timer = None
        if not self._running:
            return
        now, kept = dt_util.utcnow(), len(self._store.data.ledger.evidence)
        evidence = self.memory.ledger.evidence
        if len(evidence) < kept:
            self._store.save_soon()
        moments = [line.time + EVIDENCE_LASTS for line in evidence[:1]]
        if (config := self.config) and not self._lock.locked():
            if (due := self._next_run(config, now)) <= now:
                self._spawn(self._async_run_unasked())
                return
            moments.append(due)
        if moments or config:
            moment = min(moments, default=now + _LONGEST_RETRY)
            self._timer = wake_by(self.hass, self._schedule, moment)

    def _next_run(self, config: Mapping[str, Any], now: datetime) -> datetime:
        memory = self._store.data
        if memory.settings != _digest(config):
            return now
        if memory.succeeded_at is None or memory.succeeded_at > now:
            return min(self._retry_at or now, now + _LONGEST_RETRY)
        last = dt_util.as_local(memory.succeeded_at)
        moment = datetime.combine(
            last.date(), time.fromisoformat(config[CONF_TIME]), last.tzinfo
        )
        return dt_util.as_utc(
            moment if moment.timestamp() > last.timestamp() else moment + _DAY
        )

    async def _async_run_unasked(self) -> None:
        try:
            await self.async_refresh()
        except Exception:
            _LOGGER.exception("The daily context could not be refreshed")

    async def _async_withdraw(self) -> None:
        async with self._lock:
            if path := self._store.data.path:
                await self.hass.async_add_executor_job(
                    writing.withdraw, self.hass, path
                )
            self._store.data = Memory()
            self._store.save_soon()
            self.person.problems.clear("context_failed")
        self._schedule()

    def _heard(self, source: Source, text: str) -> None:
        self._spawn(self.async_record(source.category, source.channel, text))

    def _spawn(self, work: Coroutine[Any, Any, object]) -> None:
        task = self.hass.async_create_task(work, "aide daily context")
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _digest(value: object) -> str:
    text = repr(sorted(value.items())) if isinstance(value, Mapping) else str(value)
    return blake2s(text.encode(), digest_size=8).hexdigest()


def _copy(entry_id: str, text: str, now: datetime) -> Decision:
    """Return the block as a phone can show it, without its Markdown."""
    lines = (
        line.removeprefix("### ").replace("**", "") for line in text.splitlines()[4:]
    )
    message = Message(
        "Daily Context",
        "\n".join(lines),
        tag=f"aide-context-{entry_id}",
        expires=dt_util.start_of_local_day(now + _DAY),
    )
    why = "A copy of the daily context was asked for."
    return Decision(
        Kind.CONTEXT, "copy", why, message, key=_digest(text), topic="context"
    )

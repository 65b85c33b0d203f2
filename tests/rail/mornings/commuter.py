"""Live through mornings in one Home Assistant, a minute at a time."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from importlib import import_module
from logging.handlers import BufferingHandler
from pathlib import Path
from unittest.mock import patch

from aiohttp import ClientSession
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import ServiceCall, callback

from demo.railsim import RailSim, sample_railway
from demo.railsim.railway import LONDON
from tests.clock import Clock, haste
from tests.frozen_home import FrozenHome, Json, frozen_home

from .oracle import LOGGED, Oracle
from .plot import CUTOFF, MINUTE, OPENS, Plot, clock, departure_of, write_plot

_START = (departure_of(0) - timedelta(days=1)).astimezone(LONDON)
_RUNTIME = "custom_components.aide.rail.runtime"
_STATUS_EVERY = 7


@dataclass
class Morning:
    """How one morning went."""

    seed: int
    provider: str
    alerts: int = 0
    requests: int = 0
    faults: list[tuple[str, str]] = field(default_factory=list)
    checked: Counter[str] = field(default_factory=Counter)
    timeline: list[str] = field(default_factory=list)


class Commuter:
    """Takes the 08:15 from Reading. Each morning has a new entry, so stands alone."""

    def __init__(
        self, home: FrozenHome, sim: RailSim, time: Clock, log: BufferingHandler
    ) -> None:
        self._home, self._sim, self._time, self._log = home, sim, time, log
        self._entries = home.hass.config_entries
        self._pushes: list[Json] = []
        home.hass.services.async_register("notify", "phone", self._receive)

    @callback
    def _receive(self, call: ServiceCall) -> None:
        self._pushes.append(dict(call.data))

    async def morning(self, seed: int) -> Morning:
        """Live through a seeded morning, with no calendar, and judge it."""
        sim, departure = self._sim, departure_of(seed)
        await self._go_to(departure + (OPENS - 1) * MINUTE)
        sim.reset()
        plot = write_plot(seed, sim)
        entry = await self._set_up(plot)
        oracle, result = Oracle(plot, sim), Morning(seed, plot.provider)
        store = Path(
            self._home.hass.config.path(".storage", f"aide.{entry.entry_id}.rail")
        )
        before_alert = None
        for minute in range(OPENS, CUTOFF + 2):
            now, asked = departure + minute * MINUTE, len(sim.requests)
            # The railway moves first, so that a look in this minute sees the change.
            self._time.move_to(now)
            notes = [note for event in plot.events.get(minute, ()) if (note := event())]
            saved = _read(store)
            await self._go_to(now)
            crash = bool(self._pushes) and result.alerts + 1 in plot.crashes
            if self._pushes:
                before_alert = saved
            if crash or minute in plot.restarts:
                back = before_alert if crash or plot.restarts[minute] else None
                sent = len(self._pushes)
                await self._restart(entry, store, back)
                notes.append(
                    "restart"
                    + (", rolled back" if back is not None else "")
                    + (", after the alert below" if sent else "")
                )
                result.checked["restarts" if back is None else "rollbacks"] += 1
                if len(self._pushes) > sent:
                    before_alert = saved if back is None else back
            await self._judge(oracle, result, minute, asked, notes)
        result.requests = len(sim.requests)
        result.checked += oracle.checked
        result.checked["changes"] += plot.changes
        await self._entries.async_remove(entry.entry_id)
        return result

    async def quiet_day(self, seed: int, provider: str, marker: str) -> Morning:
        """Live from midnight to midnight with no trouble, on a day marked so."""
        midnight = departure_of(seed).astimezone(LONDON).replace(hour=0, minute=0)
        await self._go_to(midnight)
        self._sim.reset()
        name, day = f"day_{seed}", midnight.date()
        calendar = await self._home.add_entry("local_calendar", {"calendar_name": name})
        await self._home.do(
            "calendar.create_event",
            entity_id=f"calendar.{name}",
            summary=marker,
            start_date=day,
            end_date=day + timedelta(days=1),
        )
        entry = await self._set_up(Plot(seed, provider), f"calendar.{name}")
        for minute in range(1, 24 * 60):
            await self._go_to(midnight + minute * MINUTE)
        result = Morning(seed, provider, len(self._pushes), len(self._sim.requests))
        for added in (entry, calendar):
            await self._entries.async_remove(added.entry_id)
        return result

    async def _go_to(self, moment: datetime) -> None:
        await self._time.go_to(moment, self._home)

    async def _set_up(self, plot: Plot, *calendars: str) -> ConfigEntry:
        if not self._home.hass.states.get("todo.errands"):
            await self._home.add_list("Errands")
        sources = {
            "notify": ["notify.phone"],
            "default_list": "todo.errands",
            "calendars": [*calendars],
        }
        entry = await self._home.add_entry("aide", {"name": "Sam"}, sources)
        route: Json = {
            "origin": "Reading",
            "destination": "London Paddington",
            "provider": plot.provider,
            "more": {"url": self._sim.url(plot.provider)},
        }
        if plot.changes:
            route |= {"via": "London Paddington", "destination": "Abbey Wood"}
        key = [{"api_key": self._sim.key}] if plot.provider == "darwin" else []
        train: Json = {"departure": clock(departure_of(plot.seed))}
        if plot.access is not None:
            train["access_minutes"] = plot.access
        await self._home.add_subentry(entry, "commute", route, *key, train)
        self._sim.requests.clear()
        self._pushes.clear()
        return entry

    async def _restart(
        self, entry: ConfigEntry, store: Path, old: bytes | None
    ) -> None:
        await self._entries.async_unload(entry.entry_id)
        await self._home.settle()
        if old is not None:
            _restore(store, old)
        if not await self._entries.async_setup(entry.entry_id):
            raise RuntimeError("Aide did not start again")
        await self._home.settle()

    async def _judge(
        self, oracle: Oracle, result: Morning, minute: int, asked: int, notes: list[str]
    ) -> None:
        now = self._time.now
        oracle.replies(self._sim.requests[asked:])
        for push in self._pushes:
            oracle.alert(push, now)
            result.alerts += 1
            notes.append(" | ".join([push["title"], *push["message"].splitlines()]))
        self._pushes.clear()
        if minute % _STATUS_EVERY == 0:
            reply = await self._home.ask("aide.get_commute_status")
            oracle.status(reply["commutes"][0])
        oracle.end_of(minute)
        faults = [*oracle.faults, *((LOGGED, r.getMessage()) for r in self._log.buffer)]
        oracle.faults.clear()
        self._log.flush()
        result.faults += faults
        notes += [f"FAULT, {kind}: {what}" for kind, what in faults]
        result.timeline += [f"{clock(now)} {note}" for note in notes]


def _read(store: Path) -> bytes:
    return store.read_bytes() if store.exists() else b""


def _restore(store: Path, old: bytes) -> None:
    if old:
        store.write_bytes(old)
    else:
        store.unlink(missing_ok=True)


@asynccontextmanager
async def commuter() -> AsyncIterator[Commuter]:
    """Start a home and a railway on loopback."""
    time = Clock(_START)
    railway = sample_railway(lambda: time.now)
    # Reading each board's calling points is most of the work; one on the way will do.
    line = railway.lines[0]
    line.calls = [call for call in line.calls if call[0] in {"RDG", "SLO", "PAD"}]
    async with (
        frozen_home(_START) as home,
        RailSim(railway) as sim,
        ClientSession() as session,
    ):
        with (
            # Home Assistant's own session would start zeroconf.
            patch.object(
                import_module(_RUNTIME), "async_get_clientsession", lambda _: session
            ),
            haste(home, time) as log,
        ):
            yield Commuter(home, sim, time, log)

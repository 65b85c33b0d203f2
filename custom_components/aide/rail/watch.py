"""The coordinator of one commute: its timer, its requests and its checkpoint."""

import asyncio
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from homeassistant.core import CALLBACK_TYPE, callback
from homeassistant.helpers.update_coordinator import DataUpdateCoordinator
from homeassistant.util import dt as dt_util

from ..hub.happenings import RAIL_ALERT, tell
from ..hub.logs import private_logger
from ..hub.model import Decision, Message
from ..hub.person import Person
from ..hub.rates import Rate, Throttle
from ..hub.storage import RecordStore
from ..hub.timer import wake_by
from . import alerts, journey, returns
from .checkpoint import Checkpoint, Memory
from .commute import Commute
from .gate import Gate, Verdict, judge
from .looking import Look
from .model import Board
from .outlook import news_of, travels_on
from .providers import KeyRejectedError, ProviderError
from .providers.base import Provider
from .status import Report, describe, report
from .survey import Survey

_LOGGER = private_logger(__name__)

DAYS_BEFORE_REPAIR = 3
_LONGEST_SLEEP = timedelta(minutes=5)
_LONGEST_BACK_OFF = timedelta(minutes=15)
# Each report looks again, and may come from a loop. The timer is slower than this.
_LOOKS = Rate(20, timedelta(seconds=30))
_NOT_WATCHED = {
    Gate.HOME: "the calendar says home.",
    Gate.LEAVE: "the calendar says leave.",
    Gate.AMBIGUOUS: "the day is not marked, and unmarked days are skipped.",
}


class Watch(DataUpdateCoordinator[Report]):
    """Follows one commute through its day."""

    def __init__(
        self,
        person: Person,
        store: RecordStore[Memory],
        commute: Commute,
        provider: Provider,
    ) -> None:
        """Take up the stored checkpoint, without looking at anything yet."""
        # It lives as long as its subentry, not its entry, and keeps its own hours.
        super().__init__(person.hass, _LOGGER, config_entry=None, name="Aide commute")
        self._is_down = False
        self._person = person
        self._store = store
        self.commute = commute
        self.provider = provider
        self.lock = asyncio.Lock()
        self._timer: CALLBACK_TYPE | None = None
        self._running = False
        self._looked_at = self._due = dt_util.utcnow()
        self._back_off = timedelta()
        self._looks = Throttle(_LOOKS)
        self._read_ahead: dict[date, Verdict] = {}
        self._recall(self.checkpoint)
        self.data = self.report()

    @property
    def checkpoint(self) -> Checkpoint:
        """Return today's checkpoint, starting it when the day has turned."""
        known = self._store.data.checkpoints
        current = journey.for_now(
            self.commute, known.get(self.commute.id), dt_util.utcnow()
        )
        if current is not known.get(self.commute.id):
            self._recall(current)
        known[self.commute.id] = current
        if (out := self.commute.return_of) in self._person.entry.subentries:
            returns.follow(current, known.get(out or ""))
        else:
            returns.forget(current)
        return current

    def _recall(self, checkpoint: Checkpoint) -> None:
        """Take in what only the journal knows, after a crash or a clock put back."""
        decisions = [entry.decision for entry in self._person.journal.entries]
        checkpoint.told = alerts.told_since(self.commute, checkpoint, decisions)

    @property
    def paused(self) -> bool:
        """Return whether the person has silenced Aide for now."""
        return self._person.pause.active

    @property
    def travels_today(self) -> bool:
        """Return whether today is known to be a day for this commute."""
        day = dt_util.now(self.commute.zone).date()
        return not self.paused and travels_on(
            day, self.commute, self.checkpoint, self._read_ahead.get(day)
        )

    async def async_read_ahead(self) -> None:
        """Ask the calendars about today, so as to know before the watch opens."""
        day = dt_util.now(self.commute.zone).date()
        if self._running and not self.paused and self.commute.runs_on(day):
            self._read_ahead = {day: await self._async_judge(day)}

    def report(self) -> Report:
        """Describe the commute as of now, with no request."""
        return report(
            self.commute, self.checkpoint, dt_util.utcnow(), paused=self.paused
        )

    @callback
    def start(self) -> None:
        """Look now, and from then on whenever it is time."""
        self._running = True
        self.hass.async_create_task(self.async_refresh(), "aide commute")

    async def async_stop(self) -> None:
        """Stop, once a look under way has ended."""
        self._running = False
        self._set_timer()
        await self.async_shutdown()
        async with self.lock:
            self._store.save_soon()

    async def _async_update_data(self) -> Report:
        async with self.lock:
            if self._running:
                await self.async_step()
        return self.report()

    async def async_step(self, board: Board | None = None) -> None:
        """Do what is due, holding the lock. `board` is one that was just fetched."""
        commute, checkpoint = self.commute, self.checkpoint
        now = self._looked_at = dt_util.utcnow()
        self._back_off = timedelta()
        try:
            if self.paused:
                if journey.is_open(commute, checkpoint, now):
                    why = "alerts are paused."
                    await self._async_post(
                        alerts.silence(commute, checkpoint, "paused", why)
                    )
                return
            if journey.is_open(commute, checkpoint, now):
                await self._async_gate(checkpoint, now)
                if journey.is_wanted(checkpoint) and (board or self._looks.take(now)):
                    look = Look(commute, checkpoint, self.provider.name, now)
                    await self._async_post(await self._async_look(look, board))
            if checkpoint.train.observed_at and journey.is_over(
                commute, checkpoint, now
            ):
                stage = journey.stage(commute, checkpoint, now).replace("_", " ")
                why = f"the watch has ended ({stage})."
                await self._async_post(
                    alerts.silence(commute, checkpoint, "ended", why)
                )
            self._update_repair(checkpoint)
        finally:
            self._due = max(
                journey.next_look(commute, checkpoint, now), now + self._back_off
            )
            self._set_timer()

    def _set_timer(self) -> None:
        if self._timer:
            self._timer()
            self._timer = None
        if self._running:
            self._timer = wake_by(
                self.hass, self._async_wake, self._due, _LONGEST_SLEEP
            )

    async def _async_wake(self, _now: datetime) -> None:
        self._timer = None
        if self._looked_at <= dt_util.utcnow() < self._due:
            self._set_timer()
        else:
            await self.async_refresh()

    async def _async_gate(self, checkpoint: Checkpoint, now: datetime) -> None:
        """Ask the calendars, until departure. The traveller's word outranks them."""
        commute, known = self.commute, checkpoint.verdict
        settled = known is not None and known.gate is not Gate.CALENDAR_FAILED
        if settled and (checkpoint.word or now > checkpoint.train.scheduled):
            return
        verdict = await self._async_judge(checkpoint.day)
        if settled and verdict.gate is Gate.CALENDAR_FAILED:
            return  # What it said a few minutes ago stands.
        checkpoint.verdict, checkpoint.gate_checked_at = verdict, now
        if verdict != known:
            self._store.save_soon()
        told = checkpoint.told
        if checkpoint.word or verdict.watch:
            return
        if verdict.gate is not Gate.CALENDAR_FAILED:
            why = _NOT_WATCHED[verdict.gate]
            await self._async_post(
                alerts.silence(commute, checkpoint, verdict.gate.value, why)
            )
        elif alerts.CALENDAR_FAILED not in told.once:
            once = (*told.once, alerts.CALENDAR_FAILED)
            checkpoint.told = replace(told, alerts=told.alerts + 1, once=once)
            await self._async_post(alerts.calendar_warning(commute, checkpoint))

    async def _async_judge(self, day: date) -> Verdict:
        commute = self.commute
        zone = dt_util.get_default_time_zone()
        start = datetime.combine(day, time.min, zone)
        # A feed that was deleted is no failed calendar.
        feeds = self._person.entry.subentries
        chosen = [id_ for id_ in commute.calendars if "." in id_ or id_ in feeds]
        readings = await self._person.calendars.async_read(
            start, start + timedelta(days=1), chosen or None
        )
        return judge(
            readings,
            day,
            zone,
            self._person.settings.markers,
            watch_unmarked=commute.watch_unmarked,
        )

    async def _async_look(self, look: Look, board: Board | None) -> Decision | None:
        source = look.source
        self._store.save_soon()
        try:
            seen = await Survey(self.provider, look).async_see(board)
        except ProviderError as err:
            self._note_failure(err, look.checkpoint.train.misses)
            return look.failed(f"{source} gave no usable answer: {err}.")
        if self._is_down:
            self._is_down = False
            _LOGGER.info("%s is available again", self.provider.name)
        if seen is None:
            return look.failed(
                f"It is not on {source}'s board, but is not reported cancelled."
            )
        return look.conclude(seen)

    def _note_failure(self, error: ProviderError, misses: int) -> None:
        if not self._is_down:
            self._is_down = True
            _LOGGER.info("%s is unavailable: %s", self.provider.name, error)
        self._back_off = min(error.retry_after or timedelta(), _LONGEST_BACK_OFF)
        if misses >= 2:
            self._back_off = max(self._back_off, 2 * self.commute.poll)
        if isinstance(error, KeyRejectedError):
            self._person.entry.async_start_reauth(
                self.hass, data={"commute": self.commute.id}
            )

    async def _async_post(self, decision: Decision | None) -> None:
        if decision is not None:
            known = decision.key is not None and self._person.journal.has(decision.key)
            await self._person.outbox.async_queue(decision)
            if decision.message:
                await self._store.async_save()
                if not known and not self.paused:
                    self._tell_triggers(decision.reason, decision.message)

    def _tell_triggers(self, reason: str, message: Message) -> None:
        found = self.report()
        variables = {
            "news": news_of(reason, self.checkpoint.told, found).value,
            "reason": reason,
            "title": message.title,
            "message": message.body,
            "commute": describe(found, self.provider.name, self.provider.credit),
        }
        tell(self._person, RAIL_ALERT, variables)

    def _update_repair(self, checkpoint: Checkpoint) -> None:
        problems, commute = self._person.problems, self.commute
        if checkpoint.days_not_listed < DAYS_BEFORE_REPAIR or not checkpoint.nearest:
            problems.clear("train_not_listed", commute.id)
            return
        problems.report(
            "train_not_listed",
            commute.id,
            fix={
                "entry_id": self._person.id,
                "commute": commute.id,
                "time": checkpoint.nearest,
            },
            commute=commute.name,
            old=f"{commute.departure:%H:%M}",
            new=checkpoint.nearest,
        )

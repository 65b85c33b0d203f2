"""A period in which a person gets no trip, rail or health messages."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..serialise import stored
from ..storage import RecordStore
from ..timer import wake_by

# A pause that is forgotten must not be for ever.
USUAL_LENGTH = timedelta(days=7)


@stored
@dataclass
class PauseData:
    """One pause, or none."""

    since: datetime | None = None
    until: datetime | None = None
    repeats: bool = False


class Pause:
    """Whether a person is paused, and until when."""

    def __init__(
        self, hass: HomeAssistant, entry_id: str, changed: Callable[[], None]
    ) -> None:
        """Call `changed` when a pause begins or ends."""
        self._hass = hass
        self._changed = changed
        self.store = RecordStore(hass, f"{entry_id}.pause", PauseData)
        self._timer: CALLBACK_TYPE | None = None
        self._begun = False

    @property
    def active(self) -> bool:
        """Return whether it is paused now."""
        since, until = self.store.data.since, self.store.data.until
        now = dt_util.utcnow()
        # A pause that has begun goes on, even if the clock is put back to before it.
        return bool(since and until and (self._begun or since <= now) and now < until)

    def silences_repeat_at(self, moment: datetime) -> datetime | None:
        """Return when the pause ends, if a repeat's ring at this moment is in it."""
        pause = self.store.data
        within = pause.since and pause.until and pause.since <= moment < pause.until
        return pause.until if within and pause.repeats else None

    async def async_set(
        self,
        until: datetime | None,
        *,
        since: datetime | None = None,
        repeats: bool = False,
    ) -> None:
        """Pause until a moment, from now or from `since`. With None, resume."""
        since = since or dt_util.utcnow()
        self.store.data = PauseData(since, until, repeats) if until else PauseData()
        self._begun = False
        self.start()
        self._changed()
        await self.store.async_save()

    @callback
    def start(self) -> None:
        """Wait for the pause to begin or end, if there is one."""
        self.stop()
        now, pause = dt_util.utcnow(), self.store.data
        self._begun = self.active
        if ahead := [at for at in (pause.since, pause.until) if at and at > now]:
            woken = partial(self._woken, was_active=self.active)
            self._timer = wake_by(self._hass, woken, ahead[0])

    @callback
    def stop(self) -> None:
        """Stop waiting."""
        if self._timer:
            self._timer()
            self._timer = None

    @callback
    def _woken(self, _now: datetime, *, was_active: bool) -> None:
        self._timer = None
        self.start()
        if self.active != was_active or self._timer is None:
            self._changed()

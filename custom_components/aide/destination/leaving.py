"""Say what to take along, as the person leaves home."""

from collections.abc import Callable
from datetime import datetime

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import Event, EventStateChangedData, State, callback
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util import dt as dt_util

from ..catalog.carrying import is_carried, says_on_leaving, without_leaving
from ..catalog.places import HOME_ZONE
from ..catalog.tags import strip_tags
from ..hub.model import Button, Decision, Item, Kind, Message, due_day
from ..hub.person import Person
from ..hub.settings import vocabulary
from ..language.text import one_line
from .message import EXPIRY
from .presence import zones_of

LEAVING = "leaving_home"
_NO_NEWS = (STATE_UNAVAILABLE, STATE_UNKNOWN)
_OPENED = ("on", "open", "opening", "unlocked")
_PRESSED = ("button", "event", "input_button", "tag")
_MAX_LINES = 10


class LeavingWatcher:
    """Reports the person leaving the home zone, or their chosen entity going on."""

    def __init__(self, person: Person, report: Callable[[], None]) -> None:
        """Listen to both."""
        self._person = person
        self._report = report
        self._tracker = person.settings.person
        self._home = self._is_home(person.hass.states.get(self._tracker or ""))
        entities = filter(None, (self._tracker, person.settings.leaving_entity))
        self.stop = async_track_state_change_event(
            person.hass, list(entities), self._changed
        )

    @callback
    def _changed(self, event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        if event.data["entity_id"] == self._tracker:
            was_home, home = self._home, self._is_home(new)
            self._home = was_home if home is None else home
            if was_home and home is False:
                self._report()
        elif (
            self._home is not False
            and old
            and new
            and old.state not in (new.state, STATE_UNAVAILABLE)
            and new.state not in _NO_NEWS
            and (new.state in _OPENED or new.domain in _PRESSED)
        ):
            self._report()

    def _is_home(self, state: State | None) -> bool | None:
        if state is None or state.state in _NO_NEWS:
            return None
        return state.state == "home" or HOME_ZONE in zones_of(self._person, state)


def to_take(person: Person, carried: dict[str, datetime]) -> Decision | None:
    """Return the message, unless everything has been shown today already."""
    now, known = dt_util.now(), vocabulary(person.hass)
    # "When I leave home" is a reminder, and a holiday is when the passport matters.
    paused = person.pause.active

    def is_wanted(item: Item) -> bool:
        seen = item.record.seen.get(person.id) if item.record else None
        shown = (carried.get(item.id), seen.shown_at if seen else None)
        day = due_day(item.due, now.tzinfo) if item.due else now.date()
        return (
            item.owner in (None, person.id)
            and all(at is None or due_day(at, now.tzinfo) != now.date() for at in shown)
            and (
                (day <= now.date() and says_on_leaving(item.summary))
                or (
                    day == now.date()
                    and not paused
                    and is_carried(item.summary, person.places)
                )
            )
        )

    items = list(
        filter(is_wanted, person.items.open_for(person.id, person.settings.lists))
    )
    if not items:
        return None
    shown = items[:_MAX_LINES]
    lines = [
        f"• {one_line(without_leaving(strip_tags(i.summary, known)), 100)}"
        for i in shown
    ]
    if len(items) > len(shown):
        lines.append(f"+{len(items) - len(shown)} more")
    message = Message(
        "🚪 Before you go",
        "\n".join(lines),
        tag=f"aide-leaving-{person.id}",
        urgent=True,
        expires=now + EXPIRY,
        url=f"/todo?entity_id={shown[0].list_id}",
        buttons=(Button("Done", "done", shown[0].occurrence),)
        if len(items) == 1
        else (),
        item_ids=tuple(item.id for item in items),
    )
    return Decision(
        Kind.DESTINATION,
        LEAVING,
        "Leaving home.",
        message,
        topic=LEAVING,
        pausable=False,
    )

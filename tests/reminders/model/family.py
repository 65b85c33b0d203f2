"""Ann and Bob use one list for three days, through Aide and through its own app."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import partial
from logging.handlers import BufferingHandler
from random import Random
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, Event, ServiceCall, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.event import async_track_state_change_event

from tests.clock import Clock, haste
from tests.frozen_home import FrozenHome, Json, frozen_home
from tests.stand_ins import PROVIDERS

from .apps import App, CloudApp, LocalApp
from .oracle import ANSWER, DAY, LOGGED, SNOOZE, ZONE, Oracle, Wish, codes

LISTS = ("local_todo", *PROVIDERS)
_PEOPLE = ("Ann", "Bob")
_START = datetime(2027, 1, 4, 7, tzinfo=ZONE)
_MINUTE = timedelta(minutes=1)
_LENGTH = 3 * DAY
# Long enough for the slowest poll, and for the retry that follows it.
_SETTLED = 70 * _MINUTE
_TITLES = ("take the tablets", "fix the gate", "take the bins", "buy some eggs")
_REPEATS = {
    None: None,
    DAY: "FREQ=DAILY",
    timedelta(hours=6): "FREQ=HOURLY;INTERVAL=6",
}
_MOST_OPEN = 6

type _Weights = dict[Callable[[], Awaitable[None]], float]


@dataclass
class Outcome:
    """How one seed went."""

    seed: int
    provider: str
    faults: list[tuple[str, str]] = field(default_factory=list)
    checked: Counter[str] = field(default_factory=Counter)
    timeline: list[str] = field(default_factory=list)


class Family:
    """One seed. Each thing that they do tells the oracle what they meant by it."""

    def __init__(
        self, home: FrozenHome, clock: Clock, log: BufferingHandler, seed: int
    ) -> None:
        self._home, self._hass, self._clock, self._log = home, home.hass, clock, log
        self._random = Random(seed)
        self._outcome = Outcome(seed, LISTS[seed % len(LISTS)])
        self._oracle = Oracle((_START + seed * 6 * DAY).astimezone(UTC))
        self._entries: dict[str, ConfigEntry] = {}
        self._pushes: list[tuple[str, Json]] = []
        self._buttons: list[tuple[Wish, datetime | None, dict[str, str]]] = []
        self._loaded = True
        self._troubled_at = self._now - DAY
        self._app: App

    @property
    def _now(self) -> datetime:
        return self._oracle.now

    @property
    def _calm(self) -> bool:
        """Whether Aide has been running, and the list answering, for a good while."""
        return self._now - self._troubled_at >= _SETTLED

    async def live(self) -> Outcome:
        """Set up, do random things, let everything settle, and judge the list."""
        await self._clock.go_to(self._now, self._home)
        await self._set_up()
        tidied = [self._app.entity_id] if self._random.random() < 0.3 else []
        self._note(f"an automation clears what is completed from {tidied}")
        stop = async_track_state_change_event(self._hass, tidied, self._clear_completed)
        end = self._now + _LENGTH
        while self._now < end:
            await self._step()
        while self._app.blind or not self._loaded:
            await self._mend()
        await self._wait(2 * DAY + _SETTLED)
        stop()
        self._oracle.check_list(await self._app.open_rows())
        self._collect()
        for entry in self._entries.values():
            await self._hass.config_entries.async_remove(entry.entry_id)
        await self._app.remove()
        self._outcome.checked += self._oracle.checked
        return self._outcome

    async def _set_up(self) -> None:
        name, provider = f"List {self._outcome.seed}", self._outcome.provider
        kind = CloudApp if provider in PROVIDERS else LocalApp
        self._app = await kind.add(self._home, provider, name)
        for person in _PEOPLE:
            self._hass.services.async_register(
                "notify", person, partial(self._receive, person)
            )
            sources = {
                "notify": [f"notify.{person.lower()}"],
                "default_list": self._app.entity_id,
            }
            self._entries[person] = await self._home.add_entry(
                "aide", {"name": person}, sources
            )
            # Else a list whose own app rings is left to that app.
            flows = self._hass.config_entries.options
            form = await flows.async_init(self._entries[person].entry_id)
            for step in (
                {"next_step_id": "pick_list"},
                {"list": self._app.entity_id},
                {"ring": True},
            ):
                await flows.async_configure(form["flow_id"], step)

    async def _step(self) -> None:
        # Turns fall on the hour and the half, and nothing else is done then.
        gap = self._random.choice((2, 2, 4, 10, 30, 60, 120, 360))
        await self._wait((gap + 2 * ((self._now.minute + gap) % 30 == 0)) * _MINUTE)
        through_aide: _Weights = {
            self._add: 4,
            self._report: 4,
            self._press: 5,
            self._skip: 1,
            self._snooze: 1,
            self._rename: 1,
            self._move: 1,
            self._remove: 0.5,
        }
        weights: _Weights = {
            **(through_aide if self._loaded else {}),
            self._add_in_app: 2,
            self._tick_in_app: 3,
            self._edit_in_app: 2,
            self._delete_in_app: 0.7,
            self._clear_in_app: 1,
            self._trouble: 2.5,
            self._mend: 1 if self._loaded and not self._app.blind else 12,
        }
        (action,) = self._random.choices(list(weights), list(weights.values()))
        await action()
        await self._home.settle()
        await self._read_phones()

    async def _wait(self, length: timedelta) -> None:
        until = self._now + length
        while self._now < until:
            stride = 30 * _MINUTE if self._loaded and not self._calm else length
            now = self._oracle.next_moment(min(until, self._now + stride))
            if not self._loaded or self._app.blind:
                self._troubled_at = now
            # An empty answer is believed only at a second look.
            dark = not (self._calm and await self._app.open_rows())
            self._oracle.pass_time(now, in_the_dark=dark)
            await self._clock.go_to(now, self._home)
            await self._read_phones()
            if self._loaded:
                self._oracle.check_rung(list_is_known=self._calm)
            self._collect()

    def _note(self, text: str) -> None:
        self._outcome.timeline.append(f"{self._now.astimezone(ZONE):%a %H:%M} {text}")

    def _collect(self) -> None:
        logged = [(LOGGED, record.getMessage()) for record in self._log.buffer]
        for kind, what in (*self._oracle.faults, *logged):
            self._outcome.faults.append((kind, what))
            self._note(f"FAULT, {kind}: {what}")
        self._oracle.faults.clear()
        self._log.flush()

    # Their phones

    @callback
    def _receive(self, person: str, call: ServiceCall) -> None:
        if call.data["message"] != "clear_notification":
            self._pushes.append((person, dict(call.data)))

    async def _read_phones(self) -> None:
        pushes, self._pushes = self._pushes, []
        answers: dict[str, str] = {}
        for person, push in pushes:
            self._note(f"  {person}'s phone: {push['title']} {push['message']!r}")
            buttons = {b["title"]: b["action"] for b in push["data"]["actions"]}
            for code in codes(push["message"]):
                if (wish := self._oracle.wishes.get(code)) and "❓" in push["title"]:
                    answers[code] = self._answer(wish, list(buttons.values()))
                    continue
                self._oracle.rang(person, code)
                if wish and not wish.wanted and "Stop repeating" in buttons:
                    answers[code] = buttons["Stop repeating"]
                elif wish and "Done" in buttons:
                    self._buttons.append((wish, wish.begun(self._now), buttons))
        for code, action in answers.items():
            wish = self._oracle.wishes[code]
            self._note(f"answer that {code} is {'' if wish.wanted else 'not '}wanted")
            wish.vanished = False
            await self._tap(action)
            if not wish.wanted:
                wish.ghost, wish.allowed = [], set()
        if self._pushes:
            await self._read_phones()

    def _answer(self, wish: Wish, actions: list[str]) -> str:
        self._oracle.checked["questions"] += 1
        if not wish.vanished:
            self._oracle.faults.append((ANSWER, f"asked about {wish.code}"))
        return actions[0 if wish.wanted else 1]

    async def _tap(self, action: str) -> None:
        event = "mobile_app_notification_action"
        self._hass.bus.async_fire(event, {"action": action}, context=Context())
        await self._home.settle()

    # Through Aide

    def _pick(self, suits: Callable[[Wish], object] = bool) -> Wish | None:
        wishes = [w for w in self._oracle.wishes.values() if w.wanted and suits(w)]
        return self._random.choice(wishes) if wishes else None

    def _pick_known(self, suits: Callable[[Wish], object] = bool) -> Wish | None:
        """Pick one of Aide's on which it and the family agree."""
        return self._pick(lambda wish: wish.id and not wish.unseen and suits(wish))

    def _new_wish(self) -> Wish | None:
        wishes = self._oracle.wishes
        if sum(wish.wanted for wish in wishes.values()) >= _MOST_OPEN:
            return None
        code = f"q{len(wishes)}"
        wishes[code] = Wish(code, f"{self._random.choice(_TITLES)} {code}")
        return wishes[code]

    def _some_time(self) -> datetime:
        """Return a half hour that is ahead, and that no clock change skips."""
        start = self._now.replace(minute=0) + self._random.randint(4, 20) * 30 * _MINUTE
        return start + 120 * _MINUTE * (start.astimezone(ZONE).hour in (1, 2))

    async def _ask(self, person: str, action: str, **fields: Any) -> Json | None:
        """Run an action, perhaps with a time-out or a reload in the middle of it."""
        trouble = self._random.choice(("before", "after", "reload", *[None] * 12))
        if "some" in fields.get("text", "") + fields.get("summary", ""):
            trouble = None  # Only the write's own answer shows what Mealie made of it.
        trouble = trouble if self._app.can_be_slow and self._calm else None
        self._note(f"{person}: {action} {fields} {trouble or ''}")
        self._outcome.checked[action] += 1
        gate = self._app.slow_down(trouble)
        data = {"config_entry_id": self._entries[person].entry_id, **fields}
        call = asyncio.ensure_future(
            self._hass.services.async_call(
                "aide", action, data, blocking=True, return_response=True
            )
        )
        if trouble:
            self._outcome.checked["reloads" if gate else "time-outs"] += 1
        if gate:
            for _ in range(20):
                await self._hass.async_add_executor_job(int)
            await self._reload_around(gate)
        try:
            reply = dict(await call or {})
        except HomeAssistantError as err:
            self._note(f"  error: {err}")
            return None
        finally:
            await self._home.settle()
            self._app.slow_down(None)
        self._note(f"  {reply['speech']}")
        return reply

    async def _reload_around(self, gate: asyncio.Event) -> None:
        entries = self._hass.config_entries
        for entry in self._entries.values():
            await entries.async_unload(entry.entry_id)
        for entry in self._entries.values():
            await entries.async_setup(entry.entry_id)
        gate.set()

    async def _add(self) -> None:
        if (wish := self._new_wish()) is None:
            return
        person, every = self._random.choice(_PEOPLE), self._random.choice([*_REPEATS])
        due = self._some_time()
        fields = {"text": wish.title, "when": due.isoformat()}
        if rule := _REPEATS[every]:
            fields["repeat"] = rule
        reply = await self._ask(person, "add_reminder", **fields)
        if reply is None and not self._app.blind:
            await self._add_in_app()
            await self._app.poll()
            reply = await self._ask(person, "add_reminder", **fields)
            while reply is None and self._calm:
                reply = await self._ask(person, "add_reminder", **fields)
        wish.wanted = reply is not None
        if reply:
            wish.people, wish.due, wish.every = (person,), due, every
            wish.id, wish.by_aide = reply["items"][0]["id"], True
            wish.title = self._app.reworded(wish.title)

    async def _change(self, wish: Wish, action: str, **fields: Any) -> object:
        reply = await self._ask(wish.people[0], action, id=wish.id, **fields)
        return reply and reply["result"]

    async def _report(self) -> None:
        def suits(wish: Wish) -> bool:
            sure = self._calm and not wish.vanished
            again = sure and wish.is_repeated_report(self._now)
            return bool(wish.id) and (again or not wish.unseen)

        if wish := self._pick(suits):
            again = wish.is_repeated_report(self._now)
            result = await self._change(wish, "complete_item")
            if not again:
                self._oracle.expect("done", result, "completed")
                wish.end(wish.reported(self._now), self._now)
            elif wish.skipped:
                wish.unseen = True  # One of the skipped turns was done after all.
            else:
                self._oracle.expect("done again", result, "already_done")

    async def _press(self) -> None:
        if not self._buttons:
            return
        # Mostly the newest, but old notifications stay on a phone.
        age = min(int(self._random.expovariate(0.7)), len(self._buttons) - 1)
        wish, turn, buttons = self._buttons[-1 - age]
        if wish.unseen or not (wish.by_aide or self._calm):
            return
        label = self._random.choice([b for b in buttons if b != "Stop repeating"])
        self._note(f"press {label} on {wish.code} of {turn}")
        self._outcome.checked["buttons"] += 1
        await self._tap(buttons[label])
        if turn not in wish.turns(self._now):
            # A turn that was skipped may now count as done.
            wish.unseen |= wish.skipped and label == "Done"
            return
        if label.startswith("Snooze"):
            wish.snooze = self._now + SNOOZE
        else:
            wish.end(turn, self._now, skipped=label == "Skip")

    async def _skip(self) -> None:
        if wish := self._pick_known(lambda wish: wish.every):
            self._oracle.expect(
                "skip", await self._change(wish, "skip_item"), "skipped"
            )
            if not (wish.skipped and wish.is_repeated_report(self._now)):
                wish.end(wish.nearest(self._now), self._now, skipped=True)

    async def _snooze(self) -> None:
        if wish := self._pick_known():
            await self._change(wish, "snooze_item")
            if wish.due and wish.due < self._now + SNOOZE:
                wish.snooze = self._now + SNOOZE

    async def _rename(self) -> None:
        if wish := self._pick_known(lambda wish: not wish.edited_at):
            title = f"{self._random.choice(_TITLES)} {wish.code}"
            result = await self._change(wish, "update_item", summary=title)
            self._oracle.expect("rename", result, "updated")
            wish.title = self._app.reworded(title)

    async def _move(self) -> None:
        if wish := self._pick_known():
            due = self._some_time()
            result = await self._change(wish, "update_item", when=due.isoformat())
            self._oracle.expect("move", result, "updated")
            wish.due, wish.snooze = due, None
            wish.unseen, wish.ended = bool(wish.ended or wish.every), None
            self._buttons = [b for b in self._buttons if b[0] is not wish]

    async def _remove(self) -> None:
        if wish := self._pick_known():
            result = await self._change(wish, "complete_item", remove=True)
            self._oracle.expect("remove", result, "completed")
            wish.end(None, self._now)

    # In the list's own app

    async def _pick_listed(self, suits: Callable[[Wish], object] = bool) -> Wish | None:
        shown = {code for row in await self._app.open_rows() for code in codes(row[0])}
        return self._pick(lambda wish: wish.code in shown and suits(wish))

    async def _add_in_app(self) -> None:
        if (wish := self._new_wish()) is None:
            return
        wish.title = self._app.reworded(wish.title)
        if self._app.holds_times and self._random.random() < 0.5:
            wish.people, wish.due = _PEOPLE, self._some_time()
        self._note(f"in the app: add {wish.title} for {wish.due}")
        await self._app.create(wish.title, wish.due)

    def _hide(self, wish: Wish) -> None:
        """Note a change that Aide will see only at a poll, or after an outage."""
        wish.unseen = True
        wish.ghost = wish.moments(self._now, self._now + 2 * _LENGTH)
        if not self._calm:
            # Aide cannot know which turn was meant, so which of these still apply.
            self._buttons = [b for b in self._buttons if b[0] is not wish]

    async def _tick_in_app(self) -> None:
        now = self._now
        # An edit that leaves the list with its tick never reaches Home Assistant.
        wish = await self._pick_listed(
            lambda w: (
                not w.unseen and (not w.every or (w.begun(now) and not w.edited_at))
            )
        )
        if wish:
            self._note(f"in the app: tick {wish.code}")
            self._outcome.checked["ticks in the app"] += 1
            self._hide(wish)
            wish.end(wish.begun(now) or wish.due, now)
            wish.ended = wish.ended if self._calm else None
            await self._app.edit(wish.code, status="completed")

    async def _edit_in_app(self) -> None:
        if (wish := await self._pick_listed(lambda w: not w.unseen)) is None:
            return
        self._outcome.checked["edits in the app"] += 1
        wish.edited_at = self._now
        # Of two new titles that cross on their way, either may win.
        titles = [title for title, _ in await self._app.open_rows()]
        if self._app.holds_descriptions and self._random.random() < 0.5:
            wish.description = f"with water, {self._random.randint(1, 99)} ml"
            self._note(f"in the app: describe {wish.code}")
            await self._app.edit(wish.code, description=wish.description)
        elif wish.title in titles and not (self._app.renames_change_uid and wish.due):
            wish.title = f"{self._random.choice(_TITLES[:3])} now {wish.code}"
            self._note(f"in the app: rename to {wish.title}")
            await self._app.edit(wish.code, summary=wish.title)

    async def _delete_in_app(self) -> None:
        if wish := await self._pick_listed(lambda w: not w.unseen):
            self._note(f"in the app: delete {wish.code}")
            self._outcome.checked["deletions"] += 1
            self._hide(wish)
            wish.vanished = True
            wish.comes_back = bool(wish.every) and self._app.drops_completed
            wish.end(None, self._now)
            await self._app.delete(wish.code)
            await self._add_in_app()

    async def _clear_in_app(self) -> None:
        self._note("in the app: clear completed")
        self._outcome.checked["clear-outs"] += 1
        for wish in self._oracle.wishes.values():
            wish.vanished |= wish.unseen
        await self._app.clear_completed()

    async def _clear_completed(self, _event: Event[Any]) -> None:
        for wish in self._oracle.wishes.values():
            wish.vanished |= wish.unseen and not self._loaded
        await self._app.clear_from_home()

    # What goes wrong

    async def _trouble(self) -> None:
        kind = self._random.choice(("unload", *self._app.troubles))
        if kind == "unload" and self._loaded:
            self._loaded = False
            for entry in self._entries.values():
                await self._hass.config_entries.async_unload(entry.entry_id)
        elif kind != "unload" and (self._calm or kind == "outage"):
            await self._app.go_wrong(kind)
        else:
            return
        self._note(f"trouble: {kind}")
        self._outcome.checked[kind] += 1
        self._troubled_at = self._now

    async def _mend(self) -> None:
        if self._app.blind and (self._loaded or self._random.random() < 0.7):
            self._note("the list is mended")
            await self._app.mend()
        if not self._loaded:
            self._note("Aide starts")
            for entry in self._entries.values():
                await self._hass.config_entries.async_setup(entry.entry_id)
            self._loaded = True
            await self._wait(0.5 * _MINUTE)
            await self._wait(1.5 * _MINUTE)


@asynccontextmanager
async def family_home() -> AsyncIterator[Callable[[int], Awaitable[Outcome]]]:
    """Start a home, and yield a function that lives through a seed in it."""
    clock = Clock(_START)
    async with frozen_home(_START) as home:
        with haste(home, clock) as log:
            yield lambda seed: Family(home, clock, log, seed).live()

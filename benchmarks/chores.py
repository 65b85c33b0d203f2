"""Everything that makes Aide go through a long list, for other benchmarks to time."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from datetime import datetime, time, timedelta
from functools import partial
import itertools
import logging
from typing import Any

from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.http import WebSocketAdapter
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context
from homeassistant.helpers import llm
from homeassistant.util import dt as dt_util

from custom_components.aide.hub.journal import MAX_MESSAGES, MAX_SILENCES
from custom_components.aide.hub.model import (
    Decision,
    Exposure,
    Item,
    Kind,
    Message,
    Repeat,
)

from .booted_home import BootedHome, commute, daily_context, place
from .long_lists import Rows, rows
from .plain_list import PlainList

type Chore = Callable[[], Awaitable[object]]
type Scene = AbstractAsyncContextManager[dict[str, Chore]]
"""A home that is set up for some chores, and emptied afterwards."""

# Saves and the health check come a second after a change.
AFTERMATH = 1.2
_RUNG_ALREADY = 2


class Chores:
    """One person with one long list and a full history."""

    def __init__(self, home: BootedHome, entry: ConfigEntry) -> None:
        self._home = home
        self._entry = entry
        self._list = entry.data["default_list"]
        self._numbers = itertools.count()

    def all(self) -> dict[str, Chore]:
        """Return each chore by name, in an order in which they can be done."""
        act, say = self._act, self._say
        return {
            "Set-up": self._restart,
            "A change to the list": self._change,
            "A ring": self._ring,
            "A trip": partial(self._trip, "QFC"),
            "A trip to a chain": partial(self._trip, "Boots"),
            "add_note": act("add_note", "Wax", text="Wax"),
            "add_reminder": act(
                "add_reminder", "Oil", text="Oil", when="tomorrow at 9"
            ),
            "list_notes": act("list_notes", "Errands has"),
            "list_reminders": act("list_reminders", "You have"),
            "list_reminders for next week": act("list_reminders", when_day="next week"),
            "snooze_item": act("snooze_item", "again", text="oil"),
            "complete_item": act("complete_item", "Ticked", text="wax"),
            "complete_item, ambiguous": act(
                "complete_item", "Do you mean", text="ginger and rice"
            ),
            "backfill_tags": act("backfill_tags"),
            "get_destination_summary": act("get_destination_summary"),
            "get_history": act("get_history", limit=400),
            "refresh_daily_context": act("refresh_daily_context"),
            "Spoken: add": say("remind me to call the vet tomorrow at 9", "vet"),
            "Spoken: move": say("no make it tomorrow at 10", "ten"),
            "Spoken: complete": say("I called the vet", "vet"),
            "Spoken: read": say("what are my reminders", "You have"),
            "Spoken: look up": say("is paint on my list", "paint"),
            "A model's prompt and tools": self._prompt,
            "The card": self._card,
            "Saves and the health check": self._aftermath,
            "All fall due at once": self._all_due,
        }

    def fill_history(self) -> None:
        """Fill the journal with trips, each of which matched a fifth of the list."""
        journal = self._entry.runtime_data.journal
        ids = [item.id for item in self._open()[::5]]
        message = Message("🛒 QFC", "• Ginger\n" * 5, "tag", item_ids=tuple(ids[:5]))
        for said in (*[message] * MAX_MESSAGES, *[None] * MAX_SILENCES):
            notes = {"passed_over": ids[5:]} if said else {}
            why = "Why. " * 9
            added = journal.add(
                Decision(Kind.DESTINATION, "tag", why, said, notes=notes)
            )
            added.pending, added.applied = False, True

    def keep_records(self) -> None:
        """Make every item a reminder of Aide's, seen on a trip. A tenth repeat."""
        person, now = self._entry.runtime_data, dt_util.now()
        for number, item in enumerate(self._open()):
            record = person.items.record_of(item)
            record.owner = person.id
            day = item.listed_due or now.date()
            record.due = datetime.combine(day, time(9), now.tzinfo)
            record.seen[person.id] = Exposure(now - timedelta(days=40))
            if number % 10 == 0:
                record.repeat = Repeat("FREQ=WEEKLY", record.due)
        person.items.store.save_soon()

    def _open(self) -> list[Item]:
        return list(self._entry.runtime_data.items.open_on(self._list))

    def _act(self, action: str, expected: str = "", **data: object) -> Chore:
        async def act() -> None:
            reply = await self._home.ask(f"aide.{action}", **data)
            if expected not in (answer := reply.get("speech", "")):
                raise RuntimeError(f"{action} was answered with {answer!r}")

        return act

    def _say(self, text: str, expected: str) -> Chore:
        async def say() -> None:
            if expected not in (answer := await self._home.say(text)):
                raise RuntimeError(f"{text!r} was answered with {answer!r}")

        return say

    async def _restart(self) -> None:
        await self._home.switch(self._entry, on=False)
        await self._home.switch(self._entry, on=True)

    async def _change(self, **fields: object) -> None:
        item = f"Polish {next(self._numbers)}"
        await self._home.do("todo.add_item", entity_id=self._list, item=item, **fields)

    async def _ring(self) -> None:
        self._home.pushes.clear()
        await self._change(due_datetime=dt_util.now())
        await self._home.next_push()

    async def _trip(self, destination: str) -> None:
        trip = await self._home.ask("aide.heading_to", destination=destination)
        # Items with a date may all be waiting for it.
        if not trip["place"] or not trip["items"]:
            raise RuntimeError(f"Nothing was chosen for {destination}")

    async def _prompt(self) -> None:
        context = llm.LLMContext("benchmark", Context(), "en", "conversation", None)
        apis = [llm.LLM_API_ASSIST, "aide_daily_context"]
        if not (await llm.async_get_api(self._home.hass, apis, context)).tools:
            raise RuntimeError("No tool was offered")

    async def _card(self) -> None:
        hass = self._home.hass
        user = await hass.auth.async_create_user("Sam", group_ids=["system-admin"])
        sent: asyncio.Queue[Any] = asyncio.Queue()
        logger = WebSocketAdapter(logging.getLogger(__name__), {})
        client = ActiveConnection(logger, hass, sent.put_nowait, user, None, None)
        client.async_handle({"id": 1, "type": "aide/subscribe"})
        await self._home.settle()
        await self._ring()
        await self._home.settle()
        client.async_handle_close()
        if sent.qsize() < 3:
            raise RuntimeError("The card was not refreshed")

    async def _aftermath(self) -> None:
        await self._change()
        self._entry.runtime_data.journal.store.save_soon()
        self._entry.runtime_data.items.store.save_soon()
        await asyncio.sleep(AFTERMATH)
        await self._home.settle()

    async def _all_due(self) -> None:
        person, items, now = self._entry.runtime_data, self._open(), dt_util.now()
        for item in items:
            record = person.items.record_of(item)
            record.due, record.snooze = now, None
        await asyncio.sleep(0)
        self._home.pushes.clear()
        person.items.reread(self._list)
        await self._home.next_push()
        await self._home.settle()
        rung = person.journal.entries[-1].decision.message.item_ids
        if len(rung) < len(items) - _RUNG_ALREADY:
            raise RuntimeError(f"Only {len(rung)} of {len(items)} rang")


@asynccontextmanager
async def _stocked(
    home: BootedHome, items: Rows, *, records: bool, plain: bool
) -> AsyncIterator[dict[str, Chore]]:
    if entity := PlainList(items) if plain else None:
        await entity.async_add_to(home.hass)
    list_id = entity.entity_id if entity else await home.add_full_list("Errands", items)
    subentries = [place("QFC", "grocery"), commute(home), daily_context()]
    chores = Chores(home, await home.start_aide(list_id, subentries))
    chores.fill_history()
    if records:
        chores.keep_records()
    yield chores.all()
    await home.remove_entries()
    if entity:
        await entity.async_remove()


def mixed_items(home: BootedHome, count: int, *, plain: bool = False) -> Scene:
    """Set up a list with a fifth dated and a quarter untagged."""
    return _stocked(home, rows(count, untagged_every=4), records=False, plain=plain)


def reminders(home: BootedHome, count: int, *, plain: bool = False) -> Scene:
    """Set up a list of reminders, each with a record and an alarm."""
    return _stocked(home, rows(count, dated_every=1), records=True, plain=plain)

"""Propose tags for untagged items, and append them if asked to."""

import asyncio
from contextlib import suppress
import time

from homeassistant.components import persistent_notification
from homeassistant.components.todo import TodoListEntityFeature
from homeassistant.exceptions import HomeAssistantError

from ..hub.gazetteer import async_load_names
from ..hub.household.callers import Caller
from ..hub.household.list_purposes import list_purposes
from ..hub.household.person import Person
from ..hub.household.scope import Scope
from ..hub.items.categories import async_guess
from ..hub.items.model import Item
from ..hub.items.writes import async_append_tag
from ..hub.messages.model import Decision, Kind, Message
from ..hub.operations import Arguments, Reply
from ..language.messages import Text

_LONG_LIST = 20
_PROGRESS_EVERY = 10
_EVENT_PROGRESS = "aide_backfill_progress"
_LONGEST_PAUSE = 2.0


async def async_backfill_tags(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Propose a tag for each untagged item."""
    await async_load_names(person.hass)
    scope = Scope(person, caller)
    items = scope.items(arguments.get("list_name"))
    lists = {
        id_: person.items.lists.info(id_) for id_ in {item.list_id for item in items}
    }
    read_only = {
        id_
        for id_, info in lists.items()
        if info is None or TodoListEntityFeature.UPDATE_TODO_ITEM not in info.features
    }
    purposes = list_purposes(person, lists)
    untagged = [
        item
        for item in items
        if item.list_id not in read_only
        and purposes.is_untagged(item, scope.vocabulary)
    ]
    guesses = await async_guess(
        person.hass, person.places, (item.summary for item in untagged)
    )
    proposed = [
        (item, guess)
        for item in untagged
        if (guess := guesses[item.summary]).category and not guess.names_a_place
    ]
    sure = [
        (i, str(g.category))
        for i, g in proposed
        if g.confidence >= arguments["threshold"]
    ]
    applied = await _async_apply(person, caller, sure) if arguments["apply"] else set()
    if arguments["notify"] and sure:
        await person.outbox.async_queue(
            _notice(person.id, len(sure), len(applied), apply=arguments["apply"])
        )
    return {
        "proposals": [
            {
                "id": item.id,
                "summary": item.summary,
                "category": guess.category,
                "confidence": guess.confidence,
                "applied": item.id in applied,
            }
            for item, guess in proposed
        ],
        "skipped_lists": sorted(read_only),
    }


async def _async_apply(
    person: Person, caller: Caller, work: list[tuple[Item, str]]
) -> set[str]:
    applied: set[str] = set()
    items, notice = person.items, f"aide-backfill-{person.id}"
    try:
        for done, (item, category) in enumerate(work):
            if len(work) >= _LONG_LIST and done % _PROGRESS_EVERY == 0:
                _report_progress(person, notice, done, len(work))
            began = time.monotonic()
            with suppress(HomeAssistantError):
                async with items.editing([item.list_id]):
                    current = items.latest(item)
                    # Skip an item that was edited or ticked after it was classified.
                    if not current.done and current.summary == item.summary:
                        items.backfilled[item.id] = category
                        await async_append_tag(items, current, category, caller.context)
                        applied.add(item.id)
            if item.id not in applied:
                items.backfilled.pop(item.id, None)
            # Pause for as long as the write took, to spare the list's provider.
            await asyncio.sleep(min(time.monotonic() - began, _LONGEST_PAUSE))
    finally:
        persistent_notification.async_dismiss(person.hass, notice)
    return applied


def _report_progress(person: Person, notice: str, done: int, total: int) -> None:
    text = Text("trips.backfill_progress", done=done, total=total)
    progress = person.settings.language.render(text)
    persistent_notification.async_create(person.hass, progress, "Aide", notice)
    data = {"config_entry_id": person.id, "done": done, "total": total}
    person.hass.bus.async_fire(_EVENT_PROGRESS, data)


def _notice(entry_id: str, sure: int, applied: int, *, apply: bool) -> Decision:
    if not apply:
        body = Text("trips.backfill_proposed", count=sure)
    elif unchanged := sure - applied:
        body = Text("trips.backfill_partly_applied", count=applied, unchanged=unchanged)
    else:
        body = Text("trips.backfill_applied", count=applied)
    title = Text("trips.backfill_title")
    message = Message(title, body, tag=f"aide-backfill-result-{entry_id}")
    return Decision(Kind.TAGGING, "backfill", body, message, topic="backfill")


async def async_classify(
    person: Person, _caller: Caller, arguments: Arguments
) -> Reply:
    """Guess the category of one title."""
    title = arguments["text"]
    guess = (await async_guess(person.hass, person.places, [title]))[title]
    return {"category": guess.category, "confidence": guess.confidence}

"""Tell how an item's last turns ended."""

from datetime import datetime

from homeassistant.util import dt as dt_util

from ..hub.household.callers import Caller
from ..hub.household.person import Person
from ..hub.household.scope import Scope
from ..hub.items import turns
from ..hub.items.index import iso
from ..hub.items.model import Ending, Turn
from ..hub.operations import Arguments, Reply
from ..hub.settings import name_of
from ..language import spoken
from ..language.dates import due_day
from ..language.messages import Text, first_few, paragraph
from . import answers
from .fields import read_days
from .find import find, twins, unsure

_ENDED = {
    Ending.DONE: "reminders.turn_done",
    Ending.SKIPPED: "reminders.turn_skipped",
    Ending.MISSED: "reminders.turn_missed",
}


async def async_get_item_history(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Give the turns that have ended, newest first, with who ended each."""
    scope, now = Scope(person, caller), dt_util.now()
    found = find(scope, arguments, finished=True)
    if not found.sure or len(found.items) > 1:
        return unsure(scope, arguments, found) | {"turns": []}
    scope.check_may_change(found.items)
    await person.items.async_refresh(found.items[0].list_id)
    item = person.items.latest(found.items[0])
    hours = person.items.hours_of(item)
    # "Did I take my tablets?" is about the morning's and the evening's alike.
    same = (
        {other.id: other for other in twins(scope, item)} if "text" in arguments else {}
    )
    ended = [
        t
        for one in (same | {item.id: item}).values()
        for t in turns.history(one, now, hours)
    ]
    ended = sorted(ended, key=lambda turn: hours.begins(turn.due), reverse=True)[
        : turns.KEPT_TURNS
    ]
    title, current = (
        answers.quote(scope.title(item)),
        turns.current_turn(item, now, hours),
    )
    overdue = (
        current if current and not item.done and hours.begins(current) <= now else None
    )
    told = [t for t in ended if t.outcome is Ending.DONE or hours.begins(t.due) <= now]
    told = told or ended[::-1]
    direct = _answer(scope, arguments, title, ended)
    said = paragraph(
        direct,
        Text("reminders.turn_open", title=title, due=spoken.moment(overdue, now))
        if overdue
        else None,
        Text(
            "reminders.turns",
            title=title,
            turns=first_few([_say_turn(scope, t, now) for t in told], 3),
        )
        if ended and not direct
        else None
        if overdue or direct
        else Text("reminders.no_turns", title=title),
    )
    scope.recent.mention([item])
    return scope.reply(said, [item]) | {
        "turns": [
            {
                "due": iso(turn.due),
                "outcome": turn.outcome.value,
                "at": iso(turn.at.replace(microsecond=0)),
                "by": name_of(person.hass, turn.by),
            }
            for turn in ended
        ]
    }


def _answer(
    scope: Scope, arguments: Arguments, title: str, ended: list[Turn]
) -> Text | None:
    """Answer "did I do it today" or "when did I last do it"."""
    now, days = dt_util.now(), read_days(scope, arguments)
    done = [turn for turn in ended if turn.outcome is Ending.DONE]
    if days:
        done = [t for t in done if days[0] <= due_day(t.at, now.tzinfo) <= days[1]]
    elif not arguments.get("last_done"):
        return None
    told = [_say_turn(scope, turn, now) for turn in (done[::-1] if days else done[:1])]
    if days and not done:
        return Text(
            "reminders.not_done_then", title=title, days=answers.period(*days, now)
        )
    if not done:
        return Text("reminders.never_done", title=title)
    key = "reminders.done_then" if days else "reminders.turns"
    return Text(key, title=title, turns=first_few(told))


def _say_turn(scope: Scope, turn: Turn, now: datetime) -> Text:
    when = turn.at if turn.outcome is Ending.DONE else turn.due
    said = Text(_ENDED[turn.outcome], at=spoken.moment(when, now))
    if due_day(when, now.tzinfo) != due_day(turn.due, now.tzinfo):
        at, due = spoken.moment(when, now), spoken.moment(turn.due, now)
        said = Text("reminders.turn_done_late", at=at, due=due)
    name = name_of(scope.person.hass, turn.by) if turn.by != scope.actor else None
    return Text("reminders.turn_by", turn=said, name=name) if name else said

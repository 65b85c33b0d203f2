"""What Aide says back. Times, dates and counts are in words."""

from collections.abc import Callable, Sequence
from datetime import datetime

from ..hub.model import Due, Repeat, due_day
from ..language import spoken
from ..language.text import listed, one_line
from .ringing import Hours, local_start, moment_of

MAX_NAMED = 5
_TITLE_LENGTH = 300


def quote(title: str) -> str:
    """Return a title fit to stand in a sentence of ours."""
    return one_line(title, _TITLE_LENGTH).rstrip(".") or title


def count(number: int, noun: str) -> str:
    """Return "one note" or "two notes"."""
    return f"{spoken.number(number)} {noun}{'' if number == 1 else 's'}"


def first_few[T](
    things: Sequence[T], say: Callable[[T], str] = str, last: str = "and"
) -> str:
    """Name the first few, and count the rest."""
    named = [say(thing) for thing in things[:MAX_NAMED]]
    if (rest := len(things) - MAX_NAMED) > 0:
        named.append(f"{spoken.number(rest)} more")
    if any("," in part for part in named) and len(named) > 1:
        return f"{'; '.join(named[:-1])}; {last} {named[-1]}"
    return listed(named, last)


def when(due: Due, now: datetime) -> str:
    """Say a due."""
    local = due.astimezone(now.tzinfo) if isinstance(due, datetime) else due
    return spoken.when(local, now)


def dated(title: str, due: Due | None, now: datetime) -> str:
    """Say an item with its time, if it has one."""
    if due is None:
        return quote(title)
    past = due < now if isinstance(due, datetime) else due < now.date()
    return f"{quote(title)}, {'which was due ' if past else ''}{when(due, now)}"


def reminder_set(
    title: str,
    due: Due,
    repeat: Repeat | None,
    hours: Hours,
    now: datetime,
    whom: str = "you",
) -> str:
    """Restate a reminder's text and time."""
    if repeat:
        rule = spoken.repeat(repeat.rule, local_start(repeat, now), now)
        said = (
            f"I'll remind {whom} {rule}: {quote(title)}. The first is {when(due, now)}."
        )
    else:
        said = f"I'll remind {whom} {when(due, now)}: {quote(title)}."
    moment = None if isinstance(due, datetime) else moment_of(due, now, hours)
    if moment is None:
        return said
    if due_day(moment, now.tzinfo) != due:
        return f"{said} As it is late in the day, it will ring {when(moment, now)}."
    return f"{said} It will ring at {spoken.clock(moment.astimezone(now.tzinfo))}."


def time_not_set(problem: str) -> str:
    """Say why an item was added without the time that was asked for."""
    why = {
        "time_past": "That time has already passed",
        "time_too_far": "That is more than 100 years away",
        "time_impossible": "There is no such date or time",
    }.get(problem, "I didn't understand when")
    return f"{why}, so no time is set and it will not ring. Say it again with a time."

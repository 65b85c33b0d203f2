"""Take signals, and give the block or the day."""

from datetime import datetime

from homeassistant.util import dt as dt_util

from ..catalog import cities
from ..hub.callers import Caller, is_speaker
from ..hub.errors import invalid
from ..hub.model import Due, due_order
from ..hub.operations import Arguments, Reply
from ..hub.person import Person
from ..language import spoken
from ..language.text import listed
from .days import falls_on
from .gathering import async_schedule
from .ledger import Category
from .plain import plain
from .runtime import DailyContext
from .signals import line_for

_CHECK_IN = "check-in"
_MAX_SPOKEN = 6


async def async_record_signal(
    person: Person, _caller: Caller, arguments: Arguments
) -> Reply:
    """Note a plan, a standing fact or a sign of mood."""
    context, category = person.feature(DailyContext), Category(arguments["category"])
    if not (
        channel := plain(arguments["channel"].replace("(", " ").replace(")", " "), 4)
    ):
        raise invalid("channel_needed")
    if category in (Category.SCHEDULE, Category.STANDING):
        await person.hass.async_add_executor_job(cities.load)
        times = arguments.get("start"), arguments.get("end")
        line = line_for(category, arguments["text"], *times, person.hass.config.country)
        await context.async_record_line(category, line)
        return {"valence": None}
    feelings = await context.async_record(category, channel, arguments["text"])
    return {"valence": feelings[0].valence if feelings else None}


async def async_check_in(person: Person, caller: Caller, arguments: Arguments) -> Reply:
    """Note how the speaker says that they feel."""
    context = person.feature(DailyContext)
    if not is_speaker(person, caller.context.user_id, caller.satellite):
        return {"speech": "I don't know who is speaking, so I haven't noted that."}
    if context.config is None:
        raise invalid("no_daily_context", name=person.settings.name)
    feelings = await context.async_record(
        Category.INTERACTION, _CHECK_IN, arguments["text"]
    )
    if not feelings:
        return {"speech": "I didn't catch a feeling in that, so I haven't noted it."}
    return {"speech": f"Noted: you're feeling {listed([f.label for f in feelings])}."}


async def async_refresh(
    person: Person, _caller: Caller, _arguments: Arguments
) -> Reply:
    """Write the block now."""
    result, warnings = await person.feature(DailyContext).async_refresh(asked=True)
    return {
        "block": result.block,
        "path": result.path,
        "written": result.written,
        "warnings": warnings,
    }


async def async_get(person: Person, _caller: Caller, _arguments: Arguments) -> Reply:
    """Return the last block."""
    context = person.feature(DailyContext)
    if context.config is None:
        raise invalid("no_daily_context", name=person.settings.name)
    memory = context.memory
    return {
        "block": memory.block,
        "date": memory.day.isoformat() if memory.day else None,
        "stale": memory.day != dt_util.now().date(),
    }


async def async_describe_day(
    person: Person, _caller: Caller, _arguments: Arguments
) -> Reply:
    """Say today's events as they are now. The mood is never read aloud."""
    now, ledger = dt_util.now(), person.feature(DailyContext).memory.ledger
    schedule = await async_schedule(person, ledger, now.date(), now.date())
    events = [e for e in schedule.events if falls_on(e, now.date(), now.tzinfo)]
    events.sort(
        key=lambda e: (isinstance(e.start, datetime), due_order(e.start, now.tzinfo))
    )
    named = [
        plain(e.title, 10) + _spoken_start(e.start, now) for e in events[:_MAX_SPOKEN]
    ]
    if len(events) > _MAX_SPOKEN:
        named.append(f"{spoken.number(len(events) - _MAX_SPOKEN)} more")
    said = [f"Today you have {listed(named)}."] if named else []
    if schedule.failed:
        said.append(f"I could not read {listed(schedule.failed)}.")
    elif not named:
        said.append(
            "You have nothing scheduled today."
            if schedule.sources
            else "You have no calendar set up in Aide."
        )
    return {"speech": " ".join(said)}


def _spoken_start(start: Due, now: datetime) -> str:
    if (
        isinstance(start, datetime)
        and (local := dt_util.as_local(start)).date() == now.date()
    ):
        return f" at {spoken.clock(local)}"
    return ""

"""Pause for a holiday, and read the sentences that ask for it."""

from contextlib import suppress
from datetime import date, datetime, timedelta
import re

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..language import spoken
from ..language.text import listed
from ..language.when import find_days, parse_when
from .callers import Caller, Channel
from .errors import invalid
from .operations import Arguments, Reply, Understood
from .pause import USUAL_LENGTH
from .person import Person
from .scope import Scope

_RESUME = "now"
_MAX_NAMED = 10
_FROM = re.compile(
    r"from (?P<first>.+?)(?: (?P<end>(?:until|till|to|for) .+))?", re.IGNORECASE
)
_PERIOD = re.compile(
    r"(?:for )?((?:the(?: rest of the)?|this|next) (?:week|weekend|month))",
    re.IGNORECASE,
)


async def async_pause(person: Person, caller: Caller, arguments: Arguments) -> Reply:
    """Pause or resume, and say until when."""
    now, said = dt_util.now(), arguments.get("until")
    if said and said.casefold() == _RESUME:
        was_paused = person.pause.active
        planned = (person.pause.store.data.since or now) > now
        await person.pause.async_set(None)
        if planned and not was_paused:
            return {"speech": "The pause is called off."}
        return {"speech": "Aide is back on." if was_paused else "Aide was not paused."}
    first, due = _span(said, caller, now) if said else (None, now + USUAL_LENGTH)
    since = dt_util.start_of_local_day(first) if first and first > now.date() else None
    until = due if isinstance(due, datetime) else dt_util.start_of_local_day(due)
    if until <= now:
        raise invalid("time_past", phrase=said)
    await person.pause.async_set(until, since=since, repeats=arguments["repeats"])

    how_long = f"until {spoken.moment(due, now)}" if said else "for seven days"
    if since:
        how_long = f"from {spoken.moment(since.date(), now)} {how_long}"
    speech = f"Trips, trains and health messages are paused {how_long}."
    if not arguments["repeats"]:
        return {"speech": f"{speech} Reminders will still ring."}
    scope = Scope(person, caller)
    repeats = [
        scope.title(i)
        for i in scope.items(None)
        if i.repeat and i.owner in (None, person.id)
    ]
    if len(repeats) > _MAX_NAMED:
        repeats[_MAX_NAMED:] = [f"{spoken.number(len(repeats) - _MAX_NAMED)} more"]
    named = (
        f"These repeats will not ring either: {listed(repeats)}."
        if repeats
        else "So are repeats."
    )
    return {"speech": f"{speech} {named} One-off reminders will still ring."}


def _span(said: str, caller: Caller, now: datetime) -> tuple[date | None, date]:
    """Return the first day, if one is named, and the end."""
    if found := _FROM.fullmatch(said):
        first = _end(found["first"], caller, now)
        first = first.date() if isinstance(first, datetime) else first
        start = max(now, dt_util.start_of_local_day(first))
        end = _end(found["end"], caller, start) if found["end"] else None
        return first, end or first + USUAL_LENGTH
    if found := _PERIOD.fullmatch(said):
        period = re.sub(r"^the (?:rest of the )?", "this ", found[1].casefold())
        if days := find_days(period, now):
            return days.first, days.last + timedelta(days=1)
    return None, _end(said, caller, now)


def _end(said: str, caller: Caller, now: datetime) -> date:
    if re.match(r"\d{4}-", said):
        if caller.channel is Channel.TOOL:
            raise invalid("words_needed", field="until")
        with suppress(ValueError, OverflowError):
            return dt_util.parse_date(said) or dt_util.as_local(
                datetime.fromisoformat(said)
            )
        raise invalid("time_impossible", phrase=said)
    when = parse_when(said, now)
    if when.due is None or when.repeat:
        raise invalid(f"time_{when.problem or 'unclear'}", phrase=said)
    return when.due


_PAUSES = re.compile(
    r"(?:i\W?a?m (?:going )?(?:on (?:holiday|vacation|leave)|away)"
    r"|(?:please )?pause (?:aide|(?P<repeats>(?:all )?(?:my )?reminders)))"
    r"(?: (?P<until>(?:until|till|for|from|this|next) .+))?"
)
_RESUMES = re.compile(
    r"(?:please )?(?:resume|unpause) (?:aide|(?:all )?(?:my )?reminders)"
    r"|i\W?a?m back from (?:my )?(?:holiday|vacation|leave)"
)


def understand(
    _hass: HomeAssistant, _caller: Caller, sentence: str
) -> Understood | None:
    """Read a sentence that pauses or resumes."""
    said = " ".join(sentence.casefold().replace(",", " ").split()).rstrip(".!")
    if _RESUMES.fullmatch(said):
        return Understood("pause", {"until": _RESUME})
    # "I'm away from my desk" names no time, and is no holiday.
    if (found := _PAUSES.fullmatch(said)) and not _is_small_talk(found["until"]):
        return Understood(
            "pause", {"until": found["until"], "repeats": bool(found["repeats"])}
        )
    return None


def _is_small_talk(length: str | None) -> bool:
    if length is None or length.startswith(("until", "till", "for")):
        return False
    return find_days(length, dt_util.now()) is None

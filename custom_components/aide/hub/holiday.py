"""The operation that pauses, and its sentences."""

from contextlib import suppress
from datetime import date, datetime
import re

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
import probatio

from ..language import spoken
from ..language.text import listed
from ..language.when import parse_when
from .callers import Caller, Channel
from .errors import invalid
from .operations import (
    SPOKEN,
    Arguments,
    Operation,
    Reply,
    Sentences,
    ToolGuide,
    Understood,
    text,
)
from .pause import USUAL_LENGTH
from .person import Person
from .scope import Scope

_RESUME = "now"
_MAX_NAMED = 10


async def _pause(person: Person, caller: Caller, arguments: Arguments) -> Reply:
    now, said = dt_util.now(), arguments.get("until")
    if said and said.casefold() == _RESUME:
        was_paused = person.pause.active
        await person.pause.async_set(None)
        return {"speech": "Aide is back on." if was_paused else "Aide was not paused."}
    due = _end(said, caller, now) if said else now + USUAL_LENGTH
    until = due if isinstance(due, datetime) else dt_util.start_of_local_day(due)
    if until <= now:
        raise invalid("time_past", phrase=said)
    await person.pause.async_set(until, repeats=arguments["repeats"])

    how_long = (
        f"until {spoken.when(due, now).removeprefix('on ')}"
        if said
        else "for seven days"
    )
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
    return {"speech": f"{speech} {named} One-off reminders still will."}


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


OPERATIONS = (
    Operation(
        "pause",
        probatio.Schema(
            {
                probatio.Optional("until"): text,
                probatio.Optional("repeats", default=False): cv.boolean,
            }
        ),
        _pause,
        SPOKEN,
        tool=ToolGuide(
            "Pause the user's trip, train and health messages while they are away.",
            probatio.Schema(
                {
                    probatio.Optional(
                        "until", description="In the user's own words; 'now' resumes."
                    ): str,
                    probatio.Optional(
                        "repeats",
                        description="True only if they ask to pause their reminders.",
                    ): bool,
                }
            ),
        ),
    ),
)

_I_AM = "(i'm|im|i am)"
_HOLIDAY = "(holiday|vacation|leave)"
_LENGTH = "(until|till|for) {rest}"
_TEMPLATES = (
    f"{_I_AM} [going] on {_HOLIDAY} [{_LENGTH}]",
    f"{_I_AM} [going] away {_LENGTH}",
    f"[please] pause (aide|[all] [my] reminders) [{_LENGTH}]",
    "[please] (resume|unpause) (aide|[all] [my] reminders)",
    f"{_I_AM} back from [my] {_HOLIDAY}",
)
_PAUSES = re.compile(
    r"(?:i\W?a?m (?:going )?(?:on (?:holiday|vacation|leave)|away)"
    r"|(?:please )?pause (?:aide|(?P<repeats>(?:all )?(?:my )?reminders)))"
    r"(?: (?P<until>(?:until|till|for) .+))?"
)
_RESUMES = re.compile(
    r"(?:please )?(?:resume|unpause) (?:aide|(?:all )?(?:my )?reminders)"
    r"|i\W?a?m back from (?:my )?(?:holiday|vacation|leave)"
)


def _understand(
    _hass: HomeAssistant, _caller: Caller, sentence: str
) -> Understood | None:
    said = " ".join(sentence.casefold().replace(",", " ").split()).rstrip(".!")
    if _RESUMES.fullmatch(said):
        return Understood("pause", {"until": _RESUME})
    if found := _PAUSES.fullmatch(said):
        return Understood(
            "pause", {"until": found["until"], "repeats": bool(found["repeats"])}
        )
    return None


SENTENCES = Sentences(lambda _hass: _TEMPLATES, _understand)

"""Answer about a commute, and take reports of a journey."""

from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util

from ..hub.callers import Caller, Channel
from ..hub.errors import invalid
from ..hub.operations import Arguments, Reply
from ..hub.person import Person
from ..language.text import listed, words
from . import boarding, journey, returns, speech
from .checkpoint import Checkpoint, Word
from .facts import Condition, facts_of
from .runtime import Rail
from .status import describe
from .train_time import nearest_train_time
from .watch import Watch

_EARLY = timedelta(hours=1)
_THERE = (journey.Stage.ARRIVED, journey.Stage.SERVICE_ARRIVED)


def _watches(person: Person, name: str | None) -> list[Watch]:
    """Return the commutes meant: the one in progress first, then today's next."""
    watches = list(person.feature(Rail).watches.values())
    if name is not None:
        said = set(words(name)) - {"my", "the", "commute", "train"}
        found = [
            w
            for w in watches
            if name == w.commute.id or words(name) == words(w.commute.name)
        ] or [w for w in watches if said <= set(words(w.commute.name))]
        if watches and not found:
            names = listed([watch.commute.name for watch in watches])
            raise invalid("commute_not_found", name=name, names=names)
        watches = found
    return sorted(watches, key=lambda watch: _urgency(watch, dt_util.utcnow()))


def _urgency(watch: Watch, now: datetime) -> tuple[int, float]:
    commute, checkpoint = watch.commute, watch.checkpoint
    distance = abs((checkpoint.train.scheduled - now).total_seconds())
    # One that was called off is still the one meant in its hours, to undo that.
    stage = journey.stage(commute, checkpoint, now)
    done = stage in _THERE or now >= journey.cutoff(commute, checkpoint)
    if not (commute.runs_on(checkpoint.day) or checkpoint.word):
        return 5 if done else 3, distance
    if done:
        return 4, distance
    if not journey.is_open(commute, checkpoint, now):
        return 2, distance
    return 0 if checkpoint.word is Word.ABOARD else 1, distance


async def async_get_status(
    person: Person, _caller: Caller, arguments: Arguments
) -> Reply:
    """Say how each commute stands."""
    watches = _watches(person, arguments.get("commute"))
    reports = [(watch.report(), watch.provider) for watch in watches]
    return {
        "speech": speech.status(reports[0][0])
        if reports
        else "You have no commute set up.",
        "commutes": [describe(found, by.name, by.credit) for found, by in reports],
    }


async def async_confirm(person: Person, caller: Caller, arguments: Arguments) -> Reply:
    """Take the traveller's word on today's journey."""
    word = Word(arguments["report"])
    watch, leaves = _meant(person, caller, arguments, word)
    async with watch.lock:
        checkpoint, board = watch.checkpoint, None
        if arguments.get("day", str(checkpoint.day)) != str(checkpoint.day):
            raise invalid("journey_over")
        floats = journey.floats(watch.commute, checkpoint)
        if floats and word is Word.ABOARD and leaves is None:
            leaves = await boarding.async_nearest(watch)
        if leaves is not None and leaves != checkpoint.train.scheduled:
            board = await boarding.async_switch(watch, checkpoint, leaves)
        elif word in (Word.COMMUTING, Word.ABOARD):
            _check_still_possible(watch, checkpoint, word)
        if board or (word, checkpoint.word) != (Word.COMMUTING, Word.ABOARD):
            checkpoint.word = word
        checkpoint.picked |= leaves is not None
        returns.note(checkpoint, word)
        await person.feature(Rail).async_save()
        await watch.async_step(board)
    backs = [
        w for w in _watches(person, None) if w.commute.return_of == watch.commute.id
    ]
    for back in backs if word is not Word.ARRIVED else ():
        await back.async_refresh()
    found = watch.report()
    watch.async_set_updated_data(found)
    if word is Word.NOT_TRAVELLING:
        off = any(back.checkpoint.word is word for back in backs)
        also = " or your return" if off else ""
        return {"speech": f"OK, I won't watch {speech.train(found)}{also} today."}
    if word is Word.ARRIVED:
        return {"speech": f"OK, I've stopped watching {speech.train(found)}."}
    return {"speech": f"OK. {speech.status(found)}"}


def _meant(
    person: Person, caller: Caller, arguments: Arguments, word: Word
) -> tuple[Watch, datetime | None]:
    """Return the commute that a report is about, and the train if it names one."""
    if not (watches := _watches(person, arguments.get("commute"))):
        raise invalid("no_commute")
    if word is Word.ARRIVED and "commute" not in arguments:
        return _last_begun(watches), None
    if word not in (Word.COMMUTING, Word.ABOARD) or not (
        said := arguments.get("departure")
    ):
        if word is Word.ABOARD and "commute" not in arguments:
            _check_not_a_late_one(watches)
        return watches[0], None
    exact = caller.channel in (Channel.ACTION, Channel.BUTTON)
    leaves = nearest_train_time(said, dt_util.now(watches[0].commute.zone), exact=exact)
    if leaves is None:
        raise invalid("not_a_train_time", phrase=said)
    return min(watches, key=lambda watch: _how_far(watch, leaves)), leaves


def _check_not_a_late_one(watches: list[Watch]) -> None:
    """Refuse to board the evening's train for someone still on their way out."""
    now, (meant, *others) = dt_util.utcnow(), watches
    if now < journey.opens(meant.commute, meant.checkpoint) - _EARLY and any(
        other.checkpoint.word is not Word.ARRIVED
        and other.checkpoint.day == meant.checkpoint.day
        and journey.opens(other.commute, other.checkpoint) <= now
        for other in others
    ):
        raise invalid("which_train")


def _how_far(watch: Watch, leaves: datetime) -> timedelta:
    commute, day = watch.commute, watch.checkpoint.day
    return max(commute.leaves_on(day) - leaves, leaves - commute.last_on(day))


def _last_begun(watches: list[Watch]) -> Watch:
    """Return the journey that "I've arrived" ends, which is never one still to come."""
    now = dt_util.utcnow()
    begun = [
        watch
        for watch in watches
        if watch.checkpoint.word is Word.ABOARD
        or journey.opens(watch.commute, watch.checkpoint) <= now
    ]
    if not begun:
        raise invalid("no_journey_begun")
    return begun[0]


def _check_still_possible(watch: Watch, checkpoint: Checkpoint, word: Word) -> None:
    now, service = dt_util.utcnow(), checkpoint.train.service
    gone = now >= journey.cutoff(watch.commute, checkpoint)
    # That we recommended another train does not mean that they took it.
    cancelled = service and facts_of(service, now).condition is Condition.CANCELLED
    if gone or (cancelled and word is Word.ABOARD):
        raise invalid("which_train")

"""Choose the spoken answers about days to come."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from ..language import spoken
from ..language.messages import Text, first_few, paragraph
from . import answers
from .checkpoint import TravellerReport
from .commute import Commute
from .commuting_day import DayVerdict, Gate
from .model import Board

_BY_GATE = {
    Gate.OFFICE: "rail.answer_day_office",
    Gate.HOME: "rail.answer_day_home",
    Gate.LEAVE: "rail.answer_day_leave",
    Gate.CALENDAR_FAILED: "rail.answer_day_calendar_failed",
}


@dataclass(frozen=True, slots=True)
class Outlook:
    """All that can be known of another day's journey."""

    commute: Commute
    day: date
    now: datetime
    leaves: datetime
    word: TravellerReport | None
    verdict: DayVerdict | None
    """None when the calendars have no say: it is settled, or not one of the days."""
    paused: bool
    board: Board | None
    """None when the provider gave no answer."""
    source: str
    notices: Sequence[str]


def outlook(known: Outlook, *, leave: bool, platform: bool) -> Text:
    """Answer "is my train running tomorrow", with what cannot be known yet."""
    commute = known.commute
    day = spoken.day(known.day, known.now.astimezone(commute.zone).date())
    service = known.board.followed if known.board else None
    may_run = (
        not service.broken if service else not (known.board and known.board.complete)
    )
    return paragraph(
        _set_out(known, day) if leave and may_run else None,
        _train(known, day),
        answers.platform_of(service) if platform and may_run else None,
        answers.read_out(known.notices) or Text("rail.answer_no_notice"),
        Text("rail.answer_paused")
        if known.paused
        else Text(_whose_day(known), day=day),
    )


def _set_out(known: Outlook, day: Text) -> Text:
    commute = known.commute
    if commute.access is None:
        return answers.be_there(commute, known.leaves)
    clock = answers.clock_of(commute, known.leaves - commute.access)
    return Text("rail.answer_leave_on_day", day=day, clock=clock)


def _train(known: Outlook, day: Text) -> Text:
    board = known.board
    if board is None:
        key = "rail.answer_ahead_not_checked"
    elif board.followed is None:
        key = (
            "rail.answer_ahead_not_listed"
            if board.complete
            else "rail.answer_ahead_unseen"
        )
    elif board.followed.broken:
        key = "rail.answer_ahead_cancelled"
    elif board.followed.bus:
        key = "rail.answer_ahead_bus"
    else:
        key = "rail.answer_ahead_timetabled"
    train = answers.train_at(known.commute, known.leaves)
    return Text(key, train=train, day=day, source=known.source)


def _whose_day(known: Outlook) -> str:
    if known.word is TravellerReport.NOT_TRAVELLING:
        return "rail.answer_day_not_travelling"
    if known.word is not None:
        return "rail.answer_day_commuting"
    if (verdict := known.verdict) is None:
        return "rail.answer_day_other"
    if verdict.gate is Gate.AMBIGUOUS:
        return "rail.answer_day_usual" if verdict.watch else "rail.answer_day_unmarked"
    return _BY_GATE[verdict.gate]


def settled(
    commute: Commute,
    report: TravellerReport,
    days: Sequence[date],
    today: date,
    leaves: datetime | None,
    *,
    return_too: bool,
) -> Text:
    """Answer a report about other days. `leaves` is a train that it named."""
    if report is TravellerReport.NOT_TRAVELLING:
        key = (
            "rail.confirmed_days_off_both" if return_too else "rail.confirmed_days_off"
        )
    else:
        key = "rail.confirmed_days_on_both" if return_too else "rail.confirmed_days_on"
    return paragraph(
        Text(
            key,
            train=answers.train_at(commute, leaves or commute.leaves_on(days[0])),
            days=first_few([spoken.day(day, today) for day in days]),
        ),
        Text("rail.confirmed_checked_on_the_day") if leaves else None,
    )

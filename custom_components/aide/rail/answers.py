"""Choose the spoken answers about a commute, with times in words."""

from datetime import datetime

from ..language import spoken
from ..language.messages import Text, paragraph
from ..language.text import one_line
from . import alert_text
from .alternatives import Option, leave_by, recommend
from .checkpoint import TravellerReport
from .commute import Commute
from .commuting_day import Gate
from .journey import Stage
from .model import Condition
from .status import CommuteSnapshot, Status

_UNWATCHED_BY_REPORT = {
    TravellerReport.ARRIVED: "rail.unwatched_arrived",
    TravellerReport.NOT_TRAVELLING: "rail.unwatched_not_travelling",
}
_UNWATCHED_BY_GATE: dict[Gate | None, str] = {
    Gate.HOME: "rail.unwatched_home",
    Gate.LEAVE: "rail.unwatched_leave",
    Gate.CALENDAR_FAILED: "rail.unwatched_calendar_failed",
    Gate.AMBIGUOUS: "rail.unwatched_unmarked",
}


def departure(commute: Commute, leaves: datetime) -> Text:
    """Name a train by its time alone, such as "eight o'clock"."""
    return Text("rail.spoken_departure", clock=_clock(commute, leaves))


def confirmation(
    report: TravellerReport, snapshot: CommuteSnapshot, *, return_too: bool
) -> Text:
    """Answer a traveller's report. `return_too` if the return took it up as well."""
    train = _train(snapshot)
    if report is TravellerReport.NOT_TRAVELLING:
        if return_too:
            return Text("rail.confirmed_not_returning", train=train)
        return Text("rail.confirmed_not_travelling", train=train)
    if report is TravellerReport.ARRIVED:
        return Text("rail.confirmed_arrived", train=train)
    return Text("rail.confirmed", status=status(snapshot))


def status(snapshot: CommuteSnapshot) -> Text:
    """Answer "how's my train"."""
    if snapshot.status is Status.NOT_WATCHING:
        return _not_watching(snapshot)
    commute, facts, train = snapshot.commute, snapshot.facts, _train(snapshot)
    if facts.condition is Condition.NOT_LISTED:
        state = Text("rail.answer_not_listed", train=train)
    elif facts.condition is Condition.BUS:
        state = Text("rail.answer_bus", train=train)
    elif snapshot.status is Status.NO_LIVE_DATA:
        cancelled = snapshot.stage is Stage.CANCELLED
        return paragraph(
            Text("rail.answer_no_live_data", train=train),
            Text("rail.answer_last_seen_cancelled") if cancelled else None,
        )
    elif facts.condition is Condition.SKIPS_STOP and commute.via:
        station = one_line(commute.via.name)
        state = Text("rail.answer_skips_change", train=train, station=station)
    elif facts.condition is Condition.SKIPS_STOP:
        state = Text("rail.answer_skips_destination", train=train)
    elif facts.condition is Condition.CANCELLED:
        state = Text("rail.answer_cancelled", train=train)
    else:
        state = paragraph(_delay(snapshot), _change(snapshot), _arrival(snapshot))
    option = recommend(snapshot.alternatives, facts, commute.threshold)
    take = _take(commute, option, snapshot.now) if option else None
    return paragraph(state, _too_late(snapshot, option), take)


def _delay(snapshot: CommuteSnapshot) -> Text:
    facts, train = snapshot.facts, _train(snapshot)
    if facts.delay:
        key = "rail.answer_arrives_late" if facts.final_delay else "rail.answer_late"
        late = Text(key, train=train, count=facts.delay)
        if facts.leaves and not facts.gone:
            clock = _clock(snapshot.commute, facts.leaves)
            return paragraph(late, Text("rail.answer_leaves", clock=clock))
        return late
    if facts.no_estimate:
        state = alert_text.no_estimate(train, snapshot.change)
        return Text("rail.answer_state", state=state)
    return Text("rail.answer_on_time", train=train)


def _change(snapshot: CommuteSnapshot) -> Text | None:
    commute, change = snapshot.commute, snapshot.change
    if not (commute.via and change and change.checked):
        return None
    station = one_line(commute.via.name)
    if change.onward is None:
        return Text("rail.answer_no_second_train", station=station)
    if change.sure and change.onward.leaves >= snapshot.now:
        clock = _clock(commute, change.onward.scheduled)
        return Text("rail.answer_change_for", station=station, clock=clock)
    return None


def _arrival(snapshot: CommuteSnapshot) -> Text:
    if arrives := snapshot.facts.arrives:
        return Text("rail.answer_arrives", clock=_clock(snapshot.commute, arrives))
    return Text("rail.answer_arrival_unknown")


def _too_late(snapshot: CommuteSnapshot, option: Option | None) -> Text | None:
    deadline, facts = snapshot.commute.arrive_by, snapshot.facts
    late = option.too_late if option else facts.too_late
    if late and deadline and (facts.too_late or facts.condition.broken):
        return Text("rail.answer_too_late", clock=spoken.clock(deadline))
    return None


def _take(commute: Commute, option: Option, now: datetime) -> Text:
    set_out = leave_by(commute, option, now)
    return Text(
        "rail.answer_take_leave_by" if set_out else "rail.answer_take_if_there",
        departure=_clock(commute, option.scheduled),
        clock=_clock(commute, set_out or option.be_there_by),
    )


def _not_watching(snapshot: CommuteSnapshot) -> Text:
    train = _train(snapshot)
    if snapshot.paused:
        key = "rail.unwatched_paused"
    elif snapshot.starts_at:
        clock = _clock(snapshot.commute, snapshot.starts_at)
        return Text("rail.answer_not_begun", train=train, clock=clock)
    elif snapshot.stage is Stage.SERVICE_ARRIVED:
        key = "rail.unwatched_train_arrived"
    elif snapshot.report is not None:
        key = _UNWATCHED_BY_REPORT.get(snapshot.report, "rail.unwatched_gone_by")
    elif snapshot.stage is not Stage.PLANNED:
        key = "rail.unwatched_gone_by"
    else:
        key = _UNWATCHED_BY_GATE.get(snapshot.gate, "rail.unwatched_other_hours")
    return Text(key, train=train)


def _train(snapshot: CommuteSnapshot) -> Text:
    commute = snapshot.commute
    return Text(
        "rail.spoken_train",
        clock=_clock(commute, snapshot.scheduled_departure),
        destination=one_line(commute.destination.name),
    )


def _clock(commute: Commute, moment: datetime) -> Text:
    return spoken.clock(moment.astimezone(commute.zone))

"""Choose the spoken answers about a commute, with times in words."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from ..language import spoken
from ..language.messages import Text, paragraph
from ..language.text import one_line
from . import alert_text
from .alternatives import Option, leave_by
from .checkpoint import TravellerReport
from .commute import Commute
from .commuting_day import Gate
from .journey import Stage
from .model import Condition, Service, delay_of
from .status import CommuteSnapshot, LastKnown, Status

_NOTICE_LENGTH = 300
_MOST_NOTICES = 3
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
    return Text("rail.spoken_departure", clock=clock_of(commute, leaves))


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


def unchecked(snapshot: CommuteSnapshot, source: str) -> Text:
    """Accept a train that the provider cannot see yet."""
    starts = snapshot.starts_at
    return paragraph(
        Text("rail.confirmed_unchecked", train=_train(snapshot), source=source),
        Text("rail.confirmed_check_at", clock=clock_of(snapshot.commute, starts))
        if starts
        else None,
        notices(snapshot),
    )


def following(snapshot: CommuteSnapshot, service: Service | None) -> Text:
    """Say which train is followed in place of a missed one."""
    return paragraph(
        Text("rail.confirmed_next", train=_train(snapshot)),
        paragraph(_running(snapshot.commute, service), _arrival(snapshot))
        if service and snapshot.status is Status.ON_TIME
        else _state(snapshot),
        _on_platform(service),
        notices(snapshot),
    )


def next_second(snapshot: CommuteSnapshot, service: Service) -> Text:
    """Say which second train is followed in place of a missed one."""
    commute = snapshot.commute
    return paragraph(
        Text("rail.confirmed_next", train=train_at(commute, service.scheduled)),
        _running(commute, service),
        _on_platform(service),
        _arrival(snapshot),
    )


def next_trains(
    commute: Commute,
    trains: Sequence[Service],
    reachable: Service | None,
    now: datetime,
) -> Text:
    """Answer "when's the next train". `reachable` is the first that can be caught."""
    origin, end = (
        one_line(s.name) for s in (commute.origin, commute.legs[0].destination)
    )
    if not trains:
        return Text("rail.answer_no_next", origin=origin, destination=end)
    first, *later = trains
    then = None
    if reachable and reachable is not first:
        clock = clock_of(commute, reachable.scheduled)
        then = Text("rail.answer_first_reachable", clock=clock)
    elif later:
        then = Text("rail.answer_then", clock=clock_of(commute, later[0].scheduled))
    set_out = None
    if (
        reachable
        and commute.access
        and (at := reachable.leaves - commute.access) >= now
    ):
        name, clock = clock_of(commute, reachable.scheduled), clock_of(commute, at)
        set_out = Text("rail.answer_leave_for", departure=name, clock=clock)
    clock = clock_of(commute, first.scheduled)
    return paragraph(
        Text("rail.answer_next", origin=origin, destination=end, clock=clock),
        _running(commute, first),
        _on_platform(first),
        then,
        set_out,
    )


def _running(commute: Commute, service: Service) -> Text:
    if service.bus:
        return Text("rail.answer_it_is_a_bus")
    if not service.live or (delay := delay_of(service.departure)) is None:
        return Text("rail.answer_only_timetable")
    if delay:
        return Text("rail.answer_leaves_late", clock=clock_of(commute, service.leaves))
    return Text("rail.answer_it_is_on_time")


def _on_platform(service: Service | None) -> Text | None:
    return platform_of(service) if service and service.platform else None


def platform_of(service: Service | None) -> Text:
    """Give the platform of a train that has just been named."""
    if service and service.platform:
        return Text("rail.answer_its_platform", platform=one_line(service.platform))
    return Text("rail.answer_its_platform_unknown")


def platform(snapshot: CommuteSnapshot, advised: Service | None) -> Text:
    """Answer "what platform". `advised` is the train to take instead, as just seen."""
    commute, train, change = snapshot.commute, _train(snapshot), snapshot.change
    if snapshot.advice:
        return paragraph(_state(snapshot), platform_of(advised), notices(snapshot))
    if snapshot.facts.gone and change and change.onward and commute.via:
        clock, station = (
            clock_of(commute, change.onward.scheduled),
            one_line(commute.via.name),
        )
        plan = Text("rail.answer_change_for", station=station, clock=clock)
        return paragraph(plan, platform_of(change.onward))
    if snapshot.facts.gone or snapshot.over:
        return gone(snapshot)
    if snapshot.status is Status.CANCELLED:
        return status(snapshot)
    if snapshot.platform:
        number = one_line(snapshot.platform)
        where = Text("rail.answer_platform", train=train, platform=number)
    else:
        where = Text("rail.answer_platform_unknown", train=train)
    return paragraph(where, _trouble(snapshot), notices(snapshot))


def leave(snapshot: CommuteSnapshot) -> Text:
    """Answer "when do I need to leave"."""
    commute, leaves, train = snapshot.commute, snapshot.be_there_by, _train(snapshot)
    if leaves is None or snapshot.advice:
        return status(snapshot)
    if (set_out := snapshot.leave_by) is None:
        when = be_there(commute, leaves)
    elif set_out >= snapshot.now:
        when = Text(
            "rail.answer_leave_by", train=train, clock=clock_of(commute, set_out)
        )
    else:
        when = Text(
            "rail.answer_leave_now", train=train, clock=clock_of(commute, leaves)
        )
    timetable = None if snapshot.facts.live else Text("rail.answer_by_timetable")
    return paragraph(when, _trouble(snapshot) or timetable, notices(snapshot))


def be_there(commute: Commute, leaves: datetime) -> Text:
    """Say by when to be at the station, as the way there is not known."""
    station = one_line(commute.origin.name)
    return Text(
        "rail.answer_be_there", station=station, clock=clock_of(commute, leaves)
    )


def gone(snapshot: CommuteSnapshot) -> Text:
    """Say that the train can no longer be caught."""
    if snapshot.facts.condition.broken:
        return _state(snapshot)
    return Text("rail.answer_gone", train=_train(snapshot))


def _trouble(snapshot: CommuteSnapshot) -> Text | None:
    quiet = snapshot.status in (Status.ON_TIME, Status.NOT_WATCHING)
    return None if quiet else _state(snapshot)


def read_out(texts: Iterable[str]) -> Text | None:
    """Give a provider's notices in its own words."""
    quoted = [
        one_line(text, _NOTICE_LENGTH).rstrip(".!") for text in dict.fromkeys(texts)
    ]
    said = [Text("rail.answer_notice", text=text) for text in quoted[:_MOST_NOTICES]]
    return paragraph(*said) if said else None


def notices(snapshot: CommuteSnapshot) -> Text | None:
    """Read out what threatens today's journey, while there is one to make."""
    return None if snapshot.over else read_out((*snapshot.notices, *snapshot.incidents))


def status(snapshot: CommuteSnapshot) -> Text:
    """Answer "how's my train"."""
    return paragraph(_state(snapshot), notices(snapshot))


def _last_seen(last: LastKnown) -> Text | None:
    if last.status is Status.CANCELLED:
        state = Text("rail.answer_last_seen_cancelled")
    elif last.facts.delay:
        state = Text("rail.answer_last_seen_late", count=last.facts.delay)
    elif last.status is Status.DELAYED:
        state = Text("rail.answer_last_seen_delayed")
    else:
        # An old "on time" would only reassure.
        return None
    return paragraph(state, Text("rail.answer_age", count=max(1, last.age_minutes)))


def _state(snapshot: CommuteSnapshot) -> Text:
    if snapshot.status is Status.NOT_WATCHING:
        return _not_watching(snapshot)
    commute, facts, train = snapshot.commute, snapshot.facts, _train(snapshot)
    if facts.condition is Condition.NOT_LISTED:
        state = Text("rail.answer_not_listed", train=train)
    elif facts.condition is Condition.BUS:
        state = Text("rail.answer_bus", train=train)
    elif snapshot.status is Status.NO_LIVE_DATA:
        last = snapshot.last_known
        return paragraph(
            Text("rail.answer_no_live_data", train=train),
            _last_seen(last) if last else None,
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
    option = snapshot.advice
    take = _take(commute, option, snapshot.now) if option else None
    return paragraph(state, _too_late(snapshot, option), take)


def _delay(snapshot: CommuteSnapshot) -> Text:
    facts, train = snapshot.facts, _train(snapshot)
    if facts.delay:
        key = "rail.answer_arrives_late" if facts.final_delay else "rail.answer_late"
        late = Text(key, train=train, count=facts.delay)
        if facts.leaves and not facts.gone:
            clock = clock_of(snapshot.commute, facts.leaves)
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
        clock = clock_of(commute, change.onward.scheduled)
        return Text("rail.answer_change_for", station=station, clock=clock)
    return None


def _arrival(snapshot: CommuteSnapshot) -> Text:
    if arrives := snapshot.facts.arrives:
        return Text("rail.answer_arrives", clock=clock_of(snapshot.commute, arrives))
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
        departure=clock_of(commute, option.scheduled),
        clock=clock_of(commute, set_out or option.be_there_by),
    )


def _not_watching(snapshot: CommuteSnapshot) -> Text:
    train = _train(snapshot)
    if snapshot.paused:
        key = "rail.unwatched_paused"
    elif snapshot.starts_at:
        clock = clock_of(snapshot.commute, snapshot.starts_at)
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
    return train_at(snapshot.commute, snapshot.scheduled_departure)


def train_at(commute: Commute, leaves: datetime) -> Text:
    """Name a train by its time and where it goes."""
    return Text(
        "rail.spoken_train",
        clock=clock_of(commute, leaves),
        destination=one_line(commute.destination.name),
    )


def clock_of(commute: Commute, moment: datetime) -> Text:
    """Return a time as it is at the station."""
    return spoken.clock(moment.astimezone(commute.zone))

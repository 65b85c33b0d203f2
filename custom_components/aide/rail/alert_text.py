"""Choose an alert's sentences: its title, what changed, and what to do."""

from collections.abc import Sequence
from datetime import date, datetime

from ..language.messages import Text, paragraph, verbatim
from ..language.text import one_line
from .alternatives import Option, leave_by
from .checkpoint import NotifiedState, Train
from .commute import Commute
from .model import Call, Change, Condition, Service, delay_of, minutes
from .policy import Cause, Situation, lost_advice

_QUOTE_LENGTH = 320
_NEAREST = 2

_CONDITIONS = {
    Condition.CANCELLED: "rail.state_cancelled",
    Condition.SKIPS_STOP: "rail.state_skips_stop",
    Condition.BUS: "rail.state_bus",
    Condition.NOT_LISTED: "rail.state_not_listed",
}
# Advice to keep to the train: alone, with a time to leave, and with no time to spare.
_AS_USUAL = (
    "rail.take_as_usual",
    "rail.take_as_usual_leave_by",
    "rail.take_as_usual_leave_now",
)
_AT_NEW_TIME = (
    "rail.take_at_new_time",
    "rail.take_at_new_time_leave_by",
    "rail.take_at_new_time_leave_now",
)
_NONE_BETTER = (
    "rail.none_better",
    "rail.none_better_leave_by",
    "rail.none_better_leave_now",
)
# Advice to take another: with a time to leave, and with a time to be at the station.
_TAKE_EXPECTED = ("rail.take_expected_leave_by", "rail.take_expected_if_there")
_TAKE_UNKNOWN = ("rail.take_unknown_leave_by", "rail.take_unknown_if_there")
_TAKE_TIMETABLED = ("rail.take_timetabled_leave_by", "rail.take_timetabled_if_there")


def alert(
    cause: Cause, commute: Commute, train: Train, told: NotifiedState, seen: Situation
) -> tuple[Text, Text, Text]:
    """Return the title, the line on what changed, and the line on what to do."""
    name = train_name(commute, train.scheduled)
    quoted = seen.news_in_notices(told)
    if seen.notice and cause.value in _CONDITIONS and seen.notice.text not in quoted:
        # It explains why there is no train, even to someone who has read it before.
        quoted.insert(0, seen.notice.text)
    notices = [quote(text) for text in quoted]
    if cause is Cause.INCIDENT:
        state = Text("rail.your_train", state=_state(commute, name, seen))
        shown = Text("rail.still_shown" if seen.severe else "rail.not_yet_affected")
        advice = paragraph(
            state if seen.troubled else shown,
            _advice(commute, seen) if seen.advice else Text("rail.watching"),
        )
        runs = seen.facts.condition is Condition.RUNNING
        key = "rail.incident_title" if runs else "rail.incident_title_no_train"
        return Text(key, train=name), paragraph(*notices), advice
    title, news = _news(cause, commute, train, told, seen)
    moved = told.departure not in (None, train.scheduled)
    advice = paragraph(_deadline(commute, seen), _advice(commute, seen, moved=moved))
    return Text("rail.title", news=title), paragraph(news, *notices), advice


def train_name(commute: Commute, departure: datetime) -> Text:
    """Return a name such as "08:12 to London Paddington"."""
    destination = one_line(commute.destination.name)
    time = commute.clock(departure)
    return Text("rail.train_name", time=time, destination=destination)


def no_train_in_window(commute: Commute, day: date) -> Text:
    """Say that the other trains of the departure window are in trouble too."""
    first, last = map(commute.clock, (commute.leaves_on(day), commute.last_on(day)))
    return Text("rail.no_train_in_window", first=first, last=last)


def no_estimate(train: Text, change: Change | None) -> Text:
    """Say which of a journey's trains leaves it with no estimate."""
    if change is None or change.first.no_estimate:
        return Text("rail.state_no_estimate", train=train)
    if change.onward:
        return Text("rail.state_delayed_connection", train=train)
    return Text("rail.state_no_connection", train=train)


def nearest(scheduled: datetime, services: Sequence[Service]) -> list[datetime]:
    """Return the times of the listed trains nearest to a missing one, nearest first."""
    running = {s.scheduled for s in services if not s.departure.cancelled}
    return sorted(running, key=lambda at: abs(minutes(at, scheduled)))[:_NEAREST]


def _news(
    cause: Cause, commute: Commute, train: Train, told: NotifiedState, seen: Situation
) -> tuple[Text, Text]:
    """Return the title and what changed."""
    name, service = train_name(commute, train.scheduled), seen.service
    state = _state(commute, name, seen)
    your_train = Text("rail.your_train", state=state)
    if cause is Cause.LOST_ALTERNATIVE and (lost := lost_advice(told, seen)):
        news = paragraph(_lost_advice(commute, *lost), your_train)
        return Text("rail.title_change_of_plan", train=name), news
    if cause is Cause.BETTER_ALTERNATIVE:
        return Text("rail.title_better_train", train=name), your_train
    if service is None:
        return state, _nearest_listed(commute, train.scheduled, seen.others)
    if cause is Cause.RETIMED and told.departure:
        old_name = train_name(commute, told.departure)
        return Text("rail.title_new_timetable", train=old_name), paragraph(
            _timetable(commute, service),
            Text("rail.same_train", state=state),
            _change_plan(commute, service.change) if service.change else None,
        )
    detail = _detail(commute, service, seen)
    if cause is Cause.CONNECTION_LOST and service.change:
        title, why = _connection_lost(commute, name, service.change, told)
        return title, paragraph(why, detail)
    return _title(cause, commute, train, seen), detail


def _title(cause: Cause, commute: Commute, train: Train, seen: Situation) -> Text:
    name, bus = train_name(commute, train.scheduled), seen.onward_bus
    if cause is Cause.BUS and bus and seen.change and not seen.change.first.bus:
        time, station = commute.clock(bus.scheduled), _first_stop(commute)
        return Text("rail.title_second_is_bus", train=name, time=time, station=station)
    if cause is Cause.CONNECTION_BACK:
        return Text("rail.title_connection_back", train=name)
    if cause is Cause.RUNNING_AGAIN:
        return Text("rail.title_running_again", train=name)
    if cause is Cause.RECOVERED and not seen.troubled:
        if seen.facts.delay:
            return Text("rail.title_made_up_time", train=name)
        return Text("rail.title_back_on_time", train=name)
    if cause is Cause.SKIPS_STOP:
        # The title names the skipped station, so the train's name need not.
        name = verbatim(commute.clock(train.scheduled))
    return _state(commute, name, seen)


def _state(commute: Commute, train: Text, seen: Situation) -> Text:
    facts = seen.facts
    if key := _CONDITIONS.get(facts.condition):
        return Text(key, train=train, station=_first_stop(commute))
    if facts.no_estimate and not facts.delay:
        return no_estimate(train, seen.change)
    if facts.delay is None:
        return Text("rail.state_no_live_data", train=train)
    if facts.final_delay:
        return Text("rail.state_arrives_late", train=train, count=facts.final_delay)
    if facts.delay:
        return Text("rail.state_late", train=train, count=facts.delay)
    return Text("rail.state_on_time", train=train)


def _connection_lost(
    commute: Commute, train: Text, change: Change, told: NotifiedState
) -> tuple[Text, Text | None]:
    """Return the title for trouble with the second train, and any explanation."""
    station, usual, reaches = _first_stop(commute), change.usual, change.first.arrival

    def title(key: str, **values: str) -> Text:
        return Text(key, train=train, station=station, **values)

    if told.stranded:
        return title("rail.title_connection_found"), None
    if usual is None:
        return title("rail.title_no_connection"), None
    if told.onward and told.onward != usual.scheduled:
        why = Text("rail.second_will_not_do", time=commute.clock(told.onward))
        if change.onward:
            return title("rail.title_new_connection"), why
        return title("rail.title_no_connection"), why
    time = commute.clock(usual.scheduled)
    if usual.departure.cancelled:
        return title("rail.title_second_cancelled", time=time), None
    if usual.broken:
        end = one_line(commute.destination.name)
        return title("rail.title_second_skips_stop", time=time, destination=end), None
    expected = reaches.expected if reaches else None
    if expected and expected + commute.change > usual.leaves:
        at = commute.clock(expected)
        why = Text("rail.second_missed", station=station, reaches=at, time=time)
        return title("rail.title_connection_lost"), why
    return title("rail.title_second_late", time=time), None


def _lost_advice(commute: Commute, old: Option, service: Service) -> Text:
    """Say what became of a train that an earlier alert advised."""
    time, change = commute.clock(old.scheduled), service.change
    if service.departure.cancelled:
        return Text("rail.advised_cancelled", time=time)
    if service.arrival is None or service.arrival.cancelled:
        return Text("rail.advised_skips_stop", time=time, station=_first_stop(commute))
    if change and change.onward is None:
        return Text("rail.advised_no_connection", time=time)
    if change and change.onward and not change.first.no_estimate:
        if change.onward.no_estimate:
            return Text("rail.advised_delayed_connection", time=time)
        if old.onward and change.onward.scheduled != old.onward:
            second = commute.clock(old.onward)
            return Text("rail.advised_other_connection", time=time, second=second)
    if service.no_estimate:
        return Text("rail.advised_no_estimate", time=time)
    if abs(minutes(service.leaves, old.be_there_by)) >= commute.threshold:
        live = service.departure.expected is not None
        key = "rail.advised_now_leaves" if live else "rail.advised_retimed"
        return Text(key, time=time, leaves=commute.clock(service.leaves))
    return Text("rail.advised_arrives_later", time=time)


def _nearest_listed(
    commute: Commute, scheduled: datetime, services: Sequence[Service]
) -> Text:
    times = sorted(nearest(scheduled, services))
    if trains := [Text("rail.the_train", time=commute.clock(at)) for at in times]:
        return Text("rail.nearest_listed", trains=trains)
    return Text("rail.none_near")


def _detail(commute: Commute, service: Service, seen: Situation) -> Text:
    facts, change = seen.facts, service.change
    if facts.condition.broken:
        what = (
            Text("rail.stop_cancelled", station=_first_stop(commute))
            if facts.condition is Condition.SKIPS_STOP
            else Text("rail.will_not_run", station=one_line(commute.origin.name))
        )
        # A delay's reason is left out, as it may not be why the stop was cancelled.
        return paragraph(what, quote(service.cancel_reason))
    if facts.condition is Condition.BUS:
        no_data = Text("rail.bus_has_no_live_data")
        return paragraph(_timetable(commute, service), no_data)
    changed = change and change.onward and change.onward.departure.happened
    return paragraph(
        None if facts.gone else _departure(commute, service, seen),
        _change_plan(commute, change) if change and not changed else None,
        _arrival(commute, service, seen),
        Text("rail.divides") if service.divides and not facts.gone else None,
        quote(service.delay_reason) if seen.troubled else None,
    )


def _departure(commute: Commute, service: Service, seen: Situation) -> Text:
    origin = one_line(commute.origin.name)
    if seen.facts.leaves is None:
        return Text("rail.no_departure_time", station=origin)
    key = "rail.now_leaves" if delay_of(service.departure) else "rail.leaves"
    time = _forecast(commute, seen.facts.leaves, service.departure)
    return Text(key, station=origin, time=time)


def _arrival(commute: Commute, service: Service, seen: Situation) -> Text:
    destination = one_line(commute.destination.name)
    if seen.facts.arrives:
        time = _forecast(commute, seen.facts.arrives, service.arrival)
        return Text("rail.expected", station=destination, time=time)
    unknown = Text("rail.arrival_unknown", station=destination)
    if seen.facts.gone and (last := service.last_report) and last.minutes_late > 0:
        station = one_line(last.station)
        late = Text("rail.last_seen_late", count=last.minutes_late, station=station)
        return paragraph(late, unknown)
    return unknown


def _change_plan(commute: Commute, change: Change) -> Text:
    """Say which second train to take, as far as that is known."""
    station, onward = _first_stop(commute), change.onward
    if not change.checked:
        return Text("rail.change_not_checked", station=station)
    if onward is None:
        return Text("rail.change_none_listed", station=station)
    leaves = onward.leaves if onward.leaves != onward.scheduled else None
    train = _short_name(commute, onward, leaves)
    if onward.departure.no_estimate:
        return Text("rail.change_no_estimate", train=train, station=station)
    key = "rail.change_for" if change.sure else "rail.change_unsure"
    return Text(key, train=train, station=station)


def _timetable(commute: Commute, service: Service) -> Text:
    leaves = commute.clock(service.scheduled)
    if service.arrival and service.arrival.scheduled:
        arrives = commute.clock(service.arrival.scheduled)
        return Text("rail.timetable_with_arrival", leaves=leaves, arrives=arrives)
    return Text("rail.timetable", leaves=leaves)


def _deadline(commute: Commute, seen: Situation) -> Text | None:
    """Say so if the traveller will miss the time to arrive by."""
    if seen.deadline is None:
        return None
    time, facts, advice = commute.clock(seen.deadline), seen.facts, seen.advice
    if not seen.can_switch or seen.options is None:
        return Text("rail.too_late", time=time) if facts.too_late else None
    if advice and not advice.too_late:
        return None
    if facts.too_late or facts.condition.broken:
        return Text("rail.no_train_in_time", time=time)
    return Text("rail.no_other_train_in_time", time=time) if advice else None


def _advice(commute: Commute, seen: Situation, *, moved: bool = False) -> Text:
    facts, otherwise = seen.facts, None
    if not seen.can_switch:
        if facts.condition.broken:
            return Text("rail.ask_staff")
        late = facts.arrives and facts.final_delay != 0
        return Text("rail.let_them_know" if late else "rail.still_watching")
    if option := seen.advice:
        advice = _take(commute, option, seen.now)
        if fallback := seen.fallback:
            key = "rail.otherwise_too_late" if fallback.too_late else "rail.otherwise"
            otherwise = Text(key, time=_short_name(commute, fallback, None))
    elif not seen.troubled or facts.condition is Condition.BUS:
        return _stay(_AT_NEW_TIME if moved else _AS_USUAL, commute, seen)
    elif seen.options is None:
        advice = Text("rail.others_not_checked")
    elif facts.condition is not Condition.RUNNING or facts.no_estimate:
        advice = Text("rail.no_other_journey" if commute.via else "rail.no_other_train")
    else:
        return _stay(_NONE_BETTER, commute, seen)
    if facts.condition is Condition.SKIPS_STOP and facts.gone:
        advice = Text("rail.if_aboard", advice=advice)
    return paragraph(advice, otherwise)


def _stay(keys: tuple[str, str, str], commute: Commute, seen: Situation) -> Text:
    plain, with_time, at_once = keys
    if seen.severe:
        return Text("rail.still_shown")
    if seen.facts.leaves is None or commute.access is None:
        return Text(plain)
    if (set_out := seen.facts.leaves - commute.access) > seen.now:
        return Text(with_time, time=commute.clock(set_out))
    return Text(at_once)


def _take(commute: Commute, option: Option, now: datetime) -> Text:
    off_time = option.leaves and minutes(option.leaves, option.scheduled)
    train = _short_name(commute, option, option.leaves if off_time else None)
    if option.onward:
        second, station = commute.clock(option.onward), _first_stop(commute)
        train = Text("rail.two_trains", first=train, time=second, station=station)
    if option.arrives:
        with_time_to_leave, if_there = _TAKE_EXPECTED
    else:
        with_time_to_leave, if_there = (
            _TAKE_UNKNOWN if option.live else _TAKE_TIMETABLED
        )
    set_out = leave_by(commute, option, now)
    return Text(
        with_time_to_leave if set_out else if_there,
        train=train,
        arrives=commute.clock(option.arrives or option.scheduled_arrival),
        time=commute.clock(set_out or option.be_there_by),
    )


def _short_name(
    commute: Commute, train: Service | Option, leaves: datetime | None
) -> Text:
    time = commute.clock(train.scheduled)
    name = Text("rail.bus_name", time=time) if train.bus else verbatim(time)
    platform = one_line(train.platform or "")
    if leaves:
        key = "rail.train_leaving_platform_at" if platform else "rail.train_leaving_at"
        return Text(key, train=name, time=commute.clock(leaves), platform=platform)
    return (
        Text("rail.train_at_platform", train=name, platform=platform)
        if platform
        else name
    )


def _forecast(commute: Commute, moment: datetime, call: Call | None) -> Text | str:
    time = commute.clock(moment)
    return Text("rail.uncertain_time", time=time) if call and call.uncertain else time


def _first_stop(commute: Commute) -> str:
    """Name the station at which the traveller leaves the first train."""
    return one_line(commute.legs[0].destination.name)


def quote(text: str | None) -> Text | None:
    """Return a provider's own words as a sentence."""
    if not (text := one_line(text or "", _QUOTE_LENGTH)):
        return None
    ended = text.endswith((".", "!", "…"))
    return verbatim(text) if ended else Text("rail.quote", text=text)

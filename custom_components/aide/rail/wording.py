"""Word an alert: what changed, what to do, and how fresh the data is."""

from collections.abc import Sequence
from datetime import date, datetime

from ..language.text import listed, one_line
from . import change_wording
from .alternatives import Option, leave_by
from .checkpoint import Told, Train
from .commute import Commute
from .facts import Condition, delay_of, minutes
from .model import Service
from .policy import Cause, lost
from .situation import Situation

_QUOTE_LENGTH = 160
_NEAREST = 2


def train_name(commute: Commute, train: Train) -> str:
    """Return "08:12 to London Paddington"."""
    return f"{commute.clock(train.scheduled)} to {one_line(commute.destination.name)}"


def freshness(commute: Commute, train: Train, source: str, now: datetime) -> str:
    """Name the source. Only one that dates its data gets "as of"."""
    how = "as of" if train.dated else "checked at"
    return f"{source}, {how} {commute.clock(train.observed_at or now)}."


def window(commute: Commute, day: date) -> str:
    """Say that the trouble is not this train's alone."""
    first, last = map(commute.clock, (commute.leaves_on(day), commute.last_on(day)))
    return (
        f"No other train that you can catch from {first} to {last} runs as it should."
    )


def alert(
    cause: Cause, commute: Commute, train: Train, told: Told, seen: Situation
) -> tuple[str, list[str]]:
    """Return the title, and the lines on what changed and what to do."""
    new = [
        _sentence(text) for key, text in seen.incidents.items() if key not in told.once
    ]
    if cause is Cause.INCIDENT:
        state = _state(commute, seen) if seen.troubled else "is not yet affected"
        advice = _advice(commute, seen) if seen.advice else "Aide is watching it."
        title = f"⚠️ {train_name(commute, train)} may be disrupted"
        return title, [" ".join(new), f"Your train {state}. {advice}"]
    title, change = _news(cause, commute, train, told, seen)
    moved = told.departure not in (None, train.scheduled)
    advice = f"{_deadline(commute, seen)} {_advice(commute, seen, moved)}".strip()
    return f"🚆 {title}", [" ".join([change, *new]), advice]


def _deadline(commute: Commute, seen: Situation) -> str:
    """Say plainly when they will not be there in time."""
    if seen.deadline is None:
        return ""
    by, facts, advice = commute.clock(seen.deadline), seen.facts, seen.advice
    if not seen.can_switch or seen.options is None:
        return f"You will not be there by {by}." if facts.too_late else ""
    if advice and not advice.too_late:
        return ""
    if facts.too_late or facts.condition.broken:
        return f"No train that you can reach gets you there by {by}."
    return f"No other train gets you there by {by}." if advice else ""


def _news(
    cause: Cause, commute: Commute, train: Train, told: Told, seen: Situation
) -> tuple[str, str]:
    name, service, state = (
        train_name(commute, train),
        seen.service,
        _state(commute, seen),
    )
    if cause is Cause.LOST_ALTERNATIVE and (gone := lost(told, seen)):
        return f"{name}: change of plan", f"{_lost(commute, *gone)} Your train {state}."
    if cause is Cause.BETTER_ALTERNATIVE:
        return f"{name}: a better train", f"Your train {state}."
    if service is None:
        return f"{name} {state}", _nearest(commute, train.scheduled, seen.others)
    if connection := _connection_news(cause, commute, told, seen):
        what, why = connection
        return f"{name}: {what}", f"{why} {_detail(commute, service, seen)}".strip()
    if cause is Cause.RETIMED and told.departure:
        name = (
            f"{commute.clock(told.departure)} to {one_line(commute.destination.name)}"
        )
        plan = change_wording.plan(commute, service.change) if service.change else ""
        return (
            f"{name} has a new timetable",
            f"{_timetable(commute, service)} It {state}. {plan}".strip(),
        )
    if cause is Cause.SKIPS_STOP:
        name = commute.clock(train.scheduled)
    elif cause is Cause.RUNNING_AGAIN:
        state = "is running after all"
    elif cause is Cause.RECOVERED and not seen.troubled:
        state = "has made up time" if seen.facts.delay else "is back on time"
    return f"{name} {state}", _detail(commute, service, seen)


def _connection_news(
    cause: Cause, commute: Commute, told: Told, seen: Situation
) -> tuple[str, str] | None:
    if (change := seen.change) is None:
        return None
    if cause is Cause.CONNECTION_LOST:
        return change_wording.trouble(commute, change, told)
    if cause is Cause.BUS and not change.first.bus and seen.onward_bus:
        return change_wording.bus(commute, seen.onward_bus), ""
    return ("your connection is back", "") if cause is Cause.CONNECTION_BACK else None


def _state(commute: Commute, seen: Situation) -> str:
    facts, stop = seen.facts, change_wording.where(commute)
    if facts.condition is not Condition.RUNNING:
        return {
            Condition.CANCELLED: "is cancelled",
            Condition.SKIPS_STOP: f"will not stop at {stop}",
            Condition.BUS: "is a bus today",
            Condition.NOT_LISTED: "is not listed today",
        }[facts.condition]
    if facts.no_estimate and not facts.delay:
        return change_wording.unsettled(seen.change)
    if facts.delay is None:
        return "has no live data"
    if facts.final_delay:
        return f"gets you in {facts.final_delay} min late"
    return f"is {facts.delay} min late" if facts.delay else "is on time"


def _detail(commute: Commute, service: Service, seen: Situation) -> str:
    facts, destination = seen.facts, one_line(commute.destination.name)
    if facts.condition.broken:
        # A cancelled stop may come with only a delay's reason, which is not its own.
        what = (
            f"Its stop at {change_wording.where(commute)} is cancelled."
            if facts.condition is Condition.SKIPS_STOP
            else f"It will not run from {one_line(commute.origin.name)}."
        )
        return f"{what} {_sentence(service.cancel_reason or '')}".strip()
    if facts.condition is Condition.BUS:
        return f"{_timetable(commute, service)} A bus has no live data."
    parts = [_departure(commute, service, seen)]
    if (change := service.change) and not (
        change.onward and change.onward.departure.happened
    ):
        parts.append(change_wording.plan(commute, change))
    if facts.arrives:
        doubt = " (uncertain)" if service.arrival and service.arrival.uncertain else ""
        parts.append(
            f"Expected at {destination} at {commute.clock(facts.arrives)}{doubt}."
        )
    else:
        if facts.gone and (report := service.last_report) and report.minutes_late > 0:
            parts.append(
                f"It was {report.minutes_late} min late at {one_line(report.station)}."
            )
        parts.append(f"Its arrival at {destination} is unknown.")
    if service.divides and not facts.gone:
        parts.append("It divides on the way.")
    reason = service.delay_reason or ""
    return " ".join(filter(None, [*parts, _sentence(reason) if seen.troubled else ""]))


def _departure(commute: Commute, service: Service, seen: Situation) -> str:
    if seen.facts.gone:
        return ""
    origin = one_line(commute.origin.name)
    if seen.facts.leaves is None:
        return f"There is no time yet for it to leave {origin}."
    doubt = " (uncertain)" if service.departure.uncertain else ""
    now = "now " if delay_of(service.departure) else ""
    return f"It {now}leaves {origin} at {commute.clock(seen.facts.leaves)}{doubt}."


def _timetable(commute: Commute, service: Service) -> str:
    text = f"It is timetabled to leave at {commute.clock(service.scheduled)}"
    if service.arrival and service.arrival.scheduled:
        text += f" and arrive at {commute.clock(service.arrival.scheduled)}"
    return f"{text}."


def _advice(commute: Commute, seen: Situation, moved: bool = False) -> str:
    facts = seen.facts
    ask = "ask the staff where to change."
    if not seen.can_switch:
        if facts.condition.broken:
            return ask.capitalize()
        return (
            "If someone is expecting you, let them know."
            if facts.arrives and facts.final_delay != 0
            else "Aide is still watching it."
        )
    on_it = (
        f"If you are on it, {ask} If not, "
        if facts.condition is Condition.SKIPS_STOP and facts.gone
        else ""
    )
    if option := seen.advice:
        fallback = seen.fallback
        late = ", which gets there too late" if fallback and fallback.too_late else ""
        otherwise = (
            f" Otherwise the {commute.clock(fallback.scheduled)}{late}."
            if fallback
            else ""
        )
        return _after(on_it, _take(commute, option, seen.now)) + otherwise
    if not seen.troubled or facts.condition is Condition.BUS:
        stay = "Take it at its new time" if moved else "Take it as usual"
    elif seen.options is None:
        return (
            f"{on_it}Aide could not check the other trains, so look before you set out."
        )
    elif facts.condition is not Condition.RUNNING or facts.no_estimate:
        what = "journey" if commute.via else "direct train"
        return _after(on_it, f"No other {what} that you can reach is listed yet.")
    else:
        stay = "No other train does better"
    if facts.leaves and commute.access is not None:
        return f"{stay}: {_leave_by(commute, facts.leaves, seen.now)}."
    return f"{stay}."


def _after(lead: str, sentence: str) -> str:
    return f"{lead}{sentence[0].lower()}{sentence[1:]}" if lead else sentence


def _take(commute: Commute, option: Option, now: datetime) -> str:
    text = f"Take the {commute.clock(option.scheduled)}{' bus' if option.bus else ''}"
    if option.leaves and minutes(option.leaves, option.scheduled):
        text += f" (leaving at {commute.clock(option.leaves)})"
    if option.onward:
        station = change_wording.where(commute)
        text += f", then the {commute.clock(option.onward)} from {station}"
    if option.arrives:
        text += f", arriving at {commute.clock(option.arrives)}"
    elif option.live:
        text += ", arrival unknown"
    else:
        text += f", timetabled to arrive at {commute.clock(option.scheduled_arrival)}"
    if moment := leave_by(commute, option, now):
        return f"{text}: leave by {commute.clock(moment)}."
    return f"{text}, if you can be there by {commute.clock(option.be_there_by)}."


def _leave_by(commute: Commute, leaves: datetime, now: datetime) -> str:
    moment = leaves - commute.access if commute.access else leaves
    return f"leave by {commute.clock(moment)}" if moment > now else "leave now"


def _lost(commute: Commute, old: Option, service: Service) -> str:
    name = f"The {commute.clock(old.scheduled)}"
    if service.departure.cancelled:
        return f"{name} is now cancelled."
    if service.arrival is None or service.arrival.cancelled:
        return f"{name} will not stop at {change_wording.where(commute)}."
    if service.change and (
        what := change_wording.lost(commute, service.change, old.onward)
    ):
        return f"{name} {what}."
    if service.no_estimate:
        return f"{name} is now delayed, with no estimate."
    if abs(minutes(service.leaves, old.be_there_by)) >= commute.threshold:
        verb = "now leaves" if service.departure.expected else "is timetabled to leave"
        return f"{name} {verb} at {commute.clock(service.leaves)}."
    return f"{name} will now arrive later."


def nearest(scheduled: datetime, services: Sequence[Service]) -> list[datetime]:
    """Return the times of the listed trains nearest to a missing one, nearest first."""
    running = {s.scheduled for s in services if not s.departure.cancelled}
    return sorted(running, key=lambda at: abs(minutes(at, scheduled)))[:_NEAREST]


def _nearest(commute: Commute, scheduled: datetime, services: Sequence[Service]) -> str:
    times = [commute.clock(at) for at in sorted(nearest(scheduled, services))]
    if not times:
        return "No train near that time is listed either."
    return f"Nearest listed: the {listed(times, 'and the')}."


def _sentence(text: str) -> str:
    text = one_line(text, _QUOTE_LENGTH)
    return text if not text or text.endswith((".", "!", "…")) else f"{text}."

"""Decide whether what a car reports is a new trip."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum
from math import dist

# A destination that comes back within this time is still the same trip.
SAME_TRIP = timedelta(minutes=25)
# A car shows no route while it charges, for up to about this long.
_CHARGING = timedelta(hours=1)
_LONGEST_DETOUR = timedelta(hours=6)
# Some sources let the arrival time follow the clock once the route has ended.
_AHEAD = timedelta(seconds=90)
_REMEMBERED_PLACES = 10
_OTHER_BRANCH_DEGREES = 0.005  # About 500 m


class RouteVerdict(StrEnum):
    """What a reading means. All but the first are reasons for silence."""

    NEW_TRIP = "new_trip"
    ALREADY_SET = "already_set"
    SAME_TRIP = "same_trip"
    STALE = "stale_route"
    CHARGER = "charger"


@dataclass(frozen=True, slots=True)
class Reading:
    """What a car says once its entities have settled."""

    key: str | None = None
    """The place, or the bare name if it is no known place. None is no route."""
    available: bool = True
    charger: bool = False
    name: str | None = None
    """The car's name for the destination. Unlike `key`, no edited place changes it."""
    position: tuple[float, float] | None = None
    old_position: bool = False
    """The position is left over from the route before."""
    has_eta: bool = False
    eta: datetime | None = None

    def arrival_ahead(self, now: datetime) -> datetime | None:
        """Return the arrival time, if it is evidence of a route being driven."""
        return self.eta if self.eta and self.eta - now > _AHEAD else None


@dataclass(frozen=True, slots=True)
class Route:
    """The destination that the car shows, or showed last."""

    key: str
    began: datetime
    live_until: datetime
    """The latest moment at which the route is known to be, or have been, driven."""
    name: str | None = None
    position: tuple[float, float] | None = None
    old_position: bool = False
    seen_set: bool = False
    """The route was set while Aide was watching, and not found at start-up."""
    stale: bool = False
    """The car shows the route, but nothing says that anyone is driving there."""


@dataclass(frozen=True, slots=True)
class CarState:
    """What is remembered about a car between readings and across restarts."""

    route: Route | None = None
    showing: bool = False
    """The car shows `route` now."""
    went_unavailable: bool = False
    charging_since: datetime | None = None
    ended: dict[str, datetime] = field(default_factory=dict)
    """When the route to each recent place ended."""


def advance(
    state: CarState, reading: Reading, now: datetime, *, first: bool = False
) -> tuple[CarState, RouteVerdict | None]:
    """Return the car's state after a reading, and what the reading means.

    `first` marks a value found at start-up or set-up.
    """
    state = _drop_future_times(state, now)
    if reading.charger:
        return _charging_stop(state, now)
    if reading.key is None:
        if state.route and reading.available and reading.position is None:
            state = replace(state, route=replace(state.route, position=None))
        return _end_route(state, now, unavailable=not reading.available), None
    route, ahead = state.route, reading.arrival_ahead(now)
    if route and state.showing and reading.name and route.name == reading.name:
        if reading.position is None and route.position and not route.old_position:
            # The route's tracker lost its coordinates, but the place is unchanged.
            reading = replace(reading, key=route.key)
        route = _rekey(route, reading)
    same = route if route and route.key == reading.key else None
    if first:
        verdict = None if same and state.showing else RouteVerdict.ALREADY_SET
    elif same and state.showing:
        verdict = _judge_same_place(same, reading, now)
    else:
        verdict = _judge_changed_place(state, reading, now)

    if same is None or verdict is RouteVerdict.NEW_TRIP:
        key, stale = reading.key or "", first and reading.has_eta
        same = Route(key, now, now, seen_set=not first, stale=stale)
    elif verdict is RouteVerdict.SAME_TRIP:
        same = replace(same, live_until=max(same.live_until, now))
    route = replace(
        same,
        # An arrival time that is withdrawn means that the route is over.
        live_until=ahead or min(same.live_until, now),
        name=reading.name,
        position=reading.position or same.position,
        old_position=reading.old_position,
        stale=not ahead and (same.stale or verdict is RouteVerdict.STALE),
    )
    ended = {key: time for key, time in state.ended.items() if key != reading.key}
    return CarState(route, showing=True, ended=ended), verdict


def is_old_position(
    state: CarState, name: str | None, position: tuple[float, float] | None
) -> bool:
    """Return whether a tracker still holds the target of the route before."""
    route = state.route
    return (
        route is not None
        and position is not None
        and position == route.position
        and (name != route.name or route.old_position)
    )


def _drop_future_times(state: CarState, now: datetime) -> CarState:
    """Forget what was noted before the clock was put back, which would mute trips."""
    latest, charging = now + SAME_TRIP, state.charging_since
    return replace(
        state,
        ended={key: at for key, at in state.ended.items() if at <= latest},
        charging_since=charging if charging and charging <= latest else None,
    )


def _rekey(route: Route, reading: Reading) -> Route:
    """Give the route its new place key, so that editing a place starts no trip.

    A key that changed because the car sent new coordinates is a new trip.
    """
    late_coordinates = route.seen_set and reading.position not in (None, route.position)
    return route if late_coordinates else replace(route, key=reading.key or route.key)


def _judge_same_place(
    route: Route, reading: Reading, now: datetime
) -> RouteVerdict | None:
    """Judge a place that has not changed, since some sources never clear it."""
    if reading.arrival_ahead(now) and now - route.live_until > SAME_TRIP:
        return RouteVerdict.NEW_TRIP
    other_branch = route.name != reading.name or bool(
        route.position
        and reading.position
        and dist(route.position, reading.position) > _OTHER_BRANCH_DEGREES
    )
    if other_branch and now - max(route.began, route.live_until) > SAME_TRIP:
        return RouteVerdict.NEW_TRIP
    return None


def _judge_changed_place(
    state: CarState, reading: Reading, now: datetime
) -> RouteVerdict:
    if state.showing:
        return RouteVerdict.NEW_TRIP
    same = state.route is not None and state.route.key == reading.key
    ended = state.ended.get(reading.key or "")
    if same and state.charging_since and now - state.charging_since < _LONGEST_DETOUR:
        # If the route has no end time, the car has only just left the charger.
        ended = ended + _CHARGING if ended else now
    if ended is not None and now - ended <= SAME_TRIP:
        return RouteVerdict.SAME_TRIP
    if (
        same
        and state.went_unavailable
        and reading.has_eta
        and not reading.arrival_ahead(now)
    ):
        return RouteVerdict.STALE
    return RouteVerdict.NEW_TRIP


def _end_route(state: CarState, now: datetime, *, unavailable: bool) -> CarState:
    route, ended = state.route, state.ended
    if route and route.key not in ended:
        recent = list(ended.items())[-_REMEMBERED_PLACES:]
        ended = dict(recent) | {route.key: route.live_until if route.stale else now}
    return replace(
        state,
        showing=False,
        # Once the car has said "no route", the old name is no longer a leftover.
        went_unavailable=unavailable and (state.showing or state.went_unavailable),
        ended=ended,
    )


def _charging_stop(
    state: CarState, now: datetime
) -> tuple[CarState, RouteVerdict | None]:
    route = state.route
    ended = state.ended.get(route.key) if route else None
    allowed = SAME_TRIP + _CHARGING if state.charging_since else SAME_TRIP
    if route is None or route.stale or (ended and now - ended > allowed):
        state = _end_route(state, now, unavailable=False)
        return replace(state, charging_since=None), RouteVerdict.CHARGER
    on_the_way = {key: at for key, at in state.ended.items() if key != route.key}
    since = state.charging_since or now
    return CarState(route, charging_since=since, ended=on_the_way), RouteVerdict.CHARGER

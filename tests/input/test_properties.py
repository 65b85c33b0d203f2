"""What must hold for any time, repeat, run of trips, run of delays or USER.md."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

from hypothesis import given, strategies as st

from custom_components.aide.context.userfile.patch import with_block, without_block
from custom_components.aide.destination.selection import hold
from custom_components.aide.hub.serialise import decode, encode
from custom_components.aide.language.repeat import check_rule, next_occurrence
from custom_components.aide.language.when import find_when, parse_when
from custom_components.aide.rail.alternatives import option_for, rank
from custom_components.aide.rail.checkpoint import NotifiedState
from custom_components.aide.rail.model import Call, Service, facts_of
from custom_components.aide.rail.policy import Cause, Situation, decide
from tests.context.userfile.samples import NEW, OLD

from . import samples

# Clocks that change at one, at two, at midnight, by half an hour, and never.
ZONES = ("Europe/London", "America/New_York", "America/Santiago", "Australia/Lord_Howe")
CHANGES = ("03-14", "03-28", "04-04", "09-05", "10-03", "10-31", "11-07", "12-31")
MINUTE = timedelta(minutes=1)


@st.composite
def moments(draw):
    """A minute within two days of a clock change or the year's end."""
    day = datetime.fromisoformat(f"2027-{draw(st.sampled_from(CHANGES))}T00:00Z")
    zone = ZoneInfo(draw(st.sampled_from([*ZONES, "Asia/Kolkata"])))
    return (day + draw(st.integers(-2880, 2880)) * MINUTE).astimezone(zone)


def exists(wall, zone):
    moment = wall.replace(tzinfo=zone).astimezone(UTC).astimezone(zone)
    return moment.replace(tzinfo=None) == wall


@given(moments(), st.integers(1, 999), st.sampled_from([("minutes", 1), ("hours", 60)]))
def test_a_length_of_time_is_elapsed_time(now, count, unit):
    due = parse_when(f"in {count} {unit[0]}", now).due
    assert due.timestamp() - now.timestamp() == count * unit[1] * 60


@given(moments(), st.times())
def test_a_clock_time_is_the_next_such_time(now, clock):
    clock = clock.replace(second=0, microsecond=0, fold=0)
    due = parse_when(f"at {clock:%I:%M %p}", now).due
    assert 0 <= due.timestamp() - now.timestamp() <= 25 * 3600
    if exists(datetime.combine(due.date(), clock), now.tzinfo):
        assert due.time() == clock or not exists(
            datetime.combine(due.date() - timedelta(1), clock), now.tzinfo
        )


@given(moments(), st.integers(1, 3000))
def test_a_full_date_is_that_date(now, days):
    day = now.date() + timedelta(days)
    for said in (f"on {day.day} {day:%B %Y}", f"{day:%A %b} {day.day}, {day.year}"):
        assert parse_when(said, now).due == day


@given(moments(), st.sampled_from(samples.TIMES))
def test_case_and_spacing_change_no_time(now, phrase):
    plain, other = (
        find_when(text, now)
        for text in (phrase, f" {phrase.upper()} ".replace(" ", "  "))
    )
    assert (other.due, other.repeat) == (plain.due, plain.repeat)


def series(rule, start, length):
    found = [next_occurrence(rule, start, start, inclusive=True)]
    while found[-1] and len(found) < length:
        found.append(next_occurrence(rule, start, found[-1]))
    return list(filter(None, found))


@given(moments())
def test_a_daily_repeat_comes_once_a_day_at_its_time(start):
    start = start.replace(fold=0)
    found = series("FREQ=DAILY", start, 5)
    assert len(found) == 5
    for days, moment in enumerate(found):
        wall = start.replace(tzinfo=None) + timedelta(days)
        late = moment.replace(tzinfo=None) - wall
        assert timedelta() <= late <= (0 if exists(wall, start.tzinfo) else 60) * MINUTE


RULES = st.sampled_from(
    [
        "FREQ=HOURLY;INTERVAL=5",
        "FREQ=MINUTELY;INTERVAL=30;BYHOUR=0,1,2,3",
        "FREQ=DAILY;BYHOUR=0,1,2,23;BYMINUTE=15,45",
        "FREQ=WEEKLY;BYDAY=SA,SU",
        "FREQ=MONTHLY;BYMONTHDAY=-1",
    ]
)


@given(moments(), RULES, st.floats(0, 0.999), st.integers(0, 10))
def test_a_repeat_goes_forward_and_is_the_same_whenever_it_is_asked(
    start, rule, share, index
):
    assert check_rule(normal := check_rule(rule, start), start) == normal
    found = [moment.timestamp() for moment in series(rule, start, 12)]
    assert found == sorted(set(found))
    before, after = found[index : index + 2]
    asked = datetime.fromtimestamp(before + (after - before) * share, start.tzinfo)
    assert next_occurrence(rule, start, asked).timestamp() == after


@given(moments(), st.sampled_from(["HOURLY", "DAILY", "WEEKLY"]), st.integers(1, 6))
def test_a_count_is_kept(start, frequency, count):
    start = start.replace(fold=0)
    assert len(series(f"FREQ={frequency};COUNT={count}", start, 9)) == count


@given(st.lists(st.integers(-10, 130)).map(sorted))
def test_the_cadence_over_any_run_of_trips(trips):
    due, shown = date(2027, 6, 1), []
    for left in reversed(trips):
        today = due - timedelta(left)
        last = due - timedelta(shown[-1]) if shown else None
        if hold(today, due, last) is None:
            shown.append(left)
    assert all(a - b >= (7 if b > 30 else 1) for a, b in pairwise(shown))
    near = {left for left in trips if left <= 1 or 7 < left <= 30}
    assert {left for left in shown if left <= 30} == near
    for left in trips:
        assert left <= 30 or any(0 <= seen - left < 7 for seen in shown)


LEAVES = datetime(2027, 1, 14, 8, 15, tzinfo=UTC)
RIDE = 45 * MINUTE
TRAINS = st.integers(0, 70) | st.sampled_from([0, "cancelled", "skips", "no estimate"])
THRESHOLDS = st.integers(1, 15)


def train(state, offset=0):
    def call(at, cancelled):
        expected = at + state * MINUTE if isinstance(state, int) else None
        return Call(at, expected, False, state == "no estimate", cancelled)

    at = LEAVES + offset * MINUTE
    departure = call(at, state == "cancelled")
    arrival = call(at + RIDE, state in ("cancelled", "skips"))
    return Service(str(offset), at, departure, arrival)


def look(minute, threshold, state, *other_states):
    now, ours = LEAVES + (minute - 40) * MINUTE, train(state)
    others = [train(other, 15 * n) for n, other in enumerate(other_states, 1)]
    options = filter(None, (option_for(other, LEAVES + RIDE, now) for other in others))
    seen = Situation(now, threshold, facts_of(ours, now), ours, LEAVES + RIDE)
    return replace(seen, options=sorted(options, key=rank), others=others)


def causes(looks):
    told, found = NotifiedState(), []
    for seen in looks:
        cause, told = decide(told, seen)
        found.append(cause)
    return list(filter(None, found))


@given(THRESHOLDS, st.lists(st.tuples(TRAINS, TRAINS, TRAINS), max_size=12))
def test_a_traveller_hears_all_bad_news_and_nothing_twice(threshold, morning):
    told = NotifiedState()
    for minute, states in enumerate(morning):
        seen, before = look(minute, threshold, *states), told
        cause, told = decide(before, seen)
        assert told.alerts == before.alerts + bool(cause)
        assert decode(NotifiedState, encode(told)) == told
        assert decide(told, seen) == (None, told)
        if seen.facts.condition.broken:
            assert told.condition.broken
        elif not told.condition.broken and seen.facts.delay is not None:
            assert seen.facts.delay < max(told.delay, 0) + threshold
        if cause and told.advice:
            assert isinstance(states[int(told.advice.id) // 15], int)


@given(THRESHOLDS, st.lists(st.tuples(st.integers(0, 14), TRAINS), max_size=12))
def test_a_train_within_the_threshold_is_never_mentioned(threshold, morning):
    looks = (
        look(minute, threshold, late % threshold, other)
        for minute, (late, other) in enumerate(morning)
    )
    assert causes(looks) == []


@given(THRESHOLDS, st.integers(15, 60), st.lists(st.integers(0, 14), min_size=1))
def test_a_delay_that_wobbles_is_one_alert(threshold, delay, wobbles):
    looks = (look(0, threshold, delay + wobble % threshold) for wobble in wobbles)
    assert causes(looks) == [Cause.DELAYED]


NOTES = st.lists(
    st.sampled_from(
        ["# A\n", "## B\nTea\n", "# C\n\n", "§\nNuts\n", f"```\n{OLD}```\n"]
    )
)


@given(NOTES, NOTES, st.sampled_from(["\r\n", "\r"]))
def test_line_ends_change_nothing_else_in_a_user_file(before, after, end):
    text = "".join([*before, OLD, *after])
    expected = with_block(text, NEW).replace("\n", end)
    assert with_block(text.replace("\n", end), NEW) == expected


@given(NOTES.map("".join))
def test_taking_the_block_out_gives_the_file_back(text):
    assert without_block(with_block(text, NEW)) == text

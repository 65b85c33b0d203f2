"""Checking rules and finding their occurrences."""

from datetime import date, datetime, timedelta
from itertools import islice
from time import process_time
from zoneinfo import ZoneInfo

from dateutil.rrule import rrulestr
from hypothesis import given, seed, strategies as st
import pytest

from custom_components.aide.language.repeat import (
    RuleError,
    check_rule,
    has_times,
    next_occurrence,
)

LONDON = ZoneInfo("Europe/London")
START = datetime(2027, 1, 13, 9, tzinfo=LONDON)  # a Wednesday


@pytest.mark.parametrize(
    ("rule", "normal"),
    [
        (" rrule:byday=fr,mo;freq=weekly;interval=1;", "FREQ=WEEKLY;BYDAY=MO,FR"),
        ("FREQ=DAILY;UNTIL=20270601", "FREQ=DAILY;UNTIL=20270601T235959"),
        ("FREQ=DAILY;UNTIL=20270601T080000Z", "FREQ=DAILY;UNTIL=20270601T090000"),
        ("FREQ=SECONDLY;INTERVAL=300", "FREQ=MINUTELY;INTERVAL=5"),
        ("FREQ=MINUTELY;BYMINUTE=30,0", "FREQ=MINUTELY;BYMINUTE=0,30"),
    ],
)
def test_normal_form(rule, normal):
    assert check_rule(rule, START) == normal


@pytest.mark.parametrize(
    ("rule", "problem"),
    [
        ("", "invalid"),
        ("every day", "invalid"),
        ("FREQ=DAILY;INTERVAL=0", "invalid"),
        ("FREQ=DAILY;FREQ=WEEKLY", "invalid"),
        ("FREQ=DAILY;BYHOUR=24", "invalid"),
        ("FREQ=WEEKLY;BYDAY=1MO", "invalid"),
        ("FREQ=WEEKLY;BYDAY=XX", "invalid"),
        ("FREQ=DAILY;UNTIL=20270230", "invalid"),
        ("FREQ=DAILY;COUNT=2;UNTIL=20280101", "invalid"),
        ("FREQ=DAILY;COUNT=0", "never"),
        ("FREQ=DAILY;UNTIL=20260101", "never"),
        ("FREQ=MINUTELY;BYMONTH=2;BYMONTHDAY=30", "never"),
        ("FREQ=DAILY;INTERVAL=7;BYDAY=MO", "never"),
        ("FREQ=HOURLY;INTERVAL=2;BYHOUR=10", "never"),
        ("FREQ=MONTHLY;BYDAY=6MO", "never"),
        ("FREQ=MONTHLY;BYDAY=MO;BYSETPOS=6", "never"),
        ("FREQ=DAILY;BYSETPOS=2", "never"),
        ("FREQ=SECONDLY", "too_frequent"),
        ("FREQ=MINUTELY;INTERVAL=4", "too_frequent"),
        ("FREQ=HOURLY;BYMINUTE=0,58", "too_frequent"),
        ("FREQ=DAILY;BYSECOND=0,30", "too_frequent"),
    ],
)
def test_unusable_rules_are_refused_promptly(rule, problem):
    began = process_time()
    with pytest.raises(RuleError) as raised:
        check_rule(rule, START)
    assert raised.value.problem == problem
    assert process_time() - began < 0.5


@pytest.mark.parametrize(
    ("rule", "after", "expected"),
    [
        ("DAILY", "2027-03-27T09:00Z", "2027-03-28T09:00:00+01:00"),
        ("HOURLY;INTERVAL=24", "2027-03-27T09:00Z", "2027-03-28T10:00:00+01:00"),
        ("HOURLY", "2027-10-31T00:00Z", "2027-10-31T01:00:00+00:00"),
        ("DAILY;BYHOUR=1", "2027-03-27T09:00Z", "2027-03-28T02:00:00+01:00"),
        ("DAILY;BYHOUR=1", "2027-10-31T00:00Z", "2027-11-01T01:00:00+00:00"),
        ("MINUTELY;INTERVAL=5", "2047-01-01T00:01Z", "2047-01-01T00:05:00+00:00"),
        ("DAILY", "2020-01-01T00:00Z", "2027-01-13T09:00:00+00:00"),
        ("DAILY;COUNT=2", "2027-01-14T09:00Z", None),
        ("HOURLY;COUNT=2", "2027-01-13T10:00Z", None),
        ("HOURLY;UNTIL=20270113T103000", "2027-01-13T10:00Z", None),
        ("WEEKLY;UNTIL=20270119", "2027-01-13T10:00Z", None),
        ("HOURLY;INTERVAL=9999999", "2027-01-13T08:00Z", "2027-01-13T09:00:00+00:00"),
    ],
)
def test_next_occurrence(rule, after, expected):
    after = datetime.fromisoformat(after).astimezone(LONDON)
    found = next_occurrence(f"FREQ={rule}", START, after)
    assert (found and found.isoformat()) == expected


@pytest.mark.parametrize("rule", ["FREQ=DAILY", "FREQ=HOURLY"])
def test_inclusive(rule):
    assert next_occurrence(rule, START, START, inclusive=True) == START


def test_a_series_of_dates():
    day = START.date()
    assert next_occurrence("FREQ=WEEKLY", day, START) == date(2027, 1, 20)
    assert next_occurrence("FREQ=WEEKLY", day, START, inclusive=True) == day


def test_has_times():
    assert has_times("FREQ=HOURLY")
    assert has_times("rrule:freq=daily;byhour=8")
    assert not has_times("FREQ=WEEKLY;BYDAY=MO")


PATTERNS = [
    "MINUTELY;BYHOUR=9,10;BYMINUTE=0,1,2,3,4,5",
    "HOURLY;BYDAY=MO,SA;BYMINUTE=0,30",
    "DAILY",
    "DAILY;BYMONTH=2,7",
    "DAILY;BYHOUR=8,18;BYMINUTE=0,30;BYSETPOS=1,4",
    "WEEKLY",
    "WEEKLY;BYDAY=SU,TU;WKST=SU",
    "WEEKLY;BYDAY=SU,TU;BYHOUR=7,19",
    "MONTHLY",
    "MONTHLY;BYDAY=2TU,-1FR",
    "MONTHLY;BYMONTHDAY=28,29,30;BYSETPOS=-1",
    "MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=1,-2",
    "YEARLY",
    "YEARLY;BYDAY=20MO",
    "YEARLY;BYWEEKNO=1,30;BYDAY=MO",
    "YEARLY;BYYEARDAY=100,-1",
]


@seed(3)
@given(
    st.sampled_from(PATTERNS),
    st.sampled_from([1, 1, 5]),
    st.sampled_from(["", ";COUNT=7", ";UNTIL=20310101T000000"]),
    st.integers(0, 1400 * 24),
)
def test_agrees_with_dateutil(pattern, interval, end, hours):
    rule = f"FREQ={pattern};INTERVAL={interval}{end}"
    start = datetime(2027, 1, 1, tzinfo=ZoneInfo("UTC")) + timedelta(hours=hours)
    expected = list(islice(rrulestr(rule, dtstart=start.replace(tzinfo=None)), 9))
    found, after = [], start - timedelta(1)
    while len(found) < 9 and (after := next_occurrence(rule, start, after)):
        found.append(after.replace(tzinfo=None))
    assert found == expected

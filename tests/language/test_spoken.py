"""Numbers, times and repeats in words."""

from datetime import date, datetime, time
from unittest.mock import patch

from hypothesis import given, seed, strategies as st
import pytest

from custom_components.aide.language import spoken
from custom_components.aide.language.messages import ENGLISH
from custom_components.aide.language.repeat.describe import describe_repeat

from .test_repeat import PATTERNS, START
from .test_when import LONDON, NOW, rows


def when(due):
    return ENGLISH.render(spoken.moment(due, NOW), "when")


def repeat(rule, start):
    return ENGLISH.render(describe_repeat(rule, start, NOW))


@pytest.mark.parametrize(
    ("at", "words"),
    [
        (time(9, 7), "nine oh seven in the morning"),
        (time(12), "noon"),
        (time(0), "midnight"),
        (time(17), "five in the afternoon"),
        (time(18, 45), "six forty-five in the evening"),
        (time(23, 10), "eleven ten at night"),
    ],
)
def test_clock(at, words):
    assert ENGLISH.render(spoken.clock(at)) == words


@pytest.mark.parametrize(
    ("due", "words"),
    [
        (date(2027, 1, 14), "tomorrow"),
        (date(2027, 1, 15), "on Friday"),
        (date(2027, 1, 20), "on the twentieth of January"),
        (date(2027, 1, 11), "on the eleventh of January"),
        (date(2028, 3, 3), "on the third of March twenty twenty-eight"),
        (datetime(2027, 1, 12, 12, tzinfo=LONDON), "yesterday at noon"),
        (datetime(2027, 1, 14, tzinfo=LONDON), "tonight at midnight"),
    ],
)
def test_when(due, words):
    assert when(due) == words


@pytest.mark.parametrize(
    ("rule", "words"),
    rows("""
        DAILY;COUNT=5 | every day, five times in all
        DAILY;UNTIL=20270303 | every day until the third of March
        DAILY;BYHOUR=8,12 | every day at eight in the morning and noon
        WEEKLY;INTERVAL=2 | every other Wednesday
        WEEKLY;BYDAY=MO,TU,WE,TH,FR | every weekday
        WEEKLY;INTERVAL=3;BYDAY=MO,TH | every three weeks on Monday and Thursday
        HOURLY;INTERVAL=2;BYDAY=SA | every two hours on Saturdays
        MONTHLY | every month on the thirteenth
        MONTHLY;BYMONTHDAY=-1 | every month on the last day
        MONTHLY;BYMONTHDAY=31 | every month on the thirty-first, when there is one
        MONTHLY;BYDAY=1MO | every month on the first Monday
        MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1 | every month on the last weekday
        YEARLY | every year on the thirteenth of January
        YEARLY;BYWEEKNO=3 | on a custom schedule
        NONSENSE | on a custom schedule
    """),
)
def test_repeat(rule, words):
    assert repeat(f"FREQ={rule}", START.date()) == words


def test_a_repeat_takes_its_time_from_the_start():
    assert repeat("FREQ=WEEKLY;BYDAY=MO;UNTIL=20270303T080000", START) == (
        "every Monday at nine in the morning until the second of March"
    )


@seed(4)
@given(st.integers(), st.dates(), st.sampled_from(PATTERNS), st.integers(1, 400))
def test_no_digits_and_no_files(n, day, pattern, interval):
    rule = f"FREQ={pattern};INTERVAL={interval};COUNT={interval}"
    with patch("builtins.open", side_effect=AssertionError):
        said = ENGLISH.format_field(n, "words"), when(day), repeat(rule, START)
    assert all(said)
    assert not any(char.isdigit() for char in "".join(said))

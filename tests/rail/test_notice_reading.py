"""Notices in National Rail's manner, read for one commuter."""

from datetime import date
from pathlib import Path

import pytest
import yaml

from custom_components.aide.rail.notices.threats import threat_in
from custom_components.aide.rail.notices.words import Route

TODAY = date(2026, 3, 10)
ROUTE = Route(
    ("Brighton", "London Victoria"),
    (
        "Preston Park",
        "Hassocks",
        "Burgess Hill",
        "Haywards Heath",
        "Three Bridges",
        "Gatwick Airport",
        "East Croydon",
        "Clapham Junction",
    ),
    ("Southern",),
)
CASES = yaml.safe_load(Path(__file__).with_name("notices.yaml").read_text("utf-8"))


def days_warned(text):
    if (threat := threat_in(text, ROUTE, TODAY)) is None:
        return []
    days = threat.days_for(8 * 60, 9 * 60) | threat.days_for(18 * 60, 19 * 60)
    return sorted(map(str, days | ({TODAY} if threat.current else set())))


def weekdays(days):
    return [day for day in days if date.fromisoformat(day).weekday() < 5]


def test_each_notice_warns_of_its_working_days_and_no_others():
    wrong = {
        case["text"]: found
        for case in CASES
        if weekdays(found := days_warned(case["text"])) != weekdays(case["days"])
        or bool(found) != bool(case["days"])
    }
    assert wrong == {}
    assert len(CASES) >= 60


@pytest.mark.parametrize(
    ("when", "days"),
    [
        ("from 22:00 on Wednesday until 05:00 on Friday", [12]),
        ("between Wednesday 11 and Friday 13 March", [11, 12, 13]),
        ("after 23:00 from Wednesday to Friday", []),
        ("on Monday next week", [16]),
        ("until Thursday", [10, 11, 12]),
        ("on March 12th", [12]),
        ("on Monday 9 March", []),
        ("after 7pm tomorrow", [11]),
        ("on 31 February", [10]),
        ("since Sunday", [10]),
    ],
)
def test_days_and_hours(when, days):
    notice = f"No trains between Brighton and Hassocks {when}."
    assert days_warned(notice) == [f"2026-03-{day}" for day in days]

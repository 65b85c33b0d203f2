from datetime import date, timedelta

from hypothesis import given, strategies as st

from custom_components.aide.destination.selection import hold


@given(st.dates(date(2020, 1, 1), date(2040, 1, 1)), st.integers(-400, 400))
def test_a_dated_item_is_never_shown_twice_in_a_day(today, days):
    assert hold(today, today + timedelta(days), today) is not None
    assert hold(today, None, today) is None

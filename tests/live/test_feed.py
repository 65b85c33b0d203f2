"""A published feed, fetched over HTTP by a real Home Assistant."""

from datetime import date, timedelta

from tests.live.feeds import add_feed, events_on, large_feed, serve

# The week in which the clocks go forward.
WEEK = [date(2027, 3, 25) + timedelta(days=n) for n in range(7)]


def test_a_feed_gives_the_same_week_as_remote_calendar(home):
    ha = home.ha
    with serve({"work.ics": large_feed(WEEK[0], events=1000)}) as server:
        url = f"{server}/work.ics"
        ours = add_feed(ha, home.entry_id, "work", url)
        remote = {"calendar_name": "remote", "url": url, "verify_ssl": True}
        ha.add_entry("remote_calendar", remote)
        expected = [events_on(ha, "calendar.remote", day) for day in WEEK]
        assert any(expected)
        assert [events_on(ha, ours, day) for day in WEEK] == expected

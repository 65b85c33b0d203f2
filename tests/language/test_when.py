"""Single times, in sentences and on their own."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from hypothesis import given, seed, settings, strategies as st
import pytest

from custom_components.aide.language import spoken
from custom_components.aide.language.locale import Locale
from custom_components.aide.language.messages import ENGLISH
from custom_components.aide.language.repeat import check_rule
from custom_components.aide.language.when import (
    Problem,
    When,
    find_days,
    find_when,
    parse_repeat,
    parse_when,
    without_spans,
)

LONDON = ZoneInfo("Europe/London")
NOW = datetime(2027, 1, 13, 14, tzinfo=LONDON)  # a Wednesday


def rows(table):
    return [
        tuple(cell.strip() for cell in line.split("|"))
        for line in table.strip().splitlines()
    ]


def shown(found):
    if found.problem:
        return found.problem.value
    pattern = "%m-%d %H:%M" if isinstance(found.due, datetime) else "%m-%d"
    if found.due and found.due.year != 2027:
        pattern = f"%Y-{pattern}"
    return found.due.strftime(pattern) if found.due else ""


PHRASES = rows("""
    at 5 | 01-13 17:00
    at 11 | 01-14 11:00
    at 9 | 01-13 21:00
    at 1 | 01-14 13:00
    at 10 to 5 | 01-13 16:50
    at ten to one | 01-14 12:50
    at quarter past six | 01-13 18:15
    at a quarter to 8 pm | 01-13 19:45
    at twenty-five past four | 01-13 16:25
    at ten to midnight | 01-13 23:50
    at half seven | 01-13 19:30
    at half past nine tomorrow | 01-14 09:30
    at 7.45 p.m. | 01-13 19:45
    at seven thirty | 01-13 19:30
    at nine oh five am | 01-14 09:05
    at six forty five in the morning | 01-14 06:45
    at 06:30 | 01-14 06:30
    at 17:30 | 01-13 17:30
    at 815pm | 01-13 20:15
    at five o'clock | 01-13 17:00
    at 12 noon tomorrow | 01-14 12:00
    on the morning of June 5th | 06-05 08:00
    at noon | 01-14 12:00
    at midnight | 01-14 00:00
    on Friday at midnight | 01-16 00:00
    tonight | 01-13 20:00
    tonight at 12 | 01-14 00:00
    tonight at 1 | 01-14 01:00
    today at 9 | 01-13 21:00
    this afternoon | 01-13 15:00
    in the morning | 01-14 08:00
    tomorrow at 6 | 01-14 18:00
    tomorrow at 7 | 01-14 07:00
    tomorrow at 12 am | 01-14 00:00
    tomorrow 5 | 01-14 17:00
    tommorrow evening at 7 | 01-14 19:00
    first thing tomorrow | 01-14 08:00
    later today | 01-13
    sometime tomorrow | 01-14
    tomorrow between 2 and 4 pm | 01-14 14:00
    the day after tomorrow | 01-15
    in 20 minutes | 01-13 14:20
    in 20min | 01-13 14:20
    in twenty five minutes | 01-13 14:25
    in an hour and a half | 01-13 15:30
    in two and a half hours | 01-13 16:30
    in half an hour | 01-13 14:30
    in a quarter of an hour | 01-13 14:15
    in 1.5 hours | 01-13 15:30
    in 2 hours and 10 minutes | 01-13 16:10
    in a couple of hours | 01-13 16:00
    45 minutes from now | 01-13 14:45
    in three days | 01-16
    in 3 days at 4 | 01-16 16:00
    in two weeks' time | 01-27
    in 2 weeks on Friday | 01-29
    in a fortnight | 01-27
    in six months | 07-13
    on Wednesday | 01-20
    this Wednesday | 01-13
    on Wednesday at 5 | 01-13 17:00
    on Wednesday at 9 am | 01-20 09:00
    on Sat at 3 | 01-16 15:00
    next Friday | 01-22
    next Monday | 01-18
    Tuesday next week | 01-19
    a week on Tuesday | 01-26
    a week from tomorrow | 01-21
    two weeks from today | 01-27
    this weekend | 01-16
    next weekend | 01-23
    next week | 01-18
    next month | 02-01
    at the end of the month | 01-31
    by the end of the week | 01-15
    at the end of February | 02-28
    on the first of the month | 02-01
    on the 15th of next month | 02-15
    on the first Monday of March | 03-01
    on March 3rd | 03-03
    on 3 March at 9 | 03-03 09:00
    on the thirty-first of May | 05-31
    on Feb. 2 | 02-02
    on June 5, 2028 | 2028-06-05
    on January 2 | 2028-01-02
    on February 29 | 2028-02-29
    on Friday the 15th | 01-15
    on Friday, January 22nd at 3pm | 01-22 15:00
    on the 20th | 01-20
    on 25/12 | 12-25
    on 12/25 | 12-25
    on 3/4 | 04-03
    on Christmas Eve | 12-24
    two days before March 3rd | 03-01
    on 25/12/28 | 2028-12-25
    on 25.12.2027 | 12-25
    on 2027-03-04 at 5 | 03-04 17:00
    the Friday after next | 01-29
    the week after next | 01-25
    the weekend after next | 01-30
    the month after next | 03-01
    at the start of the month | 02-01
    in the middle of March | 03-15
    in the middle of next week | 01-20
    by the end of the year | 12-31
    at the start of next year | 2028-01-01
    in an hour 15 | 01-13 15:15
    in the next hour | 01-13 15:00
    within the next week | 01-20
    last night | past
    last Friday | past
    on 2027-02-30 | impossible
    on Monday or Tuesday | unclear
    next year | unclear
    yesterday | past
    this morning | past
    today at 9 am | past
    two hours ago | past
    on March 3 2020 | past
    on February 30 | impossible
    on the 32nd | impossible
    at 25 o'clock | impossible
    at 7:75 | impossible
    later | unclear
    in a few days | unclear
    sometime next month | unclear
    this week | unclear
    at 5 or 6 | unclear
    at 8 am and 6 pm | unclear
    tomorrow in 20 minutes | unclear
    in two hours at 5 pm | unclear
    on Monday the 15th | unclear
    today or tomorrow | unclear
""")


@pytest.mark.parametrize(("phrase", "expected"), PHRASES)
def test_a_phrase_reads_the_same_wherever_it_stands(phrase, expected):
    assert shown(parse_when(phrase, NOW)) == expected
    for frame in ("remind me {} to oil the gate", "remind me to oil the gate {}"):
        text = frame.format(phrase)
        found = find_when(text, NOW)
        assert shown(found) == expected
        assert without_spans(text, found.spans) == "remind me to oil the gate"


@pytest.mark.parametrize(
    ("phrase", "expected"),
    rows("""
        5 | 01-13 17:00
        17:30 | 01-13 17:30
        10 to 5 | 01-13 16:50
        half seven | 01-13 19:30
        20 minutes | 01-13 14:20
        for an hour | 01-13 15:00
        another 10 minutes please | 01-13 14:10
        2 days | 01-15
        until friday | 01-15
        morning | 01-14 08:00
        5 tomorrow | 01-14 17:00
        for the next hour | 01-13 15:00
        25 | impossible
        quarter past 25 | impossible
        in 200 years | impossible
        2 hours from tomorrow | unclear
        in 2 days 30 | unclear
        . | unclear
        whenever | unclear
        tomorrow with Sam | unclear
        tomorrow 3 times | unclear
        tomorrow friday | unclear
        an hour before the meeting | unclear
    """),
)
def test_a_whole_phrase(phrase, expected):
    assert shown(parse_when(phrase, NOW)) == expected


@pytest.mark.parametrize(
    "content",
    [
        "buy 2 pints",
        "say the gate code is 4471",
        "meet flight 110",
        "plan the monthly budget call",
        "buy a Sunday roast tin",
        "ask if May may come",
        "put on sun cream",
        "set a 10 minute timer",
        "paint the second coat",
        "look at 3 houses",
        "set the oven at 350",
        "keep the heating at 20",
        "leave it at 12 Elm Road",
        "book a table for 4",
        "add 1/2 cup of rice",
        "run for 30 minutes",
        "buy food for the next day",
        "plan movie night",
        "find deals for Black Friday",
        "return the shoes I bought yesterday",
        "read John 3:16",
        "stay at one of the inns",
        "buy Christmas cards",
        "buy night cream",
        "pay $5.30",
        "take the second",
        "call April",
        "stop by 7-eleven",
    ],
)
def test_content_is_not_a_time(content):
    assert find_when(f"remind me to {content}", NOW) == When()
    text = f"remind me to {content} tomorrow"
    found = find_when(text, NOW)
    assert (found.due, found.phrase) == (date(2027, 1, 14), "tomorrow")


@pytest.mark.parametrize(
    ("text", "expected", "rest"),
    rows("""
        remind me tomorrow to ring Ada at 5 | 01-14 17:00 | remind me to ring Ada
        At 5, ring Ada | 01-13 17:00 | ring Ada
        ring Ada, tomorrow, about tea | 01-14 | ring Ada about tea
        remind me at 3 of the gig at 8 | 01-13 15:00 | remind me of the gig at 8
        gig Friday at 8, remind me on Thursday | 01-14 | gig Friday at 8, remind me
        jab at 6 am Friday, remind me at 5 | 01-15 05:00 | jab at 6 am, remind me
        get seats for Friday on Thursday | 01-14 | get seats for Friday
        pack for my 6 pm class at 4 | 01-13 16:00 | pack for my 6 pm class
        remind me tonight of the 9 am bus | 01-13 20:00 | remind me of the 9 am bus
        remind me the night before my exam on Monday | 01-17 20:00 | remind me my exam
        gig at 8 pm, remind me 15 minutes before | 01-13 19:45 | gig, remind me
        remind me an hour before the meeting | unclear | remind me the meeting
        remind me after work to swim | unclear | remind me to swim
        meet Ada at 3 downtown | 01-13 15:00 | meet Ada downtown
        remind me in 10 to stir | 01-13 14:10 | remind me to stir
        revise for tomorrow's exam | 01-14 | revise for exam
        plan movie night on Tuesday | 01-19 | plan movie night
        set a reminder for ten minutes to stir | 01-13 14:10 | set a reminder to stir
        remind me at 25 to stir | impossible | remind me to stir
    """),
)
def test_sentences(text, expected, rest):
    found = find_when(text, NOW)
    assert (shown(found), without_spans(text, found.spans)) == (expected, rest)


@pytest.mark.parametrize(
    ("now", "phrase", "expected"),
    rows("""
        2027-03-27T20:00Z | tomorrow at 10 | 2027-03-28T10:00:00+01:00
        2027-03-27T20:00Z | in 14 hours | 2027-03-28T11:00:00+01:00
        2027-03-27T20:00Z | at 1:30 am | 2027-03-28T02:30:00+01:00
        2027-10-30T20:00Z | at 1:30 am | 2027-10-31T01:30:00+01:00
        2027-10-31T00:45Z | at 1:30 am | 2027-10-31T01:30:00+00:00
        2027-10-31T00:45Z | in 30 minutes | 2027-10-31T01:15:00+00:00
        2027-01-13T21:10Z | tonight | 2027-01-13T22:00:00+00:00
        2027-01-13T00:30Z | tonight at 2 | 2027-01-13T02:00:00+00:00
        2027-01-31T12:00Z | in a month | 2027-02-28
        2027-01-17T12:00Z | this weekend | 2027-01-17
    """),
)
def test_other_moments(now, phrase, expected):
    now = datetime.fromisoformat(now).astimezone(LONDON)
    assert parse_when(phrase, now).due.isoformat() == expected


@pytest.mark.parametrize(("country", "month"), [("US", 3), ("MX", 4), (None, 4)])
def test_the_country_orders_a_date_and_the_zone_does_not(country, month):
    now = NOW.astimezone(ZoneInfo("America/Chicago"))
    assert parse_when("3/4", now, Locale(country=country)).due.month == month


@pytest.mark.parametrize(
    ("words", "first", "last"),
    rows("""
        today | 01-13 | 01-13
        tonight | 01-13 | 01-13
        this morning | 01-13 | 01-13
        yesterday | 01-12 | 01-12
        on friday | 01-15 | 01-15
        for March 3rd | 03-03 | 03-03
        this week | 01-13 | 01-17
        this weekend | 01-16 | 01-17
        next month | 02-01 | 02-28
        in March | 03-01 | 03-31
        by Friday | 01-13 | 01-15
        in the next three days | 01-13 | 01-16
        today or tomorrow | 01-13 | 01-14
        from Monday to Friday | 01-18 | 01-22
        between Friday and Monday | 01-15 | 01-18
    """),
)
def test_days_asked_about(words, first, last):
    text = f"anything due {words}?"
    days = find_days(text, NOW)
    assert (f"{days.first:%m-%d}", f"{days.last:%m-%d}") == (first, last)
    assert without_spans(text, days.spans) == "anything due?"


@pytest.mark.parametrize("text", ["read my list", "is sun cream on it", "on Feb 30"])
def test_questions_about_no_day(text):
    assert find_days(text, NOW) is None


WORDS = st.sampled_from(
    sorted(
        {word for phrase, _ in PHRASES for word in phrase.split()}
        | {"every", "other", "until", "for", "times", "daily", "weekdays", "remind me"}
        | {"starting", "except", "last", "year", "years", "0", "9999", "²", "İ", "-"}
    )
)
MOMENTS = st.integers(0, 4 * 366 * 24 * 60).map(
    lambda minutes: (NOW.astimezone(UTC) + timedelta(minutes=minutes)).astimezone(
        LONDON
    )
)


@seed(1)
@settings(max_examples=300)
@given(st.lists(WORDS, max_size=8).map(" ".join) | st.text(max_size=20), MOMENTS)
def test_any_words_give_a_future_time_or_none(text, now):
    days = find_days(text, now)
    assert days is None or days.first <= days.last
    for found in (
        find_when(text, now),
        parse_when(text, now),
        parse_repeat(text, now, None),
    ):
        edges = [edge for span in found.spans for edge in span]
        assert edges == sorted(edges)
        assert not (found.problem and (found.due or found.repeat))
        if isinstance(found.due, datetime):
            assert found.due.tzinfo is LONDON
            assert found.due.timestamp() >= now.timestamp()
        elif found.due:
            assert found.due >= now.date()
        if found.repeat:
            assert check_rule(found.repeat, found.due) == found.repeat


@seed(2)
@given(st.integers(1, 900 * 24 * 60))
def test_what_is_spoken_reads_back(minutes):
    due = (NOW.astimezone(UTC) + timedelta(minutes=minutes)).astimezone(LONDON)
    found = parse_when(ENGLISH.render(spoken.moment(due, NOW), "when"), NOW)
    assert found.problem is not Problem.UNCLEAR
    assert found.due.replace(tzinfo=None) == due.replace(tzinfo=None)

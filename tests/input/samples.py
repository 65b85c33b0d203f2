"""Good input of every kind."""

from tests.docs.manual import conversations
from tests.hub.calendars.ics import calendar, event, when
from tests.language import test_repeat, test_when, test_when_repeats

SENTENCES = [said for talk in conversations().values() for said, _ in talk]
TIMES = [row[0] for row in (*test_when.PHRASES, *test_when_repeats.PHRASES)]
RULES = [
    f"FREQ={pattern}{end}"
    for pattern in (*test_repeat.PATTERNS, "MINUTELY;INTERVAL=30", "HOURLY;BYDAY=MO")
    for end in ("", ";COUNT=7", ";WKST=SU;UNTIL=20310101T000000Z")
]
TITLES = [
    "Get ginger #grocery",
    "Plasters (#pharmacy, #grocery) for gate #4",
    "See https://example.org/a#work and #home-office#work",
    "Return the kettle to Tesco when I leave home",
    "2 pints of milk, eggs and mac and cheese",
    "Staying in Lisbon until 3 March",
    "Working from home, 10 Downing St, London SW1A 2AA",
]
FEELINGS = [
    "I'm really stressed about the deadline, but not sad",
    "Feeling great today! My sister is worried though",
    "We regret to inform you that your application was unsuccessful",
    'Congratulations, you passed. She said "I am so tired"',
]
PLACES = {
    "categories": ["grocery", "gym"],
    "destinations": {
        "qfc": {"name": "QFC", "categories": ["grocery", "pharmacy"]},
        "cafe": {"name": "Café Zoë", "categories": ["gym"], "aliases": ["Zoë's"]},
    },
}
ZONE = """BEGIN:VTIMEZONE
TZID:Custom
BEGIN:STANDARD
DTSTART:16010101T030000
TZOFFSETFROM:+0200
TZOFFSETTO:+0100
RRULE:FREQ=YEARLY;INTERVAL=1;BYDAY=-1SU;BYMONTH=10
END:STANDARD
BEGIN:DAYLIGHT
DTSTART:16010101T020000
TZOFFSETFROM:+0100
TZOFFSETTO:+0200
RRULE:FREQ=YEARLY;INTERVAL=1;BYDAY=-1SU;BYMONTH=3
END:DAYLIGHT
END:VTIMEZONE""".replace("\n", "\r\n")
FEED = calendar(
    "X-WR-TIMEZONE:Europe/London",
    ZONE,
    event("Café with Zoë", "Custom:20270113T100000", None, "DURATION:PT1H30M", uid="c"),
    event(
        "Stand-up",
        "Europe/London:20261230T091500",
        "Europe/London:20261230T093000",
        "RRULE:FREQ=WEEKLY;INTERVAL=1;BYDAY=WE,TH;UNTIL=20280101T000000Z",
        when("EXDATE", "Europe/London:20270114T091500"),
        "RDATE;VALUE=PERIOD:20270115T120000Z/PT1H",
        uid="s",
    ),
    event(
        "Late stand-up",
        "20270113T111500Z",
        "20270113T113000Z",
        when("RECURRENCE-ID", "Europe/London:20270113T091500"),
        "SEQUENCE:2",
        uid="s",
    ),
    event("Bins", "20261214", "20261215", "RRULE:FREQ=MONTHLY;BYMONTHDAY=14;COUNT=9"),
    event("Pills", "20270112T200000", None, "RRULE:FREQ=HOURLY;INTERVAL=24;COUNT=2"),
)
USER_MD = """# About Zoë

- Likes tea

```
## Daily Context
```

## Daily Context

### Today (2026-03-01)
- Dentist at 09:00

Notes
-----
§
Allergic to nuts
"""

"""What a feed's text means."""

from datetime import date
import re

from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.aide.hub.calendars.model import Event

from .ics import Publisher, calendar, event, read, starts, titles, when

GOOD = event("Good", "20270113T090000Z", "20270113T100000Z")
TODAY, WEEKLY = "01-13", "RRULE:FREQ=WEEKLY"


def zone(name, offset, *lines):
    return "\r\n".join(
        [
            f"BEGIN:VTIMEZONE\r\nTZID:{name}\r\nBEGIN:STANDARD",
            f"DTSTART:16010101T000000\r\nTZOFFSETFROM:{offset}\r\nTZOFFSETTO:{offset}",
            *lines,
            "END:STANDARD\r\nEND:VTIMEZONE",
        ]
    )


async def test_an_event_keeps_its_status_and_place_but_not_its_alarms(ann, publish):
    alarm = "BEGIN:VALARM\r\nUID:x\r\nDURATION:P9D\r\nLOCATION:No\r\nEND:VALARM"
    lines = (r"LOCATION:Oslo\, Norway", "X-MICROSOFT-CDO-BUSYSTATUS:OOF")
    publish(event("Away", "20270113", None, alarm, *lines, uid="a"), GOOD)
    (reading,) = await read(ann)
    assert reading.events[0] == Event(
        "Away", date(2027, 1, 13), date(2027, 1, 14), "Oslo, Norway", "OOF", "a"
    )
    assert reading.events[1].shown_as is None


async def test_the_range_is_half_open(ann, publish):
    publish(
        event("Yesterday", "20270112", "20270113"),
        event("Tomorrow", "20270114", "20270115"),
        event("Until midnight", "20270112T230000Z", "20270113T000000Z"),
        event("At midnight", "20270113T000000Z"),
        event("Sabbatical", "20260101", "20280101"),
        event("Long", "20261201T090000Z", None, "DURATION:PT1200H"),
        event("Same day", "20270113", "20270113"),
        event("Far east", "Pacific/Kiritimati:20270114T090000"),
    )
    expected = ["Sabbatical", "Long", "At midnight", "Same day", "Far east"]
    assert await titles(ann) == expected


async def test_cancelled_events_are_dropped(ann, publish):
    replaces = when("RECURRENCE-ID", "20270113")
    publish(
        event("Off", "20270113", None, "STATUS:CANCELLED"),
        event("Canceled: Review", "20270113", None, "STATUS:CONFIRMED"),
        event("Cancelled trains meeting", "20270113"),
        event("Office", "20270106", None, WEEKLY, uid="o"),
        event("Canceled: Office", "20270113", None, replaces, uid="o"),
    )
    assert await titles(ann) == ["Cancelled trains meeting"]


async def test_a_moved_occurrence_is_only_on_its_new_day(ann, publish):
    replaces = when("RECURRENCE-ID", "GMT Standard Time:20270113T000000")
    publish(
        event("Office", "20270106", None, f"{WEEKLY};UNTIL=20270114", uid="o"),
        event("Office", "20270202", None, replaces, "SEQUENCE:1", uid="o"),
        event("Office", "20270302", None, replaces, "SEQUENCE:2", uid="o"),
    )
    assert await titles(ann) == []
    assert await titles(ann, "2027-02-02") == []
    assert await titles(ann, "2027-03-02") == ["Office"]


async def test_a_change_to_this_and_later_occurrences(ann, publish):
    replaces = "RECURRENCE-ID;RANGE=THISANDFUTURE:20261007T090000Z"
    publish(
        event("Old", "20260902T090000Z", None, WEEKLY, uid="o"),
        event("New", "20261007T110000Z", None, replaces, uid="o"),
    )
    assert await starts(ann) == ["01-13T11:00"]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([f"{WEEKLY};COUNT=3"], ["12-30", "01-06", TODAY]),
        (["RRULE:FREQ=DAILY;INTERVAL=14;COUNT=2"], ["12-30", TODAY]),
        ([f"{WEEKLY};UNTIL=20270113"], ["12-30", "01-06", TODAY]),
        ([f"{WEEKLY};UNTIL=20270113T085900"], ["12-30", "01-06"]),
        ([f"{WEEKLY};COUNT=3", "EXDATE:20270106T090000Z"], ["12-30", TODAY]),
        (["RDATE:20270113T090000Z,20270301T090000Z"], ["12-30", TODAY]),
        (["RDATE;VALUE=PERIOD:20270113T090000Z/PT1H"], ["12-30", TODAY]),
        (["RRULE:FREQ=MONTHLY;BYDAY=2WE;"], ["12-30", TODAY]),
    ],
)
async def test_repeats(home, ann, publish, lines, expected):
    publish(event("Gym", "Europe/London:20261230T090000", None, *lines))
    assert [s[:5] for s in await starts(ann, "2026-12-28", 30)] == expected
    assert await titles(ann) == (["Gym"] if TODAY in expected else [])
    assert home.repairs == []


async def test_events_that_share_a_uid(ann, publish):
    publish(
        event("Superseded", "20270113", uid="same"),
        event("One", "20270113", None, "SEQUENCE:1", uid="same"),
        event("Two", "20270113", None, "SEQUENCE:1", uid="same"),
    )
    assert await titles(ann) == ["One", "Two"]


@pytest.mark.parametrize(
    ("name", "header", "expected"),
    [
        ("Eastern Standard Time", [], "14:00"),
        ("europe/paris", [], "08:00"),
        ("/mozilla.org/20050126_1/Europe/Paris", [], "08:00"),
        ('"(UTC+02:00) A, B"', [zone(r"(UTC+02:00) A\, B", "+0200")], "07:00"),
        ("Nowhere", [], "09:00"),
        ("Nowhere", ["X-WR-TIMEZONE:Europe/Paris"], "08:00"),
    ],
)
async def test_zones(ann, publish, name, header, expected):
    publish(*header, event("Call", f"{name}:20270113T090000"))
    assert await starts(ann) == [f"01-13T{expected}"]


async def test_a_custom_zone_stays_in_its_feed(home, ann):
    name = "Customized Time Zone"
    call = event("Call", f"{name}:20270113T090000")
    for feed, zones in enumerate(([zone(name, "+0300")], [zone(name, "-0500")], [])):
        url = f"https://calendar.example/{feed}"
        Publisher(home, url, calendar(*zones, call))
        await ann.add("feed", name=f"Feed {feed}", url=url)
    assert [r.events[0].start.hour for r in await read(ann)] == [6, 14, 9]


@pytest.mark.parametrize(
    "bad",
    [
        event("Private", "20271345T990000Z"),
        event("Private", "20270113", "soon"),
        event("Private", "20270113", None, "DURATION:20270114"),
        "BEGIN:VEVENT\r\nSUMMARY:Private\r\nEND:VEVENT",
        zone("Z", "+0100", "RRULE:FREQ=SECONDLY")
        + "\r\n"
        + event("Private", "Z:20270113T090000"),
        *(
            event("Private", "20200101T090000Z", None, f"RRULE:{rule}")
            for rule in (
                "FREQ=SOMETIMES",
                "FREQ=SECONDLY",
                "FREQ=MINUTELY",
                "FREQ=DAILY;INTERVAL=0",
                "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30",
                "FREQ=DAILY;INTERVAL=7;BYDAY=MO",
                "FREQ=HOURLY;BYSETPOS=2;BYDAY=MO",
            )
        ),
    ],
    ids=lambda text: text.split("\r\n")[-2],
)
async def test_a_bad_event_is_skipped_and_reported(home, ann, publish, caplog, bad):
    publish(bad, GOOD)
    assert await titles(ann) == ["Good"]
    (issue,) = (
        i for i in ir.async_get(home.hass).issues.values() if i.domain == "aide"
    )
    assert issue.translation_key == "feed_events_skipped"
    assert issue.translation_placeholders["count"] == "1"
    assert "Private" not in f"{issue}{caplog.text}"

    publish(GOOD)
    await home.wait(minutes=10)
    await read(ann)
    assert home.repairs == []


async def test_a_bad_override_costs_only_its_occurrence(home, ann, publish):
    publish(
        event("Office", "20270106", None, WEEKLY, uid="o"),
        event("Office", "nonsense", None, when("RECURRENCE-ID", "20270113"), uid="o"),
    )
    assert await starts(ann, "2027-01-06", 15) == ["01-06", "01-20"]
    assert home.repairs == ["feed_events_skipped"]


async def test_a_short_read_does_not_clear_what_a_long_one_found(home, ann, publish):
    publish(GOOD, event("Later", "20270210T090000Z", None, "RRULE:FREQ=SECONDLY"))
    await read(ann, days=42)
    await read(ann)
    assert home.repairs == ["feed_events_skipped"]


def _folded(text):
    lines = text.encode().split(b"\r\n")
    pieces = ([line[i : i + 7] for i in range(0, len(line), 7)] for line in lines[1:])
    return b"\r\n".join([lines[0], *(b"\r\n\t".join(piece) for piece in pieces)])


SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "lf": lambda text: text.replace("\r\n", "\n"),
    "cr": lambda text: text.replace("\r\n", "\r"),
    "blank lines": lambda text: "\r\n" + text.replace("\r\n", "\r\n\r\n"),
    "trailing spaces": lambda text: text.replace("\r\n", "  \r\n"),
    "no last newline": str.rstrip,
    "lower case": lambda text: re.sub("(?!Caf)[A-Z]", lambda m: m[0].lower(), text),
    "folded inside a character": _folded,
}


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
async def test_files_as_people_save_them(ann, work, save):
    lines = (f"{WEEKLY};BYDAY=WE", "X-MICROSOFT-CDO-BUSYSTATUS:OOF", "DURATION:PT1H")
    start = "Romance Standard Time:20270106T090000"
    work.body = save(calendar(event("a Café", start, None, *lines)))
    (reading,) = await read(ann)
    seen = [
        (e.title, e.start.hour, e.end.hour, e.shown_as == "OOF") for e in reading.events
    ]
    assert seen == [("a Café", 8, 9, True)]


def _with_title(title, others):
    """Return a calendar with one event today, among others that are plain ASCII."""
    earlier = [event("Team meeting", "20260113") for _ in range(others)]
    return calendar(*earlier[:37], event(title, "20270113"), *earlier[37:])


WESTERN = "Zoë\u2019s café \u2013 5 €"


@pytest.mark.parametrize("others", [0, 200])
@pytest.mark.parametrize(
    ("title", "saved_as", "declared"),
    [
        ("Встреча", "cp1251", "windows-1251"),
        ("Встреча", "koi8-r", "KOI8-R"),
        ("Schůzka w Łodzi", "iso-8859-2", "ISO-8859-2"),
        ("打ち合わせ", "shift_jis", "Shift_JIS"),
        (WESTERN, "cp1252", "windows-1252"),
        # Names that nobody knows
        ("Встреча", "utf-8", "klingon"),
        ("Café", "cp1252", "klingon"),
        # Wrong declarations
        ("Встреча", "utf-8", "windows-1251"),
        ("Встреча 🎉", "utf-8", "ISO-8859-1"),
        ("Встреча", "utf-8-sig", "Shift_JIS"),
        ("Встреча", "utf-16", "utf-8"),
        (WESTERN, "cp1252", "UTF-8"),
        (WESTERN, "cp1252", "ISO-8859-1"),
        ("Café", "cp1252", "utf-16"),
    ],
)
async def test_a_declared_charset(ann, work, title, saved_as, declared, others):
    work.headers = {"Content-Type": f"text/calendar; charset={declared}"}
    work.body = _with_title(title, others).encode(saved_as)
    assert await titles(ann) == [title]


@pytest.mark.parametrize(
    ("title", "saved_as"),
    [
        (WESTERN, "cp1252"),
        ("§±÷°" * 60, "utf-8"),
        ("charset=koi8-r Встреча", "utf-8"),
        # In UTF-16, these hold the bytes of a line end and a space.
        ("👩\u200d⚕ મારી સભા છે", "utf-16"),
    ],
)
async def test_no_declared_charset(ann, work, title, saved_as):
    work.body = _with_title(title, 0).encode(saved_as)
    assert await titles(ann) == [title]


@pytest.mark.parametrize("charset", ["utf-8", "shift_jis"])
async def test_a_fold_at_any_byte(ann, work, charset):
    title = "打ち合わせ" * 7
    work.headers = {"Content-Type": f"text/calendar; charset={charset}"}
    encoded = title.encode(charset)
    folded = b"\r\n ".join(bytes([byte]) for byte in encoded)
    work.body = _with_title(title, 0).encode(charset).replace(encoded, folded)
    assert await titles(ann) == [title]


@pytest.mark.parametrize(
    ("title", "saved_as", "declared", "stray"),
    [
        ("Встреча", "utf-8", "", "€".encode()[:2]),
        ("Встреча", "utf-8", "utf-8", b"\xe9"),
        ("Встреча", "utf-8-sig", "", b"\xe9"),
        ("Встреча", "cp1251", "windows-1251", b"\x98"),
        (WESTERN, "cp1252", "", b"\x81"),
    ],
)
async def test_a_bad_byte_spoils_no_other_value(
    ann, work, title, saved_as, declared, stray
):
    work.headers = {"Content-Type": f"text/calendar; charset={declared}"}
    text = calendar(event(title, "20270113", None, "LOCATION:?", "DESCRIPTION:?"))
    work.body = text.encode(saved_as).replace(b"?", stray)
    assert await titles(ann) == [title]

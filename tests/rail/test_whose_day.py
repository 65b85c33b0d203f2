"""Whose day a marker is about, and how sure that is."""

import pytest

from custom_components.aide.catalog.markers import DEFAULT_WORDS, Markers
from tests.hub.calendars.ics import URL, calendar, event

DOUBT, UNMARKED = ("ambiguous", True), ("ambiguous", False)
TITLES = {
    "leave": "A/L; AL; Sam A/L; Annual leave - Sam Jones; Sam's day off; I am on leave;"
    "Jones, Sam: PTO; OOO - annual leave; Sam & Priya holiday; Sam is on holiday",
    "home": "Sam WFH; WFH (Sam); [Sam J] WFH; WFH today; Working Elsewhere; WFH 🏠;"
    "Home office; SAM - WFH",
    "office": "Office - London; Sam in the office; Office (Leeds)",
    "none": "Annual leave - Priya; Priya A/L; Priya Patel - OOO; WFH (Tom); Al WFH;"
    "Al - holiday; Xanthe's day off; Xanthe Okoro on leave; Priya in office; ;"
    "Annual leave: Priya Patel; Priya WFH (PM); Holiday - Zork; Office party;"
    "Home Depot run; Project kick-off; Priya - annual leave (Spain); ???",
    "doubt": "Annual leave - Spain; WFH (plumber); WFH AM; A/L (p.m.); ½ day leave;"
    "Half day; Morning off; WFH until 11; Leave from 1pm; WFH?; Maybe WFH; Not WFH;"
    "Holiday in Spain; Sam Patel WFH; Samuel in office; SJ - WFH; Office / WFH;"
    "London office; Office PM; Annual leave - Xanthe; Leave (Priya covering);"
    "Holiday with Priya; School holiday; Office 9-1; Charlotte Street office;"
    "Office Manchester; Office (Charlotte Street)",
}


@pytest.mark.parametrize("meaning", TITLES)
def test_titles(meaning):
    markers = Markers(DEFAULT_WORDS, ["Sam Jones"], ["Zork"])

    def read(title):
        marks = markers.marks(title.strip(), None)
        return next((m.kind if m.sure else "doubt" for m in marks), "none")

    titles = TITLES[meaning].split(";")
    assert {it: read(it) for it in titles} == dict.fromkeys(titles, meaning)


def test_a_chosen_marker_may_look_like_a_name_or_a_half_day():
    markers = Markers({"office": ["Charlotte", "Early shift 6am"]})
    for title in ("Charlotte", "Early shift 6am"):
        assert [(m.kind, m.sure) for m in markers.marks(title, None)] == [
            ("office", True)
        ]


async def outcome(commuter):
    """Return the gate, and whether a cancellation is told if unmarked days are not."""
    await commuter.set_up(unmarked_day="skip")
    commuter.train().cancel()
    await commuter.until("07:16")
    assert bool(commuter.sim.requests) is bool(commuter.alerts)
    return (await commuter.status())["gate"], bool(commuter.alerts)


async def test_a_colleagues_leave_does_not_silence_a_cancellation(ride):
    await ride.mark("Annual leave - Priya")
    ride.train().cancel()
    await ride.until("07:16")
    assert ride.alerts == ["08:15 to London Paddington is cancelled"]


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        ([("Ann WFH",)], ("home", False)),
        ([("Annual leave - Zork",)], UNMARKED),
        ([("Annual leave - Spain",)], DOUBT),
        ([("A/L", "09:00", "13:00")], DOUBT),
        ([("Annual leave - Priya",), ("Office",)], ("office", True)),
        ([("Annual leave - Xanthe",), ("WFH",)], ("home", False)),
        ([("Office PM",), ("WFH",)], DOUBT),
    ],
)
async def test_titles_on_a_calendar(home, commuter, events, expected):
    home.hass.states.async_set("person.zork", "home", {"friendly_name": "Zork"})
    for each in events:
        await commuter.mark(*each)
    assert await outcome(commuter) == expected


@pytest.mark.parametrize(
    ("title", "status", "expected"),
    [
        ("Deep work", "WORKINGELSEWHERE", ("home", False)),
        ("Office - Leeds", "WORKINGELSEWHERE", DOUBT),
        ("Annual leave - Spain", "OOF", ("leave", False)),
        ("Annual leave - Spain", "FREE", DOUBT),
        ("WFH (plumber)", "BUSY", ("home", False)),
        ("Off to London", "BUSY", DOUBT),
        ("Holiday party", "BUSY", DOUBT),
        ("Annual leave - Priya", "BUSY", UNMARKED),
        ("Annual leave - Priya", "OOF", DOUBT),
        ("Annual leave (PM)", "OOF", DOUBT),
        ("WFH", "TENTATIVE", DOUBT),
    ],
)
async def test_outlooks_status(home, commuter, title, status, expected):
    line = f"X-MICROSOFT-CDO-BUSYSTATUS:{status}"
    home.network.get(URL, text=calendar(event(title, "20270114", "20270115", line)))
    await commuter.person.add("feed", name="Outlook", url=URL)
    assert await outcome(commuter) == expected

"""German times, read by the same engine."""

from datetime import timedelta

import pytest

from custom_components.aide.language.locale import Locale
from custom_components.aide.language.messages import ENGLISH, Language
from custom_components.aide.language.when import (
    find_days,
    find_when,
    parse_length,
    parse_when,
    without_spans,
)
from custom_components.aide.reminders.timing import resolve

from .test_when import NOW, rows, shown
from .test_when_accounting import schedules

GERMAN = Locale(Language("de"), "DE", (51.5, 0))


@pytest.mark.parametrize(
    ("phrase", "expected"),
    rows("""
        um halb acht | 01-13 19:30
        um halb eins | 01-14 12:30
        um viertel acht | 01-13 19:15
        um dreiviertel acht | 01-13 19:45
        um fünf vor halb acht | 01-13 19:25
        um fuenf nach halb acht | 01-13 19:35
        um viertel nach sieben | 01-13 19:15
        um zehn vor acht | 01-13 19:50
        um ein Uhr | 01-14 13:00
        um siebzehn Uhr dreißig | 01-13 17:30
        um 17.30 Uhr | 01-13 17:30
        um 8 Uhr morgens | 01-14 08:00
        abends um halb acht | 01-13 19:30
        um 3 Uhr nachts | 01-14 03:00
        morgen | 01-14
        heute Morgen | past
        morgen fruh um 6 | 01-14 06:00
        am Morgen | 01-14 08:00
        uebermorgen Mittag | 01-15 12:00
        Montagabend | 01-18 18:00
        am Montag Morgen | 01-18 08:00
        nächste Woche Dienstag | 01-19
        Ende des Monats | 01-31
        am 3. Mai | 05-03
        am dritten Mai 2028 | 2028-05-03
        am 3.5. um 9 | 05-03 09:00
        am Freitag, den 22. Januar | 01-22
        am ersten Montag im März | 03-01
        am Ostermontag | 03-29
        zwei Tage vor Heiligabend | 12-22
        in einer Viertelstunde | 01-13 14:15
        in anderthalb Stunden | 01-13 15:30
        in 1,5 Stunden | 01-13 15:30
        heute in einer Woche | 01-20
        Freitag in zwei Wochen | 01-29
        in fünf Werktagen | 01-20
        eine Stunde vor Sonnenuntergang | 01-13 15:16
        um 5, nein, um 6 | 01-13 18:00
        um 15 Uhr New Yorker Zeit | 01-13 20:00
        um 15 Uhr Moskauer Zeit | unclear
        um 5 oder 6 | unclear
        jeden Morgen um 7 | 01-14 07:00 DAILY
        montagabends | 01-18 18:00 WEEKLY;BYDAY=MO
        montags und donnerstags um 18 Uhr | 01-14 18:00 WEEKLY;BYDAY=MO,TH
        alle zwei Wochen | 01-27 WEEKLY;INTERVAL=2
        jeden ersten Montag im Monat | 02-01 MONTHLY;BYDAY=1MO
        dreimal am Tag | 01-13 20:00 DAILY;BYHOUR=8,14,20
        jeden Tag außer Sonntag | 01-14 DAILY;BYDAY=MO,TU,WE,TH,FR,SA
        jeden Tag bis Freitag | 01-14 DAILY;UNTIL=20270115T235959
    """),
)
def test_a_phrase_alone_and_in_mid_clause(phrase, expected):
    assert schedules(parse_when(phrase, NOW, GERMAN)) == expected
    text = f"erinnere mich daran, die Uhr {phrase} aufzuziehen"
    found = find_when(text, NOW, GERMAN)
    assert schedules(found) == expected
    rest = without_spans(text, found.spans)
    assert rest == "erinnere mich daran, die Uhr aufzuziehen"


@pytest.mark.parametrize(
    "title",
    [
        "2 Zitronen zu kaufen",
        "Oma guten Morgen zu sagen",
        "anzurufen, um 2 Karten zu bestellen",
        "auf die Katze acht zu geben",
        "die Heizung um 2 Grad zu senken",
        "„Morgen um acht“ zu lesen",
    ],
)
def test_a_title_keeps_its_own_words(title):
    assert shown(find_when(f"erinnere mich, {title}", NOW, GERMAN)) == ""
    found = find_when(f"erinnere mich am Freitag, {title}", NOW, GERMAN)
    assert (shown(found), found.phrase) == ("01-15", "am Freitag")


def test_lengths_and_questions():
    assert parse_length("eine halbe Stunde", GERMAN) == timedelta(minutes=30)
    assert parse_length("um 10 Minuten", GERMAN) == timedelta(minutes=10)
    days = find_days("was steht diese Woche an", NOW, GERMAN)
    assert (days.first.day, days.last.day) == (13, 17)


def test_an_action_may_still_be_in_english():
    timing = resolve({"when": "tomorrow at 9 am", "repeat": "täglich"}, NOW, GERMAN)
    assert (f"{timing.due:%d %H}", timing.repeat.rule) == ("14 09", "FREQ=DAILY")


@pytest.mark.parametrize(
    "part", ["writing", "names", "prepositions", "patterns", "words"]
)
def test_the_files_have_the_same_keys(part):
    german = GERMAN.language.read("times")
    assert german[part].keys() == ENGLISH.read("times")[part].keys()

import pytest

from custom_components.aide.catalog.places import Place, PlaceBook

BOOK = PlaceBook(
    [
        Place("QFC", ("grocery",)),
        Place("Trader Joe's", ("grocery",)),
        Place("Sainsbury", ("grocery",)),
        Place("Costco", ("grocery",)),
        Place("Costco Pharmacy", ("pharmacy",)),
        Place("Café Müller", ("restaurant",), ("12 Hauptstraße",)),
        Place("M&S", ("grocery",)),
        Place("HQ", ("work",), ("office",)),
    ]
)


@pytest.mark.parametrize(
    ("destination", "name"),
    [
        ("qfc woodinville", "QFC"),
        ("Woodinville QFC, WA", "QFC"),
        ("QFCX", None),
        ("TRADER JOES", "Trader Joe's"),
        ("Trader Joe’s #129", "Trader Joe's"),
        ("Sainsbury's Local", "Sainsbury"),
        ("Costco Pharmacy Kirkland", "Costco Pharmacy"),
        ("Costco Kirkland", "Costco"),
        ("CAFE MULLER", "Café Müller"),
        ("12 Hauptstrasse, Bonn", "Café Müller"),
        ("M & S Foodhall", "M&S"),
        ("home", "Home"),
        ("Work", "Work"),
        ("Office", "HQ"),
        ("The Home Depot", None),
        ("Post Office", None),
        ("Work Wear World", None),
        ("", None),
    ],
)
def test_names_match_on_whole_words(destination, name):
    place = BOOK.find(destination)
    assert (place and place.name) == name

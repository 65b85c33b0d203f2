"""Chains, independents and addresses, by name alone."""

from pathlib import Path

from hypothesis import given, settings, strategies as st
import pytest

from custom_components.aide.catalog import businesses
from custom_components.aide.catalog.businesses import is_address, recognise
from custom_components.aide.catalog.categories import DEFAULT_CATEGORIES
from custom_components.aide.catalog.places import Place
from scripts.update_chains import VERSION


@pytest.mark.parametrize(
    ("country", "text", "name", "categories"),
    [
        ("GB", "Tesco Extra Watford", "Tesco Extra", "grocery"),
        ("GB", "TESCO'S, 4 Station Road", "Tesco", "grocery"),
        ("GB", "Watford Tesco", "Tesco", "grocery"),
        ("GB", "Tesco Pharmacy", "Tesco Pharmacy", "pharmacy"),
        ("GB", "Morrisons St Albans", "Morrisons", "grocery"),
        ("GB", "Sainsbury’s Hospital Road", "Sainsbury's", "grocery"),
        ("GB", "Boots Waterloo Station", "Boots", "pharmacy"),
        ("GB", "Boots Opticians", "Boots Opticians", "medical"),
        ("GB", "Costa Coffee Royal Free Hospital", "Costa", "restaurant"),
        ("US", "Home Depot #4702", "The Home Depot", "hardware"),
        ("US", "Fred Meyer Ballard", "Fred Meyer", "grocery pharmacy"),
        ("US", "CVS MinuteClinic", "CVS MinuteClinic", "medical"),
        ("US", "In-N-Out", "In-N-Out Burger", "restaurant"),
        ("US", "7-Eleven", "7-Eleven", "grocery"),
        ("US", "Smith's Albuquerque", "Smith's", "grocery"),
        ("DE", "Aldi Lindenstraße 7", "Aldi", "grocery"),
        ("DE", "Rossmann Hauptbahnhof", "Rossmann", "pharmacy"),
        ("NL", "Praxis", "Praxis", "hardware"),
        ("AU", "Woolworths", "Woolworths", "grocery"),
        (None, "Lidl", "Lidl", "grocery"),
    ],
)
def test_chains(country, text, name, categories):
    expected = Place(name, tuple(categories.split()), source="chain")
    assert recognise(text, country) == expected


@pytest.mark.parametrize(
    ("country", "text", "categories"),
    [
        ("US", "Riverside Dental", "medical"),
        ("US", "Smith's Family Dentistry", "medical"),
        ("US", "Market Street Dental Studio", "medical"),
        ("US", "Mercy Hospital Pharmacy", "pharmacy"),
        ("US", "Oak Grocery & Pharmacy", "grocery pharmacy"),
        ("US", "The Old Hardware Store Cafe & Bakery", "restaurant"),
        ("GB", "Little Acorns Nursery", "daycare"),
        ("DE", "Apotheke am Krankenhaus", "pharmacy"),
        ("DE", "Kinderzahnarztpraxis Weber", "medical"),
        ("DE", "Kindertagesstätte Regenbogen", "daycare"),
        ("FR", "Café de l'Hôpital", "restaurant"),
        ("FR", "Hôpital Saint-Louis", "medical"),
        ("NL", "Huisartsenpraktijk De Linde", "medical"),
        ("ES", "Ferretería López", "hardware"),
    ],
)
def test_independents(country, text, categories):
    expected = Place(text, tuple(categories.split()), source="generic")
    assert recognise(text, country) == expected


@pytest.mark.parametrize("rest", [", 4 Mill Lane, Ely", " 4 Mill Lane", " - Ely"])
def test_an_independent_is_named_without_its_address(rest):
    assert recognise(f"Riverside Dental{rest}", "GB").name == "Riverside Dental"


@pytest.mark.parametrize(
    ("country", "texts"),
    [
        ("GB", "Asda Petrol Station; Asda Distribution Centre; Tesco, Car Park"),
        ("GB", "Market Street; Hospital Road; Iceland Road; Market Harborough"),
        ("GB", "The Butchers Arms; The Chemist Bar; Laptop Hospital; Co-op Bank"),
        ("GB", "Oak Veterinary Surgery; Nursery Lane Primary School; Wegmans"),
        ("US", "Costco Tire Center; Target Field; Target Center; Subway Station"),
        ("US", "Costa Mesa; Lucky Strike; Wendy's Hair Salon; Sky Nursery; Shell"),
        ("US", "Hospital Station; Restaurant Depot; School of Dentistry"),
        ("DE", "Tierarztpraxis Klein; Parkhaus Klinikum; Bauhaus Museum"),
        ("FR", "Clinique vétérinaire du Parc; Avenue du Général Leclerc"),
        ("NL", "Dierenkliniek West; Ziekenhuisweg"),
        ("AU", "Target"),
        ("ZA", "Woolworths"),
    ],
)
def test_lookalikes(country, texts):
    assert [text for text in texts.split("; ") if recognise(text, country)] == []


@pytest.mark.parametrize(
    "text",
    [
        "12 Market Street",
        "221B Baker St, London NW1 6XE",
        "Flat 2, 9 Mill Lane",
        "1200 NE 45th St Seattle",
        "WD17 2UB",
        "98072",
        "Karl-Marx-Allee 3, 10178 Berlin",
        "Berliner Straße 7a",
        "Am Markt 5",
        "8 bis rue de la Paix",
        "Kerkstraat 14",
        "Calle Mayor, 5",
        "51.5074, -0.1278",
        "47°36'22\"N 122°19'55\"W",
        "Dropped pin",
        "Repère placé",
    ],
)
def test_addresses(text):
    assert is_address(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "7-Eleven",
        "7-Eleven Main Street",
        "99 Ranch Market",
        "5th Avenue Pharmacy",
        "Tesco, 12 High Street",
        "Aldi Lindenstraße 7",
        "Café 21",
        "Mitre 10",
        "Route 66 Diner",
    ],
)
def test_not_addresses(text):
    assert not is_address(text)


@settings(deadline=None)
@given(st.text(), st.sampled_from(["GB", "US", "", None]))
def test_any_text_is_safe(text, country):
    place = recognise(f"Tesco {text}", country) or recognise(text, country)
    assert place is None or set(place.categories) <= set(DEFAULT_CATEGORIES)


def test_the_table_ships_with_its_version_and_notice():
    data = Path(businesses.__file__).with_name("data")
    notice = (data / "chains.LICENSE.txt").read_text("utf-8")
    assert VERSION in notice
    assert "Redistribution and use in source and binary forms" in notice
    assert VERSION in (data / "chains.txt").read_text("utf-8").partition("\n")[0]

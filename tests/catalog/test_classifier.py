"""Guessing where a to-do is done."""

import time
import tracemalloc

import pytest

from custom_components.aide.catalog.categories import DEFAULT_CATEGORIES
from custom_components.aide.catalog.classifier import Guess, classify, lexicon, load

_SURE = {
    "grocery": [
        "buy oat milk",
        "Don't forget to pick up 2 lbs of courgettes for Sunday",
        "eggs, flour, plasters",
        "half a bag of lemons",
        "we're out of washing-up liquid",
        "the rice is running low",
        "walk the dog and buy bread",
        "mac & cheese",
        "pancake mix",
        "Jalapeños x3",
        "brocoli",
        "buy water",
        "get plasters at the supermarket",
        "do the food shopping",
        "straws",
        "Gatorade zero",
        "frozen lasagne",
        "baking potatoes",
        "flour to make bread",
        "run to the store",
        "pop round to the Asian grocery store",
        "make a quick Costco run",
        "stop at the fish market",
    ],
    "pharmacy": [
        "pick up Mum's prescription",
        "refill lisinopril",
        "Your prescription is ready to collect",
        "Rx #12345 is now available",
        "Your CVS order has arrived",
        "tooth paste",
        "cough syrup",
        "ibuprofen tablets",
        "Advil PM",
        "Zorbatol 20mg",
        "get a flu jab at the chemist",
        "take the prescription to the pharmacy",
    ],
    "hardware": [
        "paint brushes",
        "ladder",
        "go to the paint store",
        "buy nuts and bolts",
        "get six 2x4s",
        "need rawl plugs for the shelf",
        "plumbing pipe",
        "return the drill to Screwfix",
    ],
    "medical": [
        "dentist at 3",
        "see Dr. Okafor",
        "take Ada to the paediatrician",
        "get my knee looked at",
        "thyroid blood test",
        "check cholesterol",
    ],
    "home": ["water the ferns when I get home", "look for the passport at home"],
    "work": ["Work: print the slides", "bring the charger to the office"],
    "daycare": ["take spare nappies to nursery"],
    "restaurant": ["ask about my scarf at the restaurant"],
}


@pytest.mark.parametrize(
    ("text", "category"),
    [(text, category) for category, texts in _SURE.items() for text in texts],
)
def test_a_clear_item_is_acted_on(text: str, category: str) -> None:
    guess = classify(text, DEFAULT_CATEGORIES)
    assert guess.category == category
    assert guess.confidence >= 0.7


@pytest.mark.parametrize(
    "text",
    [
        "call the plumber",
        "get a coffee table",
        "cook the chicken",
        "cook rice, beans and fish",
        "take my medicine",
        "the gate code is 4471",
        "Ada is allergic to peanuts",
        "paint the fence",
        "buy an air conditioner",
        "write to the pharmacy",
        "remember to work on the essay",
        "take the dog for his vaccination",
        "mow the lawn",
        "slow cook pork",
        "go to the shoe store",
        "Your parcel is ready to collect",
        "Your prescription is not ready",
        "medicine lecture available",
        "calendar",
        "12 Maple Dr",
        "https://example.com/milk",
        "",
        "🙂 ,, -",
    ],
)
def test_other_items_get_no_guess(text: str) -> None:
    assert classify(text, DEFAULT_CATEGORIES) == Guess()


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("book the dentist", "medical"),
        ("physio exercises", "medical"),
        ("get a present for the midwife", "medical"),
        ("order coffee online", "grocery"),
        ("buy meatballs at Ikea", "grocery"),
        ("spatchcock the turkey", "grocery"),
        ("water", "grocery"),
        ("banana bread", "grocery"),
        ("spaghetti for dinner", "grocery"),
        ("Sunday bake cookies", "grocery"),
        ("get the rice cooking", "grocery"),
        ("get the peas from the freezer", "grocery"),
        ("coffee with Sam", "grocery"),
        ("put the cot in the nursery", "daycare"),
        ("new tablet", "pharmacy"),
        ("buy batteries", "hardware"),
        ("new shoes for work", "work"),
    ],
)
def test_a_doubtful_item_is_only_a_suggestion(text: str, category: str) -> None:
    guess = classify(text, DEFAULT_CATEGORIES)
    assert guess.category == category
    assert 0 < guess.confidence < 0.7


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("take towel to the gym", "gym"),
        ("gym: ask about lockers", "gym"),
        ("buy fish at the pet shop", "pet-shop"),
        ("cancel gym membership", None),
        ("put socks in the gym bag", None),
    ],
)
def test_a_category_of_the_users_own(text: str, category: str | None) -> None:
    guess = classify(text, (*DEFAULT_CATEGORIES, "gym", "pet-shop"))
    assert guess.category == category
    assert (guess.confidence >= 0.7) == (category is not None)


def test_a_removed_category_is_never_given() -> None:
    assert classify("buy milk at the supermarket", ["pharmacy"]) == Guess()
    assert classify("milk, eggs, aspirin", ["pharmacy"]).category == "pharmacy"


def test_the_lists_fit_in_five_megabytes() -> None:
    tracemalloc.start()
    try:
        lexicon.Lexicon()
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 5_000_000


@pytest.mark.parametrize(
    "piece", ["a", "2 ", "milk and ", "at the ", "please ", "egg, ", "eye ", "and buy "]
)
def test_time_grows_in_step_with_length(piece: str) -> None:
    def cost(length: int) -> float:
        text = piece * (length // len(piece))
        start = time.thread_time()
        classify(text, DEFAULT_CATEGORIES)
        return time.thread_time() - start

    load()
    short, long = (min(cost(length) for _ in range(5)) for length in (500, 8000))
    # Sixteen times the text: quadratic work would cost 256 times as much.
    assert long < short * 64

import pytest

from custom_components.aide.catalog.tags import find_tags, strip_tags


@pytest.mark.parametrize(
    ("title", "tags", "shown"),
    [
        ("Ginger #grocery", ("grocery",), "Ginger"),
        ("#GROCERY: ginger", ("grocery",), "ginger"),
        ("Ginger (#Grocery)", ("grocery",), "Ginger"),
        ("Ginger #grocery, then home.", ("grocery",), "Ginger, then home."),
        ("Meds #pharmacy,#grocery!", ("pharmacy", "grocery"), "Meds!"),
        ("Meds #pharmacy#grocery", ("pharmacy", "grocery"), "Meds"),
        ("Meds #grocery & #pharmacy", ("grocery", "pharmacy"), "Meds"),
        ("Meds (#grocery or #pharmacy)", ("grocery", "pharmacy"), "Meds"),
        ("Ginger (#grocery, urgent)", ("grocery",), "Ginger (urgent)"),
        ("Get ginger - #grocery.", ("grocery",), "Get ginger."),
        ('"#grocery" milk', ("grocery",), "milk"),
        ("Gate #4 #grocery", ("4", "grocery"), "Gate #4"),
        ("Learn C#grocery", (), "Learn C#grocery"),
        ("See https://a.example/#grocery", (), "See https://a.example/#grocery"),
        ("#groceryish", ("groceryish",), "#groceryish"),
        ("#grocery", ("grocery",), "#grocery"),
    ],
)
def test_tags(title, tags, shown):
    assert find_tags(title) == tags
    assert strip_tags(title, {"grocery", "pharmacy"}) == shown

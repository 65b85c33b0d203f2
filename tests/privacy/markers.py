"""A word for each private thing, found nowhere else, and the search for them."""

from base64 import b64encode

SECRETS = {
    "rail key": "zqrailkey",
    "look-up key": "zqlookupkey",
    "feed address": "zqfeedpath",
    "feed password": "zqfeedpass",
    "feed login": b64encode(b"ann:zqfeedpass").decode().rstrip("="),
}
WORDS = {
    "item": "zqitem",
    "event": "zqevent",
    "feed event": "zqfeedevent",
    "place": "zqplace",
    "destination": "zqdestination",
    "signal": "zqsignal",
    "commute": "zqcommute",
}
MARKERS = SECRETS | WORDS
EVERYTHING = " ".join(MARKERS.values())


def found_in(value):
    """Name the private things that a value gives away."""
    text = (value if isinstance(value, str) else repr(value)).casefold()
    return {name for name, marker in MARKERS.items() if marker.casefold() in text}

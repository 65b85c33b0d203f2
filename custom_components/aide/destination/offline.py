"""Recognise a chain, a kind of business or an address. Importing reads the tables."""

from dataclasses import replace
import re

from ..catalog import businesses
from .resolve import Destination

# People navigate to a hospital by its car park.
_CAR_PARK = re.compile(r"(?<=hospital)\W+(?:car park|parking)\b.*", re.IGNORECASE)

businesses.load()


def recognise(destination: Destination, country: str | None) -> Destination | None:
    """Return the destination with its place, or as an address, if it is either."""
    name = destination.name or ""
    if businesses.is_address(name):
        return replace(destination, unknown="address")
    if (place := businesses.recognise(_CAR_PARK.sub("", name), country)) is None:
        return None
    # Items say "Tesco" where the chain's own name is "Tesco Extra".
    brand = place.name.split()[0]
    if place.source == "chain" and businesses.recognise(brand, country):
        place = replace(place, aliases=(brand,))
    return replace(destination, place=place)

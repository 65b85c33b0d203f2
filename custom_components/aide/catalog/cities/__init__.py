"""Find the city that a text names. When in doubt there is none."""

from .locations import city_in_location
from .statements import city_in_statement
from .table import load

__all__ = ["city_in_location", "city_in_statement", "load"]

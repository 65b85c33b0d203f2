"""Ask an online service what kind of place a destination is."""

from .finder import Lookup
from .transport import LookupFailedError

__all__ = ["Lookup", "LookupFailedError"]

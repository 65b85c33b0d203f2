"""The sources of train times, behind one interface."""

from .base import KeyRejectedError, Provider, ProviderError, UnknownStationError
from .darwin.client import Darwin
from .transitous.client import Transitous

__all__ = [
    "PROVIDERS",
    "KeyRejectedError",
    "Provider",
    "ProviderError",
    "UnknownStationError",
]

PROVIDERS: dict[str, type[Provider]] = {"darwin": Darwin, "transitous": Transitous}

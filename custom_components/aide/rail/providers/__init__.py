"""The sources of train times, behind one interface."""

from .base import KeyRejectedError, Provider, ProviderError, UnknownStationError

__all__ = [
    "KeyRejectedError",
    "Provider",
    "ProviderError",
    "UnknownStationError",
]

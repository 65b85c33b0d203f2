"""Say numbers, times and repeats in words, since voices read digits unevenly."""

from .moments import clock, moment, when
from .numbers import load, number
from .repeats import repeat

__all__ = ["clock", "load", "moment", "number", "repeat", "when"]

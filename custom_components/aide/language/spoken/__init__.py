"""Say numbers, times and repeats in words, since voices read digits unevenly."""

from .moments import clock, moment, when
from .numbers import number
from .repeats import repeat

__all__ = ["clock", "moment", "number", "repeat", "when"]

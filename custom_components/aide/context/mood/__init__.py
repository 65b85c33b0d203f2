"""Read a mood from English text, and stay quiet when in doubt."""

from .feelings import read_feelings
from .labels import LABELS, Feeling
from .outcomes import read_outcome
from .topics import TOPICS

__all__ = ["LABELS", "TOPICS", "Feeling", "read_feelings", "read_outcome"]

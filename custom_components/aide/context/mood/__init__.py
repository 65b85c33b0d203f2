"""Read a mood from English text, and stay quiet when in doubt."""

from .feelings import read_feelings
from .outcomes import read_outcome
from .topics import TOPICS
from .vocabulary import LABELS, Feeling

__all__ = ["LABELS", "TOPICS", "Feeling", "read_feelings", "read_outcome"]

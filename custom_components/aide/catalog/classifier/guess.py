"""The classifier's answer, and the few levels of confidence that it uses."""

from dataclasses import dataclass

# These rank kinds of evidence and are not probabilities. Aide acts from 0.7.
CERTAIN = 0.95
SURE = 0.85
LIKELY = 0.75
UNSURE = 0.55
FAINT = 0.4


@dataclass(frozen=True)
class Guess:
    """Where a to-do is probably done."""

    category: str | None = None
    confidence: float = 0.0

"""Decide who is in a car that several people have set up."""

from collections.abc import Sequence
from dataclasses import dataclass

_NEAR = 1000
# A polled car's position can be ten minutes old, and its driver's phone this far on.
_FAR = 15_000


@dataclass(frozen=True, slots=True)
class Rider:
    """Someone who may be in the car."""

    entry_id: str
    driving: bool | None = None
    """What their driver entity says, if it says anything."""
    metres: float | None = None
    """From the car, if both positions are known."""


def aboard(riders: Sequence[Rider]) -> list[str]:
    """Return who may be making this trip."""
    if drivers := [rider.entry_id for rider in riders if rider.driving]:
        return drivers
    possible = [rider for rider in riders if rider.driving is None]
    if len(riders) == 1:
        return [rider.entry_id for rider in possible]
    nearest = min((r.metres for r in possible if r.metres is not None), default=0)
    limit = min(_FAR, nearest + max(_NEAR, nearest))
    return [r.entry_id for r in possible if r.metres is None or r.metres <= limit]

"""What the two services share in making a reply."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from .railway import Railway

type Json = dict[str, Any]


class RefusalError(Exception):
    """A reply other than 200."""

    def __init__(self, status: int, body: Json) -> None:
        super().__init__(status, body)
        self.status, self.body = status, body


@dataclass(slots=True)
class Settings:
    """How the servers differ from one installation to the next."""

    row_cap: int = 25
    """Darwin gives no more rows than this, whatever is asked."""
    look_back: bool = True
    """Whether Darwin allows a negative offset."""
    honour_window: bool = True
    """If not, Darwin lists an hour either side of now."""
    services_available: bool = True
    feed: str = "gb-sim"
    """Starts every Transitous id, so changing it is a new import."""


@dataclass(slots=True)
class Answer:
    """One reply in the making."""

    railway: Railway
    settings: Settings
    query: Mapping[str, str]
    generated_at: datetime
    times: set[datetime] = field(default_factory=set)
    """Every time that has been written into it."""

    def number(self, name: str, default: int) -> int:
        """Return a parameter that must be a whole number."""
        try:
            return int(self.query.get(name, default))
        except ValueError:
            words = f"{name} is not a number"
            raise RefusalError(400, {"Message": words, "error": words}) from None


def present(fields: Json) -> Json:
    """Leave out what is empty, as both services do."""
    return {key: it for key, it in fields.items() if it is not None and it != []}

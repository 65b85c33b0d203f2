"""Keep our block in somebody's USER.md. Nothing here imports Home Assistant."""

from .errors import FileError
from .paths import resolve
from .writing import Written, update

__all__ = ["FileError", "Written", "resolve", "update"]

"""Keep our block in somebody's USER.md. Nothing here imports Home Assistant."""

from .disk import FileError
from .paths import resolve
from .writing import Result, Written, update, withdraw, write

__all__ = ["FileError", "Result", "Written", "resolve", "update", "withdraw", "write"]

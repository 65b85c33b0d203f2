"""The reasons why a file is refused or was not written."""

from typing import Literal

type Problem = Literal[
    "path_not_allowed",
    "path_forbidden",
    "path_not_markdown",
    "not_utf8",
    "file_too_large",
    "locked",
    "unwritable",
    "changed",
]


class FileError(Exception):
    """A problem with the file. The message never holds any of its text."""

    def __init__(self, problem: Problem, cause: str = "") -> None:
        super().__init__(cause or problem)
        self.problem = problem

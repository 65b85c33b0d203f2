"""Put a block into a person's file, and say what did not go as planned."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant

from ..const import CONF_CONTEXT_LENGTH, CONF_MAX_CHARS, CONF_PATH
from . import userfile

_CHARACTERS_PER_TOKEN_OF_WINDOW = 0.24
_LEAST_CAP, _GREATEST_CAP = 20_000, 500_000
WARNINGS = {
    "uses_margin": "The file is nearly at its cap, so the smallest block was written.",
    "at_cap": "The rest of the file fills its cap, so it has no block. Trim the file.",
    "not_utf8": "The file is not UTF-8, so it was left alone.",
    "file_too_large": "The file is over 2 MB or 50,000 lines, so it was left alone.",
    "path_not_allowed": "The path is outside the folders that Aide may write to.",
    "path_forbidden": "The path leads into www or .storage.",
    "path_not_markdown": "The path does not lead to a Markdown file.",
    "locked": "Another program holds the file's lock.",
    "changed": "The file changed while it was written, and was restored.",
    "unwritable": "The file cannot be written.",
}


@dataclass(frozen=True, slots=True)
class Result:
    """What became of a block."""

    block: str
    """The one in the file; if there is none, the fullest."""
    path: str
    written: bool
    problem: str | None = None


def cap_of(config: Mapping[str, Any]) -> int:
    """Return the most characters that the whole file may have."""
    if CONF_MAX_CHARS in config:
        return int(config[CONF_MAX_CHARS])
    by_window = config.get(CONF_CONTEXT_LENGTH, 0) * _CHARACTERS_PER_TOKEN_OF_WINDOW
    return int(max(_LEAST_CAP, min(by_window, _GREATEST_CAP)))


def resolve(hass: HomeAssistant, path: str) -> Path:
    """Return the file that a path means, or raise FileError. This blocks."""
    allowed = map(Path, hass.config.allowlist_external_dirs)
    return userfile.resolve(path, Path(hass.config.config_dir), allowed)


def write(
    hass: HomeAssistant, config: Mapping[str, Any], blocks: Sequence[str]
) -> Result:
    """Write the fullest block that fits. This blocks."""
    path = config[CONF_PATH]
    try:
        # Afresh each time: a link may have been moved since set-up.
        path = resolve(hass, path)
        done = userfile.update(path, blocks, cap_of(config))
    except userfile.FileError as err:
        return Result(blocks[0], str(path), written=False, problem=err.problem)
    if done.block is None:
        return Result(blocks[0], str(path), written=False, problem="at_cap")
    return Result(
        done.block, str(path), True, "uses_margin" if done.uses_margin else None
    )


def withdraw(hass: HomeAssistant, path: str) -> None:
    """Take our block out of a file that nothing will refresh any more. This blocks."""
    with suppress(userfile.FileError):
        userfile.update(resolve(hass, path), [], _GREATEST_CAP)

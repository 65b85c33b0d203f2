"""Bring the block in a file up to date."""

from codecs import BOM_UTF8
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from . import disk
from .errors import FileError
from .patch import fit
from .paths import PROFILE_FILE


@dataclass(frozen=True)
class Written:
    """The candidate that the file now holds, if any."""

    block: str | None
    changed: bool
    uses_margin: bool


def update(path: Path, blocks: Sequence[str], cap: int) -> Written:
    """Write the fullest block that fits, or remove ours if none does. Blocks.

    `path` is one that `resolve` returned. `blocks` run from fullest to smallest.
    """
    try:
        if not path.exists() and fit("", blocks, cap).block is None:
            return Written(None, changed=False, uses_margin=False)
        disk.make_folders(path.parent)
        with disk.locked(path):
            return _update(path, blocks, cap)
    except OSError as err:
        raise FileError("unwritable", str(err)) from err


def _update(path: Path, blocks: Sequence[str], cap: int) -> Written:
    old = disk.read(path)
    data = old or b""
    text = _decode(data, path)
    fitted = fit(text, blocks, cap, hermes=path.match(str(PROFILE_FILE)))
    if changed := fitted.text != text:
        mark = BOM_UTF8 if data.startswith(BOM_UTF8) else b""
        _write(path, old, mark + fitted.text.encode())
    return Written(fitted.block, changed, fitted.uses_margin)


def _decode(data: bytes, path: Path) -> str:
    # UTF-16 without a byte order mark decodes, but is full of zeros.
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    raise FileError("not_utf8", f"{path} is not UTF-8 text")


def _write(path: Path, old: bytes | None, new: bytes) -> None:
    if limit := disk.limit_passed(new):
        raise FileError("file_too_large", f"{path} would pass {limit}")
    # Editors do not take the lock.
    if disk.read(path) != old:
        raise FileError("changed", f"{path} was being edited, so it was left alone")
    disk.replace(path, new)
    if disk.read(path) == new:
        return
    if old is None:
        path.unlink(missing_ok=True)
    else:
        disk.replace(path, old)
    raise FileError("changed", f"{path} did not read back as written and was restored")

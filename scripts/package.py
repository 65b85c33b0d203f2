"""Write the release zip. The same sources give the same bytes."""

import argparse
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

ROOT = Path(__file__).resolve().parents[1]
_SOURCE = ROOT / "custom_components" / "aide"
_SHIPPED = frozenset({".csv", ".js", ".json", ".png", ".py", ".txt", ".yaml"})
_READABLE_FILE = 0o100644 << 16


def contents() -> dict[str, Path]:
    """Return each file by its name in the zip."""
    files = {"LICENSE": ROOT / "LICENSE"}
    for path in _SOURCE.rglob("*"):
        name = path.relative_to(_SOURCE)
        hidden = any(part.startswith(".") for part in name.parts)
        if path.is_file() and path.suffix in _SHIPPED and not hidden:
            files[name.as_posix()] = path
    return files


def main() -> None:
    """Write the zip and print its path."""
    parser = argparse.ArgumentParser(prog="scripts/package", description=__doc__)
    parser.add_argument("--output", type=Path, default=ROOT / "dist" / "aide.zip")
    target: Path = parser.parse_args().output
    target.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(target, "w") as archive:
        for name, path in sorted(contents().items()):
            member = ZipInfo(name)
            member.external_attr = _READABLE_FILE
            archive.writestr(member, path.read_bytes(), ZIP_DEFLATED)
    print(target)


if __name__ == "__main__":
    main()

"""The release zip, and a clean Home Assistant for a copy of Aide to run in."""

from importlib.metadata import distribution
import json
from pathlib import Path
import subprocess
import sys
import sysconfig
import venv
from zipfile import ZipFile

from packaging.requirements import Requirement

from demo.liveha import process

ROOT = Path(__file__).parents[2]
PACKAGE = "custom_components/aide"


def run(*command):
    return subprocess.check_output(command, cwd=ROOT, text=True)


def package(folder):
    run(ROOT / "scripts" / "package", "--output", folder / "aide.zip")
    return ZipFile(folder / "aide.zip")


def load_from(installed, monkeypatch):
    """Run this copy on a Python that has only core's requirements and its own."""
    manifest = json.loads((installed / "manifest.json").read_text())
    core = run(sys.executable, "scripts/core_pins.py").split()
    folder = installed.parents[1] / "python"
    _link_environment(folder, [*core, *manifest["requirements"]])
    monkeypatch.setattr(process, "PYTHON", folder / "bin" / "python")
    monkeypatch.setattr(process, "CUSTOM_COMPONENTS", installed.parent)
    monkeypatch.delenv("PYTHONPATH", raising=False)


def _link_environment(folder, requirements):
    # The tests have no network, so the packages are links to the installed ones.
    venv.create(folder, symlinks=True)
    site = Path(sysconfig.get_path("purelib", vars={"base": folder}))
    for name in _with_dependencies(requirements):
        found = distribution(name)
        for top in {file.parts[0] for file in found.files} - {"..", "__pycache__"}:
            if not (site / top).exists():
                (site / top).symlink_to(found.locate_file(top))


def _with_dependencies(requirements):
    waiting, seen = [Requirement(line) for line in requirements], set()
    while waiting:
        wanted = waiting.pop()
        for extra in {"", *wanted.extras}:
            if (wanted.name, extra) in seen:
                continue
            seen.add((wanted.name, extra))
            needs = map(Requirement, distribution(wanted.name).requires or ())
            waiting += [
                need
                for need in needs
                if need.marker is None or need.marker.evaluate({"extra": extra})
            ]
    return {name for name, _ in seen}

"""The release zip, and how to make Home Assistant load a copy of Aide."""

from pathlib import Path
import subprocess
from zipfile import ZipFile

from demo.liveha import process

ROOT = Path(__file__).parents[2]
PACKAGE = "custom_components/aide"


def run(*command):
    return subprocess.check_output(command, cwd=ROOT, text=True)


def package(folder):
    run(ROOT / "scripts" / "package", "--output", folder / "aide.zip")
    return ZipFile(folder / "aide.zip")


def load_from(installed, monkeypatch):
    monkeypatch.setattr(process, "CUSTOM_COMPONENTS", installed.parent)
    monkeypatch.delenv("PYTHONPATH", raising=False)

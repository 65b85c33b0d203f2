"""Aide installed outside the checkout, as its users get it."""

from pathlib import Path
import shutil
import subprocess
from zipfile import ZipFile

import pytest

from demo.home import running_home
from demo.liveha import process

ROOT = Path(__file__).parents[2]
PACKAGE = "custom_components/aide"
needs_git = pytest.mark.skipif(not (ROOT / ".git").exists(), reason="not a clone")


def run(*command):
    return subprocess.check_output(command, cwd=ROOT, text=True)


def package(folder):
    run(ROOT / "scripts" / "package", "--output", folder / "aide.zip")
    return ZipFile(folder / "aide.zip")


def from_the_zip(folder, target):
    with package(folder) as archive:
        archive.extractall(target)


def from_a_git_url(folder, target):
    run("git", "clone", "--quiet", "--depth=1", ROOT.as_uri(), folder / "clone")
    shutil.copytree(folder / "clone" / PACKAGE, target)


@needs_git
def test_the_zip_holds_the_integration_its_licence_and_nothing_else(tmp_path):
    listed = run("git", "-C", PACKAGE, "ls-files", "-co", "--exclude-standard")
    with package(tmp_path) as archive:
        assert set(archive.namelist()) == {"LICENSE", *listed.splitlines()}


@pytest.mark.parametrize(
    "install", [from_the_zip, pytest.param(from_a_git_url, marks=needs_git)]
)
def test_a_trip_and_a_spoken_reminder(install, tmp_path, monkeypatch):
    installed = tmp_path / PACKAGE
    install(tmp_path, installed)
    monkeypatch.setattr(process, "CUSTOM_COMPONENTS", installed.parent)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    with running_home() as home:
        home.ha.add_item(home.errands, "buy oat milk")
        home.drive_to("Tesco Extra Watford")
        assert "oat milk" in home.phone.next_push()["message"]
        home.ha.say("remind me to check the oven in 2 seconds")
        assert home.phone.next_push()["message"] == "• check the oven"
        assert home.ha.process.warnings("aide") == []

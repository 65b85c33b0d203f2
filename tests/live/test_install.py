"""Aide installed outside the checkout, as its users get it."""

import shutil
import subprocess

import pytest

from demo.home import running_home
from demo.liveha import process
from tests.live.release import PACKAGE, ROOT, load_from, package, run

needs_git = pytest.mark.skipif(not (ROOT / ".git").exists(), reason="not a clone")
# Some modules load only when a feature is first used.
IMPORT_EVERYTHING = """
import importlib, importlib.util, pkgutil, custom_components.aide as aide
assert importlib.util.find_spec("pytest") is None
for module in pkgutil.walk_packages(aide.__path__, f"{aide.__name__}."):
    importlib.import_module(module.name)
"""


def from_the_zip(folder):
    with package(folder) as archive:
        archive.extractall(folder / PACKAGE)


def from_a_git_url(folder):
    run("git", "clone", "--quiet", "--depth=1", ROOT.as_uri(), folder / "clone")
    shutil.copytree(folder / "clone" / PACKAGE, folder / PACKAGE)


@needs_git
def test_the_zip_holds_the_integration_its_licence_and_nothing_else(tmp_path):
    listed = run("git", "-C", PACKAGE, "ls-files", "-co", "--exclude-standard")
    with package(tmp_path) as archive:
        assert set(archive.namelist()) == {"LICENSE", *listed.splitlines()}


@pytest.mark.parametrize(
    "install", [from_the_zip, pytest.param(from_a_git_url, marks=needs_git)]
)
def test_a_trip_and_a_spoken_reminder_with_only_the_manifests_requirements(
    install, tmp_path, monkeypatch
):
    install(tmp_path)
    load_from(tmp_path / PACKAGE, monkeypatch)
    subprocess.run([process.PYTHON, "-c", IMPORT_EVERYTHING], cwd=tmp_path, check=True)
    with running_home() as home:
        home.ha.add_item(home.errands, "buy oat milk")
        home.drive_to("Tesco Extra Watford")
        assert "oat milk" in home.phone.next_push()["message"]
        home.ha.say("remind me to check the oven in two seconds")
        assert home.phone.next_push()["message"] == "• check the oven"
        assert home.ha.process.warnings("aide") == []

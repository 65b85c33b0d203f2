"""Aide installed outside the checkout, as its users get it."""

import shutil

import pytest

from demo.home import running_home
from tests.live.release import PACKAGE, ROOT, load_from, package, run

needs_git = pytest.mark.skipif(not (ROOT / ".git").exists(), reason="not a clone")


@needs_git
def test_the_zip_holds_the_integration_its_licence_and_nothing_else(tmp_path):
    listed = run("git", "-C", PACKAGE, "ls-files", "-co", "--exclude-standard")
    with package(tmp_path) as archive:
        assert set(archive.namelist()) == {"LICENSE", *listed.splitlines()}


@needs_git
def test_a_trip_and_a_spoken_reminder_from_a_git_url(tmp_path, monkeypatch):
    run("git", "clone", "--quiet", "--depth=1", ROOT.as_uri(), tmp_path / "clone")
    load_from(
        shutil.copytree(tmp_path / "clone" / PACKAGE, tmp_path / PACKAGE), monkeypatch
    )
    with running_home() as home:
        home.ha.add_item(home.errands, "buy oat milk")
        home.drive_to("Tesco Extra Watford")
        assert "oat milk" in home.phone.next_push()["message"]
        home.ha.say("remind me to check the oven in 2 seconds")
        assert home.phone.next_push()["message"] == "• check the oven"
        assert home.ha.process.warnings("aide") == []

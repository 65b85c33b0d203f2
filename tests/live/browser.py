"""Headless Chromium, for the tests that use Home Assistant's own frontend."""

from contextlib import contextmanager
import json
import os
from pathlib import Path
import shutil
from unittest.mock import patch

from playwright.sync_api import expect, sync_playwright
import pytest

BROWSERS = Path(__file__).parents[2] / ".tools" / "browsers"
NAMES = ("chromium", "chromium-browser", "google-chrome")
DASHBOARD = "aide-test"

expect.set_options(timeout=20_000)


@contextmanager
def chromium():
    with (
        patch.dict(os.environ, PLAYWRIGHT_BROWSERS_PATH=str(BROWSERS)),
        sync_playwright() as playwright,
    ):
        found = (*NAMES, playwright.chromium.executable_path)
        if (path := next(filter(None, map(shutil.which, found)), None)) is None:
            pytest.skip("There is no Chromium. scripts/get-browser gets one.")
        with playwright.chromium.launch(executable_path=path) as browser:
            yield browser


def logged_in(browser, ha, path):
    page = browser.new_page(
        viewport={"width": 1000, "height": 1400},
        locale="en-GB",
        service_workers="block",
    )
    tokens = {"hassUrl": ha.url, "access_token": ha.token, "expires": 10**13}
    page.add_init_script(f"localStorage.hassTokens = {json.dumps(json.dumps(tokens))}")
    page.goto(f"{ha.url}/{path}")
    return page


def add_dashboard(ha, *cards):
    ha.ws("lovelace/dashboards/create", url_path=DASHBOARD, title="Mine")
    views = [{"title": "Home", "cards": cards}]
    ha.ws("lovelace/config/save", url_path=DASHBOARD, config={"views": views})


def photograph(subject, name):
    if folder := os.environ.get("AIDE_SCREENSHOTS"):
        subject.screenshot(path=Path(folder, f"{name}.png"), animations="disabled")
